import { and, eq } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import { isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { saveJob } from './store-job.ts';

export function unassignOpenJobs(context: Context, driverId: number) {
  for (const job of context.db
    .select()
    .from(jobs)
    .where(and(isOpenJob, eq(jobs.assignedDriverId, driverId)))
    .all()) {
    saveJob(context, job, { assignedDriverId: null, routePosition: null });
  }
}
