// Makes a job's standing items add up to its bill again. What is issued stays, and what still waits is made afresh.
import { chargeBetween } from '#shared/rules/money/adjusted-bill.ts';
import { latestOf } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { ItemRow } from '#server/db/schema/books.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { approvedCharge } from '#server/features/money/billing/index.ts';
import {
  addWaitingItem,
  centsOfItems,
  chosenDay,
  itemsOfJob,
  removeUnissuedItem,
  requireEntry,
  stopWaiting,
  type NewItem,
} from '#server/features/money/books/index.ts';
import {
  applyToInvoice,
  issueCreditNote,
  issueInvoice,
  requireIssuing,
} from '#server/features/money/invoices/index.ts';
import { placePaymentsOf } from '#server/features/money/payments/index.ts';

const entriesOf = (db: Db, items: ItemRow[]) =>
  items.flatMap(({ entryId }) => (entryId ? requireEntry(db, entryId) : []));

/** Today, unless what it follows is dated later. */
function dayAfter(context: Context, items: ItemRow[]) {
  return chosenDay(context, null, latestOf('', ...entriesOf(context.db, items).map(({ date }) => date)));
}

export const waitingItemsOfJob = (db: Db, jobId: number) => itemsOfJob(db, jobId).filter(({ isWaiting }) => isWaiting);

/** `own` is the job's own item. Gives the credit note, if it takes one. */
export function postDifference(context: Context, job: JobRow, own: ItemRow) {
  const { db } = context;
  const items = itemsOfJob(db, job.id);
  const isAnyIssued = items.some(({ entryId }) => entryId);
  const staying = items.filter(({ entryId, kind }) => entryId || (isAnyIssued && kind === 'job'));
  for (const item of items) if (!staying.includes(item)) removeUnissuedItem(db, item);

  const { customerId, siteId, day } = own;
  const [about, bill] = [{ jobId: job.id, siteId, day }, approvedCharge(db, job)];
  if (!isAnyIssued) {
    const item = addWaitingItem(db, customerId, { ...bill, ...about, kind: 'job' });
    if (job.billedCents === 0 && job.billingMethod !== 'account') stopWaiting(db, [item]);
    placePaymentsOf(context, job);
    return undefined;
  }

  const item: NewItem = { ...chargeBetween(staying, bill), ...about, kind: 'adjustment' };
  const cents = centsOfItems([item]);
  // Two changes may cancel out in the total, and not in the tax.
  if (cents >= 0 && item.lines.length > 0) addWaitingItem(db, customerId, item);
  if (cents >= 0) return undefined;

  const note = issueCreditNote(context, { ...dayAfter(context, staying), kind: 'credit', customerId }, [item]);
  for (const entry of entriesOf(db, staying)) if (entry.kind === 'invoice') applyToInvoice(context, note, entry);
  return note;
}

/** Undefined when nothing above $0 waits. */
export function invoiceWaitingItems(context: Context, job: JobRow, { customerId }: ItemRow) {
  const { db } = context;
  const waiting = waitingItemsOfJob(db, job.id);
  if (centsOfItems(waiting) === 0) return undefined;
  requireIssuing(db);
  return issueInvoice(context, { ...dayAfter(context, itemsOfJob(db, job.id)), customerId }, waiting);
}
