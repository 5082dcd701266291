// Whether a row with a customer's name means that customer.
import { isSamePlace } from '#shared/rules/records/address.ts';
import { phoneDigits } from '#shared/values/phone.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { RowProblem } from '../rows/remark.ts';
import type { CustomerBook, KnownCustomer } from './customer-book.ts';

export const hasPhone = (known: KnownCustomer, phone: string | null) =>
  phone !== null && known.phones.includes(phoneDigits(phone));

export const hasOtherPhone = (known: KnownCustomer, phone: string | null) =>
  phone !== null && known.phones.length > 0 && !hasPhone(known, phone);

const isAt = (known: KnownCustomer, address: string) =>
  known.sites.fit(address) || (known.billingAddress !== null && isSamePlace(known.billingAddress, address));

/** Another phone alone is not enough: people change them, and a site has a contact of its own. */
export function isSomeoneElse(known: KnownCustomer, phone: string | null, addresses: (string | null)[]) {
  const given = addresses.filter((address) => address !== null);
  return hasOtherPhone(known, phone) && given.length > 0 && !given.some((address) => isAt(known, address));
}

type Named = Record<'customer' | 'phone' | 'address', string | null>;

/** Of several with one name, the one with this phone, else the one with this site. */
export function findCustomerOf(book: CustomerBook, { customer: name, phone, address }: Named, mayBeUnclear = false) {
  if (name === null) return undefined;
  const namesakes = book.named(name);
  // The phone of a `Parent:Job` row is that of the job's contact.
  const isSubCustomer = namesakes.length === 0 && name.includes(':');
  let candidates = isSubCustomer
    ? book.named(name.slice(0, name.indexOf(':')))
    : namesakes.filter((known) => !isSomeoneElse(known, phone, [address]));

  const signs = [
    (known: KnownCustomer) => hasPhone(known, phone),
    (known: KnownCustomer) => address !== null && isAt(known, address),
    (known: KnownCustomer) => nameKey(known.name) === nameKey(name),
    (known: KnownCustomer) => known.name === name,
  ];
  for (const sign of signs) {
    if (candidates.length > 1 && candidates.some(sign)) candidates = candidates.filter(sign);
  }
  if (candidates.length <= 1 || mayBeUnclear) return candidates[0];
  throw new RowProblem({ key: 'imports.problems.severalCustomers', field: 'customer', cell: name });
}
