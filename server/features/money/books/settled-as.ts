import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import type { settlements } from '#shared/values/book-kinds.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { allocations, bookEntries } from '#server/db/schema/books.ts';

const how = sql<(typeof settlements)[number]>`case
  when book_entries.kind = 'write-off' then 'written-off'
  when book_entries.kind = 'credit' and book_entries.corrects_id = allocations.debit_id then 'credited'
  else 'paid' end`;

const selectLargestShare = prepared((db) =>
  db
    .select({ how })
    .from(allocations)
    .innerJoin(bookEntries, eq(bookEntries.id, allocations.creditId))
    .where(and(eq(allocations.debitId, sql.placeholder('id')), isNull(allocations.undoneOn)))
    .groupBy(how)
    .orderBy(desc(sql`sum(allocations.cents)`))
    .prepare(),
);

/** What became of most of an invoice that is no longer owed. One with its last cents written off was still paid. */
export const settledAs = (db: Db, id: number) => selectLargestShare(db).get({ id })?.how ?? 'paid';
