import { and, count, desc, eq, gte, inArray, lt, sql, type SQL } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import { inRouteOrder, placementOf, samePlacement, type Move } from '#shared/rules/dispatch/route-order.ts';
import type { Board, Stop } from '#shared/schemas/dispatch/board.ts';
import { addDays, dayAt, timeOf } from '#shared/values/dates.ts';
import { isOpen, openStatuses } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { customers } from '#server/db/schema/customers.ts';
import { isLive, jobFacts, jobs } from '#server/db/schema/jobs.ts';
import { factsOfJob } from '#server/db/select-jobs.ts';
import { prepareWide } from '#server/db/wide-select.ts';
import { moveYardDump, yardDumpsOn } from '#server/features/dispatch/yard-dumps/index.ts';
import { isDriving, listDrivers } from '#server/features/platform/users/index.ts';
import { dumpColumnsOfMove, holdsOfJobs, loadJobs, requireJob, saveJob } from '#server/features/work/jobs/index.ts';
import { driversOffOn } from './days-off.ts';
import { withPins } from './pins.ts';
import { withMaterials } from './stop-materials.ts';

const isBefore = lt(jobs.scheduledAt, sql.placeholder('before'));
const isInRange = and(gte(jobs.scheduledAt, sql.placeholder('from')), isBefore);

/** What a day's board shows and every count of a day counts. A dry run is cancelled, but a truck went. */
export const isDaysWork = sql`(${jobs.status} <> 'cancelled' or ${jobs.outcome} is not null)`;

/** Every desk reads the board again at each change, so it takes only the columns that a card shows. */
function prepareStops(db: Db, where: SQL | undefined, order: SQL) {
  const { id, type, status, outcome, serviceAddress, dumpsterSize, anyTime, assignedDriverId, routePosition } = jobs;
  const card = { id, type, status, outcome, serviceAddress, dumpsterSize, anyTime, assignedDriverId, routePosition };
  return prepareWide(
    db
      .select({
        ...card,
        customerName: customers.name,
        scheduledDate: jobs.scheduledAt,
        timeWindow: jobFacts.timeWindow,
        readyDate: jobs.readyDate,
        customerId: jobs.customerId,
      })
      .from(jobs)
      .leftJoin(jobFacts, factsOfJob)
      .leftJoin(customers, eq(customers.id, jobs.customerId))
      .where(and(isLive, where))
      .orderBy(order)
      .limit(sql.placeholder('limit')),
  );
}

const scheduledDay = sql<string>`substr(${jobs.scheduledAt}, 1, 10)`;

const statements = prepared((db) => ({
  ofTheDay: prepareStops(db, and(isInRange, isDaysWork), sql`${jobs.scheduledAt}`),
  // The plus stops SQLite from walking the whole history in date order to find the few open jobs.
  late: prepareStops(db, and(inArray(jobs.status, openStatuses), isBefore), desc(sql`+${jobs.scheduledAt}`)),
  loads: db
    .select({
      date: scheduledDay,
      jobs: count(),
      unassigned: sql<number>`sum(${jobs.assignedDriverId} is null and ${inArray(jobs.status, openStatuses)})`,
    })
    .from(jobs)
    .where(and(isLive, isInRange, isDaysWork))
    .groupBy(scheduledDay)
    .prepare(),
}));

export function readBoard(context: Context, date: string): Board {
  const stops = stopsInView(context, date);
  const yardDumps = yardDumpsOn(context, date);
  const offIds = driversOffOn(context.db, date);
  return {
    date,
    drivers: listDrivers(context.db).map(({ id, name, role }) => ({
      id,
      name,
      ...(offIds.includes(id) && { isOff: true }),
      ...(role !== 'driver' && { isAtDesk: true }),
    })),
    stops: withPins(context.db, withMaterials(context.db, withHolds(context, stops.slice(0, limits.listRows)))),
    ...(yardDumps.length > 0 && { yardDumps: withPins(context.db, yardDumps) }),
    isWhole: stops.length <= limits.listRows,
    week: weekAround(context.db, date),
  };
}

/** The open stops of one driver, or of all who have some, in driving order. */
export function routeSheetJobs(context: Context, date: string, driverId?: number | null) {
  const jobIds = stopsInView(context, date)
    .slice(0, limits.listRows)
    .filter((job) => isOpen(job) && job.assignedDriverId !== null && (!driverId || job.assignedDriverId === driverId))
    .toSorted(inRouteOrder)
    .map(({ id }) => id);
  return loadJobs(context, jobIds);
}

/** One more than a reply may hold, at most. Today's open jobs are not yet late on tomorrow's board. */
function stopsInView({ db, now, timeZone }: Context, date: string) {
  const today = dayAt(now, timeZone);
  const limit = limits.listRows + 1;
  const ofTheDay = statements(db).ofTheDay.all({ from: date, before: addDays(date, 1), limit });
  const late = statements(db).late.all({ before: date < today ? date : today, limit: limit - ofTheDay.length });
  return [...ofTheDay, ...late];
}

function withHolds(context: Context, rows: ReturnType<typeof stopsInView>): Stop[] {
  const holdOf = holdsOfJobs(context, rows);
  return rows.map((row) => {
    const { customerId, timeWindow, ...card } = row;
    const stop = timeWindow ? { ...card, timeWindow } : card;
    const hold = holdOf(row);
    return hold ? { ...stop, customerOnHold: true, hold } : stop;
  });
}

function weekAround(db: Db, date: string): Board['week'] {
  const monday = addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
  const loads = statements(db).loads.all({ from: monday, before: addDays(monday, 7) });
  return Array.from({ length: 7 }, (_unused, offset) => addDays(monday, offset)).map(
    (each) => loads.find((load) => load.date === each) ?? { date: each, jobs: 0, unassigned: 0 },
  );
}

/** Makes all the moves or, when another desk or a driver got to one of the jobs first, none. */
export function moveStops(context: Context, moves: Move[]) {
  for (const move of moves) {
    if (move.isYardDump) moveYardDump(context, move);
    else moveJob(context, move);
  }
}

function moveJob(context: Context, move: Move) {
  const { jobId, from, to } = move;
  const job = requireJob(context, jobId);
  const staysInRoute = from.driverId === to.driverId && from.day === to.day;
  // A stop that was finished meanwhile needs no new number, and is no reason to refuse the others.
  if (!isOpen(job) && staysInRoute) return;
  if (!isOpen(job) || !samePlacement(from, placementOf({ ...job, scheduledDate: job.scheduledAt }))) {
    throw new AppError('conflict', { reason: { key: 'board.changedMeanwhile', values: { id: jobId } } });
  }
  const isStarted = job.status === 'in-progress';
  if (isStarted && move.unlessStarted && !staysInRoute) {
    throw new AppError('conflict', { reason: { key: 'planning.errors.started', values: { id: jobId } } });
  }
  if (to.driverId !== null && !isDriving(context.db, to.driverId)) {
    throw invalidField('driverId', 'validation.notADriver');
  }
  const scheduledAt = `${to.day}T${timeOf(job.scheduledAt)}`;
  saveJob(context, job, {
    assignedDriverId: to.driverId,
    routePosition: to.position,
    scheduledAt,
    readyDate: to.readyDate,
    ...(!isStarted && dumpColumnsOfMove(context.db, job, move)),
  });
}
