import { and, eq, gte, sql } from 'drizzle-orm';
import { dayAt } from '#shared/rules/dates.ts';
import type { Context } from '#server/context.ts';
import { isLive, isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { jobList } from '../jobs/load-jobs.ts';

const RECENT_MS = 7 * 24 * 60 * 60 * 1000;

/** A driver's open jobs and those finished in the last seven days, by day and then in dispatch order. */
export function driverJobs(context: Context) {
  const isMine = eq(jobs.assignedDriverId, context.actor.id);
  const since = new Date(context.now.getTime() - RECENT_MS).toISOString();
  const isRecentDryRun = and(eq(jobs.outcome, 'dry-run'), gte(jobs.serviceDate, dayAt(since, context.timeZone)));
  const ids = sql`${jobs.id} in (
    select id from ${jobs} where ${and(isOpenJob, isMine)}
    union all select id from ${jobs} where ${and(isLive, isMine, gte(jobs.completedAt, since))}
    union all select id from ${jobs} indexed by jobs_service_date where ${and(isLive, isMine, isRecentDryRun)})`;
  const order = [
    sql`substr(${jobs.scheduledAt}, 1, 10)`,
    sql`${jobs.routePosition} nulls last`,
    jobs.scheduledAt,
    jobs.id,
  ];
  return jobList(context, ids, order, { withPhotos: true });
}
