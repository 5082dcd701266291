import type { ChargeLine, Charges } from '../../schemas/money/billing/charges.ts';
import { daysBetween } from '../../values/dates.ts';
import { weightRule, type JobStatus, type JobType } from '../../values/job-kinds.ts';
import { fromAmount, toAmount } from '../../values/money.ts';
import { centsForWeight } from '../../values/weight.ts';
import type { RentalTerms } from '../records/rental-terms.ts';

type Methods = { paymentMethod?: string; billingMethod?: string | null };

export type ChargedJob = Methods & {
  type: JobType;
  status: JobStatus;
  dryRunReason: string | null;
  priceCents: number | null;
  terms: RentalTerms | null;
  weightLbs: number | null;
  serviceDate: string | null;
  readyDate: string | null;
};

/** The box that a job took away or emptied, with the terms that it was rented on. */
export type HauledBox = { sinceDay: string; terms: RentalTerms | null };

/** Scrap is sold, not dumped. */
export function isScrapLoad({ paymentMethod, billingMethod }: Methods) {
  return [paymentMethod, billingMethod].some((method) => method === 'rematter' || method === 'scrapright');
}

export function chargeLines(job: ChargedJob, box?: HauledBox): ChargeLine[] {
  if (job.status === 'cancelled') return dryRunLines(job);

  const base: ChargeLine[] = job.priceCents === null ? [] : [{ kind: 'base', amount: toAmount(job.priceCents) }];
  const terms = box ? box.terms : job.terms;
  if (!terms || !job.serviceDate || weightRule(job.type) !== 'required') return base;

  const overage = [
    job.weightLbs === null || isScrapLoad(job) ? undefined : extraTonsLine(job.weightLbs, terms),
    box && extraDaysLine(box.sinceDay, lastChargedDay(job.serviceDate, job.readyDate), terms),
  ];
  return [...base, ...overage.filter((line) => line !== undefined)];
}

export function withTotal(lines: ChargeLine[]): Charges {
  return { lines, total: toAmount(lines.reduce((cents, line) => cents + fromAmount(line.amount), 0)) };
}

function dryRunLines({ dryRunReason, terms }: ChargedJob): ChargeLine[] {
  const feeCents = terms?.dryRunFeeCents ?? null;
  if (!dryRunReason || dryRunReason === 'truck-trouble' || feeCents === null) return [];
  return [{ kind: 'dry-run', amount: toAmount(feeCents) }];
}

/** Days stop when the customer was ready, so that our lateness is not charged. */
const lastChargedDay = (day: string, readyDate: string | null) => (readyDate && readyDate < day ? readyDate : day);

function extraTonsLine(weightLbs: number, { includedLbs, centsPerExtraTon }: RentalTerms): ChargeLine | undefined {
  if (includedLbs === null || !centsPerExtraTon || weightLbs <= includedLbs) return undefined;
  const extraLbs = weightLbs - includedLbs;
  const amount = toAmount(centsForWeight(extraLbs, centsPerExtraTon));
  return { kind: 'extra-tons', amount, rate: toAmount(centsPerExtraTon), weightLbs, includedLbs, extraLbs };
}

function extraDaysLine(fromDate: string, untilDate: string, terms: RentalTerms): ChargeLine | undefined {
  const { includedDays, centsPerExtraDay } = terms;
  const days = daysBetween(fromDate, untilDate);
  if (includedDays === null || !centsPerExtraDay || days <= includedDays) return undefined;
  const extraDays = days - includedDays;
  const figures = { rate: toAmount(centsPerExtraDay), fromDate, untilDate, days, includedDays, extraDays };
  return { kind: 'extra-days', amount: toAmount(extraDays * centsPerExtraDay), ...figures };
}
