// Every desk reads the routes again at each change, so these take only the columns that a route rests on.
import { and, desc, eq, gte, inArray, isNotNull, lt, or, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { limits } from '#shared/limits.ts';
import { addDays, earliestOf } from '#shared/values/dates.ts';
import { openStatuses } from '#shared/values/job-kinds.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { sites } from '#server/db/schema/customers.ts';
import { isLive, jobFacts, jobs } from '#server/db/schema/jobs.ts';
import { factsOfJob } from '#server/db/select-jobs.ts';

const { placeholder } = sql;
const destinations = alias(sites, 'destinations');

/** Of the box that the job hauled, or else of the one that it names. */
const boxSize = sql<string | null>`coalesce(
  (select size from box_stays where end_move_id = jobs.id),
  (select size from box_stays where jobs.box_id is not null
    and box_stays.customer_id = jobs.customer_id and ended_at is null and box_stays.box_id = jobs.box_id))`;

const columns = {
  id: jobs.id,
  type: jobs.type,
  status: jobs.status,
  assignedDriverId: jobs.assignedDriverId,
  routePosition: jobs.routePosition,
  scheduledAt: jobs.scheduledAt,
  anyTime: jobs.anyTime,
  timeWindow: jobFacts.timeWindow,

  customerId: jobs.customerId,
  siteId: jobs.siteId,
  serviceAddress: jobs.serviceAddress,
  latitude: sites.latitude,
  longitude: sites.longitude,
  destinationSiteId: jobs.destinationSiteId,
  destinationLatitude: destinations.latitude,
  destinationLongitude: destinations.longitude,

  dumpsterSize: jobs.dumpsterSize,
  pickupSize: jobs.pickupSize,
  boxId: jobs.boxId,
  boxSize,
  materialId: jobFacts.materialId,
  loadMaterialId: jobFacts.loadMaterialId,
  dropOffAddress: jobs.dropOffAddress,
  dropOffSiteId: jobs.dropOffSiteId,
  isDumpPlanned: jobFacts.isDumpPlanned,
  yardDumpSiteId: sql<number | null>`(select planned_dump_id from yard_dumps where job_id = jobs.id)`,

  startedAt: jobs.startedAt,
  completedAt: jobs.completedAt,
  cancelledAt: jobs.cancelledAt,
  dryRunReason: jobs.dryRunReason,
  gpsComplete: jobs.gpsComplete,
  dumpSiteId: jobs.dumpSiteId,
  dumpFacility: jobs.dumpFacility,
  loadedInYard: jobFacts.loadedInYard,
};

const prepareRows = (db: Db, where: SQL | undefined) =>
  db
    .select(columns)
    .from(jobs)
    .leftJoin(jobFacts, factsOfJob)
    .leftJoin(sites, eq(sites.id, jobs.siteId))
    .leftJoin(destinations, eq(destinations.id, jobs.destinationSiteId))
    .where(where)
    // The plus stops SQLite from walking the whole history in date order.
    .orderBy(desc(sql`+${jobs.scheduledAt}`), jobs.id)
    .limit(limits.listRows)
    .prepare();

const statements = prepared((db) => ({
  open: prepareRows(
    db,
    and(
      isLive,
      inArray(jobs.status, openStatuses),
      lt(jobs.scheduledAt, placeholder('before')),
      or(gte(sql`+${jobs.scheduledAt}`, placeholder('date')), lt(sql`+${jobs.scheduledAt}`, placeholder('lateBefore'))),
    ),
  ),
  servedOn: prepareRows(
    db,
    and(isLive, eq(jobs.serviceDate, placeholder('date')), isNotNull(sql`+${jobs.assignedDriverId}`)),
  ),
  withIds: prepareRows(db, inJsonList(jobs.id, 'ids')),
}));

export type Row = ReturnType<ReturnType<typeof prepareRows>['all']>[number];

/** Those of a day's board: its own, and the late ones. Today's are not yet late on tomorrow's board. */
export const openRows = (db: Db, date: string, today: string) =>
  statements(db).open.all({ date, before: addDays(date, 1), lateBefore: earliestOf(date, today) });

/** A day's completions and dry runs, whichever day they were booked for. */
export const servedRows = (db: Db, date: string) => statements(db).servedOn.all({ date });

export function rowsById(db: Db, ids: number[]) {
  const rows = ids.length === 0 ? [] : statements(db).withIds.all({ ids: JSON.stringify(ids) });
  return new Map(rows.map((row) => [row.id, row]));
}
