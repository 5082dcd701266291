import type { Context } from '#server/context.ts';
import { payOldestFirst, stopWaiting } from '#server/features/money/books/index.ts';
import { issueCreditNote, issueInvoice } from '#server/features/money/invoices/index.ts';
import { placePaymentsOf } from '#server/features/money/payments/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import type { BillPlan } from './plan-bill.ts';

type Heading = { customerId: number; date: string; billRunId: number | null };

/** Credits come first, so that what the older invoices leave of them pays the new ones. */
export function issueBill(context: Context, heading: Heading, { credits, invoices, free }: BillPlan) {
  const { db } = context;
  for (const item of credits) {
    payOldestFirst(context, issueCreditNote(context, { ...heading, kind: 'credit' }, [item]), ['invoice']);
  }
  for (const { id, jobId } of free) {
    if (id) stopWaiting(db, [{ id }]);
    const job = id && jobId && findJob(db, jobId);
    if (job) placePaymentsOf(context, job);
  }
  for (const items of invoices) issueInvoice(context, heading, items);
}
