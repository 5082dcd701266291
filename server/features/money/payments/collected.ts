// What a driver collected is a payment once its job is in the books, and only then.
import { eq, sql } from 'drizzle-orm';
import type { JobMoney } from '#shared/schemas/money/payments.ts';
import { moneyMethods, type MoneyMethod } from '#shared/values/book-kinds.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { PaymentMethod } from '#shared/values/job-kinds.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { bookEntries, type EntryRow } from '#server/db/schema/books.ts';
import type { CollectionRow } from '#server/db/schema/field-work.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { collectionsOf } from '#server/features/dispatch/field-work/index.ts';
import {
  allocationsOf,
  cancelEntry,
  cancellationOf,
  chosenDay,
  isLiveAllocation,
  openCentsOf,
  openDay,
  owedItemOf,
  requireEntry,
} from '#server/features/money/books/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import { postJobPayment, standingPaymentsOf } from './job-payments.ts';

const selectPayments = prepared((db) =>
  db
    .select()
    .from(bookEntries)
    .where(eq(bookEntries.collectionId, sql.placeholder('id')))
    .prepare(),
);

const paymentsFrom = (db: Db, { id }: CollectionRow) => selectPayments(db).all({ id });

export const moneyMethodFor = (method: PaymentMethod | null): MoneyMethod =>
  method === 'collect-on-site' ? 'cash' : (moneyMethods.find((each) => each === method) ?? 'other');

/** The last payment that was made of this money, under any of its amounts. */
function lastPaymentFrom(db: Db, rows: CollectionRow[], row: CollectionRow): EntryRow | undefined {
  const wrong = rows.find(({ id }) => id === row.replacesId);
  return paymentsFrom(db, row).at(-1) ?? (wrong && lastPaymentFrom(db, rows, wrong));
}

/** One that bounced was posted all the same. One that left with its job for QuickBooks may come back. */
function isUnposted(db: Db, rows: CollectionRow[], row: CollectionRow) {
  if (row.cents === 0 || row.reversedAt) return false;
  const payment = lastPaymentFrom(db, rows, row);
  const cause = payment && cancellationOf(db, payment)?.cause;
  return !payment || cause === 'billed-elsewhere' || cause === 'corrected';
}

function reversePaymentFrom(context: Context, collection: CollectionRow, cause: 'corrected' | 'billed-elsewhere') {
  const { db } = context;
  const payment = paymentsFrom(db, collection).find((each) => !cancellationOf(db, each));
  if (payment) cancelEntry(context, payment, { ...chosenDay(context, null, payment.date), cause });
  return payment;
}

/** A clerk who billed a job as paid, before its driver's report came, recorded the same money. */
function takeBackAssumed(context: Context, job: JobRow) {
  const payments = standingPaymentsOf(context.db, job);
  const payment = payments.find(({ cause, method }) => cause === 'approved' && method !== 'credit-card');
  if (!payment) return undefined;
  return {
    payment,
    reversal: cancelEntry(context, payment, { ...chosenDay(context, null, payment.date), cause: 'corrected' }),
  };
}

function postCollection(context: Context, job: JobRow, customerId: number, row: CollectionRow) {
  const { db, timeZone } = context;
  const last = lastPaymentFrom(db, collectionsOf(db, job.id), row);
  const earlier = last && cancellationOf(db, last);
  const assumed = earlier?.cause === 'corrected' ? undefined : takeBackAssumed(context, job);
  // It takes over on the day of the reversal, so that no day has it twice.
  const reversal = assumed?.reversal ?? earlier;
  const payment = { ...openDay(db, reversal?.date ?? dayAt(row.collectedAt, timeZone)), customerId };
  const collected = { cents: -row.cents, method: moneyMethodFor(row.method), collectionId: row.id };
  postJobPayment(context, job, { ...payment, ...collected, cause: 'collected' });

  if (assumed && assumed.payment.cents + row.cents < 0) {
    const { cents, method, reference, cause } = assumed.payment;
    postJobPayment(context, job, { ...payment, cents: cents + row.cents, method, reference, cause });
  }
}

/** Brings the payments in line with a job's collections, whenever either has changed. */
export function postCollections(context: Context, jobId: number) {
  const { db } = context;
  const rows = collectionsOf(db, jobId);
  const corrected = rows.filter((row) => row.reversedAt && reversePaymentFrom(context, row, 'corrected'));
  const isInBooks = owedItemOf(db, jobId) !== undefined;
  // A correction replaces its payment even while the job is reopened.
  const due = rows.filter(
    (row) => (isInBooks || corrected.some(({ id }) => id === row.replacesId)) && isUnposted(db, rows, row),
  );
  const job = due.length > 0 ? findJob(db, jobId) : undefined;
  if (job?.customerId) for (const row of due) postCollection(context, job, job.customerId, row);
}

/** For a job that was in the books, and is now invoiced in QuickBooks. */
export function withdrawCollections(context: Context, jobId: number) {
  for (const row of collectionsOf(context.db, jobId)) reversePaymentFrom(context, row, 'billed-elsewhere');
}

export function moneyBehind(db: Db, job: JobRow) {
  const isRefunded = (id: number) => requireEntry(db, id).kind === 'refund';
  const payments = standingPaymentsOf(db, job).filter((payment) => {
    const refunds = allocationsOf(db, payment).filter((row) => isLiveAllocation(row) && isRefunded(row.debitId));
    return totalCents(refunds) < -payment.cents;
  });
  const rows = collectionsOf(db, job.id);
  const unposted = rows.filter((row) => isUnposted(db, rows, row));
  return {
    cents: totalCents(unposted) + payments.reduce((sum, payment) => sum + openCentsOf(db, payment), 0),
    hasPayment: payments.length + unposted.length > 0,
  };
}

export function showJobMoney(db: Db, job: JobRow): JobMoney {
  const { cents, hasPayment } = moneyBehind(db, job);
  return { available: toAmount(cents), hasPayment };
}
