// What is unpaid or unused on a day. Every balance and aging is added up from this.
import { sql } from 'drizzle-orm';
import { standingOf } from '#shared/rules/money/aging.ts';
import { END_OF_TIME, type EntryKind } from '#shared/values/book-kinds.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { bookEntries } from '#server/db/schema/books.ts';
import { todayIn } from './book-days.ts';

export type OpenEntry = {
  id: number;
  kind: EntryKind;
  customerId: number;
  number: string | null;
  reference: string | null;
  date: string;
  /** Its own date, where it has no terms. */
  dueDate: string;
  /** Both are negative for a payment or credit. */
  totalCents: number;
  cents: number;
  isPrepayment: boolean;
};

const asOf = sql.placeholder('asOf');
const counts = sql`allocations.date <= ${asOf} and (undone_on is null or undone_on > ${asOf})`;

const columns = {
  id: bookEntries.id,
  kind: bookEntries.kind,
  customerId: bookEntries.customerId,
  number: bookEntries.number,
  reference: bookEntries.reference,
  date: bookEntries.date,
  dueDate: sql<string>`coalesce(book_entries.due_date, book_entries.date)`,
  totalCents: bookEntries.cents,
  cents: sql<number>`book_entries.cents + iif(book_entries.cents < 0,
    (select coalesce(sum(cents), 0) from allocations where credit_id = book_entries.id and ${counts}),
    -(select coalesce(sum(cents), 0) from allocations where debit_id = book_entries.id and ${counts}))`,
  isPrepayment: sql`book_entries.kind = 'payment' and (select job_id from earmarks
    where payment_id = book_entries.id and earmarks.date <= ${asOf} order by id desc limit 1) is not null`.mapWith(
    Boolean,
  ),
};

// The plus keeps SQLite to the index of `settled_on`, which skips the history.
const mayBeOpen = sql`book_entries.settled_on > ${asOf} and +book_entries.date <= ${asOf}`;

const statements = prepared((db) => ({
  all: db.select(columns).from(bookEntries).where(mayBeOpen).prepare(),
  ofCustomer: db
    .select(columns)
    .from(bookEntries)
    .where(sql`book_entries.customer_id = ${sql.placeholder('customerId')} and ${mayBeOpen}`)
    .prepare(),
}));

const AFTER_EVERY_ENTRY = END_OF_TIME.replace(/31$/, '30');

/** Oldest first. Without a day every entry counts, and without a customer everyone's do. */
export function openEntries(db: Db, which: { customerId?: number; asOf?: string | null }): OpenEntry[] {
  const { all, ofCustomer } = statements(db);
  return (which.customerId ? ofCustomer : all)
    .all({ customerId: which.customerId, asOf: which.asOf ?? AFTER_EVERY_ENTRY })
    .filter(({ cents }) => cents !== 0)
    .toSorted((one, other) => (one.date === other.date ? one.id - other.id : one.date < other.date ? -1 : 1));
}

export function standingOfCustomer(
  context: Pick<Context, 'db' | 'now' | 'timeZone'>,
  customerId: number,
  day?: string | null,
) {
  return standingOf(openEntries(context.db, { customerId, asOf: day }), day ?? todayIn(context));
}
