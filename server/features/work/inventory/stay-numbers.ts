import { isNotNull } from 'drizzle-orm';
import { findByNumber } from '#shared/rules/work/container-numbers.ts';
import type { Db } from '#server/db/connection.ts';
import { containers } from '#server/db/schema/containers.ts';
import { containersAtSites } from '#server/features/work/jobs/index.ts';

/** The painted number of each stay at these sites that is known to have one, by `boxId`. */
export function numbersOfStays(db: Db, siteIds: number[]) {
  const boxes = [...containersAtSites(db, siteIds).values()].flatMap((site) => site.boxes);
  return new Map(boxes.map(({ boxId, id, number }) => [boxId, { containerId: id, containerNumber: number }]));
}

/** The `boxId` of the stay that a typed number is. */
export function stayNumbered(db: Db, typed: string) {
  const box = findByNumber(db.select().from(containers).where(isNotNull(containers.siteId)).all(), typed);
  if (!box?.siteId) return undefined;
  return [...numbersOfStays(db, [box.siteId])].find(([, { containerId }]) => containerId === box.id)?.[0];
}
