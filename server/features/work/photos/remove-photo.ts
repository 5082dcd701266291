import { and, eq, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import { isAwaitedTicket } from '#shared/rules/work/photo-steps.ts';
import type { Context } from '#server/context.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { photos } from '#server/db/schema/photos.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { canSeeJob, findJob, isOwnCompletion, requireUnlocked } from '#server/features/work/jobs/index.ts';

type PhotoRow = typeof photos.$inferSelect;

export function removePhotoById(context: Context, id: number) {
  const photo = context.db.select().from(photos).where(eq(photos.id, id)).get();
  const job = photo && findJob(context.db, photo.jobId);
  if (!job || !canSeeJob(context.actor, job)) throw new AppError('not_found');
  removePhoto(context, job, photo);
}

/** A phone may not know its photo's id yet, and a restore can change it. One that is already gone is no error. */
export function removePhotoTakenAt(
  context: Context,
  job: JobRow,
  { step, takenAt }: Pick<PhotoRow, 'step' | 'takenAt'>,
  occurredAt: string,
) {
  const isMeant = and(eq(photos.jobId, job.id), eq(photos.step, step), eq(photos.takenAt, takenAt));
  const photo = context.db.select().from(photos).where(isMeant).get();
  if (photo) removePhoto(context, job, photo, occurredAt);
}

function removePhoto(context: Context, job: JobRow, photo: PhotoRow, occurredAt?: string) {
  requireRightToRemove(context, job, photo);
  const { db } = context;
  db.delete(photos).where(eq(photos.id, photo.id)).run();
  db.update(jobs)
    .set({ photoCount: sql`${jobs.photoCount} - 1` })
    .where(eq(jobs.id, job.id))
    .run();
  // The file stays in the store, where another job may use it, and the event says which it was.
  const { id: photoId, step, fileHash, externalUrl } = photo;
  const after = { photoId, step, fileHash, externalUrl };
  recordEvent(context, { entity: 'job', entityId: job.id, kind: 'photo-removed', occurredAt, after });
}

function requireRightToRemove(context: Context, job: JobRow, photo: PhotoRow) {
  const { actor } = context;
  requireUnlocked(job);
  if (can(actor, 'dispatch.write')) return;
  if (photo.userId !== actor.id) throw new AppError('not_allowed', { reason: 'photos.remove.notYours' });
  // A completion by someone else does not count: the driver, with no signal, was still at work.
  const hasFinished = isOwnCompletion(context, job) || job.outcome === 'dry-run';
  if (hasFinished && !isAwaitedTicket(job, photo.step))
    throw new AppError('not_allowed', { reason: 'photos.remove.isProof' });
}
