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
  paymentsOfJob,
  requireEntry,
} from '#server/features/money/books/index.ts';
import { findJob } from '#server/features/work/jobs/index.ts';
import { freedPaymentsOf } from './freed-payments.ts';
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

type Why = 'corrected' | 'billed-elsewhere';

const takeBack = (context: Context, payment: EntryRow, cause: Why = 'corrected') =>
  cancelEntry(context, payment, { ...chosenDay(context, null, payment.date), cause });

function reversePaymentFrom(context: Context, collection: CollectionRow, cause: Why) {
  const { db } = context;
  const payment = paymentsFrom(db, collection).find((each) => !cancellationOf(db, each));
  return payment && takeBack(context, payment, cause);
}

/** A clerk who billed a job as paid, before its driver's report came, recorded the same money. */
const isAssumed = ({ cause, method }: EntryRow) => cause === 'approved' && method !== 'credit-card';

function postCollection(context: Context, job: JobRow, customerId: number, row: CollectionRow) {
  const { db, timeZone } = context;
  const last = lastPaymentFrom(db, collectionsOf(db, job.id), row);
  const earlier = last && cancellationOf(db, last);
  // Of a correction, only what it adds is news.
  const newCents = row.cents + (last && earlier?.cause === 'corrected' ? last.cents : 0);
  const assumed = newCents > 0 ? standingPaymentsOf(db, job).find(isAssumed) : undefined;
  // It takes over on the day of the reversal, so that no day has it twice.
  const reversal = assumed ? takeBack(context, assumed) : earlier;
  const payment = { ...openDay(db, reversal?.date ?? dayAt(row.collectedAt, timeZone)), customerId };
  const collected = { cents: -row.cents, method: moneyMethodFor(row.method), collectionId: row.id };
  postJobPayment(context, job, { ...payment, ...collected, cause: 'collected' });

  if (assumed && assumed.cents + newCents < 0) {
    const { cents, method, reference, cause } = assumed;
    postJobPayment(context, job, { ...payment, cents: cents + newCents, method, reference, cause });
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

/** For a job that has another customer now. Its own money goes with it, and is posted again when it is billed. */
export function withdrawFromCustomer(context: Context, before: JobRow) {
  for (const payment of standingPaymentsOf(context.db, before)) if (payment.cause) takeBack(context, payment);
}

/** A check that bounced still counts in `hasPayment`, or billing the job as paid would make up another. */
export function moneyBehind(db: Db, job: JobRow) {
  const isRefunded = (id: number) => requireEntry(db, id).kind === 'refund';
  const payments = standingPaymentsOf(db, job).filter((payment) => {
    const refunds = allocationsOf(db, payment).filter((row) => isLiveAllocation(row) && isRefunded(row.debitId));
    return totalCents(refunds) < -payment.cents;
  });
  const rows = collectionsOf(db, job.id);
  const unposted = totalCents(rows.filter((row) => isUnposted(db, rows, row)));
  const openOf = (some: EntryRow[]) => some.reduce((sum, payment) => sum + openCentsOf(db, payment), 0);
  const hasBounced = (payment: EntryRow) => cancellationOf(db, payment)?.cause === 'bounced';
  const ownCents = openOf(payments) + Math.max(0, unposted - openOf(payments.filter(isAssumed)));
  const freed = freedPaymentsOf(db, job, ownCents);
  return {
    cents: ownCents + freed.cents,
    hasPayment: freed.hasPayment || payments.length > 0 || unposted > 0 || paymentsOfJob(db, job.id).some(hasBounced),
  };
}

export function showJobMoney(db: Db, job: JobRow): JobMoney {
  const { cents, hasPayment } = moneyBehind(db, job);
  return { available: toAmount(cents), hasPayment };
}
