// Which rows of a list of open invoices the books have already.
import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { nameKey } from '#shared/values/plain-words.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { bookEntries, isInvoice } from '#server/db/schema/books.ts';

type Entry = { number: string | null; date: string; cents: number };

const selectOwn = prepared((db) =>
  db
    .select({ id: bookEntries.id })
    .from(bookEntries)
    .where(and(eq(bookEntries.number, sql.placeholder('number')), sql`+${isInvoice}`, isNull(bookEntries.importId)))
    .prepare(),
);

export const isOwnNumber = (db: Db, number: string) => selectOwn(db).get({ number }) !== undefined;

/**
 * A later report shows an invoice with less open, so its number alone stands for it. A credit's number may be a
 * check's, or only "ACH", so its day counts too.
 */
function keyOf({ number, date, cents }: Entry) {
  if (number === null) return `${date} ${cents}`;
  return cents > 0 ? `invoice ${number}` : `credit ${number} ${date}`;
}

/** Finds rows among the entries of earlier imports. */
export function earlierEntries(db: Db) {
  const { customerId, number, cents, billTo } = bookEntries;
  const rows = db
    .select({ customerId, number, cents, billTo, date: sql<string>`coalesce(true_date, date)` })
    .from(bookEntries)
    .where(isNotNull(bookEntries.importId))
    .all();
  const untaken = Map.groupBy(rows, keyOf);

  /** Each entry stands for one row. `billTo` still has the name of a customer who was renamed or deleted since. */
  function take(entry: Entry, customer: { id?: number; name: string }) {
    const alike = untaken.get(keyOf(entry)) ?? [];
    const theirs = alike.filter(
      (each) => each.customerId === customer.id || nameKey(each.billTo?.name ?? '') === nameKey(customer.name),
    );
    const found = theirs.find((each) => each.cents === entry.cents) ?? theirs[0];
    if (found) alike.splice(alike.indexOf(found), 1);
    return found;
  }

  /** Whose is the entry of this number and day. A name that was corrected in the file would have it owed twice. */
  const otherOwner = (entry: Entry) =>
    entry.number === null
      ? undefined
      : untaken.get(keyOf(entry))?.find(({ date }) => date === entry.date)?.billTo?.name;

  return { take, otherOwner };
}
