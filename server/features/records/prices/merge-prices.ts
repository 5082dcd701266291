import { eq } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import { prices } from '#server/db/schema/prices.ts';
import { siteAfter, type CustomerMerge } from '#server/table-rules.ts';
import { findPrice } from './price-book.ts';

/** Where both customers, or both sites, have a price for the same thing, the one that remains keeps its own. */
export function mergePrices({ db }: Context, merge: CustomerMerge) {
  for (const row of db.select().from(prices).where(eq(prices.customerId, merge.fromId)).all()) {
    const owner = { customerId: merge.toId, siteId: siteAfter(merge, row.siteId) ?? null };
    const rival = findPrice(db, { ...row, ...owner });
    if (!rival) db.update(prices).set(owner).where(eq(prices.id, row.id)).run();
    else if (rival.id !== row.id) db.delete(prices).where(eq(prices.id, row.id)).run();
  }
}
