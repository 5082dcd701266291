// A payment for a job waits for that job's invoice, and follows the job until then.
import { isNeverBilled } from '#shared/rules/money/draft-bill.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { EntryRow } from '#server/db/schema/books.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import {
  allocate,
  cancellationOf,
  earmark,
  lastEarmarkOf,
  openCentsOf,
  owedItemOf,
  paymentsOfJob,
  postEntry,
  requireEntry,
  todayIn,
  type NewEntry,
} from '#server/features/money/books/index.ts';
import { givesService, tripsOf } from '#server/features/work/jobs/index.ts';

/** Still to be done or billed, or approved and waiting for its invoice. */
export function awaitsInvoice(db: Db, job: JobRow) {
  if (job.deletedAt) return false;
  if (job.reconciledAt) return owedItemOf(db, job.id)?.isWaiting ?? false;
  return isOpen(job) || !isNeverBilled(job);
}

/** For a job that is already invoiced, it goes to that invoice at once. */
export function postJobPayment(context: Context, job: JobRow, payment: Omit<NewEntry, 'kind' | 'jobId'>) {
  const { db } = context;
  const posted = postEntry(context, { ...payment, kind: 'payment', jobId: job.id });
  earmark(context, posted.id, job.id, posted.date);
  const invoiceId = owedItemOf(db, job.id)?.entryId;
  if (invoiceId) allocate(context, posted, requireEntry(db, invoiceId));
  if (!awaitsInvoice(db, job)) earmark(context, posted.id, null, posted.date);
  return posted;
}

export const standingPaymentsOf = (db: Db, job: JobRow) =>
  paymentsOfJob(db, job.id).filter((payment) => payment.customerId === job.customerId && !cancellationOf(db, payment));

/** A prepayment is for the service, whichever trip gives it. Money from a trip itself stays with that trip. */
function jobToWaitFor(db: Db, payment: EntryRow, job: JobRow) {
  const isPrepayment = payment.cause === null;
  const to = isPrepayment && !givesService(job) ? tripsOf(db, job).findLast(givesService) : job;
  return to?.customerId === payment.customerId && awaitsInvoice(db, to) ? to.id : null;
}

/** Call it when a job is approved or reopened too. */
export function placePaymentsOf(context: Context, job: JobRow) {
  const { db } = context;
  for (const payment of paymentsOfJob(db, job.id)) {
    if (openCentsOf(db, payment) > 0 || lastEarmarkOf(db, payment.id)?.jobId) {
      earmark(context, payment.id, jobToWaitFor(db, payment, job), todayIn(context));
    }
  }
}
