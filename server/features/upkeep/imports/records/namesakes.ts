// Whether a row with a customer's name means that customer.
import { isSamePlace } from '#shared/rules/records/address.ts';
import { phoneDigits } from '#shared/values/phone.ts';
import type { KnownCustomer } from './customer-book.ts';

export const hasPhone = (known: KnownCustomer, phone: string | null) =>
  phone !== null && known.phones.includes(phoneDigits(phone));

export const hasOtherPhone = (known: KnownCustomer, phone: string | null) =>
  phone !== null && known.phones.length > 0 && !hasPhone(known, phone);

export const isAt = (known: KnownCustomer, address: string) =>
  known.sites.fit(address) || (known.billingAddress !== null && isSamePlace(known.billingAddress, address));

/** Another phone alone is not enough: people change them, and a site has a contact of its own. */
export function isSomeoneElse(known: KnownCustomer, phone: string | null, addresses: (string | null)[]) {
  const given = addresses.filter((address) => address !== null);
  return hasOtherPhone(known, phone) && given.length > 0 && !given.some((address) => isAt(known, address));
}
