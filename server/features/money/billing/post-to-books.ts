// Approving a job's charges is one step, and invoicing them the next. The billing method says when that comes.
import { invalidField } from '#shared/errors.ts';
import type { Charge } from '#shared/rules/money/book-items.ts';
import type { BillingInput } from '#shared/schemas/money/billing/billing.ts';
import { latestOf } from '#shared/values/dates.ts';
import { totalCents } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import {
  addWaitingItem,
  centsOfItems,
  isInvoicingOn,
  isIssuingPaused,
  lastTakenBackOn,
  openCentsOf,
  openDay,
  paymentsOfJob,
  stopWaiting,
  todayIn,
  type EntryDay,
} from '#server/features/money/books/index.ts';
import { issueInvoice } from '#server/features/money/invoices/index.ts';
import {
  moneyBehind,
  moneyMethodFor,
  placePaymentsOf,
  postCollections,
  postJobPayment,
  withdrawCollections,
} from '#server/features/money/payments/index.ts';
import { accountOf } from '#server/features/records/customers/index.ts';
import { billedTaxesOf, exemptionOf } from './billed-taxes.ts';
import { approvedLines } from './charges.ts';

/** A reconciled job's bill, as the books hold it. */
export function approvedCharge(db: Db, job: JobRow): Charge {
  const taxes = billedTaxesOf(db, job).map(({ taxId, percent, salesCents, taxCents }) => ({
    taxId,
    percent,
    salesCents,
    taxCents,
  }));
  return { lines: approvedLines(db, job), taxes, exemptCents: exemptionOf(db, job) ? (job.billedCents ?? 0) : 0 };
}

/** Money that any of the jobs has is the bill's payment, and a shortfall stays owed unless the clerk says otherwise. */
function recordPaid(
  context: Context,
  jobs: JobRow[],
  billing: BillingInput,
  heading: EntryDay & { customerId: number },
) {
  const shortfalls = jobs.map((job) => {
    const { cents, hasPayment } = moneyBehind(context.db, job);
    return { job, hasPayment, cents: (job.billedCents ?? 0) - cents };
  });
  if (shortfalls.some(({ hasPayment }) => hasPayment) && !billing.shortfallReceived) return;

  const isCard = billing.billingMethod === 'credit-card';
  let rest = totalCents(shortfalls);
  for (const { job, cents: lacking } of shortfalls) {
    const cents = Math.min(lacking, rest);
    if (cents <= 0) continue;
    rest -= cents;
    postJobPayment(context, job, {
      ...heading,
      cents: -cents,
      method: isCard ? 'credit-card' : (billing.paidBy ?? moneyMethodFor(job.paymentMethod)),
      reference: isCard ? billing.creditCardReference : billing.paymentReference,
      cause: 'approved',
    });
  }
}

/** For jobs of one customer that were just approved on one bill. */
export function postToBooks(context: Context, jobs: JobRow[], billing: BillingInput) {
  const { db } = context;
  const method = billing.billingMethod;
  const customerId = jobs[0]?.customerId;
  const isOn = isInvoicingOn(db);
  if (method === 'account' && !isOn) throw invalidField('billingMethod', 'books.problems.off');
  if (method === 'account' && !customerId) throw invalidField('billingMethod', 'books.problems.noCustomer');

  // Money that was taken while invoicing was on needs its invoice, or it would be left as credit.
  const isForBooks = isOn || jobs.some((job) => paymentsOfJob(db, job.id).some((each) => openCentsOf(db, each) > 0));
  if (!isForBooks || !customerId || !(method === 'account' || method === 'paid' || method === 'credit-card')) {
    for (const job of jobs) {
      if (method === 'invoice') withdrawCollections(context, job.id);
      placePaymentsOf(context, job);
    }
    return;
  }

  const dayOf = (job: JobRow) => job.serviceDate ?? todayIn(context);
  const jobIds = jobs.map(({ id }) => id);
  const day = openDay(db, latestOf('', ...jobs.map(dayOf), lastTakenBackOn(db, jobIds)));
  const items = jobs.map((job) => {
    const item = {
      ...approvedCharge(db, job),
      kind: 'job',
      jobId: job.id,
      siteId: job.siteId,
      day: dayOf(job),
    } as const;
    const waiting = addWaitingItem(db, customerId, item);
    postCollections(context, job.id);
    return waiting;
  });
  if (method !== 'account') recordPaid(context, jobs, billing, { ...day, customerId });

  if (method === 'account' && accountOf(db, customerId).billingCycle !== 'per-job') return;
  if (centsOfItems(items) === 0) {
    stopWaiting(db, items);
    for (const job of jobs) placePaymentsOf(context, job);
  } else if (!isIssuingPaused(db)) {
    // What should have been paid on the spot has no terms.
    issueInvoice(
      context,
      { ...day, customerId, dueDate: method === 'account' ? null : day.date, cause: 'approved' },
      items,
    );
  }
}
