// Money against debts. A credit is a payment or a credit note; a debit is an invoice or a refund.
import { eq, or, sql } from 'drizzle-orm';
import { invalidField } from '#shared/errors.ts';
import type { AllocationsInput } from '#shared/schemas/money/books.ts';
import { latestOf } from '#shared/values/dates.ts';
import { formatCents, totalCents } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { rowInserter } from '#server/db/row-inserter.ts';
import { allocations, type AllocationRow, type EntryRow } from '#server/db/schema/books.ts';
import { openDay, type EntryDay } from './book-days.ts';
import { lastEarmarkOf } from './earmarks.ts';
import { findEntry, postEntry, requireEntry, type NewEntry } from './entries.ts';
import { creditOf, itemsOf, postWithItems } from './items.ts';
import { openEntries } from './open-entries.ts';

const byId = sql.placeholder('id');

const statements = prepared((db) => ({
  insert: rowInserter(db, allocations),
  ofEntry: db
    .select()
    .from(allocations)
    .where(or(eq(allocations.creditId, byId), eq(allocations.debitId, byId)))
    .orderBy(allocations.id)
    .prepare(),
}));

/** Also those that were undone. */
export const allocationsOf = (db: Db, { id }: EntryRow) => statements(db).ofEntry.all({ id });

export const isLiveAllocation = ({ undoneOn }: AllocationRow) => undoneOn === null;

const restOf = (entry: EntryRow, rows: AllocationRow[]) =>
  Math.abs(entry.cents) - totalCents(rows.filter(isLiveAllocation));

/** Unpaid or unused, and never negative. */
export const openCentsOf = (db: Db, entry: EntryRow) => restOf(entry, allocationsOf(db, entry));

/** Joins as much as both have, up to `cents`, and gives that amount. */
export function allocate({ db }: Context, credit: EntryRow, debit: EntryRow, cents = Infinity, notBefore?: string) {
  const [ofCredit, ofDebit] = [allocationsOf(db, credit), allocationsOf(db, debit)];
  const joined = Math.min(cents, restOf(credit, ofCredit), restOf(debit, ofDebit));
  if (joined <= 0) return 0;

  // The later of the two, unless either was still taken then.
  const freedOn = [...ofCredit, ...ofDebit].map(({ undoneOn }) => undoneOn);
  const { date } = openDay(db, latestOf(credit.date, debit.date, notBefore, ...freedOn));
  statements(db).insert({ creditId: credit.id, debitId: debit.id, cents: joined, date });
  return joined;
}

/** One that was already undone from a later day is now undone from this one. */
export function undoAllocations({ db }: Context, rows: AllocationRow[], day: string) {
  for (const { id, undoneOn } of rows) {
    if (undoneOn === null || undoneOn > day)
      db.update(allocations).set({ undoneOn: day }).where(eq(allocations.id, id)).run();
  }
}

export function payOldestFirst(context: Context, credit: EntryRow, kinds?: EntryRow['kind'][]) {
  const { db } = context;
  const debts = openEntries(db, { customerId: credit.customerId }).filter(
    ({ kind, cents }) => cents > 0 && (kinds?.includes(kind) ?? true),
  );
  for (const { id } of debts) if (!allocate(context, credit, requireEntry(db, id))) return;
}

/** Pays a debit out of the customer's credit, oldest first. Prepayments are left for their jobs. */
export function payFromCredit(context: Context, debit: EntryRow) {
  const { db } = context;
  const credits = openEntries(db, { customerId: debit.customerId }).filter(
    ({ cents, isPrepayment }) => cents < 0 && !isPrepayment,
  );
  for (const { id } of credits) {
    if (!allocate(context, requireEntry(db, id), debit, Infinity, lastEarmarkOf(db, id)?.date)) return;
  }
}

/** A person's choice of invoices: all of it, or a refusal that names the row. */
export function allocateAsTold(context: Context, credit: EntryRow, wanted: AllocationsInput) {
  const { db } = context;
  wanted.forEach(({ invoiceId, amount: cents }, row) => {
    const debit = findEntry(db, invoiceId);
    if (debit?.customerId !== credit.customerId || (debit.kind !== 'invoice' && debit.kind !== 'refund')) {
      throw invalidField(`allocations.${row}.invoiceId`, 'books.problems.notTheirInvoice');
    }
    const owed = openCentsOf(db, debit);
    if (cents > owed) {
      throw invalidField(`allocations.${row}.amount`, {
        key: 'books.problems.moreThanOwed',
        values: { amount: formatCents(owed) },
      });
    }
    if (allocate(context, credit, debit, cents) < cents)
      throw invalidField('allocations', 'books.problems.moreThanPaid');
  });
}

type Cancellation = EntryDay & Pick<NewEntry, 'note' | 'cause'>;

/** Voids or reverses anything but an invoice. What it had paid, or been paid with, is open again from that day. */
export function cancelEntry(context: Context, entry: EntryRow, why: Cancellation) {
  const { db } = context;
  const kind = entry.kind === 'payment' ? 'reversal' : 'void';
  const columns = { ...why, kind, customerId: entry.customerId, correctsId: entry.id } as const;
  const items = itemsOf(db, entry);
  const cancellation =
    items.length > 0
      ? postWithItems(context, columns, items.map(creditOf))
      : postEntry(context, { ...columns, cents: 0 - entry.cents });

  undoAllocations(context, allocationsOf(db, entry), why.date);
  if (entry.cents < 0) allocate(context, entry, cancellation);
  else allocate(context, cancellation, entry);
  return cancellation;
}
