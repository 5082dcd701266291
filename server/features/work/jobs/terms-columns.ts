import { bookPriceCents, priceBookEntryName } from '#shared/rules/records/rental-terms.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { priceInForce } from '#server/features/records/prices/index.ts';

type Booking = Partial<JobRow> & { type: JobType };

function priceFor({ db, hooks }: Context, booking: Booking) {
  // A dump-and-return is booked without a size, because the box is already there.
  const size = priceBookEntryName(booking.type, booking.dumpsterSize ?? hooks.job.sizeOnSite(db, booking));
  return size ? priceInForce(db, { customerId: booking.customerId ?? null, size }) : undefined;
}

const pricedAs = (job: Booking) => `${job.customerId} ${priceBookEntryName(job.type, job.dumpsterSize)}`;

/** A job keeps the terms that it was booked on, until it is changed to another customer, size or service. */
export function termsColumns(context: Context, job: Booking, sent: Partial<JobRow>, before?: JobRow) {
  if (sent.terms !== undefined || (before && pricedAs(before) === pricedAs(job))) return {};

  const terms = priceFor(context, job)?.terms ?? null;
  if (!terms) return before ? { terms } : {};
  // Imported history was sold at prices of its own.
  const needsPrice = !before && sent.priceCents === undefined && !job.importId;
  return needsPrice ? { terms, priceCents: bookPriceCents(job.type, terms) } : { terms };
}
