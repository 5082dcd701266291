import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import { addressKey } from '#shared/rules/records/address.ts';
import { withTypedHouseNumber } from '#shared/rules/records/house-number.ts';
import type { Prediction } from '#shared/schemas/records/addresses.ts';
import { pointOf, type Point } from '#shared/values/coordinates.ts';
import { searchExpression, searchFilter } from '#shared/values/search.ts';
import type { Db } from '#server/db/connection.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { dumpSites } from '#server/db/schema/dump-sites.ts';
import { placeIdFor } from './place-id.ts';

const MAX_OWN_PLACES = 5;
const MAX_CANDIDATES = 200;

type OwnPlace = {
  source: 'site' | 'dump-site';
  address: string;
  name: string | null;
  owner: string | null;
  point: Point | null;
};

/** The company's sites and dump sites that a search for the typed words finds, at the typed house number. */
export function suggestOwnPlaces(db: Db, typed: string): Prediction[] {
  const hasEveryWord = searchFilter(typed);
  const matches = ({ address, name }: OwnPlace) =>
    hasEveryWord([address, name]) && withTypedHouseNumber(typed, address) === address;

  const found = [...allDumpSites(db), ...likelySites(db, typed)].filter(matches);
  return onceEachAddress(found.map(toPrediction)).slice(0, MAX_OWN_PLACES);
}

export function onceEachAddress(predictions: Prediction[]) {
  const byAddress = Map.groupBy(predictions, ({ description }) => addressKey(description));
  return [...byAddress.values()].flatMap((same) => same.slice(0, 1));
}

function allDumpSites(db: Db): OwnPlace[] {
  const rows = db.select().from(dumpSites).where(isNull(dumpSites.deletedAt)).all();
  return rows.map((dump) => ({
    source: 'dump-site',
    address: dump.address,
    name: dump.name,
    owner: null,
    point: pointOf(dump),
  }));
}

/** Narrowed through the customers' search index, so that no keystroke reads every site. */
function likelySites(db: Db, typed: string): OwnPlace[] {
  const expression = searchExpression(typed);
  if (!expression) return [];
  const ofMatchingCustomer = sql`${sites.customerId} in (select rowid from customer_search
    where customer_search match ${expression} order by rowid desc limit ${MAX_CANDIDATES})`;

  return db
    .select({ site: sites, owner: customers.name })
    .from(sites)
    .innerJoin(customers, eq(customers.id, sites.customerId))
    .where(and(ofMatchingCustomer, isNull(sites.deletedAt)))
    .orderBy(desc(sites.id))
    .all()
    .map(({ site, owner }) => ({
      source: 'site',
      address: site.address,
      name: site.siteName,
      owner,
      point: pointOf(site),
    }));
}

function toPrediction({ source, address, name, owner, point }: OwnPlace): Prediction {
  const names = [owner, name].filter((text) => text && text !== address);
  return {
    place_id: placeIdFor('own', { address, point }),
    description: address,
    structured_formatting: { main_text: address, secondary_text: names.join(' · ') },
    source,
  };
}
