import { and, eq, gte, isNotNull, isNull, not, or, sql, type SQL } from 'drizzle-orm';
import { limits } from '#shared/limits.ts';
import { dumpSiteIdOf, wentToUnlistedDump } from '#shared/rules/money/dump-cost.ts';
import type { YardDump } from '#shared/schemas/dispatch/yard-dumps.ts';
import { dayAt } from '#shared/values/dates.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import { sizePlaceholders } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { isWaitingInYard, yardDumpDrivers, yardDumps } from '#server/db/schema/yard-dumps.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';
import { loadJobDetails } from '#server/features/work/jobs/index.ts';

/** How long the driver who dumped a load is asked for its ticket. */
const TICKET_REMINDER_MS = 30 * DAY_MS;

const driverId = sql.placeholder('driverId');

/** A load that has been dumped stands under the driver who took it, whoever it was given to. */
const shownDriverId = sql<number | null>`coalesce(yard_dumps.dumped_by_id, yard_dumps.driver_id)`;

/** As the box is painted, where the driver's typing leads to one. */
const loadedBox = sql<string | null>`(
  select coalesce(containers.number, container_moves.number) from container_moves
  left join containers on containers.id = container_moves.container_id
  where container_moves.job_id = jobs.id and container_moves.status = 'loaded')`;

/** A weight that waits as late work, or was dismissed since this dump, is not asked for again. */
const ticketIsWithOffice = sql`exists (select 1 from conflicts cross join conflict_actions
  where conflicts.job_id = jobs.id and conflict_id = conflicts.id and work ->> 'weightLbs' is not null
    and (conflicts.status = 'open' or (conflicts.status = 'dismissed' and settled_at >= yard_dumps.dumped_at))
    and (conflicts.driver_id = ${driverId} or cause = 'billed'))`;

// A cross join makes SQLite start from the few yard dumps, and not from the years of jobs.
const prepareRows = (db: Db, where: SQL | undefined) =>
  db
    .select({
      dump: yardDumps,
      leftOn: sql<string>`${jobs.serviceDate}`,
      assignedDriverId: shownDriverId,
      driverName: sql<string | null>`(select name from users where users.id = ${shownDriverId})`,
      containerNumber: loadedBox,
      hauledSize: sql<string | null>`(select size from box_stays where end_move_id = jobs.id)`,
    })
    .from(yardDumps)
    .crossJoin(jobs)
    .where(and(eq(jobs.id, yardDumps.jobId), isLive, isNotNull(jobs.completedAt), where))
    .limit(limits.listRows)
    .prepare();

const statements = prepared((db) => ({
  ofJob: prepareRows(db, eq(yardDumps.jobId, sql.placeholder('jobId'))),
  waiting: prepareRows(db, isWaitingInYard),
  dumpedOn: prepareRows(db, eq(yardDumps.dumpDay, sql.placeholder('day'))),
  waitingFor: prepareRows(
    db,
    and(isWaitingInYard, or(eq(yardDumps.driverId, driverId), eq(jobs.assignedDriverId, driverId))),
  ),
  ticketsOwedBy: prepareRows(
    db,
    and(
      eq(yardDumps.dumpedById, driverId),
      gte(yardDumps.dumpedAt, sql.placeholder('since')),
      isNull(jobs.weightLbs),
      not(ticketIsWithOffice),
    ),
  ),
}));

type Row = ReturnType<ReturnType<typeof prepareRows>['all']>[number];

/** The longest in the yard first. */
function toRecords(db: Db, rows: Row[]): YardDump[] {
  if (rows.length === 0) return [];
  const rowOf = new Map(rows.map((row) => [row.dump.jobId, row]));
  const records = loadJobDetails(db, [...rowOf.keys()]).flatMap(({ job, customer, ...details }): YardDump | [] => {
    const row = rowOf.get(job.id);
    if (!row || job.completedAt === null) return [];
    const { dump, assignedDriverId, driverName, containerNumber, hauledSize } = row;
    const size = hauledSize ?? job.pickupSize ?? job.dumpsterSize;
    const isNamed = job.dumpSiteId !== null || (!job.isDumpPlanned && job.dropOffAddress !== null);
    const plannedId = isNamed || wentToUnlistedDump(job) ? null : dump.plannedDumpId;
    const siteId = plannedId ?? dumpSiteIdOf(job) ?? (job.dropOffAddress ? null : details.suggestedDumpSiteId);
    const site = siteId ? findDumpSite(db, siteId) : undefined;
    const ticketStatus = job.weightLbs === null ? 'needs-ticket' : 'dumped';
    return {
      isYardDump: true,
      id: job.id,
      uuid: job.uuid,
      containerNumber,
      size: size === sizePlaceholders[job.type] ? null : size,
      material: details.loadMaterial ?? details.material,
      customerName: customer?.name ?? null,
      loadedAt: job.completedAt,
      dumpSiteId: site?.id ?? null,
      dumpName: site?.name ?? null,
      dumpAddress: site?.address ?? job.dropOffAddress,
      assignedDriverId,
      scheduledDate: `${dump.day}T00:00`,
      routePosition: dump.routePosition,
      driverName,
      status: dump.dumpedAt === null ? 'waiting' : ticketStatus,
      dumpedAt: dump.dumpDay === null ? null : dump.dumpedAt,
    };
  });
  return records.toSorted((one, other) => one.loadedAt.localeCompare(other.loadedAt) || one.id - other.id);
}

export const showYardDump = (db: Db, jobId: number) => toRecords(db, statements(db).ofJob.all({ jobId })).at(0);

export const waitingYardDumps = (db: Db) => toRecords(db, statements(db).waiting.all());

/** One with no driver waits on every day's board. One with a driver is on its day's, and is late afterwards, like a stop. */
export function yardDumpsOn({ db, now, timeZone }: Context, date: string) {
  const today = dayAt(now, timeZone);
  const waiting = statements(db)
    .waiting.all()
    .filter(({ dump: { driverId, day }, leftOn }) =>
      driverId === null ? leftOn <= date : day === date || (day < date && day < today),
    );
  return toRecords(db, [...waiting, ...statements(db).dumpedOn.all({ day: date })]);
}

export function yardDumpsForPhone({ db, actor, now }: Context) {
  if (!hasRow(db, yardDumps) && !hasRow(db, yardDumpDrivers)) return {};
  const since = new Date(now.getTime() - TICKET_REMINDER_MS).toISOString();
  const theirs = toRecords(db, [
    ...statements(db).waitingFor.all({ driverId: actor.id }),
    ...statements(db).ticketsOwedBy.all({ driverId: actor.id, since }),
  ]);
  return { yardDumps: theirs };
}
