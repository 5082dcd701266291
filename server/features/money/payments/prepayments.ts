import { invalidField } from '#shared/errors.ts';
import type { Prepayment } from '#shared/schemas/money/payments.ts';
import type { JobInput } from '#shared/schemas/work/jobs/jobs.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { isInvoicingOn, paymentsOfJob, showEntries } from '#server/features/money/books/index.ts';
import { awaitsInvoice } from './job-payments.ts';
import { takePayment } from './take-payment.ts';

/** The money that came with a booking. A refusal undoes the booking too. */
export function prepayBooking(context: Context, job: JobRow, { prepayment }: JobInput) {
  if (!prepayment) return;
  const { customerId } = job;
  if (!isInvoicingOn(context.db)) throw invalidField('prepayment', 'books.problems.off');
  if (!customerId) throw invalidField('prepayment', 'books.problems.noCustomer');
  if (!awaitsInvoice(context.db, job)) throw invalidField('prepayment', 'books.problems.tooLateToPrepay');
  takePayment(context, { ...prepayment, customerId, jobId: job.id });
}

/** For every desk, so it does not say which invoices they paid. */
export function prepaymentsOf(db: Db, job: JobRow): Prepayment[] {
  const payments = paymentsOfJob(db, job.id).filter(({ cause, customerId }) => !cause && customerId === job.customerId);
  return showEntries(db, payments).map(({ id, date, amount, method, reference, cancellation }) => ({
    id,
    date,
    amount,
    method,
    reference,
    isReversed: cancellation !== null,
  }));
}
