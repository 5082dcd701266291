import { AppError, invalidField } from '#shared/errors.ts';
import { translator } from '#shared/i18n.ts';
import { can } from '#shared/permissions.ts';
import { untaxed } from '#shared/rules/money/book-items.ts';
import type { CancelInput } from '#shared/schemas/money/books.ts';
import type { PaymentInput, RefundInput, ReversalInput } from '#shared/schemas/money/payments.ts';
import { formatCents } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import {
  allocate,
  allocateAsTold,
  cancelEntry,
  chosenDay,
  findEntry,
  openCentsOf,
  payFromCredit,
  payOldestFirst,
  postEntry,
  requireEntry,
  requireStanding,
} from '#server/features/money/books/index.ts';
import {
  billToOf,
  issueInvoice,
  requireBilledCustomer,
  requireIssuing,
} from '#server/features/money/invoices/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import { awaitsInvoice, placePaymentsOf, postJobPayment } from './job-payments.ts';

function columnsOf(context: Context, { customerId, method, reference, note, date }: PaymentInput | RefundInput) {
  requireBilledCustomer(context.db, customerId);
  return { ...chosenDay(context, date), customerId, method, reference, note };
}

export function takePayment(context: Context, input: PaymentInput) {
  const { db, actor } = context;
  const isClerk = can(actor, 'billing.manage');
  if (!input.jobId && !isClerk) throw new AppError('not_allowed');
  const payment = { ...columnsOf(context, input), cents: -input.amount };

  if (!input.jobId) {
    const posted = postEntry(context, { ...payment, kind: 'payment' });
    if (input.allocations) allocateAsTold(context, posted, input.allocations);
    else payOldestFirst(context, posted);
    return posted;
  }

  const job = findJob(db, input.jobId);
  if (job?.customerId !== input.customerId || job.deletedAt) {
    throw invalidField('jobId', { key: 'books.problems.notTheirJob', values: { id: input.jobId } });
  }
  if (input.allocations?.length) throw invalidField('allocations', 'books.problems.jobOrInvoices');
  if (!isClerk && !awaitsInvoice(db, job)) throw invalidField('jobId', 'books.problems.tooLateToPrepay');
  const posted = postJobPayment(context, job, payment);
  if (job.outcome === 'dry-run') placePaymentsOf(context, job);
  return posted;
}

export function reversePayment(context: Context, id: number, { reason, date, bounced, fee }: ReversalInput) {
  const { db } = context;
  const payment = requireEntry(db, id, ['payment']);
  requireStanding(db, payment);
  const day = chosenDay(context, date, payment.date);
  cancelEntry(context, payment, { ...day, note: reason, cause: bounced || fee ? 'bounced' : null });
  if (!fee) return payment;

  requireIssuing(db);
  const { customerId, reference } = payment;
  const t = translator(billToOf(db, customerId).language);
  const name = reference ? t('books.bounceFeeOf', { reference }) : t('books.bounceFee');
  const item = { ...untaxed(fee, name), kind: 'other', day: day.date } as const;
  issueInvoice(context, { ...day, customerId, dueDate: day.date, cause: 'bounced' }, [item]);
  return payment;
}

export function refund(context: Context, input: RefundInput) {
  const { db } = context;
  const posted = postEntry(context, { ...columnsOf(context, input), kind: 'refund', cents: input.amount });
  if (input.paymentId) {
    const payment = findEntry(db, input.paymentId);
    if (payment?.kind !== 'payment' || payment.customerId !== input.customerId) {
      throw invalidField('paymentId', 'errors.entry_not_found');
    }
    allocate(context, payment, posted);
  } else payFromCredit(context, posted);

  const lacking = openCentsOf(db, posted);
  if (lacking === 0) return posted;
  throw invalidField('amount', {
    key: 'books.problems.moreThanCredit',
    values: { amount: formatCents(input.amount - lacking) },
  });
}

export function voidRefund(context: Context, id: number, { reason, date }: CancelInput) {
  const entry = requireEntry(context.db, id, ['refund']);
  requireStanding(context.db, entry);
  cancelEntry(context, entry, { ...chosenDay(context, date, entry.date), note: reason });
  return entry;
}
