import { driverCollects, type JobType, type PaymentMethod } from '../../values/job-kinds.ts';
import { fromAmount } from '../../values/money.ts';

type Payable = { type: JobType; paymentMethod?: PaymentMethod | null; jobPrice?: string | null };

/** A price of 0, as on the pickup of a rental paid at delivery, leaves the driver nothing to collect. */
export function mustCollect({ type, paymentMethod, jobPrice }: Payable) {
  if (!paymentMethod || !driverCollects(paymentMethod)) return false;
  return jobPrice ? fromAmount(jobPrice) > 0 : type !== 'inspection';
}
