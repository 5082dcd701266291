import { and, asc, eq, sql } from 'drizzle-orm';
import { estimateCents, toAmount } from '#shared/rules/money.ts';
import type { AwaitingJob, QueueFilters } from '#shared/schemas/billing.ts';
import type { Job } from '#shared/schemas/job-record.ts';
import type { Context } from '#server/context.ts';
import { awaitsBilling, jobs } from '#server/db/schema/jobs.ts';
import type { List } from '#server/http/paging.ts';
import { findJob } from '../jobs/find-job.ts';
import { jobBatches } from '../jobs/job-batches.ts';
import { jobList } from '../jobs/load-jobs.ts';
import { chargesFor } from '../prices/charges-for.ts';
import { matchesTyped, typedJobFirst } from './job-search.ts';

export function inQueue({ actor }: Context, { search, customerId, after }: QueueFilters) {
  return and(
    awaitsBilling,
    // The plus makes SQLite walk the short queue, not every job that a common word matches.
    search ? sql`+(${matchesTyped(actor, search)})` : undefined,
    customerId ? eq(jobs.customerId, customerId) : undefined,
    after ? sql`(jobs.service_date, jobs.id) > (select service_date, id from jobs where id = ${after})` : undefined,
  );
}

/** The oldest work is billed first. */
const queueOrder = ({ search }: QueueFilters) => [...typedJobFirst(search), asc(jobs.serviceDate), asc(jobs.id)];

function withCharges(context: Context, job: Job): AwaitingJob[] {
  const row = findJob(context.db, job.id);
  if (!row) return [];
  const needsEstimate = job.status === 'completed' && job.jobPrice === null;
  const estimate = needsEstimate ? toAmount(estimateCents(job.dumpsterSize)) : null;
  return [{ ...job, charges: chargesFor(context, row), estimate }];
}

export function listQueue(context: Context, filters: QueueFilters): List<AwaitingJob> {
  const list = jobList(context, inQueue(context, filters), queueOrder(filters));
  return { ...list, rows: (window) => list.rows(window).flatMap((job) => withCharges(context, job)) };
}

export function* queueBatches(context: Context, filters: QueueFilters) {
  for (const batch of jobBatches(context, inQueue(context, filters), queueOrder(filters))) {
    yield batch.flatMap((job) => withCharges(context, job));
  }
}
