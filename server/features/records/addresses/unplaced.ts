import { and, eq, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import { addressKey } from '#shared/rules/records/address.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { geocoderMisses } from '#server/db/schema/addresses.ts';
import { sites } from '#server/db/schema/customers.ts';
import { isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { streetAddressIn } from './geocode.ts';
import { pointAt, unplacedDumps } from './site-points.ts';

const statements = prepared((db) => {
  // No "order by": SQLite would then read every job by its date, and not the open ones alone.
  const sitesIn = (column: typeof jobs.siteId | typeof jobs.destinationSiteId) =>
    db
      .select({ siteId: sites.id, address: sites.address, neededAt: jobs.scheduledAt })
      .from(jobs)
      .crossJoin(sites)
      .where(and(isOpenJob, eq(sites.id, column), isNull(sites.latitude), isNull(sites.deletedAt)))
      .prepare();
  const typedIn = (address: typeof jobs.serviceAddress | typeof jobs.dropOffAddress, hasNoRecord: SQL) =>
    db
      .select({ address: sql<string>`${address}`, neededAt: jobs.scheduledAt })
      .from(jobs)
      .where(and(isOpenJob, isNotNull(address), hasNoRecord))
      .prepare();
  return {
    sites: [sitesIn(jobs.siteId), sitesIn(jobs.destinationSiteId)],
    typed: [
      typedIn(jobs.serviceAddress, isNull(jobs.siteId)),
      typedIn(jobs.dropOffAddress, sql`coalesce(${jobs.dropOffSiteId}, ${jobs.destinationSiteId}) is null`),
    ],
    miss: db
      .select()
      .from(geocoderMisses)
      .where(eq(geocoderMisses.addressKey, sql.placeholder('key')))
      .prepare(),
  };
});

type Need = { address: string; neededAt: string; siteId?: number };

export type Unplaced = { key: string; address: string; siteIds: number[] };

/** The addresses of dumps and open jobs that have no point, each once, the soonest needed first. */
export function unplacedAddresses(db: Db): Unplaced[] {
  const needs: Need[] = [
    ...unplacedDumps(db).map(({ address }) => ({ address, neededAt: '' })),
    ...statements(db).sites.flatMap((query) => query.all()),
    ...statements(db)
      .typed.flatMap((query) => query.all())
      .filter(({ address }) => !pointAt(db, address)),
  ];
  const byKey = new Map<string, Unplaced>();
  for (const { address, siteId } of needs.toSorted((first, second) => first.neededAt.localeCompare(second.neededAt))) {
    const key = addressKey(address);
    const unplaced = byKey.get(key) ?? { key, address, siteIds: [] };
    if (siteId) unplaced.siteIds.push(siteId);
    byKey.set(key, unplaced);
  }
  return [...byKey.values()];
}

export const isWorthAsking = (db: Db, { key, address }: Unplaced) =>
  !statements(db).miss.get({ key }) && streetAddressIn(address) !== undefined;
