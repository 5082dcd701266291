import { and, count, desc, inArray, lt, ne, sql } from 'drizzle-orm';
import { limits } from '#shared/limits.ts';
import { addDays, dayAt } from '#shared/rules/dates.ts';
import { isOpen, openStatuses } from '#shared/rules/job-kinds.ts';
import { inRouteOrder } from '#shared/rules/route-order.ts';
import { stopRecord, type Board } from '#shared/schemas/board.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { scheduledBetween } from '../jobs/list-jobs.ts';
import { jobList } from '../jobs/load-jobs.ts';
import { listUsers } from '../users/find-users.ts';

export function readBoard(context: Context, date: string): Board {
  const stops = jobsInView(context, date);
  return {
    date,
    drivers: listUsers(context.db, 'driver').map(({ id, name }) => ({ id, name })),
    stops: stops.slice(0, limits.listRows).map((job) => stopRecord.parse(job)),
    isWhole: stops.length <= limits.listRows,
    week: weekAround(context.db, date),
  };
}

/** The open stops of one driver, or of all who have some, in driving order. */
export function routeSheetJobs(context: Context, date: string, driverId?: number | null) {
  return jobsInView(context, date)
    .slice(0, limits.listRows)
    .filter((job) => isOpen(job) && job.assignedDriverId !== null && (!driverId || job.assignedDriverId === driverId))
    .toSorted(inRouteOrder);
}

/** One more than a reply may hold, at most. Today's open jobs are not yet late on tomorrow's board. */
function jobsInView(context: Context, date: string) {
  const today = dayAt(context.now, context.timeZone);
  const isOfTheDay = and(
    scheduledBetween(date, date),
    sql`(${jobs.status} <> 'cancelled' or ${jobs.outcome} is not null)`,
  );
  const isLate = and(inArray(jobs.status, openStatuses), lt(jobs.scheduledAt, date < today ? date : today));

  const limit = limits.listRows + 1;
  const ofTheDay = jobList(context, and(isLive, isOfTheDay), [jobs.scheduledAt]).rows({ limit, offset: 0 });
  // The plus stops SQLite from walking the whole history in date order to find the few open jobs.
  const late = jobList(context, and(isLive, isLate), [desc(sql`+${jobs.scheduledAt}`)]);
  return [...ofTheDay, ...late.rows({ limit: limit - ofTheDay.length, offset: 0 })];
}

function weekAround(db: Db, date: string): Board['week'] {
  const monday = addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
  const day = sql<string>`substr(${jobs.scheduledAt}, 1, 10)`;
  const unassigned = sql<number>`sum(${jobs.assignedDriverId} is null and ${jobs.completedAt} is null)`;
  const loads = db
    .select({ date: day, jobs: count(), unassigned })
    .from(jobs)
    .where(and(isLive, scheduledBetween(monday, addDays(monday, 6)), ne(jobs.status, 'cancelled')))
    .groupBy(day)
    .all();
  return Array.from({ length: 7 }, (_unused, offset) => addDays(monday, offset)).map(
    (each) => loads.find((load) => load.date === each) ?? { date: each, jobs: 0, unassigned: 0 },
  );
}
