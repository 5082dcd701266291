import { eq } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { rents } from '#server/db/schema/rents.ts';
import type { CustomerMerge } from '#server/table-rules.ts';
import { rentsAt, rentsOf } from './find-rents.ts';
import { changesDue } from './rent-items.ts';

/** The other sites bring their rents along. */
export function mergeRents({ db }: Context, { foldedSites }: CustomerMerge) {
  for (const [foldedId, keptId] of foldedSites)
    db.update(rents).set({ siteId: keptId }).where(eq(rents.siteId, foldedId)).run();
}

/** One that has no end, or has something left to charge or credit. */
export const hasUnfinishedRent = (db: Db, customerId: number, siteId?: number) =>
  (siteId ? rentsAt(db, siteId) : rentsOf(db, customerId)).some(
    (rent) => !rent.untilDay || changesDue(db, rent, rent.untilDay).length > 0,
  );
