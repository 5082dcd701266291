// What the books add to the jobs' revenue. An adjustment or a reopening changes its job's own bill, and is not added again.
import { sql, type SQL } from 'drizzle-orm';
import type { ServicePeriod } from '#shared/schemas/fields.ts';
import type { InvoicedDifference } from '#shared/schemas/views/reports.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Db } from '#server/db/connection.ts';
import { bookItems } from '#server/db/schema/books.ts';
import {
  during,
  isSalesEntry,
  itemSalesCents,
  itemsDatedIn,
  waitingDuring,
} from '#server/features/money/sales-tax/index.ts';

export type BookSums = { rentCents: number; otherCents: number; creditCents: number };

// It repeats the condition of a partial index.
const isBesideJobs = sql`book_items.kind in ('rent', 'extra-days', 'other')`;

// What takes an item back stands under the same heading as that item, on its day.
const isCharge = sql`iif(book_items.credits_item_id is null, book_entries.kind = 'invoice', book_items.cents < 0)`;

const sumWhere = (condition: SQL) => sql`coalesce(sum(${itemSalesCents}) filter (where ${condition}), 0)`;

/** `BookSums` for each `part`, by the items' days of service. A part whose items cancel out is left out. */
export const bookSumsBy = (part: SQL, period: ServicePeriod) => sql`
  select ${part} as part, ${sumWhere(sql`book_items.kind <> 'other'`)} as rentCents,
    ${sumWhere(sql`book_items.kind = 'other' and ${isCharge}`)} as otherCents,
    ${sumWhere(sql`book_items.kind = 'other' and not ${isCharge}`)} as creditCents
  from book_items cross join book_entries on book_entries.id = book_items.entry_id
  where ${isBesideJobs} and ${during(bookItems.day, period)} and ${isSalesEntry}
  group by 1 having rentCents or otherCents or creditCents`;

export const bookSumsOf = (db: Db, period: ServicePeriod): BookSums =>
  db.get<BookSums | undefined>(bookSumsBy(sql`null`, period)) ?? { rentCents: 0, otherCents: 0, creditCents: 0 };

/** The steps from a period's revenue to what was invoiced in it. */
export function invoicedDifference(
  db: Db,
  period: ServicePeriod,
  { revenueCents, outsideCents }: { revenueCents: number; outsideCents: number },
): InvoicedDifference {
  const { invoiced, ofOtherDays } = db.get<{ invoiced: number; ofOtherDays: number }>(sql`
    select ${sumWhere(sql`true`)} as invoiced, ${sumWhere(sql`not ${during(bookItems.day, period)}`)} as ofOtherDays
    from ${itemsDatedIn(period)}`);
  const waiting = waitingDuring(db, period).salesCents;
  const inOtherPeriods = revenueCents - outsideCents - waiting - (invoiced - ofOtherDays);
  return {
    outsideBooks: toAmount(outsideCents),
    waiting: toAmount(waiting),
    inOtherPeriods: toAmount(inOtherPeriods),
    ofOtherDays: toAmount(ofOtherDays),
    invoiced: toAmount(invoiced),
  };
}
