// Billing for those who hold a job as the API sends it: the screens, the phone, receipts and exports.
import type { TFunction } from 'i18next';
import type { Charges } from '../../schemas/money/billing/charges.ts';
import type { Job } from '../../schemas/work/jobs/job-record.ts';
import { dayOf } from '../../values/dates.ts';
import type { JobType, PaymentMethod } from '../../values/job-kinds.ts';
import { fromAmount } from '../../values/money.ts';
import { ratesOn } from '../records/tax-rates.ts';
import { fromChargeLine } from './bill-lines.ts';
import { draftBill, finishBill, isBillable, totalCents } from './draft-bill.ts';

export type BookedJob = { type: JobType; paymentMethod?: PaymentMethod | null; jobPrice?: string | null } & Partial<
  Pick<Job, 'scheduledDate' | 'fees' | 'extras' | 'taxes' | 'prepaid'>
>;

export const priceCentsOf = ({ jobPrice }: Pick<BookedJob, 'jobPrice'>) => (jobPrice ? fromAmount(jobPrice) : null);

export const awaitsReconciling = (job: Job) =>
  !job.isReconciled && isBillable({ ...job, priceCents: priceCentsOf(job) });

const notYetDone = {
  status: 'scheduled',
  dryRunReason: null,
  weightLbs: null,
  photoCount: 0,
  terms: null,
  serviceDate: null,
  readyDate: null,
} as const;

type PricedFee = { feeId: number; name: string; amount?: string | null; percent?: number | null };

const toFee = <Each extends PricedFee>({ amount, percent = null, ...fee }: Each) => ({
  ...fee,
  cents: amount ? fromAmount(amount) : null,
  percent,
});

/** In the form that the rules take. */
export const feesOf = ({ fees, extras }: Pick<BookedJob, 'fees' | 'extras'>) => ({
  fees: fees?.filter((fee) => !fee.isWaived).map(toFee),
  extras: extras?.map(toFee),
});

/** The rates of the day on which the job is done: its booked day, unless the caller knows better. */
export const taxesOf = ({ taxes = [], scheduledDate = '' }: BookedJob, day = dayOf(scheduledDate)) =>
  ratesOn(taxes, day);

/** A job's price, fees, extras and tax: its bill before any overage. Empty while it has no price. */
export function bookedLines(job: BookedJob, day?: string) {
  const priceCents = priceCentsOf(job);
  if (priceCents === null) return [];
  const booked = { ...notYetDone, type: job.type, priceCents, ...feesOf(job) };
  return draftBill(booked, undefined, { paymentMethod: job.paymentMethod, taxes: taxesOf(job, day) }).lines;
}

/** Null while the job has no price. */
export function bookedCents(job: BookedJob, day?: string) {
  const lines = bookedLines(job, day);
  return lines.length > 0 ? totalCents(lines) : null;
}

/** The bill of a job in the queue, under the method that the clerk has picked, if any. */
export function billOf(job: Job, { lines }: Charges, billingMethod?: string) {
  const account = { billingMethod, taxes: taxesOf(job) };
  return finishBill({ ...job, priceCents: priceCentsOf(job) }, lines.map(fromChargeLine), account);
}

/** When the job was completed, or the dry run made. */
export const servedAt = (job: Job) => job.completionTime ?? job.cancelledTime;

export const referenceOf = (job: Job) => job.invoiceNumber ?? job.creditCardReference ?? job.ticketNumber;

export function paymentName(t: TFunction, { paymentMethod = 'cash', customPaymentMethod }: Job) {
  return (paymentMethod === 'custom' && customPaymentMethod) || t(`common.paymentMethods.${paymentMethod}`);
}
