// What waits for a deposit: whole cash-ups, and the entries of the books that no cash-up carries.
import { and, desc, eq, gte, inArray, lte, max, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { AppError } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import type { Undeposited } from '#shared/schemas/money/deposits.ts';
import { moneyMethods, type MoneyMethod } from '#shared/values/book-kinds.ts';
import { depositKindOf, depositKinds, refundedFromTakings, type DepositKind } from '#shared/values/cash-kinds.ts';
import { addDays } from '#shared/values/dates.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import { instantAt } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { bookEntries } from '#server/db/schema/books.ts';
import { awaitsDeposit, cashUpLines, cashUps } from '#server/db/schema/cash-ups.ts';
import { customers } from '#server/db/schema/customers.ts';
import { users } from '#server/db/schema/users.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { cashUpStart, countedCentsOf, goesByCashUp, showCheck } from '#server/features/money/cash-ups/index.ts';

const start = z.object({
  from: z.string(),
  /** No entry before these waits, so that finding those that do skips the history. */
  firstOpenIds: z.partialRecord(z.enum(depositKinds), z.int()),
  /** They hold only while cash-ups begin when they did, since that decides which entries a cash-up carries. */
  cashUpsSince: z.string().optional(),
});

const depositStart = storedValue('depositStart', start.optional());

export const areDepositsInUse = (db: Db) => depositStart.read(db) !== undefined;

export function requireFirstDay(db: Db) {
  const started = depositStart.read(db);
  if (!started) throw new AppError('not_configured', { reason: 'deposits.problems.notStarted' });
  return started.from;
}

const restCents = sql<number>`(-book_entries.cents
  - (select coalesce(sum(cents), 0) from deposit_entries where entry_id = book_entries.id))`;

/** The plus keeps SQLite on the range of ids. */
const isUndepositedFunds = sql`(+book_entries.kind = 'payment'
  or (+book_entries.kind = 'refund' and ${inArray(bookEntries.method, refundedFromTakings)}))`;

function waitsAs(db: Db, kind: DepositKind) {
  const started = depositStart.read(db);
  if (!started) return sql`false`;
  const since = cashUpStart.read(db)?.since;
  return and(
    gte(bookEntries.id, (started.cashUpsSince === since && started.firstOpenIds[kind]) || 0),
    inArray(
      bookEntries.method,
      moneyMethods.filter((method) => depositKindOf(method) === kind),
    ),
    isUndepositedFunds,
    gte(bookEntries.date, started.from),
    sql`${restCents} <> 0`,
    sql`not exists (select 1 from book_entries as cancellation where cancellation.corrects_id = book_entries.id)`,
    since
      ? sql`not exists (select 1 from collections where id = book_entries.collection_id and ${goesByCashUp(since)})`
      : undefined,
  );
}

/** Each with what is still to be deposited of it. */
export const selectWaitingEntries = (db: Db, kind: DepositKind, where?: SQL) =>
  db
    .select({
      id: bookEntries.id,
      date: bookEntries.date,
      method: sql<MoneyMethod>`${bookEntries.method}`,
      payer: customers.name,
      reference: bookEntries.reference,
      cents: restCents,
    })
    .from(bookEntries)
    .crossJoin(customers)
    .where(and(waitsAs(db, kind), eq(customers.id, bookEntries.customerId), where));

export function waitingCashUps(db: Db) {
  const from = depositStart.read(db)?.from;
  if (!from) return [];
  return db
    .select({ cashUp: cashUps, driverName: users.name })
    .from(cashUps)
    .innerJoin(users, eq(users.id, cashUps.driverId))
    .where(and(awaitsDeposit, gte(cashUps.date, from)))
    .orderBy(cashUps.date, cashUps.id)
    .all();
}

/** Call it after a deposit. */
export function markFirstOpenEntries(db: Db) {
  const lastId =
    db
      .select({ id: max(bookEntries.id) })
      .from(bookEntries)
      .get()?.id ?? 0;
  const firstOpenId = (kind: DepositKind) =>
    selectWaitingEntries(db, kind).orderBy(bookEntries.id).limit(1).get()?.id ?? lastId + 1;
  depositStart.write(db, {
    from: requireFirstDay(db),
    firstOpenIds: Object.fromEntries(depositKinds.map((kind) => [kind, firstOpenId(kind)])),
    cashUpsSince: cashUpStart.read(db)?.since,
  });
}

/** Looks at everything from that day on afresh. */
export function depositFrom(db: Db, from: string) {
  depositStart.write(db, { from, firstOpenIds: {} });
  markFirstOpenEntries(db);
}

export function showUndeposited(db: Db, kind: DepositKind): Undeposited {
  const entries = selectWaitingEntries(db, kind).orderBy(desc(bookEntries.id)).limit(limits.listRows).all();
  return {
    from: depositStart.read(db)?.from ?? null,
    cashUps: (kind === 'cash' ? waitingCashUps(db) : []).slice(-limits.listRows).map(({ cashUp, driverName }) => ({
      id: cashUp.id,
      date: cashUp.date,
      driverName,
      cash: toAmount(cashUp.cashCents),
      checks: cashUp.checks.map(showCheck),
    })),
    entries: entries
      .toSorted((a, b) => a.date.localeCompare(b.date) || a.id - b.id)
      .map(({ cents, ...entry }) => ({ ...entry, amount: toAmount(cents) })),
  };
}

const hasCollectionBefore = (db: Db, cashUpId: number, instant: string) =>
  hasRow(
    db,
    cashUpLines,
    sql`cash_up_id = ${cashUpId} and (select collected_at from collections where id = collection_id) < ${instant}`,
  );

/**
 * The cash and checks in the office that were taken up to that day, even if they were counted later. A refund lowers
 * the sum, but cannot go to the bank alone and so is not counted. Nothing until deposits are started.
 */
export function undeposited({ db, timeZone }: Context, through: string) {
  const end = instantAt(`${addDays(through, 1)}T00:00`, timeZone).toISOString();
  const counted = waitingCashUps(db)
    .filter(({ cashUp }) => cashUp.date <= through || hasCollectionBefore(db, cashUp.id, end))
    .map(({ cashUp }) => ({ cents: countedCentsOf(cashUp) }));
  const all = [...counted, ...selectWaitingEntries(db, 'cash', lte(bookEntries.date, through)).all()];
  return { count: all.filter(({ cents }) => cents > 0).length, cents: totalCents(all) };
}
