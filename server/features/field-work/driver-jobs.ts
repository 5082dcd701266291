import { and, eq, gte, sql } from 'drizzle-orm';
import { addDays, dayAt } from '#shared/rules/dates.ts';
import type { Context } from '#server/context.ts';
import { isLive, isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { jobList } from '../jobs/load-jobs.ts';

const RECENT_MS = 7 * 24 * 60 * 60 * 1000;
const LONGEST_OVERDUE_DAYS = 90;

/** A driver's open jobs and those finished in the last seven days, by day and then in dispatch order. */
export function driverJobs(context: Context) {
  const isMine = eq(jobs.assignedDriverId, context.actor.id);
  const since = new Date(context.now.getTime() - RECENT_MS).toISOString();
  // The schedule only narrows the search to a stretch of the driver's index.
  const scheduledSince = addDays(dayAt(since, context.timeZone), -LONGEST_OVERDUE_DAYS);
  const isRecentDryRun = and(
    eq(jobs.outcome, 'dry-run'),
    gte(jobs.cancelledAt, since),
    gte(jobs.scheduledAt, scheduledSince),
  );
  const ids = sql`${jobs.id} in (
    select id from ${jobs} where ${and(isOpenJob, isMine)}
    union all select id from ${jobs} where ${and(isLive, isMine, gte(jobs.completedAt, since))}
    union all select id from ${jobs} where ${and(isLive, isMine, isRecentDryRun)})`;
  const order = [
    sql`substr(${jobs.scheduledAt}, 1, 10)`,
    sql`${jobs.routePosition} nulls last`,
    jobs.scheduledAt,
    jobs.id,
  ];
  return jobList(context, ids, order, { withPhotos: true });
}
