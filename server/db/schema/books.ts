// What customers owe and have paid. The triggers that keep these rows from changing are in `0006_book_rules.sql`.
import { sql } from 'drizzle-orm';
import { check, index, integer, sqliteTable, text, uniqueIndex, type AnySQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { ItemFacts, ItemTax } from '#shared/rules/money/book-items.ts';
import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import type { Language } from '#shared/texts.ts';
import { END_OF_TIME, entryCauses, entryKinds, itemKinds, moneyMethods } from '#shared/values/book-kinds.ts';
import { boolean, oneOf, rowId } from './columns.ts';
import { customers, sites } from './customers.ts';
import { collections } from './field-work.ts';
import { imports } from './imports.ts';
import { jobs } from './jobs.ts';
import { rents } from './rents.ts';
import { files } from './system.ts';
import { users } from './users.ts';

export type Letterhead = {
  name: string;
  address: string;
  phone: string;
  website: string;
  remitTo: string;
  note: string;
};
export type BillTo = { name: string; address: string | null; language: Language };

/** The company as its papers have shown it. A new row is made when any of it has changed. */
export const letterheads = sqliteTable('letterheads', {
  id: rowId(),
  company: text({ mode: 'json' }).$type<Letterhead>().notNull(),
  logoHash: text().references(() => files.hash),
});

export const billRuns = sqliteTable('bill_runs', {
  id: rowId(),
  through: text().notNull(),
  date: text().notNull(),
  createdAt: text().notNull(),
  createdById: integer().references(() => users.id),
  finishedAt: text(),
});

/** Everything that moves a customer's balance. */
export const bookEntries = sqliteTable(
  'book_entries',
  {
    id: rowId(),
    kind: text({ enum: entryKinds }).notNull(),
    customerId: integer()
      .notNull()
      .references(() => customers.id),
    date: text().notNull(),
    /** The day that it would have had, were that not locked. */
    trueDate: text(),
    dueDate: text(),
    /** What it adds to the balance: negative for a payment or a credit. */
    cents: integer().notNull(),
    taxCents: integer().notNull().default(0),
    itemCount: integer().notNull().default(0),
    number: text(),
    /** Its place among our invoices, or among our credit notes. An imported one has none. */
    sequence: integer(),
    method: text({ enum: moneyMethods }),
    /** A payment's check number and the like, or an imported invoice's PO. */
    reference: text(),
    /** As a person typed it. */
    note: text(),
    cause: text({ enum: entryCauses }),
    /** What a void or reversal cancels, or the invoice that a credit note takes back a part of. */
    correctsId: integer().references((): AnySQLiteColumn => bookEntries.id),
    /** The job that a payment was taken for. */
    jobId: integer().references(() => jobs.id),
    collectionId: integer().references(() => collections.id),
    billRunId: integer().references(() => billRuns.id),
    importId: integer().references(() => imports.id),
    letterheadId: integer().references(() => letterheads.id),
    createdAt: text().notNull(),
    createdById: integer().references(() => users.id),
    /** From this day on it is wholly allocated. Triggers keep it, so that finding what is open skips the history. */
    settledOn: text().notNull().default(END_OF_TIME),
    billTo: text({ mode: 'json' }).$type<BillTo>(),
  },
  (entry) => [
    index('book_entries_customer').on(entry.customerId, entry.date),
    index('book_entries_customer_open').on(entry.customerId, entry.settledOn),
    index('book_entries_open').on(entry.settledOn, entry.date),
    index('book_entries_kind').on(entry.kind, entry.date),
    index('book_entries_number')
      .on(entry.number)
      .where(sql`number is not null`),
    index('book_entries_reference')
      .on(entry.reference)
      .where(sql`reference is not null`),
    index('book_entries_corrects')
      .on(entry.correctsId)
      .where(sql`corrects_id is not null`),
    index('book_entries_job')
      .on(entry.jobId)
      .where(sql`job_id is not null`),
    index('book_entries_collection')
      .on(entry.collectionId)
      .where(sql`collection_id is not null`),
    index('book_entries_bill_run')
      .on(entry.billRunId)
      .where(sql`bill_run_id is not null`),
    index('book_entries_import')
      .on(entry.importId)
      .where(sql`import_id is not null`),
    // Without its kind, SQLite looks for the last number among all invoices by date.
    uniqueIndex('book_entries_invoice_sequence')
      .on(entry.kind, entry.sequence)
      .where(sql`kind = 'invoice'`),
    uniqueIndex('book_entries_credit_sequence')
      .on(entry.sequence)
      .where(sql`kind in ('credit', 'write-off', 'rebate')`),
    uniqueIndex('book_entries_cancels')
      .on(entry.correctsId)
      .where(sql`kind in ('void', 'reversal')`),
    check('book_entries_kind', oneOf(entry.kind, entryKinds)),
    check(
      'book_entries_sign',
      sql`case when ${entry.kind} = 'void' then 1 when ${entry.kind} = 'invoice' then ${entry.cents} >= 0
        when ${entry.kind} in ('refund', 'reversal') then ${entry.cents} > 0 else ${entry.cents} <= 0 end`,
    ),
  ],
);
export type EntryRow = typeof bookEntries.$inferSelect;

// Each repeats the condition of a partial index.
export const isInvoice = sql`book_entries.kind = 'invoice'`;
export const isCreditNoteEntry = sql`book_entries.kind in ('credit', 'write-off', 'rebate')`;
export const isWaitingItem = sql`book_items.is_waiting`;
export const isOwedJob = sql`book_items.kind = 'job' and book_items.credited_by_id is null and book_items.credits_item_id is null`;

/** One thing that is charged: on an invoice or credit note, or waiting for one. Its amounts never change. */
export const bookItems = sqliteTable(
  'book_items',
  {
    id: rowId(),
    kind: text({ enum: itemKinds }).notNull(),
    customerId: integer()
      .notNull()
      .references(() => customers.id),
    /** One of $0 that no invoice came for has no entry, and does not wait either. */
    isWaiting: boolean(),
    entryId: integer().references(() => bookEntries.id),
    position: integer(),
    /** The credit note or void that took it back. */
    creditedById: integer().references(() => bookEntries.id),
    /** The item that this one takes back. */
    creditsItemId: integer(),
    siteId: integer().references(() => sites.id),
    /** For extra days, the job that delivered the box. */
    jobId: integer().references(() => jobs.id),
    rentId: integer().references(() => rents.id),
    /** For extra days, the ledger's id of the box. */
    boxId: integer(),
    /** The day of service, whose tax rates it has. */
    day: text().notNull(),
    /** The days of a rent or of extra days, both included. */
    fromDay: text(),
    untilDay: text(),
    /** With tax. */
    cents: integer().notNull(),
    taxCents: integer().notNull(),
    exemptCents: integer().notNull(),
    taxes: text({ mode: 'json' }).$type<ItemTax[]>().notNull(),
    lines: text({ mode: 'json' }).$type<BillLine[]>().notNull(),
    facts: text({ mode: 'json' }).$type<ItemFacts>(),
  },
  (item) => [
    uniqueIndex('book_items_entry')
      .on(item.entryId, item.position)
      .where(sql`entry_id is not null`),
    uniqueIndex('book_items_owed_job').on(item.jobId).where(isOwedJob),
    uniqueIndex('book_items_credits')
      .on(item.creditsItemId)
      .where(sql`credits_item_id is not null`),
    index('book_items_credited')
      .on(item.creditedById)
      .where(sql`credited_by_id is not null`),
    index('book_items_waiting').on(item.customerId, item.day).where(isWaitingItem),
    index('book_items_beside_jobs')
      .on(item.day)
      .where(sql`kind in ('rent', 'extra-days', 'other')`),
    index('book_items_customer').on(item.customerId),
    index('book_items_site').on(item.siteId),
    index('book_items_job').on(item.jobId),
    index('book_items_rent')
      .on(item.rentId, item.fromDay)
      .where(sql`rent_id is not null`),
    index('book_items_box')
      .on(item.boxId)
      .where(sql`box_id is not null`),
    check('book_items_kind', oneOf(item.kind, itemKinds)),
    check(
      'book_items_place',
      sql`iif(${item.entryId} is null, ${item.isWaiting} or ${item.cents} = 0, not ${item.isWaiting} and ${item.position} >= 0)`,
    ),
  ],
);
export type ItemRow = typeof bookItems.$inferSelect;

/** A payment or credit, put against an invoice or refund. It counts from `date` until the day before `undoneOn`. */
export const allocations = sqliteTable(
  'allocations',
  {
    id: rowId(),
    creditId: integer()
      .notNull()
      .references(() => bookEntries.id),
    debitId: integer()
      .notNull()
      .references(() => bookEntries.id),
    cents: integer().notNull(),
    date: text().notNull(),
    undoneOn: text(),
  },
  (allocation) => [
    index('allocations_credit').on(allocation.creditId),
    index('allocations_debit').on(allocation.debitId),
    check('allocations_amount', sql`${allocation.cents} > 0`),
  ],
);
export type AllocationRow = typeof allocations.$inferSelect;

/** Which job a payment waits for, from a day on. With no job it is the customer's credit again. */
export const earmarks = sqliteTable(
  'earmarks',
  {
    id: rowId(),
    paymentId: integer()
      .notNull()
      .references(() => bookEntries.id),
    jobId: integer().references(() => jobs.id),
    date: text().notNull(),
  },
  (earmark) => [index('earmarks_payment').on(earmark.paymentId), index('earmarks_job').on(earmark.jobId)],
);

/** Invoice numbers that we passed over: imported invoices have them, or a restore lost theirs. */
export const numberGaps = sqliteTable('number_gaps', {
  id: rowId(),
  first: integer().notNull(),
  last: integer().notNull(),
  cause: text({ enum: ['imported', 'restore'] }).notNull(),
  note: text(),
  createdAt: text().notNull(),
  createdById: integer().references(() => users.id),
});
