// What a job costs. Every screen, paper and total gets its figures from here, in cents and pounds.
import type { ChargeLine } from '../../schemas/money/billing/charges.ts';
import { daysBetween } from '../../values/dates.ts';
import {
  isOpen,
  isScrapLoad,
  isTicketMissing,
  weightRule,
  type JobStatus,
  type JobType,
  type PaymentMethod,
} from '../../values/job-kinds.ts';
import { estimateCents } from '../../values/money.ts';
import { centsForWeight } from '../../values/weight.ts';
import type { RentalTerms } from '../records/rental-terms.ts';

type Work = { type: JobType; status: JobStatus; dryRunReason: string | null; priceCents: number | null };
type ReportedWork = Work & { weightLbs: number | null; photoCount: number };

export type BilledJob = ReportedWork & {
  terms: RentalTerms | null;
  serviceDate: string | null;
  readyDate: string | null;
};

/** The box that a job takes away or empties, with the terms that it was rented on. */
export type HauledBox = { sinceDay: string; terms: RentalTerms | null; enteredByHand?: boolean };

/** How the customer pays: as booked, and as the clerk bills it. */
export type Account = { paymentMethod?: PaymentMethod | null; billingMethod?: string | null };

/** An overage also carries the figures behind its amount. A discount is negative. */
export type BillLine = Omit<ChargeLine, 'amount' | 'rate'> & { cents: number; rateCents?: number };

/** What a clerk should see before billing. The screens warn or ask; the reconcile call is never refused for one. */
export type BillProblem = 'no-price' | 'no-dry-run-fee' | 'no-weight' | 'no-photos';

export type Bill = { lines: BillLine[]; problems: BillProblem[] };

export function draftBill(job: BilledJob, box: HauledBox | undefined, account: Account): Bill {
  return finishBill(job, job.status === 'cancelled' ? dryRunLines(job) : serviceLines(job, box), account);
}

/** The last step of `draftBill`. A screen repeats it on the lines that it was sent, when the clerk picks a method. */
export function finishBill(job: ReportedWork, lines: BillLine[], account: Account): Bill {
  if (isNeverBilled(job)) return { lines: [], problems: [] };

  const isFree = account.billingMethod === 'no-charge';
  const problems: BillProblem[] = [];
  if (!isFree && !lines.some(({ kind }) => kind === 'base' || kind === 'dry-run')) {
    problems.push(job.status === 'cancelled' ? 'no-dry-run-fee' : 'no-price');
  }
  if (isTicketMissing(job)) problems.push('no-weight');
  if (!isOpen(job) && job.photoCount === 0) problems.push('no-photos');

  if (isFree) return { lines: [], problems };
  return { lines: isScrapLoad(account) ? lines.filter(({ kind }) => kind !== 'extra-tons') : lines, problems };
}

export const totalCents = (lines: { cents: number }[]) => lines.reduce((total, line) => total + line.cents, 0);

/** Stands in for a blank price in the queue's value. It is never billed. */
export const estimateFor = ({ problems }: Bill, size: string | null) =>
  problems.includes('no-price') ? estimateCents(size) : null;

/** A plain cancellation, a dry run that we caused, or an inspection without a price. */
export function isNeverBilled({ type, status, dryRunReason, priceCents }: Work) {
  if (status === 'cancelled') return dryRunReason === null || dryRunReason === 'truck-trouble';
  return type === 'inspection' && priceCents === null;
}

/** Finished work that someone must pay for. The queue's index, `awaitsBilling`, holds the same jobs. */
export const isBillable = (job: Work) => !isOpen(job) && !isNeverBilled(job);

function dryRunLines({ terms }: BilledJob): BillLine[] {
  const cents = terms?.dryRunFeeCents ?? null;
  return cents === null ? [] : [{ kind: 'dry-run', cents }];
}

function serviceLines(job: BilledJob, box?: HauledBox): BillLine[] {
  const base: BillLine[] = job.priceCents === null ? [] : [{ kind: 'base', cents: job.priceCents }];
  // A box that was entered by hand had no booking, so it has no terms of its own.
  const terms = box && !box.enteredByHand ? box.terms : job.terms;
  if (!terms || !job.serviceDate || weightRule(job.type) !== 'required') return base;

  const overage = [
    job.weightLbs === null ? undefined : extraTonsLine(job.weightLbs, terms),
    box && extraDaysLine(box.sinceDay, lastChargedDay(job.serviceDate, job.readyDate), terms),
  ];
  return [...base, ...overage.filter((line) => line !== undefined)];
}

/** Days stop when the customer was ready, so that our lateness is not charged. */
const lastChargedDay = (day: string, readyDate: string | null) => (readyDate && readyDate < day ? readyDate : day);

function extraTonsLine(weightLbs: number, terms: RentalTerms): BillLine | undefined {
  const { includedLbs, centsPerExtraTon: rateCents } = terms;
  if (includedLbs === null || !rateCents || weightLbs <= includedLbs) return undefined;
  const extraLbs = weightLbs - includedLbs;
  const cents = centsForWeight(extraLbs, rateCents);
  return { kind: 'extra-tons', cents, rateCents, weightLbs, includedLbs, extraLbs };
}

function extraDaysLine(fromDate: string, untilDate: string, terms: RentalTerms): BillLine | undefined {
  const { includedDays, centsPerExtraDay: rateCents } = terms;
  const days = daysBetween(fromDate, untilDate);
  if (includedDays === null || !rateCents || days <= includedDays) return undefined;
  const extraDays = days - includedDays;
  const cents = extraDays * rateCents;
  return { kind: 'extra-days', cents, rateCents, fromDate, untilDate, days, includedDays, extraDays };
}
