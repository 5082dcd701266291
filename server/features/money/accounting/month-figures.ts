// A month's totals. Both ends of receivables are the aging's and the movements are the journal's, so each checks the other.
import { agingOf } from '#shared/rules/money/aging.ts';
import { movementOf, postingsOf, summed, type BookDocument } from '#shared/rules/money/journal.ts';
import type { MonthFigures } from '#shared/schemas/money/accounting.ts';
import { moneyMethods } from '#shared/values/book-kinds.ts';
import { addDays } from '#shared/values/dates.ts';
import { receivableMovements, salesItems } from '#shared/values/ledger-accounts.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { openEntries } from '#server/features/money/books/index.ts';
import { toAgingRecord } from '#server/features/money/receivables/index.ts';
import type { Days } from './read-journal.ts';

const credited = (amounts: { cents: number }[]) => toAmount(0 - totalCents(amounts));

function receivablesOf(db: Db, { from }: Days, documents: BookDocument[], agingCents: number) {
  const openingCents = totalCents(openEntries(db, { asOf: addDays(from, -1) }));
  const closingCents = openingCents + totalCents(documents);
  const byMovement = Map.groupBy(documents, movementOf);
  return {
    opening: toAmount(openingCents),
    movements: receivableMovements.flatMap((kind) => {
      const moved = byMovement.get(kind);
      return moved ? { kind, count: moved.length, amount: toAmount(totalCents(moved)) } : [];
    }),
    closing: toAmount(closingCents),
    difference: toAmount(agingCents - closingCents),
  };
}

/** `documents` are those of the days. */
export function monthFigures(db: Db, days: Days, documents: BookDocument[]): MonthFigures {
  const aging = agingOf(openEntries(db, { asOf: days.to }), days.to);
  const postings = summed(documents.flatMap(postingsOf));
  const sales = salesItems.flatMap((item) =>
    postings
      .filter(({ account }) => account === item)
      .map(({ name = null, cents }) => ({ item, name, cents }))
      .toSorted((one, other) => one.cents - other.cents),
  );
  const payments = documents.filter((document) => ['payments', 'reversals'].includes(movementOf(document)));
  const byMethod = Map.groupBy(payments, ({ method }) => method);

  return {
    receivables: receivablesOf(db, days, documents, aging.total),
    aging: toAgingRecord(aging),
    sales: sales.map(({ item, name, cents }) => ({ item, name, amount: credited([{ cents }]) })),
    totalSales: credited(sales),
    tax: credited(postings.filter(({ account }) => account === 'tax')),
    payments: moneyMethods.flatMap((method) => {
      const taken = byMethod.get(method);
      return taken ? { method, amount: credited(taken) } : [];
    }),
  };
}
