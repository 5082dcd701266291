// A customer's entries in the order of their days, each with the balance that it left.
import { and, between, count, desc, eq, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import type { LedgerRecord } from '#shared/schemas/money/receivables.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { bookEntries } from '#server/db/schema/books.ts';
import { openEntries } from '#server/features/money/books/index.ts';
import type { List } from '#server/http/paging.ts';

const statements = prepared((db) => {
  const corrected = alias(bookEntries, 'corrected');
  const { id, kind, number, date, dueDate, cents, method, reference, cause, jobId, customerId } = bookEntries;
  const corrects = { id: corrected.id, kind: corrected.kind, number: corrected.number, reference: corrected.reference };
  const isTheirs = eq(customerId, sql.placeholder('customerId'));
  const limit = sql.placeholder('limit');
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
    page: select()
      .where(isTheirs)
      .orderBy(desc(date), desc(id))
      .limit(limit)
      .offset(sql.placeholder('offset'))
      .prepare(),
    latest: db.select({ cents }).from(bookEntries).where(isTheirs).orderBy(desc(date), desc(id)).limit(limit).prepare(),
    count: db.select({ total: count() }).from(bookEntries).where(isTheirs).prepare(),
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

const toLedgerRecord = ({ cents, balanceCents, ...line }: LedgerLine): LedgerRecord => ({
  ...line,
  change: toAmount(cents),
  balance: toAmount(balanceCents),
});

/** The latest first. It works back from the present balance, so that the first pages never read the history. */
export function listLedger(db: Db, customerId: number): List<LedgerRecord> {
  const select = statements(db);
  return {
    count: () => select.count.get({ customerId })?.total ?? 0,
    rows({ limit, offset }) {
      const sinceCents = totalCents(select.latest.all({ customerId, limit: offset + limit }));
      const openingCents = totalCents(openEntries(db, { customerId })) - sinceCents;
      const oldestFirst = select.page.all({ customerId, limit, offset }).toReversed();
      return withBalances(oldestFirst, openingCents).map(toLedgerRecord).toReversed();
    },
  };
}
