import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import { isAffectedByHold, isStoppedByHold } from '#shared/rules/records/hold.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { requireCustomer } from '#server/features/records/customers/index.ts';

type Booking = Pick<JobRow, 'type'> & Partial<Pick<JobRow, 'customerId' | 'status'>>;
type Listed = Pick<JobRow, 'type' | 'status' | 'customerId'>;

/** Reads for many jobs at once, and gives the function that finds the hold on one of them. */
export function holdsOfJobs(context: Context, jobs: Listed[]) {
  const customerIds = jobs.flatMap((job) => (isAffectedByHold(job) && job.customerId) || []);
  const holds = context.hooks.customer.holdsAmong(context, customerIds);
  return (job: Listed) => (holds.size > 0 && isAffectedByHold(job) ? holds.get(job.customerId ?? 0) : undefined);
}

/** Only for the desks: a driver learns nothing of a customer's account. */
export function markHeldJobs(context: Context, jobs: Job[]) {
  if (!can(context.actor, 'desk.read')) return;
  const holdOf = holdsOfJobs(context, jobs);
  for (const job of jobs) if (holdOf(job)) job.customerOnHold = true;
}

/** The hold that stands in the way of a booking, or of an edit of the job `before`. */
export function holdAgainst(context: Context, job: Booking, input: JobChanges, before?: JobRow) {
  const { customerId } = job;
  if (!customerId || !givesNewWork(job, input, before)) return undefined;
  return context.hooks.customer.holdsAmong(context, [customerId]).get(customerId);
}

function givesNewWork({ type, customerId, status = 'scheduled' }: Booking, input: JobChanges, before?: JobRow) {
  if (!isStoppedByHold(type)) return false;
  // Even a finished job brings work when it is made recurring, or carries a change to its later visits.
  if (input.isRecurring && !before?.seriesId) return true;
  const isStillToDo = isOpen({ status });
  if (!before) return isStillToDo;

  const isOtherWork = before.customerId !== customerId || !isStoppedByHold(before.type);
  if (!isStillToDo) return isOtherWork && before.seriesId !== null && input.scope === 'later';
  return isOtherWork || (before.status === 'cancelled' && before.outcome === null);
}

/**
 * Refuses a desk's booking or edit that is held up, unless it is overridden. Series, drivers and imports do not come
 * this way. `job` is already saved: the refusal undoes the transaction.
 */
export function passHold(context: Context, job: JobRow, input: JobChanges, before?: JobRow) {
  const { db, actor } = context;
  const hold = holdAgainst(context, job, input, before);
  if (!hold) return;

  const reason = can(actor, 'holds.override') && input.overrideReason;
  if (!reason) throw new AppError('customer_on_hold', { values: { name: requireCustomer(db, hold.customerId).name } });
  recordEvent(context, { entity: 'job', entityId: job.id, kind: 'hold-overridden', after: { reason } });
}
