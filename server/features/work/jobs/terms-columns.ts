import { and, desc, eq, isNull, or, sql } from 'drizzle-orm';
import type { JobType } from '#shared/rules/job-kinds.ts';
import { bookPriceCents, priceBookEntryName } from '#shared/rules/records/rental-terms.ts';
import { sizeKey } from '#shared/rules/work/container-ledger.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { prices } from '#server/db/schema/prices.ts';
import { boxesAt } from '#server/features/work/inventory/standing-boxes.ts';

type Booking = Partial<JobRow> & { type: JobType };

const priceInForce = prepared((db) =>
  db
    .select()
    .from(prices)
    .where(
      and(
        eq(prices.sizeKey, sql.placeholder('key')),
        or(isNull(prices.customerId), eq(prices.customerId, sql.placeholder('customerId'))),
      ),
    )
    .orderBy(desc(prices.customerId))
    .prepare(),
);

/** The price book's entry for a booking: the customer's own, else the standard one. */
function priceFor(db: Db, booking: Booking) {
  const name = priceBookEntryName(booking.type, booking.dumpsterSize ?? sizeOnSite(db, booking));
  return name ? priceInForce(db).get({ key: sizeKey(name), customerId: booking.customerId ?? null }) : undefined;
}

/** A dump-and-return is booked without a size, because the box is already there. */
function sizeOnSite(db: Db, { customerId, siteId, boxId }: Booking) {
  const boxes = customerId && siteId ? boxesAt(db, customerId, siteId) : [];
  return (boxes.find((box) => box.boxId === boxId) ?? boxes[0])?.size;
}

const pricedAs = (job: Booking) => `${job.customerId} ${priceBookEntryName(job.type, job.dumpsterSize)}`;

/** A job keeps the terms that it was booked on, until it is changed to another customer, size or service. */
export function termsColumns(db: Db, job: Booking, sent: Partial<JobRow>, before?: JobRow) {
  if (sent.terms !== undefined || (before && pricedAs(before) === pricedAs(job))) return {};

  const terms = priceFor(db, job)?.terms ?? null;
  if (!terms) return before ? { terms } : {};
  // Imported history was sold at prices of its own.
  const needsPrice = !before && sent.priceCents === undefined && !job.importId;
  return needsPrice ? { terms, priceCents: bookPriceCents(job.type, terms) } : { terms };
}
