import { and, desc, eq } from 'drizzle-orm';
import { dumpSteps, placeOf } from '#shared/rules/views/photo-places.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { photos } from '#server/db/schema/photos.ts';
import { events } from '#server/db/schema/system.ts';
import { users } from '#server/db/schema/users.ts';
import { siteOrHeir } from '#server/features/records/customers/index.ts';

const siteColumns = { site: 'siteId', destination: 'destinationSiteId' } as const;

/**
 * The job's sites when each photo arrived. Dispatch may have sent an open job elsewhere after its first photos.
 * A change to a finished job says where the work really was, so it takes the photos with it.
 */
function sitesByPhoto(db: Db, job: JobRow) {
  const history = db
    .select()
    .from(events)
    .where(and(eq(events.entity, 'job'), eq(events.entityId, job.id)))
    .orderBy(desc(events.id))
    .all();
  let past = job;
  let sites: Pick<JobRow, 'siteId' | 'destinationSiteId'> = job;
  const byPhoto = new Map<unknown, typeof sites>();
  for (const { kind, before, after } of history) {
    if (kind === 'photo-added') byPhoto.set(after?.photoId, sites);
    past = { ...past, ...before };
    if (isOpen(past)) sites = { ...sites, ...before };
  }
  return byPhoto;
}

export type SitePhoto = ReturnType<typeof photosAt>[number];

/** A job's photos of one site. Those that are in doubt are given too, without `isOfSite`. */
export function photosAt(db: Db, job: JobRow, siteId: number) {
  const all = db
    .select({ photo: photos, takenByName: users.name })
    .from(photos)
    .leftJoin(users, eq(users.id, photos.userId))
    .where(eq(photos.jobId, job.id))
    .orderBy(photos.id)
    .all()
    .map(({ photo, takenByName }) => ({ ...photo, takenByName }));
  const sitesThen = sitesByPhoto(db, job);

  return all.flatMap((photo) => {
    if (dumpSteps.includes(photo.step)) return [];
    const place = placeOf(photo, all);
    if (place === 'away') return { ...photo, isOfSite: false };
    const column = siteColumns[place];
    // A job that is no longer a relocation has no destination, and its photos of one are in doubt.
    if (job[column] !== null && job[column] !== siteId) return [];
    const idThen = (sitesThen.get(photo.id) ?? job)[column];
    return { ...photo, isOfSite: idThen !== null && siteOrHeir(db, idThen)?.id === siteId };
  });
}
