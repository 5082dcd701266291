import { isDeepStrictEqual } from 'node:util';
import type { ContactInput, SiteAccountChanges } from '#shared/schemas/records/customers.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Db } from '#server/db/connection.ts';
import { contacts } from '#server/db/schema/accounts.ts';
import {
  accountOf,
  contactsOf,
  siteAccountOf,
  storeAccount,
  storeSiteAccount,
} from '#server/features/records/customers/index.ts';
import type { AccountDraft } from '../rows/read-account.ts';
import type { KnownCustomer } from './customer-book.ts';
import type { KnownSite } from './known-sites.ts';

export type AccountDetails = { account: Partial<AccountDraft>; people: ContactInput[] };
type Filled<Fields> = { [Field in keyof Fields]?: NonNullable<Fields[Field]> };

const filledIn = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)) as Filled<Fields>;

/** Whether a filled cell says something else than is known. */
const contradicts = (known: Record<string, unknown>, given: object) =>
  Object.entries(filledIn(given)).some(([field, value]) => field in known && !isDeepStrictEqual(known[field], value));

/**
 * The accounts and contacts of the customers and sites that a file adds. Those that were there before never change.
 * `take…` answers false when something in the row is not taken. A preview writes nothing.
 */
export function openAccountBook(db: Db, { isPreview }: { isPreview: boolean }) {
  const ofCustomer = new Map<KnownCustomer, { account: Filled<AccountDraft>; people: ContactInput[] }>();
  const ofSite = new Map<KnownSite, Filled<SiteAccountChanges>>();

  function isAsStored(customerId: number, { account, people }: AccountDetails) {
    const { creditLimitCents, ...stored } = accountOf(db, customerId);
    const isListed = ({ name }: ContactInput) =>
      contactsOf(db, customerId).some((contact) => nameKey(contact.name) === nameKey(name));
    return !contradicts({ ...stored, creditLimit: creditLimitCents }, account) && people.every(isListed);
  }

  /** A customer may have several rows. Each fills in what the earlier ones left blank. */
  function takeAccount(customer: KnownCustomer, details: AccountDetails) {
    const given = filledIn(details.account);
    if (Object.keys(given).length === 0 && details.people.length === 0) return true;
    if (!customer.isNew) return isAsStored(customer.id, details);

    const earlier = ofCustomer.get(customer) ?? { account: {}, people: [] };
    const account = { ...given, ...earlier.account };
    const added = details.people.filter((person) => !earlier.people.some((known) => isDeepStrictEqual(known, person)));
    ofCustomer.set(customer, { account, people: [...earlier.people, ...added] });
    if (!isPreview) {
      storeAccount(db, customer.id, account);
      for (const person of added)
        db.insert(contacts)
          .values({ ...person, customerId: customer.id })
          .run();
    }
    return !contradicts(earlier.account, given);
  }

  function takeSiteAccount(site: KnownSite, changes: SiteAccountChanges) {
    const given = filledIn(changes);
    if (Object.keys(given).length === 0) return true;
    if (!site.isNew) return !contradicts(siteAccountOf(db, site.id), given);

    const earlier = ofSite.get(site) ?? {};
    const account = { ...given, ...earlier };
    ofSite.set(site, account);
    if (!isPreview) storeSiteAccount(db, site.id, account);
    return !contradicts(earlier, given);
  }

  const isExempt = (customer: KnownCustomer) =>
    (customer.isNew ? ofCustomer.get(customer)?.account : accountOf(db, customer.id))?.taxExempt === true;

  return { takeAccount, takeSiteAccount, isExempt };
}
