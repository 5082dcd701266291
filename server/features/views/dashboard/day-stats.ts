import { and } from 'drizzle-orm';
import { dayAt } from '#shared/rules/dates.ts';
import type { JobStatus } from '#shared/rules/job-kinds.ts';
import type { Stats } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { countDeployed } from '#server/features/work/inventory/count-deployed.ts';
import { scheduledBetween } from '#server/features/work/jobs/list-jobs.ts';

export function dayStats(context: Context, date?: string | null): Stats {
  const day = date ?? dayAt(context.now, context.timeZone);
  const statuses = context.db
    .select({ status: jobs.status })
    .from(jobs)
    .where(and(isLive, scheduledBetween(day, day)))
    .all();
  const countOf = (status: JobStatus) => statuses.filter((job) => job.status === status).length;
  return {
    todayJobs: statuses.length,
    completed: countOf('completed'),
    pending: countOf('in-progress'),
    deployed: countDeployed(context),
  };
}
