import { and, count, desc, eq, gte, lt, lte, not, or, sql } from 'drizzle-orm';
import { translator } from '#shared/i18n.ts';
import { toChargeLine } from '#shared/rules/money/bill-lines.ts';
import { itemLineLabel } from '#shared/rules/money/book-items.ts';
import type { CreditNote, Invoice, InvoiceFilters, Item, ListedInvoice } from '#shared/schemas/money/invoices.ts';
import { creditKinds, END_OF_TIME } from '#shared/values/book-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { bookEntries, isInvoice, type EntryRow, type ItemRow } from '#server/db/schema/books.ts';
import { customers } from '#server/db/schema/customers.ts';
import {
  itemsOf,
  ofCustomersNamed,
  requireEntry,
  settledAs,
  showEntry,
  todayIn,
} from '#server/features/money/books/index.ts';
import type { List } from '#server/http/paging.ts';
import { billToOf } from './paper.ts';

/** An imported entry goes by today's name and address, as its PDF does. */
const shownBillTo = (db: Db, { importId, customerId, billTo }: EntryRow) =>
  importId ? billToOf(db, customerId) : billTo;

export function toItem({ id, kind, jobId, siteId, day, fromDay, untilDay, creditedById, ...item }: ItemRow): Item {
  const money = { lines: item.lines.map(toChargeLine), total: toAmount(item.cents) };
  return { id, kind, jobId, siteId, day, fromDay, untilDay, ...item.facts, ...money, creditedById };
}

function linesOf({ billTo }: Pick<EntryRow, 'billTo'>, items: ItemRow[]): Invoice['lines'] {
  const t = translator(billTo?.language ?? 'en');
  return items.flatMap((item) =>
    item.lines
      .filter(({ kind }) => kind !== 'tax')
      .map((line) => ({
        kind: item.kind === 'rent' ? ('rent' as const) : line.kind,
        description: itemLineLabel(t, item, line),
        amount: toAmount(line.cents),
        jobId: item.jobId,
        siteId: item.siteId,
      })),
  );
}

const isVoid = sql`exists (select 1 from book_entries as void
  where void.corrects_id = book_entries.id and void.kind in ('void', 'reversal') and void.cents <= 0)`;
const isOpen = eq(bookEntries.settledOn, END_OF_TIME);

function selectInvoices(db: Db) {
  const { id, number, customerId, date, dueDate, cents, taxCents, importId, billTo } = bookEntries;
  const paidCents = sql<number>`iif(${isOpen}, (select coalesce(sum(cents), 0) from allocations
    where debit_id = book_entries.id and undone_on is null), book_entries.cents)`;
  const isOnlyPaid = sql`not exists (select 1 from allocations join book_entries as credit on credit.id = credit_id
    where debit_id = book_entries.id and credit.kind <> 'payment')`;
  const columns = { id, number, customerId, date, dueDate, cents, taxCents, importId, billTo };
  return db
    .select({ ...columns, customerName: customers.name, paidCents, isVoid, isOnlyPaid })
    .from(bookEntries)
    .innerJoin(customers, eq(customers.id, customerId));
}

function standingOf(db: Db, id: number, status: Invoice['status'], isOnlyPaid = false) {
  if (status !== 'paid') return { status, settledAs: null };
  return { status, settledAs: isOnlyPaid ? status : settledAs(db, id) };
}

function toListed(db: Db, row: ReturnType<ReturnType<typeof selectInvoices>['all']>[number]): ListedInvoice {
  const { id, customerId, customerName, date, cents, paidCents } = row;
  return {
    id,
    number: row.number ?? '',
    customerId,
    customerName,
    date,
    dueDate: row.dueDate ?? date,
    ...standingOf(db, id, row.isVoid ? 'void' : paidCents < cents ? 'open' : 'paid', Boolean(row.isOnlyPaid)),
    tax: toAmount(row.taxCents),
    total: toAmount(cents),
    balance: toAmount(cents - paidCents),
    isImported: row.importId !== null,
  };
}

function matching(context: Context, { customerId, jobId, billRunId, status, search, from, to }: InvoiceFilters) {
  const ofStatus = {
    open: isOpen,
    overdue: and(isOpen, lt(bookEntries.dueDate, todayIn(context))),
    paid: and(not(isOpen), not(isVoid)),
    void: isVoid,
  };
  const isNarrow = customerId || jobId || billRunId || search || status === 'open' || status === 'overdue';
  return and(
    // The plus keeps SQLite from walking every invoice when a narrower index serves.
    isNarrow ? sql`+${isInvoice}` : isInvoice,
    customerId ? eq(bookEntries.customerId, customerId) : undefined,
    jobId ? sql`book_entries.id in (select entry_id from book_items where job_id = ${jobId})` : undefined,
    billRunId ? eq(bookEntries.billRunId, billRunId) : undefined,
    status ? ofStatus[status] : undefined,
    search ? or(eq(bookEntries.number, search.replace(/^#/, '')), ofCustomersNamed(search)) : undefined,
    from ? gte(bookEntries.date, from) : undefined,
    to ? lte(bookEntries.date, to) : undefined,
  );
}

/** The latest first. */
export function listInvoices(context: Context, filters: InvoiceFilters): List<ListedInvoice> {
  const { db } = context;
  const where = matching(context, filters);
  return {
    count: () => db.select({ total: count() }).from(bookEntries).where(where).get()?.total ?? 0,
    rows: ({ limit, offset }) =>
      selectInvoices(db)
        .where(where)
        .orderBy(desc(bookEntries.date), desc(bookEntries.id))
        .limit(limit)
        .offset(offset)
        .all()
        .map((row) => ({ ...toListed(db, row), lines: filters.brief ? undefined : linesOf(row, itemsOf(db, row)) })),
  };
}

export function showInvoice(db: Db, id: number): Invoice {
  const invoice = requireEntry(db, id, ['invoice']);
  const { customerId, customerName, date, trueDate, reference, tax, amount, open, ...entry } = showEntry(db, id);
  const { cancellation, allocations, isImported, createdAt, createdByName } = entry;
  const items = itemsOf(db, invoice);
  return {
    id,
    number: invoice.number ?? '',
    customerId,
    customerName,
    date,
    dueDate: invoice.dueDate ?? date,
    ...standingOf(db, id, cancellation ? 'void' : invoice.settledOn === END_OF_TIME ? 'open' : 'paid'),
    lines: linesOf(invoice, items),
    tax,
    total: amount,
    balance: open,
    items: items.map(toItem),
    billTo: shownBillTo(db, invoice),
    trueDate,
    reference,
    cancellation,
    allocations,
    isImported,
    createdAt,
    createdByName,
  };
}

export function showCreditNote(db: Db, id: number): CreditNote {
  const note = requireEntry(db, id, creditKinds);
  return { ...showEntry(db, id), items: itemsOf(db, note).map(toItem), billTo: shownBillTo(db, note) };
}
