import { eq, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { Photo } from '#shared/schemas/photos.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { photos } from '#server/db/schema/photos.ts';
import { files } from '#server/db/schema/system.ts';
import { users } from '#server/db/schema/users.ts';
import { canSeeJob, findJob } from '../jobs/find-job.ts';

const statements = prepared((db) => ({
  ofJob: db
    .select({
      id: photos.id,
      step: photos.step,
      timestamp: photos.takenAt,
      driver: users.name,
      gpsLocation: photos.gpsLocation,
      externalUrl: photos.externalUrl,
    })
    .from(photos)
    .leftJoin(users, eq(users.id, photos.userId))
    .where(eq(photos.jobId, sql.placeholder('jobId')))
    .orderBy(photos.takenAt, photos.id)
    .prepare(),
  file: db
    .select({ jobId: photos.jobId, hash: files.hash, mimeType: files.mimeType })
    .from(photos)
    .innerJoin(files, eq(files.hash, photos.fileHash))
    .where(eq(photos.id, sql.placeholder('id')))
    .prepare(),
}));

export function photosOf(db: Db, jobId: number): Photo[] {
  return statements(db)
    .ofJob.all({ jobId })
    .map(({ externalUrl, ...photo }) => ({
      ...photo,
      url: externalUrl ?? `/api/photos/${photo.id}`,
      thumbnailUrl: externalUrl ?? `/api/photos/${photo.id}/thumbnail`,
    }));
}

/** A photo's stored file, for someone with the right to its job. */
export function requirePhotoFile({ db, actor }: Context, id: number) {
  const file = statements(db).file.get({ id });
  const job = file && findJob(db, file.jobId);
  if (!job || !canSeeJob(actor, job)) throw new AppError('not_found');
  return file;
}
