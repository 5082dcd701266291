import { phoneDigits } from '#shared/values/phone.ts';
import { searchText } from '#shared/values/search.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { contactsOf } from './find-contacts.ts';
import { findCustomer, mergedInto } from './find-customers.ts';
import { sitesOf } from './find-sites.ts';

const writerOf = (index: string) =>
  prepared(({ $client: sqlite }) => ({
    put: sqlite.prepare(`insert or replace into ${index} (rowid, words) values (?, ?)`),
    remove: sqlite.prepare(`delete from ${index} where rowid = ?`),
  }));

// Names are also in an index of their own, where a search need not wade through every address that shares a word.
const names = writerOf('customer_name_search');
const everything = writerOf('customer_search');

/** Call after any change to a customer, its sites or its contacts. */
export function indexCustomer(db: Db, id: number) {
  const customer = findCustomer(db, id);
  if (!customer) {
    for (const index of [names, everything]) index(db).remove.run(BigInt(id));
    return;
  }

  const siteFields = sitesOf(db, id).flatMap((site) => [
    site.address,
    site.siteName,
    site.contactName,
    phoneDigits(site.contactPhone ?? ''),
  ]);
  const contactFields = contactsOf(db, id).flatMap(({ name, phone, email }) => [name, phoneDigits(phone ?? ''), email]);
  const selves = [customer, ...mergedInto(db, id)];
  const ownFields = selves.flatMap((self) => [self.name, self.phoneDigits, self.email, self.billingAddress]);
  names(db).put.run(BigInt(id), searchText(selves.map(({ name }) => name)));
  everything(db).put.run(BigInt(id), searchText([...ownFields, ...siteFields, ...contactFields]));
}
