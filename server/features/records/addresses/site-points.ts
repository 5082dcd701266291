import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { addressKey, addsTown, isSamePlace } from '#shared/rules/records/address.ts';
import type { SentPoint } from '#shared/schemas/place-fields.ts';
import { pointOf, readPoint, type Point } from '#shared/values/coordinates.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { addressPoints } from '#server/db/schema/addresses.ts';
import { sites } from '#server/db/schema/customers.ts';
import { dumpSites } from '#server/db/schema/dump-sites.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';

const selectPoint = prepared((db) =>
  db
    .select({ latitude: addressPoints.latitude, longitude: addressPoints.longitude })
    .from(addressPoints)
    .where(eq(addressPoints.addressKey, sql.placeholder('key')))
    .prepare(),
);

/** Known once the address was chosen from a suggestion, found by the geocoder or placed by hand. */
export const pointAt = (db: Db, address: string) => pointOf(selectPoint(db).get({ key: addressKey(address) }));

type Placed = { address: string; latitude: number | null; longitude: number | null };

/** The two columns of a site or dump that is being saved. A new one has no `before`. */
export function pointAfter(db: Db, sent: SentPoint & { address: string }, before?: Placed) {
  const kept = { latitude: before?.latitude ?? null, longitude: before?.longitude ?? null };
  const { address, latitude = kept.latitude, longitude = kept.longitude } = sent;
  // A record that is sent back whole with another address still carries the old one's point.
  if (latitude !== kept.latitude || longitude !== kept.longitude) return { latitude, longitude };
  if (address === before?.address) return kept;

  // Without its town, the address could next be given any other.
  const isSame = before && isSamePlace(address, before.address) && !addsTown(before.address, address);
  return (isSame ? pointOf(kept) : null) ?? pointAt(db, address) ?? { latitude: null, longitude: null };
}

type Remembering = { isByHand?: boolean; among?: SQL };

/** Also places the dumps at that address that have no point, and the sites: all of them, or those `among`. */
export function rememberPoint(db: Db, address: string, found: Point, { isByHand = false, among }: Remembering = {}) {
  db.insert(addressPoints)
    .values({ addressKey: addressKey(address), ...found, isByHand })
    .onConflictDoUpdate({
      target: addressPoints.addressKey,
      set: { ...found, isByHand },
      setWhere: isByHand ? undefined : eq(addressPoints.isByHand, false),
    })
    .run();
  const point = pointAt(db, address) ?? found;
  placeSites(db, address, point, among);
  placeDumps(db, address, point);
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

export const unplacedDumps = (db: Db) =>
  db
    .select({ id: dumpSites.id, address: dumpSites.address })
    .from(dumpSites)
    .where(and(isNull(dumpSites.latitude), isNull(dumpSites.deletedAt)))
    .all();

function placeDumps(db: Db, address: string, point: Point) {
  const key = addressKey(address);
  for (const dump of unplacedDumps(db)) {
    if (addressKey(dump.address) === key) db.update(dumpSites).set(point).where(eq(dumpSites.id, dump.id)).run();
  }
}
