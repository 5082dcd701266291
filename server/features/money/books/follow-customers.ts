import { and, eq } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { bookEntries, bookItems, isWaitingItem } from '#server/db/schema/books.ts';
import type { CustomerMerge } from '#server/table-rules.ts';
import { openEntries } from './open-entries.ts';

export function mergeEntries({ db }: Context, { fromId, toId }: CustomerMerge) {
  db.update(bookEntries).set({ customerId: toId }).where(eq(bookEntries.customerId, fromId)).run();
}

export function mergeItems({ db }: Context, { fromId, toId, foldedSites }: CustomerMerge) {
  db.update(bookItems).set({ customerId: toId }).where(eq(bookItems.customerId, fromId)).run();
  for (const [foldedId, keptId] of foldedSites) {
    db.update(bookItems).set({ siteId: keptId }).where(eq(bookItems.siteId, foldedId)).run();
  }
}

// The books need a customer, though not its sites.

export const hasOpenEntries = (db: Db, customerId: number, siteId?: number) =>
  siteId === undefined && openEntries(db, { customerId }).length > 0;

export const hasWaitingItems = (db: Db, customerId: number, siteId?: number) =>
  siteId === undefined && hasRow(db, bookItems, and(eq(bookItems.customerId, customerId), isWaitingItem));
