import { and, eq, isNull, sql } from 'drizzle-orm';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { bookEntries, earmarks, isOwedJob } from '#server/db/schema/books.ts';

const laterEarmarks = sql`select 1 from earmarks as later
  where later.payment_id = earmarks.payment_id and later.id > earmarks.id`;
const allocated = sql`select coalesce(sum(allocations.cents), 0) from allocations
  where credit_id = book_entries.id and undone_on is null`;

const waiting = sql`iif(exists (${laterEarmarks}), 0, -book_entries.cents - (${allocated}))`;
const onItsInvoice = sql`(${allocated}
  and debit_id = (select entry_id from book_items where book_items.job_id = earmarks.job_id and ${isOwedJob}))`;

const selectPrepaid = prepared((db) =>
  db
    .select({ jobId: earmarks.jobId, cents: sql<number>`sum(${waiting} + ${onItsInvoice})` })
    .from(earmarks)
    .innerJoin(bookEntries, eq(bookEntries.id, earmarks.paymentId))
    .where(
      and(
        inJsonList(earmarks.jobId, 'ids'),
        // A driver's money has a cause, and is shown as collected.
        isNull(bookEntries.cause),
        sql`not exists (${laterEarmarks} and later.job_id is not null)`,
      ),
    )
    .groupBy(earmarks.jobId)
    .prepare(),
);

/** What waits for each job or went to its invoice: not what was reversed, refunded or made the customer's credit. */
export function prepaidCentsByJob(db: Db, jobIds: number[]) {
  const rows = selectPrepaid(db).all({ ids: JSON.stringify(jobIds) });
  return new Map(rows.map(({ jobId, cents }) => [jobId, cents]));
}
