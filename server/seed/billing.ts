import { draftBill, isBillable, totalCents, type BillLine } from '#shared/rules/money/draft-bill.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import { driverCollects } from '#shared/values/job-kinds.ts';
import type { Dice } from './dice.ts';
import { instant, type SeededJob, type Stop } from './job-row.ts';
import type { Order } from './rentals.ts';
import type { Sale } from './sale.ts';

function workOf(job: SeededJob, { facts, extras }: Sale) {
  const { type, status = 'scheduled', dryRunReason = null, priceCents = null, terms = null } = job;
  const { weightLbs = null, photoCount = 0, serviceDate = null, readyDate = null } = job;
  const work = { type, status, dryRunReason, priceCents, terms, weightLbs, photoCount, serviceDate, readyDate };
  return { ...work, fees: facts?.fees, extras };
}

/** The driver is paid at the site, before the load is weighed. */
export function collectedCents(job: SeededJob, sale: Sale) {
  if (job.status !== 'completed' || !job.paymentMethod || !driverCollects(job.paymentMethod)) return null;
  return totalCents(draftBill({ ...workOf(job, sale), weightLbs: null }, undefined, sale.account).lines);
}

/** The lines that the office froze, or undefined for a job it has not billed: it runs two days behind the trucks. */
export function linesBilled(job: SeededJob, { box }: Order, { age }: Stop, sale: Sale) {
  const work = workOf(job, sale);
  if (!isBillable(work) || age < 2) return undefined;
  return draftBill(work, box && { sinceDay: box.since, terms: sale.boxTerms ?? null }, sale.account).lines;
}

export function billed(dice: Dice, job: SeededJob, stop: Stop, lines: BillLine[], clerkId: number): Partial<SeededJob> {
  const billedCents = totalCents(lines);
  const taxCents = totalCents(lines.filter(({ kind }) => kind === 'tax'));
  const reconciledAt = instant(stop.startMs + DAY_MS);
  return { reconciledAt, reconciledById: clerkId, billedCents, taxCents, ...reference(dice, job, billedCents) };
}

function reference(dice: Dice, { paymentMethod }: SeededJob, billedCents: number): Partial<SeededJob> {
  if (billedCents === 0) return { billingMethod: 'no-charge' };
  switch (paymentMethod) {
    case 'bill-account':
      return { billingMethod: 'account' };
    case 'credit-card':
      return { billingMethod: 'credit-card', creditCardReference: `CC${dice.between(100_000, 999_999)}` };
    case 'rematter':
    case 'scrapright':
      return { billingMethod: paymentMethod, ticketNumber: `S${dice.between(10_000, 99_999)}` };
    default:
      return { billingMethod: 'paid' };
  }
}
