import { eq, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { Photo } from '#shared/schemas/work/photos.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { photos } from '#server/db/schema/photos.ts';
import { files } from '#server/db/schema/system.ts';
import { users } from '#server/db/schema/users.ts';
import { prepareWide } from '#server/db/wide-select.ts';
import { canSeeJob, findJob } from '#server/features/work/jobs/find-job.ts';

const statements = prepared((db) => ({
  ofJobs: prepareWide(
    db
      .select({
        jobId: photos.jobId,
        id: photos.id,
        step: photos.step,
        timestamp: photos.takenAt,
        driver: users.name,
        gpsLocation: photos.gpsLocation,
        externalUrl: photos.externalUrl,
      })
      .from(photos)
      .leftJoin(users, eq(users.id, photos.userId))
      .where(inJsonList(photos.jobId, 'jobIds'))
      .orderBy(photos.takenAt, photos.id),
  ),
  file: db
    .select({ jobId: photos.jobId, hash: files.hash, mimeType: files.mimeType })
    .from(photos)
    .innerJoin(files, eq(files.hash, photos.fileHash))
    .where(eq(photos.id, sql.placeholder('id')))
    .prepare(),
}));

export function photosOfJobs(db: Db, jobIds: number[]) {
  const byJob = new Map<number, Photo[]>(jobIds.map((jobId) => [jobId, []]));
  for (const row of statements(db).ofJobs.all({ jobIds: JSON.stringify(jobIds) })) {
    const { id, step, timestamp, driver, gpsLocation, externalUrl } = row;
    const url = externalUrl ?? `/api/photos/${id}`;
    const thumbnailUrl = externalUrl ?? `${url}/thumbnail`;
    byJob.get(row.jobId)?.push({ id, step, timestamp, driver, gpsLocation, url, thumbnailUrl });
  }
  return byJob;
}

export const photosOf = (db: Db, jobId: number) => photosOfJobs(db, [jobId]).get(jobId) ?? [];

/** A photo's stored file, for someone with the right to its job. */
export function requirePhotoFile({ db, actor }: Context, id: number) {
  const file = statements(db).file.get({ id });
  const job = file && findJob(db, file.jobId);
  if (!job || !canSeeJob(actor, job)) throw new AppError('not_found');
  return file;
}
