import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import type { Allocation, Entry } from '#shared/schemas/money/books.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { allocations, bookEntries, type EntryRow } from '#server/db/schema/books.ts';
import { customers } from '#server/db/schema/customers.ts';
import { users } from '#server/db/schema/users.ts';
import { lastEarmarkOf } from './earmarks.ts';
import { requireEntry } from './entries.ts';

const statements = prepared((db) => {
  const other = alias(bookEntries, 'other');
  const { creditId, debitId } = allocations;
  const seenFrom = (own: typeof creditId | typeof debitId, far: typeof creditId | typeof debitId) =>
    db
      .select({
        ownId: own,
        cents: allocations.cents,
        date: allocations.date,
        entryId: other.id,
        kind: other.kind,
        number: other.number,
        method: other.method,
        reference: other.reference,
      })
      .from(allocations)
      .innerJoin(other, eq(other.id, far))
      .where(and(inJsonList(own, 'ids'), isNull(allocations.undoneOn)))
      .orderBy(allocations.date, allocations.id)
      .prepare();

  const { id, date, note, cause, correctsId } = bookEntries;
  return {
    ofCredits: seenFrom(creditId, debitId),
    ofDebits: seenFrom(debitId, creditId),
    names: db
      .select({ id, customerName: customers.name, createdByName: users.name })
      .from(bookEntries)
      .innerJoin(customers, eq(customers.id, bookEntries.customerId))
      .leftJoin(users, eq(users.id, bookEntries.createdById))
      .where(inJsonList(id, 'ids'))
      .prepare(),
    cancellations: db
      .select({ correctsId, id, date, reason: note, cause })
      .from(bookEntries)
      .where(and(inJsonList(correctsId, 'ids'), inArray(sql`+${bookEntries.kind}`, ['void', 'reversal'])))
      .prepare(),
  };
});

/** Reads for many entries at once, and gives the function that shows one of them. */
function entryViewer(db: Db, entries: EntryRow[]) {
  const select = statements(db);
  const ids = { ids: JSON.stringify(entries.map(({ id }) => id)) };
  const joined = Map.groupBy([...select.ofCredits.all(ids), ...select.ofDebits.all(ids)], ({ ownId }) => ownId);
  const names = new Map(select.names.all(ids).map((row) => [row.id, row]));
  const cancellations = new Map(select.cancellations.all(ids).map(({ correctsId, ...rest }) => [correctsId, rest]));

  return (entry: EntryRow): Entry => {
    const { id, kind, number, customerId, date, trueDate, dueDate, cents, method, reference, cause } = entry;
    const rows = joined.get(id) ?? [];
    const openCents = Math.abs(cents) - totalCents(rows);
    const cancellation = cancellations.get(id) ?? null;
    return {
      id,
      kind,
      number,
      customerId,
      customerName: names.get(id)?.customerName ?? '',
      date,
      trueDate,
      dueDate,
      amount: toAmount(Math.abs(cents)),
      change: toAmount(cents),
      tax: toAmount(Math.abs(entry.taxCents)),
      open: toAmount(openCents),
      method,
      reference,
      reason: entry.note,
      cause,
      correctsId: entry.correctsId,
      jobId: entry.jobId,
      waitsForJobId: entry.jobId && openCents > 0 ? (lastEarmarkOf(db, id)?.jobId ?? null) : null,
      cancellation,
      allocations: rows
        .filter(({ entryId }) => entryId !== cancellation?.id)
        .map(({ ownId, cents: part, ...rest }): Allocation => ({ ...rest, amount: toAmount(part) })),
      isImported: entry.importId !== null,
      createdAt: entry.createdAt,
      createdByName: names.get(id)?.createdByName ?? null,
    };
  };
}

export const showEntries = (db: Db, entries: EntryRow[]) => entries.map(entryViewer(db, entries));

export function showEntry(db: Db, id: number) {
  const entry = requireEntry(db, id);
  return entryViewer(db, [entry])(entry);
}
