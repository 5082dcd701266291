import type { Context } from '#server/context.ts';
import {
  cancelEntry,
  chosenDay,
  itemsOfJob,
  removeUnissuedItem,
  requireEntry,
} from '#server/features/money/books/index.ts';
import { creditJobItems } from './correct-invoice.ts';

/** Takes a reopened job out of the books: what was invoiced is credited, and what waited is dropped. */
export function releaseJob(context: Context, jobId: number, reason: string) {
  const { db } = context;
  for (const [entryId, items] of Map.groupBy(itemsOfJob(db, jobId), (item) => item.entryId)) {
    const entry = entryId ? requireEntry(db, entryId) : undefined;
    if (!entry) for (const item of items) removeUnissuedItem(db, item);
    else if (entry.kind === 'invoice') creditJobItems(context, entry, items, jobId, reason);
    // An adjustment downwards, which has a credit note to itself.
    else cancelEntry(context, entry, { ...chosenDay(context, null, entry.date), cause: 'reopened', note: reason });
  }
}
