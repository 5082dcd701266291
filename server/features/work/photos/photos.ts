import { and, eq, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import { userIdOf, type Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { jobs, type JobRow } from '#server/db/schema/jobs.ts';
import { photos } from '#server/db/schema/photos.ts';
import { files } from '#server/db/schema/system.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { canSeeJob, findJob, photosOfJobs } from '#server/features/work/jobs/index.ts';
import { recordFile, type StoredFile } from '#server/files/store.ts';

type NewPhoto = { file: StoredFile; step: string; takenAt: string; gpsLocation: string | null };

/** Adds a stored file to a job, in any status, and gives the photo's id. The same bytes for the same step are kept once. */
export function addPhoto(context: Context, job: JobRow, { file, step, takenAt, gpsLocation }: NewPhoto) {
  const { db, actor, now } = context;
  const isSame = and(eq(photos.jobId, job.id), eq(photos.step, step), eq(photos.fileHash, file.hash));
  const known = db.select({ id: photos.id }).from(photos).where(isSame).get();
  if (known) return known.id;
  if (job.photoCount >= limits.filesPerJob)
    throw new AppError('too_many_files', { values: { limit: limits.filesPerJob } });

  recordFile(context, file);
  const { id } = db
    .insert(photos)
    .values({
      jobId: job.id,
      step,
      fileHash: file.hash,
      takenAt,
      receivedAt: now.toISOString(),
      userId: userIdOf(actor),
      gpsLocation,
    })
    .returning({ id: photos.id })
    .get();
  // The version stays, so that a photo arriving does not make a dispatcher's open edit stale.
  db.update(jobs)
    .set({ photoCount: sql`${jobs.photoCount} + 1` })
    .where(eq(jobs.id, job.id))
    .run();
  recordEvent(context, {
    entity: 'job',
    entityId: job.id,
    kind: 'photo-added',
    occurredAt: takenAt,
    after: { photoId: id, step },
  });
  return id;
}

const selectFile = prepared((db) =>
  db
    .select({ jobId: photos.jobId, hash: files.hash, mimeType: files.mimeType })
    .from(photos)
    .innerJoin(files, eq(files.hash, photos.fileHash))
    .where(eq(photos.id, sql.placeholder('id')))
    .prepare(),
);

export const photosOf = (db: Db, jobId: number) => photosOfJobs(db, [jobId]).get(jobId) ?? [];

/** A photo's stored file, for someone with the right to its job. */
export function requirePhotoFile({ db, actor }: Context, id: number) {
  const file = selectFile(db).get({ id });
  const job = file && findJob(db, file.jobId);
  if (!job || !canSeeJob(actor, job)) throw new AppError('not_found');
  return file;
}
