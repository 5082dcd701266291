// Which of the books' items are sales. The sales tax report and the other reports both go by this.
import { and, between, sql, type AnyColumn } from 'drizzle-orm';
import type { ServicePeriod } from '#shared/schemas/fields.ts';
import { END_OF_TIME } from '#shared/values/book-kinds.ts';
import type { Db } from '#server/db/connection.ts';
import { bookEntries, bookItems, isOwedJob, isWaitingItem } from '#server/db/schema/books.ts';

export const during = (day: AnyColumn, { from, to }: ServicePeriod) => between(day, from ?? '', to ?? END_OF_TIME);

/** A write-off or a rebate is no sale, and nor is its void. What was imported has no items. */
export const isSalesEntry = sql`book_entries.kind in ('invoice', 'credit', 'void') and (book_entries.kind <> 'void'
  or (select voided.kind from book_entries voided where voided.id = book_entries.corrects_id) in ('invoice', 'credit'))`;

export const itemSalesCents = sql`(book_items.cents - book_items.tax_cents)`;

/** What follows `from`, for the items of the invoices, credit notes and voids that are dated in a period. */
export const itemsDatedIn = (period: ServicePeriod) => sql`book_entries indexed by book_entries_kind
  cross join book_items on book_items.entry_id = book_entries.id
  where ${isSalesEntry} and ${during(bookEntries.date, period)}`;

export const isOutsideBooks = sql`not exists (select 1 from book_items indexed by book_items_owed_job
  where book_items.job_id = jobs.id and ${isOwedJob})`;

/** Approved work of a period's days that is on no invoice yet. */
export const waitingDuring = (db: Db, period: ServicePeriod) =>
  db.get<{ jobs: number; salesCents: number; taxCents: number }>(sql`
    select count(distinct job_id) as jobs, coalesce(sum(${itemSalesCents}), 0) as salesCents,
      coalesce(sum(tax_cents), 0) as taxCents
    from book_items indexed by book_items_waiting
    where ${and(isWaitingItem, during(bookItems.day, period))} and cents <> 0`);
