// What a driver did by mistake. If the job has moved on there is nothing to take back, and nothing for the office to decide.
import type { PhotoRemovalInput, WorkOrigin } from '#shared/schemas/dispatch/field-work.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import { canSeeJob, saveJob, statusColumns, whenItHappened } from '#server/features/work/jobs/index.ts';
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
  if (job) removePhotoTakenAt(context, job, photo, whenItHappened(context, input.occurredAt));
}
