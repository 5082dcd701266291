import { and, between, eq, inArray, max, min, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { journalOf, type BookDocument, type CashMove } from '#shared/rules/money/journal.ts';
import type { ServicePeriod } from '#shared/schemas/fields.ts';
import { END_OF_TIME, entryKinds, type MoneyMethod } from '#shared/values/book-kinds.ts';
import { daysOfMonth, monthsBetween } from '#shared/values/periods.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { bookEntries, bookItems } from '#server/db/schema/books.ts';
import { cashMoves } from '#server/db/schema/cash-ups.ts';
import { customers } from '#server/db/schema/customers.ts';

export type Days = { from: string; to: string };

const [from, to] = [sql.placeholder('from'), sql.placeholder('to')];
// Naming every kind lets SQLite use the index of kind and date.
const isDated = and(inArray(bookEntries.kind, entryKinds), between(bookEntries.date, from, to));
const cancelled = alias(bookEntries, 'cancelled');

const statements = prepared((db) => ({
  entries: db
    .select({
      id: bookEntries.id,
      kind: bookEntries.kind,
      cancelledKind: cancelled.kind,
      date: bookEntries.date,
      cents: bookEntries.cents,
      customerName: customers.name,
      number: sql<string | null>`coalesce(cancelled.number, cancelled.reference, book_entries.number,
        book_entries.reference)`,
      method: sql<MoneyMethod | null>`coalesce(cancelled.method, book_entries.method)`,
      isImported: sql`book_entries.import_id is not null`.mapWith(Boolean),
      isCorrection: sql`book_entries.cause is 'corrected'`.mapWith(Boolean),
    })
    .from(bookEntries)
    .innerJoin(customers, eq(customers.id, bookEntries.customerId))
    .leftJoin(cancelled, and(eq(cancelled.id, bookEntries.correctsId), sql`book_entries.kind in ('void', 'reversal')`))
    .where(isDated)
    .orderBy(bookEntries.date, bookEntries.id)
    .prepare(),
  items: db
    .select({
      entryId: bookEntries.id,
      kind: bookItems.kind,
      lines: bookItems.lines,
      takesBackAnother: sql`book_items.credits_item_id is not null`.mapWith(Boolean),
    })
    .from(bookEntries)
    .crossJoin(bookItems)
    .where(and(isDated, eq(bookItems.entryId, bookEntries.id)))
    .prepare(),
  moves: db
    .select()
    .from(cashMoves)
    .where(between(cashMoves.date, from, to))
    .orderBy(cashMoves.id)
    .prepare(),
}));

export function documentsDated(db: Db, days: Days): BookDocument[] {
  const items = Map.groupBy(statements(db).items.all(days), ({ entryId }) => entryId);
  return statements(db)
    .entries.all(days)
    .map((entry) => ({ ...entry, items: items.get(entry.id) ?? [] }));
}

export const cashMovesDated = (db: Db, days: Days): CashMove[] => statements(db).moves.all(days);

/** The first and last day on which the journal has anything, within a period. */
function daysUsed(db: Db, period: Days) {
  const ends = [
    ...db
      .select({ first: min(bookEntries.date), last: max(bookEntries.date) })
      .from(bookEntries)
      .where(isDated)
      .all(period),
    ...db
      .select({ first: min(cashMoves.date), last: max(cashMoves.date) })
      .from(cashMoves)
      .where(between(cashMoves.date, from, to))
      .all(period),
  ];
  const days = ends.flatMap(({ first, last }) => [first ?? [], last ?? []].flat()).toSorted();
  return { first: days[0], last: days.at(-1) };
}

/** A month at a time, so that years of it never hold the server up. */
export function* journalBatches(db: Db, period: ServicePeriod, oneName: string | null) {
  const { first, last } = daysUsed(db, { from: period.from ?? '', to: period.to ?? END_OF_TIME });
  if (!first || !last) return;
  for (const month of monthsBetween(first.slice(0, 7), last.slice(0, 7))) {
    const whole = daysOfMonth(month);
    const days = { from: whole.from < first ? first : whole.from, to: whole.to > last ? last : whole.to };
    yield journalOf(documentsDated(db, days), cashMovesDated(db, days), oneName);
  }
}
