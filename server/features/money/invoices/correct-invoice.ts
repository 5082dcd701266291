// Taking back some or all of an invoice. A credit note that names an invoice is always wholly against it, so the
// payments that stood there make room, and are the customer's again.
import { shareOf, negated, untaxed } from '#shared/rules/money/book-items.ts';
import type { CancelInput } from '#shared/schemas/money/books.ts';
import { latestOf } from '#shared/values/dates.ts';
import { totalCents } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { AllocationRow, EntryRow, ItemRow } from '#server/db/schema/books.ts';
import {
  addWaitingItem,
  allocate,
  allocationsOf,
  cancelEntry,
  cancellationOf,
  centsOfItems,
  chosenDay,
  correctionsOf,
  creditOf,
  isLiveAllocation,
  isStanding,
  itemsOf,
  openCentsOf,
  postEntry,
  postWithItems,
  requireEntry,
  requireStanding,
  undoAllocations,
  type EntryDay,
  type NewItem,
} from '#server/features/money/books/index.ts';
import { issueCreditNote, type Heading } from './issue.ts';

const ownCreditsOf = (db: Db, invoice: EntryRow) =>
  correctionsOf(db, invoice).filter((entry) => entry.kind === 'credit' && !cancellationOf(db, entry));

export const uncreditedCents = (db: Db, invoice: EntryRow) => invoice.cents + totalCents(ownCreditsOf(db, invoice));

/** The invoice's items less what its credit notes gave back. */
export const netItemsOf = (db: Db, invoice: EntryRow) =>
  [invoice, ...ownCreditsOf(db, invoice)].flatMap((entry) => itemsOf(db, entry));

/** No correction is dated before an earlier one, or it would give back what was not yet owed again. */
export function earliestCorrectionDay(db: Db, invoice: EntryRow) {
  const writeOffs = allocationsOf(db, invoice)
    .map(({ creditId }) => requireEntry(db, creditId))
    .filter(({ kind }) => kind === 'write-off');
  const earlier = [...correctionsOf(db, invoice), ...writeOffs];
  return latestOf(invoice.date, ...earlier.flatMap((entry) => [entry.date, cancellationOf(db, entry)?.date]));
}

/** The credits of some items. Where credits by hand have already given a part back, that part is not given twice. */
function creditsOf(db: Db, invoice: EntryRow, items: ItemRow[], day: string): NewItem[] {
  const excess = centsOfItems(items) - uncreditedCents(db, invoice);
  if (excess <= 0) return items.map(creditOf);
  const byHand = netItemsOf(db, invoice).filter((item) => item.entryId !== invoice.id && item.creditsItemId === null);
  return [...items.map(creditOf), { ...shareOf(byHand.map(negated), excess), kind: 'other', day }];
}

export function writeOff(context: Context, heading: Heading, parts: { debit: EntryRow; cents: number }[]) {
  const item = { ...untaxed(-totalCents(parts), heading.note ?? undefined), kind: 'other', day: heading.date } as const;
  const note = issueCreditNote(context, { ...heading, kind: 'write-off' }, [item]);
  for (const { debit, cents } of parts) allocate(context, note, debit, cents);
  return note;
}

/** A write-off is nobody's money, so it cannot become credit: it is voided, and what is left is written off again. */
function shrinkWriteOff(context: Context, entry: EntryRow, displaced: AllocationRow, cents: number, day: EntryDay) {
  const { db } = context;
  const kept = allocationsOf(db, entry)
    .filter(isLiveAllocation)
    .map((row) => ({ debit: requireEntry(db, row.debitId), cents: row.cents - (row.id === displaced.id ? cents : 0) }))
    .filter((part) => part.cents > 0);
  const why = { ...day, cause: 'invoice-corrected' } as const;
  cancelEntry(context, entry, why);
  if (kept.length > 0) writeOff(context, { ...why, customerId: entry.customerId, note: entry.note }, kept);
}

