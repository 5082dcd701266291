// One of each way in which an office loses money. The landfill's and the drivers' come with their own steps.
import { and, count, desc, eq } from 'drizzle-orm';
import { finishBill } from '#shared/rules/money/draft-bill.ts';
import { lineOfKind } from '#shared/rules/money/line-identity.ts';
import { blankTerms } from '#shared/rules/records/rental-terms.ts';
import { addDays } from '#shared/values/dates.ts';
import { isScrapLoad } from '#shared/values/job-kinds.ts';
import type { Context } from '../context.ts';
import { awaitsBilling, isDumpRecord, jobs, type JobRow } from '../db/schema/jobs.ts';
import { selectJobs } from '../db/select-jobs.ts';
import { approveCharges, billLinesOf, draftOf } from '../features/money/billing/index.ts';
import { openEntries, requireEntry, todayIn } from '../features/money/books/index.ts';
import { voidInvoice } from '../features/money/invoices/index.ts';
import { standingRentals } from '../features/money/rents/index.ts';
import { findJob, saveJob } from '../features/work/jobs/index.ts';

/** Even a monthly account's invoice of this age should have been made again by now. */
const OLD_INVOICE_DAYS = 42;

function forgetToInvoiceAgain(context: Context) {
  const { db } = context;
  const latestDay = addDays(todayIn(context), -OLD_INVOICE_DAYS);
  const unpaid = openEntries(db, {}).findLast(({ id, cents, date }) => {
    const entry = cents > 0 && date <= latestDay ? requireEntry(db, id) : undefined;
    return entry?.billRunId && entry.cents === cents;
  });
  if (unpaid) voidInvoice(context, unpaid.id, { reason: 'To be made again with their new PO' });
}

function liftDailyRate(context: Context) {
  const [longest] = standingRentals(context.db, todayIn(context))
    .filter(({ isHaulBooked, rented }) => !isHaulBooked && rented.length === 0)
    .toSorted((one, other) => one.sinceDay.localeCompare(other.sinceDay));
  const delivery = longest && findJob(context.db, longest.boxId);
  if (!delivery) return;
  const typedTerms = { centsPerExtraDay: null };
  saveJob(context, delivery, { typedTerms, terms: { ...blankTerms, ...delivery.terms, ...typedTerms } });
}

function spoilWaitingJobs(context: Context) {
  const { db } = context;
  const loadsOf = ({ customerId }: JobRow) =>
    db
      .select({ loads: count() })
      .from(jobs)
      .where(and(eq(jobs.customerId, customerId ?? 0), isDumpRecord))
      .get()?.loads ?? 0;
  const waiting = new Set(
    selectJobs(db)
      .where(and(awaitsBilling, eq(jobs.status, 'completed')))
      .orderBy(desc(jobs.serviceDate))
      .all()
      .filter((job) => !isScrapLoad(job)),
  );
  const take = (job?: JobRow) => job && waiting.delete(job) && job;
  const those = (test: (job: JobRow) => unknown) => [...waiting].filter(test);
  const isOnAccount = (job: JobRow) => job.paymentMethod === 'bill-account';
  const hasExtraTons = (job: JobRow) => lineOfKind(billLinesOf(db, job), 'extra-tons');

  // A newcomer was promised a flat price, and filled the box with something heavy.
  const weighed = those((job) => job.type !== 'exchange' && job.dumpCostCents);
  const heavy = take(weighed.toSorted((one, other) => loadsOf(one) - loadsOf(other))[0]);
  if (heavy) saveJob(context, heavy, { weightLbs: 27_400, typedTerms: { includedLbs: null } });

  const waived = take(those((job) => isOnAccount(job) && hasExtraTons(job))[0]);
  if (waived) {
    const { job, account } = draftOf(db, waived);
    const lines = billLinesOf(db, waived).filter(({ kind }) => kind !== 'extra-tons');
    const taxed = finishBill(job, lines, account).lines;
    approveCharges(context, waived.id, { billingMethod: 'account', lines: taxed, notes: 'The load was rained on' }, []);
  }

  const unweighed = take(those(hasExtraTons)[0]);
  if (unweighed) saveJob(context, unweighed, { weightLbs: null, scaleTicketNumber: null });

  const unpriced = take(those((job) => job.type === 'drop-off' && isOnAccount(job))[0]);
  if (unpriced) saveJob(context, unpriced, { priceCents: null });
}

export function seedMoneyLeft(context: Context) {
  forgetToInvoiceAgain(context);
  liftDailyRate(context);
  spoilWaitingJobs(context);
}
