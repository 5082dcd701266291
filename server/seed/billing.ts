import { draftBill, isBillable, totalCents, type BillLine } from '#shared/rules/money/draft-bill.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import type { Dice } from './dice.ts';
import { instant, type SeededJob, type Stop } from './job-row.ts';
import type { Order } from './rentals.ts';

/** The lines that the office froze, or undefined for a job it has not billed: it runs two days behind the trucks. */
export function linesBilled(job: SeededJob, { box }: Order, { age }: Stop) {
  const { type, status = 'scheduled', dryRunReason = null, priceCents = null, terms = null } = job;
  const { weightLbs = null, photoCount = 0, serviceDate = null, readyDate = null, paymentMethod } = job;
  const work = { type, status, dryRunReason, priceCents, terms, weightLbs, photoCount, serviceDate, readyDate };
  if (!isBillable(work) || age < 2) return undefined;
  return draftBill(work, box && { sinceDay: box.since, terms: box.size.terms }, { paymentMethod }).lines;
}

type Bill = { lines: BillLine[]; clerkId: number; invoiceNumber: number };

export function billed(
  dice: Dice,
  job: SeededJob,
  stop: Stop,
  { lines, clerkId, invoiceNumber }: Bill,
): Partial<SeededJob> {
  const billedCents = totalCents(lines);
  const reconciledAt = instant(stop.startMs + DAY_MS);
  const billing = reference(dice, job, billedCents, invoiceNumber);
  // Invoices go to QuickBooks about once a week.
  const exportedAt = billing.invoiceNumber && stop.age > 6 ? reconciledAt : null;
  return { reconciledAt, reconciledById: clerkId, billedCents, taxCents: 0, exportedAt, ...billing };
}

function reference(
  dice: Dice,
  { paymentMethod }: SeededJob,
  billedCents: number,
  invoiceNumber: number,
): Partial<SeededJob> {
  if (billedCents === 0) return { billingMethod: 'no-charge' };
  switch (paymentMethod) {
    case 'bill-account':
      return { billingMethod: 'invoice', invoiceNumber: String(invoiceNumber) };
    case 'credit-card':
      return { billingMethod: 'credit-card', creditCardReference: `CC${dice.between(100_000, 999_999)}` };
    case 'rematter':
    case 'scrapright':
      return { billingMethod: paymentMethod, ticketNumber: `S${dice.between(10_000, 99_999)}` };
    default:
      return { billingMethod: 'paid' };
  }
}
