import { addressKey } from '#shared/rules/records/address.ts';
import { looksLikePhone, phoneDigits } from '#shared/values/phone.ts';
import { plainWords } from '#shared/values/plain-words.ts';
import { searchText } from '#shared/values/search.ts';
import type { Db } from '#server/db/connection.ts';
import type { SiteRow } from '#server/db/schema/customers.ts';
import { sitesOf } from './find-sites.ts';

/** A customer's sites, the default first. Even a large customer has few enough to be searched without an index. */
export function searchSites(db: Db, customerId: number, search = '') {
  const sites = sitesOf(db, customerId);
  if (!search) return sites;
  const words = plainWords(search);
  if (words.length === 0) return [];

  const digits = looksLikePhone(search) && phoneDigits(search);
  // As in every search, a term of one or two characters must start a word. "Street" also finds "St".
  const terms = words.map((word) => [word, addressKey(word)].map((spelling) => spelling.padStart(3)));
  return sites.filter((site) => {
    const text = siteText(site);
    const hasEveryWord = terms.every((spellings) => spellings.some((spelling) => text.includes(spelling)));
    return hasEveryWord || (digits && text.includes(digits.padStart(3)));
  });
}

const siteText = (site: SiteRow) =>
  searchText([site.address, site.addressKey, site.siteName, site.contactName, phoneDigits(site.contactPhone ?? '')]);
