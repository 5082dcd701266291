// What a job costs. Every screen, paper and total gets its figures from here, in cents and pounds.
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
import { estimateCents, totalCents } from '../../values/money.ts';
import { centsForWeight } from '../../values/weight.ts';
import { blankTerms, type RentalTerms } from '../records/rental-terms.ts';
import type { TaxRate } from '../records/tax-rates.ts';
import { takesABox } from '../work/container-ledger.ts';
import { countExtraDays, pastIncluded, type DaysOff } from './extra-days.ts';
import { feeLines, type JobFees } from './fee-lines.ts';
import { baseCentsOf, lineOfKind, recognisedLines, type BillLine } from './line-identity.ts';
import { outdatedKinds, withClerksLines, type ReopenedBill } from './reopened-bill.ts';
import { taxLines, withTax } from './sales-tax.ts';

export type { BillLine };
export { totalCents };

type Work = { type: JobType; status: JobStatus; dryRunReason: string | null; priceCents: number | null };
type ReportedWork = Work & { weightLbs: number | null; photoCount: number };

export type BilledJob = ReportedWork &
  JobFees & {
    terms: RentalTerms | null;
    materialId?: number | null;
    typedTerms?: Partial<RentalTerms> | null;
    loadTerms?: Partial<RentalTerms> | null;
    poNumber?: string | null;
    serviceDate: string | null;
    readyDate: string | null;
    reopened?: ReopenedBill | null;
  };

/** The box that a job takes away or empties, with the terms that it was rented on. */
export type HauledBox = {
  sinceDay: string;
  terms: RentalTerms | null;
  materialId?: number | null;
  enteredByHand?: boolean;
  daysOff?: DaysOff;
};

export type Account = {
  /** How the customer pays: as booked, and as the clerk bills it. */
  paymentMethod?: PaymentMethod | null;
  billingMethod?: string | null;
  /** The rates of the job's site on its day. */
  taxes?: TaxRate[];
  isTaxExempt?: boolean;
  needsPo?: boolean;
  /** Some tax goes by ZIP code, and the address has none. */
  lacksZip?: boolean;
};

/** What a clerk should see before billing. The screens warn or ask; the reconcile call is never refused for one. */
export type BillProblem =
  | 'no-price'
  | 'no-dry-run-fee'
  | 'no-weight'
  | 'no-photos'
  | 'no-box'
  | 'no-terms'
  | 'spared-days'
  | 'outdated-lines'
  | 'no-po'
  | 'no-zip';

export type Bill = { lines: BillLine[]; problems: BillProblem[] };

export function draftBill(job: BilledJob, box: HauledBox | undefined, account: Account): Bill {
  const drafted = workedOutLines(job, box, typedBase(job));
  const { lines, problems } = finishBill(job, job.reopened ? withClerksLines(drafted, job.reopened) : drafted, account);
  if (isNeverBilled(job) || account.billingMethod === 'no-charge') return { lines, problems };

  if (account.needsPo && !job.poNumber) problems.push('no-po');
  if (account.lacksZip && !account.isTaxExempt) problems.push('no-zip');
  if (isOpen(job)) return { lines, problems };

  if (job.status === 'completed') problems.push(...rentalProblems(job, box));
  if (outdatedKindsOf(job, box, account).length > 0) problems.push('outdated-lines');
  return { lines, problems };
}

/** What a job works out to before tax. Its fees go by `baseCents` where a clerk has typed another price. */
export function workedOutLines(job: BilledJob, box: HauledBox | undefined, baseCents?: number) {
  const isDryRun = job.status === 'cancelled';
  const service = isDryRun ? dryRunLines(job) : serviceLines(job, box);
  return service.concat(feeLines(job, baseCents ?? baseCentsOf(service), isDryRun));
}

const typedBase = ({ reopened }: BilledJob) => (reopened ? lineOfKind(reopened.changed, 'base')?.cents : undefined);

/** The kinds of line that a clerk had typed on a reopened bill, for figures that have since changed. */
export function outdatedKindsOf(job: BilledJob, box: HauledBox | undefined, account: Account) {
  if (!job.reopened) return [];
  return outdatedKinds(chargeable(workedOutLines(job, box, typedBase(job)), account), job.reopened);
}

/** The lines that a clerk sent. No amount changes, but those that agree with the job get their figures back. */
export function linesAsSent(job: BilledJob, box: HauledBox | undefined, account: Account, sent: BillLine[]) {
  const sales = chargeable(workedOutLines(job, box, baseCentsOf(sent)), account);
  return recognisedLines(sent, [...sales, ...taxLines(sent, ratesOwed(account))]);
}

