// Billing for those who hold a job as the API sends it: the screens, the phone, receipts and exports.
import type { TFunction } from 'i18next';
import type { Charges } from '../../schemas/money/billing/charges.ts';
import type { Job } from '../../schemas/work/jobs/job-record.ts';
import type { JobType, PaymentMethod } from '../../values/job-kinds.ts';
import { fromAmount } from '../../values/money.ts';
import { fromChargeLine } from './bill-lines.ts';
import { draftBill, finishBill, isBillable, totalCents } from './draft-bill.ts';

export type BookedJob = { type: JobType; paymentMethod?: PaymentMethod | null; jobPrice?: string | null };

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

/** What a job comes to as it was booked, before any overage. Null while it has no price. */
export function bookedCents(job: BookedJob) {
  const { lines } = draftBill({ ...notYetDone, type: job.type, priceCents: priceCentsOf(job) }, undefined, job);
  return lines.length > 0 ? totalCents(lines) : null;
}

/** The bill of a job in the queue, under the method that the clerk has picked, if any. */
export function billOf(job: Job, { lines }: Charges, billingMethod?: string) {
  return finishBill({ ...job, priceCents: priceCentsOf(job) }, lines.map(fromChargeLine), { billingMethod });
}

/** When the job was completed, or the dry run made. */
export const servedAt = (job: Job) => job.completionTime ?? job.cancelledTime;

export const referenceOf = (job: Job) => job.invoiceNumber ?? job.creditCardReference ?? job.ticketNumber;

export function paymentName(t: TFunction, { paymentMethod = 'cash', customPaymentMethod }: Job) {
  return (paymentMethod === 'custom' && customPaymentMethod) || t(`common.paymentMethods.${paymentMethod}`);
}
