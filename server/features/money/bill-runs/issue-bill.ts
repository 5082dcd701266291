import { and, eq, gt, gte, lte } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { bookItems } from '#server/db/schema/books.ts';
import {
  isStanding,
  payOldestFirst,
  requireEntry,
  stopWaiting,
  type NewItem,
} from '#server/features/money/books/index.ts';
import { applyToInvoice, issueCreditNote, issueInvoice } from '#server/features/money/invoices/index.ts';
import { placePaymentsOf } from '#server/features/money/payments/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import type { BillPlan } from './plan-bill.ts';

type Heading = { customerId: number; date: string; billRunId: number | null };

/** The invoices that charged the days which a credit gives back. */
function invoicesBehind(db: Db, customerId: number, { rentId, boxId, fromDay, untilDay }: NewItem) {
  const ofSame = rentId ? eq(bookItems.rentId, rentId) : boxId ? eq(bookItems.boxId, boxId) : undefined;
  if (!ofSame || !fromDay || !untilDay) return [];
  return db
    .select()
    .from(bookItems)
    .where(and(ofSame, gt(bookItems.cents, 0), lte(bookItems.fromDay, untilDay), gte(bookItems.untilDay, fromDay)))
    .all()
    .filter((item) => isStanding(item) && item.customerId === customerId)
    .flatMap(({ entryId }) => (entryId ? requireEntry(db, entryId) : []));
}

/** Credits come first, so that what the older invoices leave of them pays the new ones. */
export function issueBill(context: Context, heading: Heading, { credits, invoices, free }: BillPlan) {
  const { db } = context;
  for (const item of credits) {
    const note = issueCreditNote(context, { ...heading, kind: 'credit' }, [item]);
    for (const invoice of invoicesBehind(db, heading.customerId, item)) applyToInvoice(context, note, invoice);
    payOldestFirst(context, note, ['invoice']);
  }
  for (const { id, jobId } of free) {
    if (id) stopWaiting(db, [{ id }]);
    const job = id && jobId && findJob(db, jobId);
    if (job) placePaymentsOf(context, job);
  }
  for (const items of invoices) issueInvoice(context, heading, items);
}
