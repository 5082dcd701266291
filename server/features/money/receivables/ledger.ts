// A customer's entries in the order of their days, each with the balance that it left.
import { and, between, eq, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { prepared, type Db } from '#server/db/connection.ts';
import { bookEntries } from '#server/db/schema/books.ts';

const statements = prepared((db) => {
  const corrected = alias(bookEntries, 'corrected');
  const { id, kind, number, date, dueDate, cents, method, reference, cause, jobId, customerId } = bookEntries;
  const corrects = { id: corrected.id, kind: corrected.kind, number: corrected.number, reference: corrected.reference };
  const isTheirs = eq(customerId, sql.placeholder('customerId'));
  const select = () =>
    db
      .select({ id, kind, number, date, dueDate, cents, method, reference, cause, jobId, corrects })
      .from(bookEntries)
      .leftJoin(corrected, eq(corrected.id, bookEntries.correctsId));

  return {
    inPeriod: select()
      .where(and(isTheirs, between(date, sql.placeholder('from'), sql.placeholder('to'))))
      .orderBy(date, id)
      .prepare(),
  };
});

function withBalances<Row extends { cents: number }>(oldestFirst: Row[], openingCents: number) {
  let balanceCents = openingCents;
  return oldestFirst.map((row) => ({ ...row, balanceCents: (balanceCents += row.cents) }));
}

/** Oldest first. Both days are included. */
export const ledgerBetween = (db: Db, customerId: number, from: string, to: string, openingCents: number) =>
  withBalances(statements(db).inPeriod.all({ customerId, from, to }), openingCents);

export type LedgerLine = ReturnType<typeof ledgerBetween>[number];
