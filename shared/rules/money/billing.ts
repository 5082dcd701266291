import type { TFunction } from 'i18next';
import type { ChargeLine } from '../../schemas/money/billing/charges.ts';
import type { Job } from '../../schemas/work/jobs/job-record.ts';
import type { JobStatus, JobType } from '../../values/job-kinds.ts';
import { isScrapLoad } from './draft-bill.ts';

type Work = { type: JobType; status: JobStatus; dryRunReason: string | null; hasPrice: boolean };

/** Finished work that someone must pay for. The queue's condition in SQL, `awaitsBilling`, says the same. */
export function isBillable({ type, status, dryRunReason, hasPrice }: Work) {
  if (status === 'completed') return type !== 'inspection' || hasPrice;
  return status === 'cancelled' && dryRunReason !== null && dryRunReason !== 'truck-trouble';
}

export const awaitsReconciling = (job: Job) =>
  !job.isReconciled && isBillable({ ...job, hasPrice: Boolean(job.jobPrice) });

/** When the job was completed, or the dry run made. */
export const servedAt = (job: Job) => job.completionTime ?? job.cancelledTime;

export const referenceOf = (job: Job) => job.invoiceNumber ?? job.creditCardReference ?? job.ticketNumber;

export function paymentName(t: TFunction, { paymentMethod = 'cash', customPaymentMethod }: Job) {
  return (paymentMethod === 'custom' && customPaymentMethod) || t(`common.paymentMethods.${paymentMethod}`);
}

/** What is left of the worked-out lines under a billing method: scrap is sold, so its tons are not charged. */
export function linesBilledBy(billingMethod: string, workedOut: ChargeLine[]) {
  if (billingMethod === 'no-charge') return [];
  return isScrapLoad({ billingMethod }) ? workedOut.filter((line) => line.kind !== 'extra-tons') : workedOut;
}
