// What a driver or a desk says about an extra. A driver's word is never refused for coming late.
import { randomUUID } from 'node:crypto';
import { AppError, invalidField } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import { can } from '#shared/permissions.ts';
import type { WorkOrigin } from '#shared/schemas/dispatch/field-work.ts';
import type { ExtraInput, OwnExtraChange } from '#shared/schemas/money/extras.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { userIdOf, type Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { findWorkedJob, receiveWork } from '#server/features/dispatch/field-work/index.ts';
import { feeAsTold, requireFeeToAdd } from '#server/features/records/fees/index.ts';
import { findJob, requireJob, requireUnlocked, touchJob, whenItHappened } from '#server/features/work/jobs/index.ts';
import { addPhoto } from '#server/features/work/photos/index.ts';
import type { StoredFile } from '#server/files/store.ts';
import { findLateExtra, keepForOffice, takesExtras, waitingOn, type LateExtra } from './late-extras.ts';
import { extrasOn, findExtra, findExtraOnJob, putOnJob } from './store-extras.ts';

/** `job` is undefined when a restore has lost it. `isLate` is news for the office. */
export type Outcome = { job: JobRow | undefined; isLate: boolean };

const isDesk = ({ actor }: Context) => can(actor, 'desk.read');

const jobOf = (context: Context, key: JobKey, origin: WorkOrigin) =>
  isDesk(context) && !origin.recordedBy ? requireJob(context, key) : findWorkedJob(context, key, origin);

export function addExtra(context: Context, key: JobKey, input: ExtraInput, photo?: StoredFile): Outcome {
  const { db, actor } = context;
  const job = jobOf(context, key, input);
  const uuid = input.uuid ?? randomUUID();
  if (findExtra(db, uuid) ?? findLateExtra(db, uuid)) return { job, isLate: false };

  const addedAt = whenItHappened(context, input.occurredAt);
  const fee = isDesk(context) ? requireFeeToAdd(db, input.feeId, 'feeId') : feeAsTold(db, input, addedAt);
  if (job && extrasOn(db, job.id).length + waitingOn(db, job.id).length >= limits.extrasPerJob) {
    throw invalidField('feeId', { key: 'extras.problems.tooMany', values: { limit: limits.extrasPerJob } });
  }

  if (photo) {
    const gpsLocation = input.gpsLocation ?? null;
    const picture = { file: photo, step: 'extra', gpsLocation };
    if (job) addPhoto(context, job, { ...picture, takenAt: addedAt });
    else receiveWork(context, { jobKey: key, origin: input, work: { ...picture, kind: 'photo', at: addedAt } });
  }
  const { quantity, jobSummary } = input;
  const extra = { ...fee, uuid, quantity, jobSummary, addedById: userIdOf(actor), addedAt };
  // Before the truck has left, a desk is still selling the service.
  return place(context, job, { ...extra, isBooked: isDesk(context) && job?.status === 'scheduled' }, addedAt);
}

/** One that is unknown, someone else's, taken back or waived is left as it is. */
export function changeOwnExtra(context: Context, key: JobKey, input: OwnExtraChange): Outcome {
  const { db, actor } = context;
  const named = jobOf(context, key, input);
  const late = findLateExtra(db, input.uuid);
  const extra = findExtraOnJob(db, input.uuid) ?? (late?.status === 'waiting' ? late : undefined);
  const isSoldAtDesk = extra && 'isBooked' in extra && extra.isBooked;
  if (extra?.addedById !== actor.id || (isSoldAtDesk && !isDesk(context))) return { job: named, isLate: false };

  // The office may have moved it to another job.
  const job = extra.jobId === null ? undefined : findJob(db, extra.jobId);
  const changed = { isBooked: false, ...extra, quantity: input.quantity };
  return place(context, job, changed, whenItHappened(context, input.occurredAt));
}

type Placed = Omit<LateExtra, 'jobId'> & { isBooked: boolean };

function place(context: Context, job: JobRow | undefined, { feeId, ...extra }: Placed, occurredAt: string): Outcome {
  if (!job || feeId === null || !(extra.isBooked ? !job.reconciledAt : takesExtras(job))) {
    return { job, isLate: keepForOffice(context, { ...extra, feeId, jobId: job?.id ?? null }, occurredAt) };
  }
  if (extra.quantity === findExtraOnJob(context.db, extra.uuid)?.quantity) return { job, isLate: false };
  putOnJob(context, job.id, { ...extra, feeId }, occurredAt);
  return { job: touchJob(context, job), isLate: false };
}

/** A desk's correction to any extra of a job that is not billed. A quantity of 0 takes it back. */
export function correctExtra(context: Context, key: JobKey, extraId: number, quantity: number) {
  const job = requireJob(context, key);
  const extra = extrasOn(context.db, job.id).find(({ id }) => id === extraId);
  if (!extra) throw new AppError('not_found', { reason: 'extras.problems.gone' });
  requireUnlocked(job);
  place(context, job, { ...extra, quantity }, context.now.toISOString());
  return job;
}
