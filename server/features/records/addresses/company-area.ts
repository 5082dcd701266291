import { and, desc, isNotNull, isNull } from 'drizzle-orm';
import { pointOf, type Point } from '#shared/values/coordinates.ts';
import type { Db } from '#server/db/connection.ts';
import { sites } from '#server/db/schema/customers.ts';

const RECENT_SITES = 101;

/** The middle of the newest placed sites. It is rounded, so that no customer's position leaves the PC. */
export function middleOfSites(db: Db): Point | null {
  const points = db
    .select({ latitude: sites.latitude, longitude: sites.longitude })
    .from(sites)
    .where(and(isNotNull(sites.latitude), isNull(sites.deletedAt)))
    .orderBy(desc(sites.id))
    .limit(RECENT_SITES)
    .all()
    .flatMap((site) => pointOf(site) ?? []);

  return pointOf({
    latitude: roundedMedian(points.map(({ latitude }) => latitude)),
    longitude: roundedMedian(points.map(({ longitude }) => longitude)),
  });
}

/** Not the mean, which one site in another state would drag away. */
function roundedMedian(degrees: number[]) {
  const median = degrees.toSorted((first, second) => first - second)[Math.floor(degrees.length / 2)];
  return median === undefined ? null : Number(median.toFixed(1));
}
