import { and, count, desc, eq, gte, lte, or, sql } from 'drizzle-orm';
import type { Entry } from '#shared/schemas/money/books.ts';
import type { PaymentFilters } from '#shared/schemas/money/payments.ts';
import type { Db } from '#server/db/connection.ts';
import { bookEntries } from '#server/db/schema/books.ts';
import { ofCustomersNamed, showEntries } from '#server/features/money/books/index.ts';
import type { List } from '#server/http/paging.ts';

function matching({ customerId, jobId, method, reference, search, from, to }: PaymentFilters) {
  const isNarrow = customerId || jobId || reference || search;
  return and(
    // The plus keeps SQLite from walking every payment when a narrower index serves.
    isNarrow ? sql`+book_entries.kind = 'payment'` : eq(bookEntries.kind, 'payment'),
    customerId ? eq(bookEntries.customerId, customerId) : undefined,
    jobId ? sql`book_entries.id in (select payment_id from earmarks where job_id = ${jobId})` : undefined,
    method ? eq(bookEntries.method, method) : undefined,
    reference ? eq(bookEntries.reference, reference) : undefined,
    search ? or(eq(bookEntries.reference, search.replace(/^#/, '')), ofCustomersNamed(search)) : undefined,
    from ? gte(bookEntries.date, from) : undefined,
    to ? lte(bookEntries.date, to) : undefined,
  );
}

/** The latest first, reversed ones included. */
export function listPayments(db: Db, filters: PaymentFilters): List<Entry> {
  const where = matching(filters);
  const select = () => db.select().from(bookEntries).where(where).orderBy(desc(bookEntries.date), desc(bookEntries.id));
  return {
    count: () => db.select({ total: count() }).from(bookEntries).where(where).get()?.total ?? 0,
    rows: ({ limit, offset }) => showEntries(db, select().limit(limit).offset(offset).all()),
  };
}
