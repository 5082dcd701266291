import type { Dice } from './dice.ts';
import { instant, type SeededJob, type Stop } from './job-row.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The office runs about two working days behind the trucks. */
export function billed(
  dice: Dice,
  job: SeededJob,
  stop: Stop,
  clerkId: number,
  invoiceNumber: number,
): Partial<SeededJob> {
  const isBillable = job.outcome === 'dry-run' || (job.status === 'completed' && job.type !== 'inspection');
  if (!isBillable || stop.age < 2) return {};

  const billedCents = (job.outcome ? job.terms?.dryRunFeeCents : job.priceCents) ?? 0;
  return {
    reconciledAt: instant(stop.startMs + DAY_MS),
    reconciledById: clerkId,
    billedCents,
    taxCents: 0,
    ...reference(dice, job, billedCents, invoiceNumber),
  };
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
