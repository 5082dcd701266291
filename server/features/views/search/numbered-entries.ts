import { desc, sql } from 'drizzle-orm';
import { prepared, type Db } from '#server/db/connection.ts';
import { bookEntries } from '#server/db/schema/books.ts';
import { showEntries } from '#server/features/money/books/index.ts';

const KIND_WORD = /^(invoice|inv|factura|check|ck|cheque)\.?\s+/i;
const CREDIT_NUMBER = /^#?\s*c[\s-]*0*(\d+)$/i;

/** Repeats the expression of an index: neither case, a # nor leading zeros count. */
const isAmongSpellings = (column: 'number' | 'reference') =>
  sql`select id from book_entries where ${sql.raw(column)} is not null and upper(ltrim(${sql.raw(column)}, '#0 '))
    in (select nullif(upper(ltrim(value, '#0 ')), '') from json_each(${sql.placeholder('spellings')}))`;

const selectNumbered = prepared((db) =>
  db
    .select()
    .from(bookEntries)
    .where(sql`book_entries.id in (${isAmongSpellings('number')} union all ${isAmongSpellings('reference')})`)
    // Many customers have written a check of one number, but only one invoice has it.
    .orderBy(sql`book_entries.number is null`, desc(bookEntries.date), desc(bookEntries.id))
    .limit(sql.placeholder('limit'))
    .prepare(),
);

/** The invoices, credit notes and payments that go by a typed number, such as `#1042`, `c12` or `check 0457`. */
export function entriesNumbered(db: Db, typed: string, limit: number) {
  const spellings = [typed, typed.replace(KIND_WORD, ''), typed.replace(CREDIT_NUMBER, 'C-$1')];
  return showEntries(db, selectNumbered(db).all({ spellings: JSON.stringify(spellings), limit }));
}
