// A check that paid a job's invoice names no job. When the job is taken off that invoice, it is still the job's money.
import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { prepared, type Db } from '#server/db/connection.ts';
import { allocations, bookEntries, bookItems } from '#server/db/schema/books.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { cancellationOf, openCentsOf } from '#server/features/money/books/index.ts';

const selectFreed = prepared((db) =>
  db
    .select({ payment: bookEntries, creditedCents: sql<number>`max(${bookItems.cents})` })
    .from(bookItems)
    .innerJoin(allocations, eq(allocations.debitId, bookItems.entryId))
    .innerJoin(bookEntries, eq(bookEntries.id, allocations.creditId))
    .where(
      and(
        eq(bookItems.jobId, sql.placeholder('jobId')),
        eq(bookItems.kind, 'job'),
        isNotNull(bookItems.creditedById),
        isNotNull(allocations.undoneOn),
        sql`+book_entries.kind = 'payment'`,
        isNull(bookEntries.jobId),
      ),
    )
    .groupBy(bookEntries.id)
    .prepare(),
);

/** `cents` is what is unused of them, up to what the job's own money, `ownCents`, leaves of its old bill. */
export function freedPaymentsOf(db: Db, job: JobRow, ownCents: number) {
  const freed = selectFreed(db)
    .all({ jobId: job.id })
    .filter(({ payment }) => payment.customerId === job.customerId && !cancellationOf(db, payment));
  const unused = freed.reduce((sum, { payment }) => sum + openCentsOf(db, payment), 0);
  const uncovered = Math.max(0, ...freed.map(({ creditedCents }) => creditedCents - ownCents));
  return { cents: Math.min(unused, uncovered), hasPayment: freed.length > 0 };
}
