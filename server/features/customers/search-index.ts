import { phoneDigits } from '#shared/rules/phone.ts';
import { searchText } from '#shared/rules/search.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { findCustomer } from './find-customers.ts';
import { sitesOf } from './find-sites.ts';

const statements = prepared(({ $client: sqlite }) => ({
  put: sqlite.prepare('insert or replace into customer_search (rowid, words) values (?, ?)'),
  remove: sqlite.prepare('delete from customer_search where rowid = ?'),
}));

/** Call after any change to a customer or its sites. */
export function indexCustomer(db: Db, id: number) {
  const customer = findCustomer(db, id);
  if (!customer) return void statements(db).remove.run(BigInt(id));

  const siteFields = sitesOf(db, id).flatMap((site) => [
    site.address,
    site.siteName,
    site.contactName,
    phoneDigits(site.contactPhone ?? ''),
  ]);
  statements(db).put.run(
    BigInt(id),
    searchText([customer.name, customer.phoneDigits, customer.email, customer.billingAddress, ...siteFields]),
  );
}
