import { and, eq, ne, sql } from 'drizzle-orm';
import type { SimilarJobsQuery } from '#shared/schemas/work/jobs/jobs.ts';
import { addDays } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { isLive, jobs } from '#server/db/schema/jobs.ts';
import { findSiteAt } from '#server/features/records/customers/index.ts';
import { scheduledBetween } from './list-jobs.ts';
import { jobList } from './load-jobs.ts';

const NEARBY_DAYS = 2;
const MAX_SHOWN = 5;

/** The same work at the same site: booked for that very day, or still open within two days of it. */
export function similarJobs(context: Context, { customerId, type, serviceAddress, date }: SimilarJobsQuery) {
  const site = findSiteAt(context.db, customerId, serviceAddress);
  if (!site) return [];
  const where = and(
    isLive,
    eq(jobs.customerId, customerId),
    scheduledBetween(addDays(date, -NEARBY_DAYS), addDays(date, NEARBY_DAYS)),
    eq(jobs.siteId, site.id),
    eq(jobs.type, type),
    ne(jobs.status, 'cancelled'),
    sql`(${jobs.completedAt} is null or substr(${jobs.scheduledAt}, 1, 10) = ${date})`,
  );
  return jobList(context, where, [jobs.scheduledAt, jobs.id]).rows({ limit: MAX_SHOWN, offset: 0 });
}
