// Which of a rental's days the bill runs should have charged by now, beside what its haul charges.
import { eq } from 'drizzle-orm';
import type { Charge } from '#shared/rules/money/book-items.ts';
import { within, without, type Span } from '#shared/rules/money/day-spans.ts';
import { pastIncluded } from '#shared/rules/money/extra-days.ts';
import { lineOfKind, type BillLine } from '#shared/rules/money/line-identity.ts';
import { taxedAs } from '#shared/rules/money/rent-charges.ts';
import type { Db } from '#server/db/connection.ts';
import { billedTaxes } from '#server/db/schema/billing.ts';
import type { ItemRow } from '#server/db/schema/books.ts';
import { owedItemOf } from '#server/features/money/books/index.ts';
import { daysLeftOffBy } from './days-left-off.ts';
import type { DueOptions, Rental } from './rentals.ts';

/** `refund` is for days that the haul charged, and that a rent has since come to cover. */
export type OwedDays = { rental: Rental; days: Span[]; refund?: { days: Span[]; charge: Charge } };

/** `ever` also has the days of voided invoices. */
export type BilledDays = { standing: Span[]; ever: Span[] };

function accruedDays({ sinceDay, overage, lastDay, rented }: Rental) {
  if (!overage?.centsPerExtraDay || overage.includedDays === null) return [];
  return without([pastIncluded(sinceDay, overage.includedDays, lastDay)], rented);
}

export function owedDays(db: Db, rental: Rental, billed: BilledDays, { through, extraDays }: DueOptions): OwedDays {
  const { hauledBy, returnedOn, reopenedId } = rental;
  if (hauledBy?.reconciledAt) return besideApprovedHaul(db, rental, hauledBy.id, billed.standing);

  // A haul that is done by then will charge the rest itself. On a reopened one, a clerk may have typed the amount.
  const endDay = hauledBy?.serviceDate ?? returnedOn;
  const billsMore = extraDays && !reopenedId && (!endDay || endDay > through);
  const soFar = billsMore ? [{ from: rental.sinceDay, until: through }] : [];
  // No haul follows a box that was marked as returned, so only a run can bill again what was voided.
  return { rental, days: within(accruedDays(rental), [...(returnedOn ? billed.ever : billed.standing), ...soFar]) };
}

function besideApprovedHaul(db: Db, rental: Rental, jobId: number, billed: Span[]): OwedDays {
  const kept = daysLeftOffBy(db, jobId);
  const leftOff = kept ? [...kept.rented, ...kept.billed] : rental.rented;
  const item = owedItemOf(db, jobId);
  const line = item && lineOfKind(item.lines, 'extra-days');
  const charged = line ? daysOfLine(line, leftOff) : [];
  const days = within(accruedDays(rental), without([...leftOff, ...billed], charged));
  const twice = within(charged, rental.rented);
  if (!item || !line || twice.length === 0) return { rental, days };
  return { rental, days, refund: { days: twice, charge: chargeOfLine(db, jobId, item, line) } };
}

/** An amount that a clerk typed is for no days in particular. */
function daysOfLine({ fromDate, untilDate, includedDays = 0, rentedDays, billedDays }: BillLine, leftOff: Span[]) {
  if (!fromDate || !untilDate) return [];
  return without([pastIncluded(fromDate, includedDays, untilDate)], (rentedDays ?? billedDays) ? leftOff : []);
}

/** One line of a job's bill, with the tax that was charged on it. */
function chargeOfLine(db: Db, jobId: number, item: ItemRow, line: BillLine) {
  const taxes = db
    .select()
    .from(billedTaxes)
    .where(eq(billedTaxes.jobId, jobId))
    .all()
    .flatMap((rate) => {
      const name = item.lines.find(({ taxId }) => taxId === rate.taxId)?.description;
      return name ? { ...rate, name, from: null, until: null } : [];
    });
  return taxedAs('extra-days', line, { taxes, isTaxExempt: item.exemptCents > 0 });
}
