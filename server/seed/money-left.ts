// One of each way in which an office loses money. The landfill's and the drivers' come with their own steps.
import { and, desc, eq, isNotNull, lt } from 'drizzle-orm';
import { finishBill } from '#shared/rules/money/draft-bill.ts';
import { lineOfKind } from '#shared/rules/money/line-identity.ts';
import { blankTerms } from '#shared/rules/records/rental-terms.ts';
import { addDays, daysBetween } from '#shared/values/dates.ts';
import { isScrapLoad } from '#shared/values/job-kinds.ts';
import { totalCents } from '#shared/values/money.ts';
import { POUNDS_PER_TON } from '#shared/values/weight.ts';
import type { Context } from '../context.ts';
import type { Db } from '../db/connection.ts';
import { awaitsBilling, jobs, type JobRow } from '../db/schema/jobs.ts';
import { selectJobs } from '../db/select-jobs.ts';
import { approveCharges, billLinesOf, draftOf } from '../features/money/billing/index.ts';
import { openEntries, requireEntry, todayIn } from '../features/money/books/index.ts';
import { voidInvoice } from '../features/money/invoices/index.ts';
import { standingRentals } from '../features/money/rents/index.ts';
import { findJob, saveJob } from '../features/work/jobs/index.ts';

/** Even a monthly account's invoice of this age should have been made again by now. */
const OLD_INVOICE_DAYS = 42;
const NEWCOMERS_JOBS = 4;
const HEAVIEST_LBS = 50_000;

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
  const daysOut = daysBetween(longest.sinceDay, todayIn(context));
  const typedTerms = { includedDays: Math.min(7, Math.floor(daysOut / 2)), centsPerExtraDay: null };
  saveJob(context, delivery, { typedTerms, terms: { ...blankTerms, ...delivery.terms, ...typedTerms } });
}

/** The weight at which a load would cost $100.00 more at the dump than its customer has ever been charged. */
function ruinousWeight(db: Db, { customerId, dumpCentsPerTon }: JobRow) {
  const theirs = and(eq(jobs.customerId, customerId ?? 0), isNotNull(jobs.serviceDate));
  const work = selectJobs(db)
    .where(theirs)
    .limit(NEWCOMERS_JOBS + 1)
    .all();
  if (work.length > NEWCOMERS_JOBS || !dumpCentsPerTon) return Infinity;
  const cents = totalCents(work.flatMap((job) => billLinesOf(db, job))) + 10_000;
  return 20 * Math.ceil((cents / dumpCentsPerTon) * (POUNDS_PER_TON / 20));
}

function spoilWaitingJobs(context: Context) {
  const { db } = context;
  const waiting = new Set(
    selectJobs(db)
      .where(and(awaitsBilling, lt(jobs.completedAt, context.now.toISOString())))
      .orderBy(desc(jobs.serviceDate))
      .all()
      .filter((job) => !isScrapLoad(job)),
  );
  const take = (job?: JobRow) => job && waiting.delete(job) && job;
  const those = (test: (job: JobRow) => unknown) => [...waiting].filter(test);
  const isOnAccount = (job: JobRow) => job.paymentMethod === 'bill-account';
  const extraTons = (job: JobRow) => lineOfKind(billLinesOf(db, job), 'extra-tons')?.cents ?? 0;

  // A newcomer was promised a flat price, and filled the box with something heavy.
  const [heavy] = those((job) => job.type !== 'exchange')
    .map((job) => ({ job, weightLbs: ruinousWeight(db, job) }))
    .filter(({ weightLbs }) => weightLbs <= HEAVIEST_LBS)
    .toSorted((one, other) => one.weightLbs - other.weightLbs);
  if (heavy && take(heavy.job))
    saveJob(context, heavy.job, { weightLbs: heavy.weightLbs, typedTerms: { includedLbs: null } });

  const waived = take(
    those(extraTons)
      .filter(isOnAccount)
      .toSorted((one, other) => extraTons(other) - extraTons(one))[0],
  );
  if (waived) {
    const { job, account } = draftOf(db, waived);
    const lines = billLinesOf(db, waived).map((line) =>
      line.kind === 'extra-tons' ? { kind: line.kind, cents: 0 } : line,
    );
    const taxed = finishBill(job, lines, account).lines;
    approveCharges(context, waived.id, { billingMethod: 'account', lines: taxed, notes: 'The load was rained on' }, []);
  }

  const unweighed = take(those(extraTons)[0]);
  if (unweighed) saveJob(context, unweighed, { weightLbs: null, scaleTicketNumber: null });

  const unpriced = take(those((job) => job.type === 'drop-off' && isOnAccount(job))[0]);
  if (unpriced) saveJob(context, unpriced, { priceCents: null });
}

export function seedMoneyLeft(seeding: Context) {
  // On the hour, so that the same command makes the same jobs.
  const context = { ...seeding, now: new Date(new Date(seeding.now).setUTCMinutes(0, 0, 0)) };
  forgetToInvoiceAgain(context);
  liftDailyRate(context);
  spoilWaitingJobs(context);
}