/** Write-offs give way first, then the payments of `jobId`, then the latest. */
function makeRoom(context: Context, invoice: EntryRow, cents: number, day: EntryDay, jobId?: number) {
  const { db } = context;
  const rank = (credit: EntryRow) => (credit.kind === 'write-off' ? 0 : jobId && credit.jobId === jobId ? 1 : 2);
  for (let lacking; (lacking = cents - openCentsOf(db, invoice)) > 0;) {
    const rows = allocationsOf(db, invoice);
    const [next] = rows
      .filter(isLiveAllocation)
      .map((row) => ({ row, credit: requireEntry(db, row.creditId) }))
      .filter(({ credit }) => credit.correctsId !== invoice.id)
      .toSorted((one, other) => rank(one.credit) - rank(other.credit) || other.row.id - one.row.id);
    if (!next) throw new Error(`Invoice ${invoice.id} is credited more than it was issued for`);

    const { row, credit } = next;
    const displaced = Math.min(row.cents, lacking);
    if (credit.kind === 'write-off') shrinkWriteOff(context, credit, row, displaced, day);
    else {
      undoAllocations(context, [row], latestOf(day.date, ...rows.map(({ undoneOn }) => undoneOn)));
      allocate(context, credit, invoice, row.cents - displaced);
    }
  }
}

/** Puts a credit note that does not name the invoice against it. It displaces write-offs, but no payment. */
export function applyToInvoice(context: Context, note: EntryRow, invoice: EntryRow) {
  const { db } = context;
  const writtenOff = allocationsOf(db, invoice).filter(
    (row) => isLiveAllocation(row) && requireEntry(db, row.creditId).kind === 'write-off',
  );
  const cents = Math.min(openCentsOf(db, note), openCentsOf(db, invoice) + totalCents(writtenOff));
  makeRoom(context, invoice, cents, chosenDay(context, null, latestOf(note.date, earliestCorrectionDay(db, invoice))));
  allocate(context, note, invoice);
}

type Correction = Omit<Heading, 'customerId'>;

export function creditInvoice(context: Context, invoice: EntryRow, why: Correction, items: NewItem[], jobId?: number) {
  const { date, trueDate } = why;
  makeRoom(context, invoice, -centsOfItems(items), { date, trueDate }, jobId);
  const heading = { ...why, kind: 'credit', customerId: invoice.customerId, correctsId: invoice.id } as const;
  const note = issueCreditNote(context, heading, items);
  allocate(context, note, invoice);
  return note;
}

/** Credits a job's items on one invoice, because it is reopened. */
export function creditJobItems(context: Context, invoice: EntryRow, items: ItemRow[], jobId: number, reason: string) {
  const { db } = context;
  const day = chosenDay(context, null, earliestCorrectionDay(db, invoice));
  const why = { ...day, cause: 'reopened', note: reason } as const;
  return creditInvoice(context, invoice, why, creditsOf(db, invoice, items, day.date), jobId);
}

/** Its jobs and adjustments wait again. Its rent and extra days are the next bill run's to work out. */
export function voidInvoice(context: Context, id: number, { reason, date }: CancelInput) {
  const { db } = context;
  const invoice = requireEntry(db, id, ['invoice']);
  requireStanding(db, invoice);
  const day = chosenDay(context, date, earliestCorrectionDay(db, invoice));
  const [items, cents] = [itemsOf(db, invoice).filter(isStanding), uncreditedCents(db, invoice)];
  const credits = creditsOf(db, invoice, items, day.date);

  makeRoom(context, invoice, cents, day);
  const ofOthers = allocationsOf(db, invoice).filter(({ creditId }) => requireEntry(db, creditId).correctsId !== id);
  undoAllocations(context, ofOthers, day.date);

  const columns = { ...day, kind: 'void', customerId: invoice.customerId, correctsId: id, note: reason } as const;
  const entry = invoice.importId
    ? postEntry(context, { ...columns, cents: 0 - cents })
    : postWithItems(context, columns, credits);
  allocate(context, entry, invoice);

  for (const item of items.filter(({ kind }) => kind === 'job' || kind === 'adjustment')) {
    addWaitingItem(db, invoice.customerId, { ...item, facts: null });
  }
  return invoice;
}
