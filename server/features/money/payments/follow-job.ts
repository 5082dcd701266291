import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { findCustomer } from '#server/features/records/customers/index.ts';
import { tripsOf } from '#server/features/work/jobs/index.ts';
import { withdrawFromCustomer } from './collected.ts';
import { placePaymentsOf } from './job-payments.ts';

/** After each write of a job. */
export function followPrepayments(context: Context, job: JobRow, before?: JobRow) {
  const stateOf = (row: JobRow) => [row.status === 'cancelled', row.outcome, row.deletedAt, row.customerId].join();
  if (before ? stateOf(before) === stateOf(job) : !job.followUpOfJobId) return;
  // A merge moves the payments too, a moment later.
  if (before?.customerId && findCustomer(context.db, before.customerId)?.mergedIntoId) return;
  if (before && before.customerId !== job.customerId) withdrawFromCustomer(context, before);
  for (const trip of tripsOf(context.db, job)) placePaymentsOf(context, trip.id === job.id ? job : trip);
}
