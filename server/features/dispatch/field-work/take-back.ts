// What a driver did by mistake. If the job has moved on there is nothing to take back, and nothing for the office to decide.
import { and, eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { PhotoRemovalInput, Work, WorkOrigin } from '#shared/schemas/dispatch/field-work.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import { hasRow } from '#server/db/has-row.ts';
import { withdrawnPhotos } from '#server/db/schema/field-work.ts';
import { canSeeJob, findJob, saveJob, statusColumns, whenItHappened } from '#server/features/work/jobs/index.ts';
import { removePhotoTakenAt } from '#server/features/work/photos/index.ts';
import { findWorkedJob } from './receive-work.ts';

export function undoStart(context: Context, jobKey: JobKey, input: WorkOrigin) {
  const job = findWorkedJob(context, jobKey, input);
  if (job?.status !== 'in-progress' || !canSeeJob(context.actor, job)) return;
  const occurredAt = whenItHappened(context, input.occurredAt);
  saveJob(context, job, { ...statusColumns(context, 'scheduled', occurredAt), gpsStart: null }, { occurredAt });
}

export function takeBackPhoto(context: Context, jobKey: JobKey, input: PhotoRemovalInput) {
  const job = findWorkedJob(context, jobKey, input);
  const photo = { step: input.step, takenAt: whenItHappened(context, input.takenAt) };
  if (!job) return;
  removePhotoTakenAt(context, job, photo, whenItHappened(context, input.occurredAt));
  context.db
    .insert(withdrawnPhotos)
    .values({ ...photo, jobId: job.id, userId: context.actor.id })
    .onConflictDoNothing()
    .run();
}

export function refuseWithdrawnPhoto({ db, actor }: Context, jobKey: JobKey, work: Work) {
  const job = findJob(db, jobKey);
  if (!job || work.kind !== 'photo') return;
  const { jobId, userId, step, takenAt } = withdrawnPhotos;
  const isMeant = and(eq(jobId, job.id), eq(userId, actor.id), eq(step, work.step), eq(takenAt, work.at));
  if (hasRow(db, withdrawnPhotos, isMeant)) throw new AppError('conflict', { reason: 'photos.remove.takenBack' });
}
