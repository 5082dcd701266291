import { and, eq, inArray } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { containerMoves, containers } from '#server/db/schema/containers.ts';
import { sites } from '#server/db/schema/customers.ts';
import type { CustomerMerge } from '#server/table-rules.ts';
import { updatePlace } from './place.ts';

export function hasContainersAt(db: Db, customerId: number, siteId?: number) {
  const isTheirs = and(eq(sites.customerId, customerId), siteId ? eq(sites.id, siteId) : undefined);
  return hasRow(db, containers, inArray(containers.siteId, db.select({ id: sites.id }).from(sites).where(isTheirs)));
}

/** Jobs' moves have followed their jobs by now. This takes along those that people made. */
export function mergeMoves(context: Context, { foldedSites }: CustomerMerge) {
  const { db } = context;
  for (const [oldSiteId, siteId] of foldedSites) {
    const moved = db
      .update(containerMoves)
      .set({ siteId })
      .where(eq(containerMoves.siteId, oldSiteId))
      .returning()
      .all();
    for (const id of new Set(moved.flatMap(({ containerId }) => containerId ?? []))) updatePlace(context, id);
  }
}