/** What may leave an overage off the bill. */
function rentalProblems(job: BilledJob, box: HauledBox | undefined) {
  const problems: BillProblem[] = [];
  if (takesABox(job.type) && !box) problems.push('no-box');
  if (hasOverage(job) && !termsOf(job, box)) problems.push('no-terms');
  if (sparedDays(job, box)) problems.push('spared-days');
  return problems;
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

  return { lines: isFree ? [] : withTax(chargeable(lines, account), ratesOwed(account)), problems };
}

const ratesOwed = ({ isTaxExempt, taxes = [] }: Account) => (isTaxExempt ? [] : taxes);

/** A scrap load has no extra tons. */
export const chargeable = (lines: BillLine[], account: Account) =>
  isScrapLoad(account) ? lines.filter(({ kind }) => kind !== 'extra-tons') : lines;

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

type HaulTerms = Pick<BilledJob, 'type' | 'terms' | 'materialId' | 'typedTerms' | 'loadTerms'>;

/** The terms of a haul's overage: those of its box, unless the office has given this load others. */
export function termsOf(job: HaulTerms, box?: HauledBox) {
  // A box that was entered by hand had no booking, so it has no terms of its own.
  const terms = box && !box.enteredByHand ? rentedTerms(job, box) : job.terms;
  // What is typed on an exchange is for the box that it leaves.
  const typedTerms = job.type === 'exchange' ? null : job.typedTerms;
  return job.loadTerms || typedTerms ? { ...blankTerms, ...terms, ...job.loadTerms, ...typedTerms } : terms;
}

/** A box that is emptied of another material than it was rented for has that material's tons, and its own days. */
function rentedTerms({ type, materialId, terms }: HaulTerms, box: HauledBox) {
  if (type !== 'dump-and-return' || !terms || !materialId || materialId === box.materialId) return box.terms;
  return { ...blankTerms, ...box.terms, includedLbs: terms.includedLbs, centsPerExtraTon: terms.centsPerExtraTon };
}

const hasOverage = ({ type }: Work) => weightRule(type) === 'required';

function serviceLines(job: BilledJob, box?: HauledBox): BillLine[] {
  const base: BillLine[] = job.priceCents === null ? [] : [{ kind: 'base', cents: job.priceCents }];
  const terms = termsOf(job, box);
  if (!terms || !job.serviceDate || !hasOverage(job)) return base;

  const overage = [
    job.weightLbs === null ? undefined : extraTonsLine(job.weightLbs, terms),
    box && extraDaysLine(box, lastChargedDay(job.serviceDate, job.readyDate), terms),
  ];
  return [...base, ...overage.filter((line) => line !== undefined)];
}

/** Days stop when the customer was ready, so that our lateness is not charged. */
export const lastChargedDay = (day: string, readyDate: string | null) =>
  readyDate && readyDate < day ? readyDate : day;

/** The extra days that the ready date keeps off the bill. Undefined when there are none. */
export function sparedDays(job: BilledJob, box: HauledBox | undefined) {
  const { serviceDate, readyDate } = job;
  const terms = termsOf(job, box);
  if (!box || !terms || !serviceDate || !readyDate || readyDate >= serviceDate || !hasOverage(job)) return undefined;
  const all = extraDaysLine(box, serviceDate, terms);
  const charged = extraDaysLine(box, readyDate, terms);
  const days = (all?.extraDays ?? 0) - (charged?.extraDays ?? 0);
  return all && days > 0 ? { days, cents: all.cents - (charged?.cents ?? 0) } : undefined;
}

function extraTonsLine(weightLbs: number, terms: RentalTerms): BillLine | undefined {
  const { includedLbs, centsPerExtraTon: rateCents } = terms;
  if (includedLbs === null || !rateCents || weightLbs <= includedLbs) return undefined;
  const extraLbs = weightLbs - includedLbs;
  const cents = centsForWeight(extraLbs, rateCents);
  return { kind: 'extra-tons', cents, rateCents, weightLbs, includedLbs, extraLbs };
}

function extraDaysLine(box: HauledBox, untilDate: string, terms: RentalTerms): BillLine | undefined {
  const { sinceDay: fromDate, daysOff } = box;
  const { includedDays, centsPerExtraDay: rateCents } = terms;
  const days = daysBetween(fromDate, untilDate);
  if (includedDays === null || !rateCents || days <= includedDays) return undefined;
  const counts = daysOff
    ? countExtraDays(pastIncluded(fromDate, includedDays, untilDate), daysOff)
    : { extraDays: days - includedDays };
  if (counts.extraDays === 0) return undefined;
  const cents = counts.extraDays * rateCents;
  return { kind: 'extra-days', cents, rateCents, fromDate, untilDate, days, includedDays, ...counts };
}
