import { and, eq, isNull } from 'drizzle-orm';
import type { Db } from '#server/db/connection.ts';
import { boxStays } from '#server/db/schema/inventory.ts';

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
