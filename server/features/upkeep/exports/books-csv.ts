// The books as an accountant reads them: with names, and in dollars.
import { eq, gt } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { bookEntries } from '#server/db/schema/books.ts';
import { customers } from '#server/db/schema/customers.ts';
import { openEntries } from '#server/features/money/books/index.ts';
import { csvStream } from '#server/http/csv.ts';

const ROWS_PER_BATCH = 250;

function* entryBatches(db: Db) {
  const { id, kind, number, date, dueDate, method, reference, note, cents, taxCents } = bookEntries;
  const after = (lastId: number) =>
    db
      .select({ id, kind, number, date, dueDate, method, reference, note, cents, taxCents, customer: customers.name })
      .from(bookEntries)
      .innerJoin(customers, eq(customers.id, bookEntries.customerId))
      .where(gt(id, lastId))
      .orderBy(id)
      .limit(ROWS_PER_BATCH)
      .all();
  for (let rows = after(0); rows.length > 0; rows = after(rows.at(-1)?.id ?? Infinity)) yield rows;
}

/** Every entry. A customer's amounts add up to their balance, and so do their open balances. */
export function booksCsv(db: Db, t: TFunction) {
  const openCents = new Map(openEntries(db, {}).map(({ id, cents }) => [id, cents]));
  return csvStream(
    [
      { heading: t('imports.fields.date'), value: ({ date }) => date },
      { heading: t('imports.fields.customer'), text: ({ customer }) => customer },
      { heading: t('imports.fields.entryType'), text: ({ kind }) => t(`books.kinds.${kind}`) },
      { heading: t('exports.headings.number'), text: ({ number }) => number },
      { heading: t('imports.fields.dueDate'), value: ({ dueDate }) => dueDate },
      { heading: t('imports.fields.amount'), value: ({ cents }) => toAmount(cents) },
      { heading: t('imports.fields.tax'), value: ({ taxCents }) => toAmount(taxCents) },
      { heading: t('imports.fields.openBalance'), value: ({ id }) => toAmount(openCents.get(id) ?? 0) },
      { heading: t('imports.fields.payment'), text: ({ method }) => method && t(`books.methods.${method}`) },
      { heading: t('exports.headings.reference'), text: ({ reference }) => reference },
      { heading: t('imports.fields.notes'), text: ({ note }) => note },
    ],
    entryBatches(db),
  );
}
