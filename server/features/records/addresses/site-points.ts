import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { addressKey } from '#shared/rules/records/address.ts';
import { readPoint, type Point } from '#shared/values/coordinates.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { addressPoints } from '#server/db/schema/addresses.ts';
import { sites } from '#server/db/schema/customers.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';

const selectPoint = prepared((db) =>
  db
    .select({ latitude: addressPoints.latitude, longitude: addressPoints.longitude })
    .from(addressPoints)
    .where(eq(addressPoints.addressKey, sql.placeholder('key')))
    .prepare(),
);

/** A site's two columns at this address: known when it was once chosen from a suggestion, and otherwise empty. */
export const pointColumns = (db: Db, address: string) =>
  selectPoint(db).get({ key: addressKey(address) }) ?? { latitude: null, longitude: null };

export function rememberPoint(db: Db, address: string, point: Point) {
  db.insert(addressPoints)
    .values({ addressKey: addressKey(address), ...point })
    .onConflictDoUpdate({ target: addressPoints.addressKey, set: point })
    .run();
  placeSites(db, address, point);
}

/** Where the driver left the box is where the site is. The location may arrive after the completion. */
export function placeSiteOfJob(db: Db, job: JobRow, before?: JobRow) {
  if (job.type !== 'drop-off' || job.status !== 'completed' || !job.siteId) return;
  if (before?.status === 'completed' && before.gpsComplete === job.gpsComplete) return;
  const point = readPoint(job.gpsComplete);
  if (point) placeSites(db, job.serviceAddress ?? '', point, eq(sites.id, job.siteId));
}

/** Fills a blank only: a job completed late, back at the yard, must not move a site that is already placed. */
function placeSites(db: Db, address: string, point: Point, which?: SQL) {
  db.update(sites)
    .set(point)
    .where(and(which, eq(sites.addressKey, addressKey(address)), isNull(sites.latitude), isNull(sites.deletedAt)))
    .run();
}
