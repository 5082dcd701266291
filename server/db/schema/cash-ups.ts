// From the driver's pocket to the bank. The triggers that guard these rows are in `0008_month_end_rules.sql`.
import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { cashMoveKinds, depositKinds, type DepositLine, type CountedCheck } from '#shared/values/cash-kinds.ts';
import { bookEntries } from './books.ts';
import { boolean, notNegative, oneOf, rowId } from './columns.ts';
import { collections } from './field-work.ts';
import { jobs } from './jobs.ts';
import { users } from './users.ts';

const madeAndUndone = () => ({
  createdAt: text().notNull(),
  createdById: integer().references(() => users.id),
  undoneAt: text(),
});

/** One line of the bank's statement. */
export const deposits = sqliteTable(
  'deposits',
  {
    id: rowId(),
    kind: text({ enum: depositKinds }).notNull(),
    date: text().notNull(),
    trueDate: text(),
    /** The list as it went to the bank. */
    lines: text({ mode: 'json' }).$type<DepositLine[]>().notNull(),
    feeCents: integer().notNull(),
    note: text(),
    ...madeAndUndone(),
  },
  (deposit) => [
    index('deposits_date').on(deposit.date),
    check('deposits_kind', oneOf(deposit.kind, depositKinds)),
    check('deposits_fee', notNegative(deposit.feeCents)),
  ],
);
export type DepositRow = typeof deposits.$inferSelect;

/** What a standing deposit has of a payment, or of a refund, which is negative. A cash-up's payments are not here. */
export const depositEntries = sqliteTable(
  'deposit_entries',
  {
    entryId: integer()
      .notNull()
      .references(() => bookEntries.id),
    depositId: integer()
      .notNull()
      .references(() => deposits.id),
    cents: integer().notNull(),
    /** It came later, in place of a payment that is on the list. */
    isHeir: boolean(),
  },
  (row) => [primaryKey({ columns: [row.entryId, row.depositId] }), index('deposit_entries_deposit').on(row.depositId)],
);

/** Repeats the condition of a partial index. */
export const awaitsDeposit = sql`cash_ups.deposit_id is null and cash_ups.undone_at is null`;

/** One count of what a driver handed in. */
export const cashUps = sqliteTable(
  'cash_ups',
  {
    id: rowId(),
    driverId: integer()
      .notNull()
      .references(() => users.id),
    date: text().notNull(),
    trueDate: text(),
    cashCents: integer().notNull(),
    checks: text({ mode: 'json' }).$type<CountedCheck[]>().notNull(),
    note: text(),
    /** The count, less its collections that are no payment in the books: its part of a deposit's entry. */
    inBooksCents: integer().notNull().default(0),
    depositId: integer().references(() => deposits.id),
    ...madeAndUndone(),
  },
  (cashUp) => [
    index('cash_ups_date').on(cashUp.date),
    index('cash_ups_driver').on(cashUp.driverId, cashUp.date),
    index('cash_ups_deposit')
      .on(cashUp.depositId)
      .where(sql`deposit_id is not null`),
    index('cash_ups_waiting').on(cashUp.date).where(awaitsDeposit),
    check('cash_ups_cash', notNegative(cashUp.cashCents)),
    check('cash_ups_undone', sql`${cashUp.undoneAt} is null or ${cashUp.depositId} is null`),
  ],
);
export type CashUpRow = typeof cashUps.$inferSelect;

/** What a standing cash-up accounts for: a collection, or a finished job on which nothing was reported. */
export const cashUpLines = sqliteTable(
  'cash_up_lines',
  {
    id: rowId(),
    cashUpId: integer()
      .notNull()
      .references(() => cashUps.id),
    /** It moves on to each correction. */
    collectionId: integer().references(() => collections.id),
    jobId: integer().references(() => jobs.id),
    /** What the phone told the driver to collect. Null where the job had no price. */
    expectedCents: integer(),
  },
  (line) => [
    index('cash_up_lines_cash_up').on(line.cashUpId),
    uniqueIndex('cash_up_lines_collection').on(line.collectionId),
    uniqueIndex('cash_up_lines_job').on(line.jobId),
    check('cash_up_lines_subject', sql`(${line.collectionId} is null) <> (${line.jobId} is null)`),
  ],
);

/** All that the journal reads of cash. Rows are only ever added, and never on a locked day. */
export const cashMoves = sqliteTable(
  'cash_moves',
  {
    id: rowId(),
    /**
     * `over-short` is positive when over, and adds to Undeposited Funds. `deposit` leaves those for the bank, before
     * the `fee`, which leaves the bank.
     */
    kind: text({ enum: cashMoveKinds }).notNull(),
    date: text().notNull(),
    /** The day that it would have had, were that not locked. */
    trueDate: text(),
    cents: integer().notNull(),
    cashUpId: integer().references(() => cashUps.id),
    depositId: integer().references(() => deposits.id),
    /** The entry that caused a later move, if one did. */
    entryId: integer().references(() => bookEntries.id),
  },
  (move) => [
    index('cash_moves_date').on(move.date),
    index('cash_moves_cash_up').on(move.cashUpId),
    index('cash_moves_deposit').on(move.depositId),
    check('cash_moves_kind', oneOf(move.kind, cashMoveKinds)),
    check('cash_moves_subject', sql`iif(${move.kind} = 'over-short', ${move.cashUpId}, ${move.depositId}) is not null`),
  ],
);
export type CashMoveRow = typeof cashMoves.$inferSelect;
