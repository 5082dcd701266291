// One of each thing that does not happen every day, on the latest records, so that even a small company has them.
import { and, desc, eq, isNotNull, isNull, type SQL } from 'drizzle-orm';
import { addDays } from '#shared/values/dates.ts';
import { userIdOf, type Context } from '../context.ts';
import { bookEntries, isInvoice } from '../db/schema/books.ts';
import { isOpenJob, jobs } from '../db/schema/jobs.ts';
import { callNotes } from '../db/schema/receivables.ts';
import { openEntries, standingOfCustomer, todayIn } from '../features/money/books/index.ts';
import { creditByHand, voidInvoice } from '../features/money/invoices/index.ts';
import { reversePayment, takePayment } from '../features/money/payments/index.ts';
import { storeAccount } from '../features/records/customers/index.ts';
import { calls } from './made-up.ts';

const latestEntry = ({ db }: Context, where: SQL | undefined) =>
  db.select().from(bookEntries).where(where).orderBy(desc(bookEntries.id)).limit(1).get();

const latestJob = ({ db }: Context, where: SQL | undefined) =>
  db.select().from(jobs).where(where).orderBy(desc(jobs.id)).limit(1).get();

function correctTheBooks(context: Context) {
  const check = latestEntry(context, and(eq(bookEntries.method, 'check'), isNotNull(bookEntries.reference)));
  if (check) reversePayment(context, check.id, { reason: 'Insufficient funds', bounced: true, fee: 3000 });

  const ofRun = latestEntry(context, and(isInvoice, isNotNull(bookEntries.billRunId)));
  if (ofRun) voidInvoice(context, ofRun.id, { reason: 'Made out to the wrong office' });

  const ofJob = latestEntry(context, and(isInvoice, eq(bookEntries.cause, 'approved')));
  if (ofJob) {
    const { id: invoiceId, customerId, cents } = ofJob;
    const amount = Math.min(cents, 5000);
    creditByHand(context, { customerId, invoiceId, kind: 'credit', amount, reason: 'The truck came late' });
  }

  const customerId = latestJob(context, eq(jobs.billingMethod, 'rematter'))?.customerId;
  if (customerId) creditByHand(context, { customerId, kind: 'rebate', amount: 18_400, reason: 'Steel, 2.3 tons' });
}

function takePrepayment(context: Context) {
  const isForCard = and(eq(jobs.type, 'drop-off'), eq(jobs.paymentMethod, 'credit-card'), isNull(jobs.startedAt));
  const { id: jobId, customerId, priceCents: amount } = latestJob(context, and(isOpenJob, isForCard)) ?? {};
  if (customerId && amount) takePayment(context, { customerId, jobId, amount, method: 'credit-card' });
}

/** Those longest overdue have been called, and the first is over a credit limit. */
function chaseDebts(context: Context) {
  const { db, actor } = context;
  const today = todayIn(context);
  const overdue = openEntries(db, {}).filter(({ cents, dueDate }) => cents > 20_000 && dueDate < today);
  const debtors = [...new Set(overdue.map(({ customerId }) => customerId))];

  for (const [index, { note, promisedInDays }] of calls.entries()) {
    const customerId = debtors[index];
    if (!customerId) return;
    const promisedDate = promisedInDays === undefined ? null : addDays(today, promisedInDays);
    const createdAt = `${addDays(today, -7 - index)}T16:00:00.000Z`;
    db.insert(callNotes)
      .values({ customerId, note, promisedDate, createdAt, createdById: userIdOf(actor) })
      .run();
    if (index > 0) continue;
    const { balanceCents } = standingOfCustomer(context, customerId);
    storeAccount(db, customerId, { creditLimit: 10_000 * Math.max(1, Math.floor(balanceCents / 20_000)) });
  }
}

export function seedMishaps(context: Context) {
  correctTheBooks(context);
  takePrepayment(context);
  chaseDebts(context);
}
