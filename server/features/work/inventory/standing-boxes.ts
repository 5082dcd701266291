import { and, eq, isNull } from 'drizzle-orm';
import type { Db } from '#server/db/connection.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';

/** The boxes that stand at a customer now, or at one of their sites, oldest first. */
export function boxesAt(db: Db, customerId: number, siteId?: number | null) {
  const atSite = siteId ? eq(boxStays.siteId, siteId) : undefined;
  return db
    .select()
    .from(boxStays)
    .where(and(eq(boxStays.customerId, customerId), isNull(boxStays.endedAt), atSite))
    .orderBy(boxStays.deliveredAt)
    .all();
}

/** The size of the box that a job names, or else of the oldest at its site. */
export function sizeOnSite(db: Db, { customerId, siteId, boxId }: Partial<JobRow>) {
  const boxes = customerId && siteId ? boxesAt(db, customerId, siteId) : [];
  return (boxes.find((box) => box.boxId === boxId) ?? boxes[0])?.size;
}
