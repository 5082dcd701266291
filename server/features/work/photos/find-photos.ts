import { eq, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { photos } from '#server/db/schema/photos.ts';
import { files } from '#server/db/schema/system.ts';
import { canSeeJob, findJob, photosOfJobs } from '#server/features/work/jobs/index.ts';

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
