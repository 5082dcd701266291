// Our side of a statement: the completed hauls, as the matcher sees them.
import { sql, type SQL } from 'drizzle-orm';
import { memoize } from 'es-toolkit/function';
import { dumpSiteIdOf, wentToUnlistedDump } from '#shared/rules/money/dump-cost.ts';
import type { Load } from '#shared/rules/money/match-tickets.ts';
import { ticketKey } from '#shared/rules/money/ticket-numbers.ts';
import { isScrapLoad, weightRule } from '#shared/values/job-kinds.ts';
import type { Db } from '#server/db/connection.ts';
import { among } from '#server/db/in-json-list.ts';
import { isDumpRecord, isLive, type JobRow } from '#server/db/schema/jobs.ts';
import { dayAtTheDump, isLoadInYard, isWaitingInYard } from '#server/db/schema/yard-dumps.ts';
import { presentDumpName, ticketKeyOf } from '#server/features/money/dump-costs/index.ts';

/** In place of a site's id, for a dump that is not on the list. */
const UNLISTED = 0;

export type OurLoad = Load & {
  number: string | null;
  dumpName: string | null;
  isApproved: boolean;
  /** False for scrap, which is sold, for a relocation that passed no scale, and for a load that is still in the yard. */
  isExpected: boolean;
};

type Row = Pick<
  JobRow,
  'id' | 'type' | 'weightLbs' | 'dumpSiteId' | 'dropOffSiteId' | 'dumpFacility' | 'paymentMethod' | 'billingMethod'
> & { isInYard: number; date: string; number: string | null; cents: number | null; status: JobRow['dumpCostStatus'] };

const columns = sql`id, type, ${dayAtTheDump} as date, ${isLoadInYard} as isInYard,
  scale_ticket_number as number, weight_lbs as weightLbs,
  dump_cost_cents as cents, dump_cost_status as status, dump_site_id as dumpSiteId, drop_off_site_id as dropOffSiteId,
  dump_facility as dumpFacility, payment_method as paymentMethod, billing_method as billingMethod`;

/** A load's dump goes by its name, which is all that an imported load has, and which the office may have typed over. */
function dumpOf(db: Db, load: Row) {
  if (wentToUnlistedDump(load)) return { dumpSiteId: UNLISTED, dumpName: null };
  const siteId = dumpSiteIdOf(load);
  return db.get<Pick<OurLoad, 'dumpSiteId' | 'dumpName'>>(sql`
    select dumpName, case when dumpName is not null then coalesce(
      (select id from dump_sites where name = dumpName and id = ${siteId}),
      (select max(id) from dump_sites where name = dumpName), ${UNLISTED}) end as dumpSiteId
    from (select ${presentDumpName(sql`${load.dumpFacility}`, sql`${siteId}`)} as dumpName)`);
}

function selectLoads(db: Db, from: SQL, where: SQL): OurLoad[] {
  const getCacheKey = (load: Row) => JSON.stringify([load.dumpSiteId, load.dropOffSiteId, load.dumpFacility]);
  const dumpOfLoad = memoize((load: Row) => dumpOf(db, load), { getCacheKey });
  return db.all<Row>(sql`select ${columns} from ${from} where ${where} and +(${isDumpRecord})`).map((row) => {
    const { id, date, number, weightLbs, cents } = row;
    const isWeighed = weightLbs !== null || weightRule(row.type) === 'required';
    const isExpected = !row.isInYard && (cents !== null || (isWeighed && !isScrapLoad(row)));
    const isApproved = row.status === 'approved';
    return { id, date, number, key: ticketKey(number), weightLbs, cents, isExpected, isApproved, ...dumpOfLoad(row) };
  });
}

const isUnlinked = sql`not exists (select 1 from landfill_links where job_id = jobs.id)`;

/** A load that waited in the yard counts on the day of its dump, and any other on that of its job. */
function unlinkedServed(db: Db, days: SQL) {
  const wentStraight = sql`not exists (select 1 from yard_dumps where job_id = jobs.id and dump_day is not null)`;
  const onDayOfJob = sql`${isLive} and service_date ${days} and ${wentStraight} and ${isUnlinked}`;
  return [
    ...selectLoads(db, sql`jobs indexed by jobs_served`, onDayOfJob),
    ...selectLoads(db, sql`jobs`, sql`id in (select job_id from yard_dumps where dump_day ${days}) and ${isUnlinked}`),
  ];
}

export const unlinkedLoadsBetween = (db: Db, from: string, to: string) =>
  unlinkedServed(db, sql`between ${from} and ${to}`);

export const unlinkedLoadsOn = (db: Db, days: Iterable<string>) => unlinkedServed(db, sql`in ${among(days)}`);

export const unlinkedLoadsInYard = (db: Db) =>
  selectLoads(db, sql`jobs`, sql`id in (select job_id from yard_dumps where ${isWaitingInYard}) and ${isUnlinked}`);

export function unlinkedLoadsNumbered(db: Db, keys: Iterable<string>) {
  const hasKey = sql`scale_ticket_number is not null and ${ticketKeyOf(sql`scale_ticket_number`)} in ${among(keys)}`;
  return selectLoads(db, sql`jobs`, sql`${hasKey} and ${isUnlinked}`);
}

export const loadsById = (db: Db, ids: number[]) => selectLoads(db, sql`jobs`, sql`id in ${among(ids)}`);

export const byDate = (one: OurLoad, other: OurLoad) => one.date.localeCompare(other.date) || one.id - other.id;
