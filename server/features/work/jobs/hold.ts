import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import { isStoppedByHold } from '#shared/rules/records/hold.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { accountOf, requireCustomer } from '#server/features/records/customers/index.ts';

type Booking = Pick<JobRow, 'type'> & Partial<Pick<JobRow, 'customerId' | 'status'>>;

/** Whether a booking, or an edit of the job `before`, gives new work to a customer who is on hold. */
export function isHeldUp(db: Db, job: Booking, input: JobChanges, before?: JobRow) {
  const { type, customerId, status = 'scheduled' } = job;
  if (!customerId || !isStoppedByHold(type) || !accountOf(db, customerId).onHold) return false;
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
  if (!job.customerId || !isHeldUp(db, job, input, before)) return;

  const reason = can(actor, 'holds.override') && input.overrideReason;
  if (!reason) throw new AppError('customer_on_hold', { values: { name: requireCustomer(db, job.customerId).name } });
  recordEvent(context, { entity: 'job', entityId: job.id, kind: 'hold-overridden', after: { reason } });
}
