import { and, desc, eq, gte, inArray, isNull, not, or, sql } from 'drizzle-orm';
import { dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { isLive, isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { series } from '#server/db/schema/series.ts';
import { jobList } from '#server/features/work/jobs/index.ts';

const soonestFirst = [jobs.scheduledAt, jobs.id];

export const comingJobs = (context: Context, customerId: number) =>
  jobList(context, and(eq(jobs.customerId, customerId), isOpenJob), soonestFirst);

/** A stopped series leaves cancelled visits on days to come, which would bury the last real job. */
export function pastJobs(context: Context, customerId: number) {
  const endOfToday = `${dayAt(context.now, context.timeZone)}T23:59`;
  const hasHappened = sql`(${jobs.serviceDate} is not null or ${jobs.scheduledAt} <= ${endOfToday})`;
  const where = and(eq(jobs.customerId, customerId), isLive, not(sql`(${isOpenJob})`), hasHappened);
  return jobList(context, where, [desc(jobs.scheduledAt), desc(jobs.id)]);
}

/** One visit stands for each series that still runs: its next or, while none is booked, its latest. */
export function runningSeries(context: Context, customerId: number) {
  const { db, now, timeZone } = context;
  const visit = (condition: typeof isLive, order: 'asc' | 'desc') =>
    sql`(select id from jobs where series_id = series.id and ${condition} order by scheduled_at ${sql.raw(order)} limit 1)`;
  const isRunning = and(
    isNull(series.stoppedAt),
    or(isNull(series.endDate), gte(series.endDate, dayAt(now, timeZone))),
  );
  const visitIds = db
    .select({ id: sql`coalesce(${visit(isOpenJob, 'asc')}, ${visit(isLive, 'desc')})` })
    .from(series)
    .where(and(eq(series.customerId, customerId), isRunning));
  return jobList(context, inArray(jobs.id, visitIds), soonestFirst);
}
