import { driverCollects } from '../../values/job-kinds.ts';
import { fromAmount } from '../../values/money.ts';
import { bookedCents, type BookedJob } from './billing.ts';

export const prepaidCentsOf = ({ prepaid }: Pick<BookedJob, 'prepaid'>) => fromAmount(prepaid ?? '0');

/** What is left of a job's total after its prepayments. Null while the job has no price. */
export function centsToCollect(job: BookedJob, day?: string) {
  const cents = bookedCents(job, day);
  return cents === null ? null : Math.max(0, cents - prepaidCentsOf(job));
}

/** Whether the customer pays at the stop whatever is not prepaid. A price of 0 leaves nothing to pay. */
export function isPaidAtStop(job: BookedJob) {
  if (!job.paymentMethod || !driverCollects(job.paymentMethod)) return false;
  const cents = bookedCents(job);
  return cents === null ? job.type !== 'inspection' : cents > 0;
}

export const mustCollect = (job: BookedJob) => isPaidAtStop(job) && centsToCollect(job) !== 0;
