import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import { isAffectedByHold, isStoppedByHold } from '#shared/rules/records/hold.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { accountOf, requireCustomer } from '#server/features/records/customers/index.ts';

type Booking = Pick<JobRow, 'type'> & Partial<Pick<JobRow, 'customerId' | 'status'>>;

/** Whether a booking, or an edit of the job `before`, gives new work to a customer who is on hold. */
export function isHeldUp(db: Db, { type, customerId, status = 'scheduled' }: Booking, before?: JobRow) {
  if (!customerId || !isAffectedByHold({ type, status }) || !accountOf(db, customerId).onHold) return false;
  if (!before) return true;
  const wasCalledOff = before.status === 'cancelled' && before.outcome === null;
  return wasCalledOff || before.customerId !== customerId || !isStoppedByHold(before.type);
}

/**
 * Refuses a desk's booking or edit that is held up, unless it is overridden. Series, drivers and imports do not come
 * this way. `job` is already saved: the refusal undoes the transaction.
 */
export function passHold(context: Context, job: JobRow, input: JobChanges, before?: JobRow) {
  const { db, actor } = context;
  // Made recurring, even a finished job brings new visits.
  const startsSeries = input.isRecurring && job.seriesId === null;
  const isHeld = startsSeries ? isHeldUp(db, { ...job, status: 'scheduled' }) : isHeldUp(db, job, before);
  if (!isHeld || !job.customerId) return job;

  const reason = can(actor, 'holds.override') && input.overrideReason;
  if (!reason) throw new AppError('customer_on_hold', { values: { name: requireCustomer(db, job.customerId).name } });
  recordEvent(context, { entity: 'job', entityId: job.id, kind: 'hold-overridden', after: { reason } });
  return job;
}
