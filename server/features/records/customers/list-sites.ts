import { phoneDigits } from '#shared/values/phone.ts';
import { searchFilter } from '#shared/values/search.ts';
import type { Db } from '#server/db/connection.ts';
import { sitesOf } from './find-sites.ts';

/** A customer's sites, the default first. Even a large customer has few enough to be searched without an index. */
export function searchSites(db: Db, customerId: number, search = '') {
  const sites = sitesOf(db, customerId);
  if (!search) return sites;
  const matches = searchFilter(search);
  return sites.filter((site) =>
    matches([site.address, site.siteName, site.contactName, phoneDigits(site.contactPhone ?? '')]),
  );
}
