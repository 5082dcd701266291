import { driverCollects } from '../../values/job-kinds.ts';
import { bookedCents, type BookedJob } from './billing.ts';

/** A price of 0, as on the pickup of a rental paid at delivery, leaves the driver nothing to collect. */
export function mustCollect(job: BookedJob) {
  if (!job.paymentMethod || !driverCollects(job.paymentMethod)) return false;
  const cents = bookedCents(job);
  return cents === null ? job.type !== 'inspection' : cents > 0;
}
