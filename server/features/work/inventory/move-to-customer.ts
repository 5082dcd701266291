import { eq } from 'drizzle-orm';
import type { Db } from '#server/db/connection.ts';
import { boxEntries } from '#server/db/schema/inventory.ts';
import { prices } from '#server/db/schema/prices.ts';
import { updateLedger } from './ledger.ts';

/**
 * The last step of a merge, once the jobs have moved. `mergedSites` maps each site that was folded into another.
 * Where both customers have a price of their own for a size, the one who remains keeps theirs.
 */
export function moveBoxesAndPrices(db: Db, fromId: number, toId: number, mergedSites: Map<number, number>) {
  db.update(boxEntries).set({ customerId: toId }).where(eq(boxEntries.customerId, fromId)).run();
  for (const [oldSiteId, siteId] of mergedSites) {
    db.update(boxEntries).set({ siteId }).where(eq(boxEntries.siteId, oldSiteId)).run();
  }
  db.$client.prepare('update or ignore prices set customer_id = ? where customer_id = ?').run(toId, fromId);
  db.delete(prices).where(eq(prices.customerId, fromId)).run();

  updateLedger(db, fromId);
  updateLedger(db, toId);
}
