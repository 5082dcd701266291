// The checklist. Nothing is ticked by hand: each step counts what still waits, of the month or from before it.
import { and, count, eq, lt, lte, ne, type SQL } from 'drizzle-orm';
import { closingSteps, type ClosingStep } from '#shared/schemas/money/accounting.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import { toAmount, totalCents } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { bookItems, isWaitingItem } from '#server/db/schema/books.ts';
import { lateExtras } from '#server/db/schema/extras.ts';
import { awaitsBilling, isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { waitingWeights } from '#server/features/dispatch/conflicts/index.ts';
import { owedItemOf } from '#server/features/money/books/index.ts';
import { areCashUpsInUse, cashWithDrivers } from '#server/features/money/cash-ups/index.ts';
import { areDepositsInUse, undeposited } from '#server/features/money/deposits/index.ts';
import { isDriverPayInUse, maySeeDriverPay, payWorkNotClosed } from '#server/features/money/driver-pay/index.ts';
import { hasLandfillStatements, uncheckedLoads } from '#server/features/money/landfill-statements/index.ts';
import { customersWithRentDue } from '#server/features/money/rents/index.ts';
import type { Days } from './read-journal.ts';

type Waiting = { count: number; cents?: number };

const countJobs = (db: Db, where: SQL | undefined): Waiting =>
  db.select({ count: count() }).from(jobs).where(where).get() ?? { count: 0 };

function lateWork({ db, timeZone }: Context, { to }: Days): Waiting {
  const weights = waitingWeights(db).filter(({ job }) => (job.serviceDate ?? '') <= to && owedItemOf(db, job.id));
  const extras = db
    .select({ day: jobs.serviceDate, addedAt: lateExtras.addedAt })
    .from(lateExtras)
    .leftJoin(jobs, eq(jobs.id, lateExtras.jobId))
    .where(eq(lateExtras.status, 'waiting'))
    .all()
    .filter(({ day, addedAt }) => (day ?? dayAt(addedAt, timeZone)) <= to);
  return { count: weights.length + extras.length };
}

/** Billing a long rental's extra days so far is a choice, so they do not count. */
function customersToInvoice({ db }: Context, { to }: Days): Waiting {
  const waiting = db
    .selectDistinct({ id: bookItems.customerId })
    .from(bookItems)
    .where(and(isWaitingItem, lte(bookItems.day, to), ne(bookItems.cents, 0)))
    .all();
  const withRent = customersWithRentDue(db, { through: to, extraDays: false });
  return { count: new Set([...waiting.map(({ id }) => id), ...withRent]).size };
}

function cashOut(context: Context, { to }: Days): Waiting {
  const collected = cashWithDrivers(context, to);
  return { count: new Set(collected.map(({ driverId }) => driverId)).size, cents: totalCents(collected) };
}

/** False for a step that the company does not use. */
const waitingAt: Record<ClosingStep['id'], (context: Context, days: Days) => Waiting | false> = {
  finish: ({ db }, { to }) => countJobs(db, and(isOpenJob, lt(jobs.scheduledAt, addDays(to, 1)))),
  late: lateWork,
  landfill: (context, days) => hasLandfillStatements(context.db) && uncheckedLoads(context, days),
  approve: ({ db }, { to }) => countJobs(db, and(awaitsBilling, lte(jobs.serviceDate, to))),
  invoice: customersToInvoice,
  cashUp: (context, days) => areCashUpsInUse(context.db) && cashOut(context, days),
  deposit: (context, { to }) => areDepositsInUse(context.db) && undeposited(context, to),
  pay: (context, { to }) =>
    maySeeDriverPay(context) && isDriverPayInUse(context.db) && { count: payWorkNotClosed(context, to) },
};

export const stepsOf = (context: Context, days: Days): ClosingStep[] =>
  closingSteps.flatMap((id) => {
    const waiting = waitingAt[id](context, days);
    return waiting ? { id, count: waiting.count, amount: toAmount(waiting.cents ?? null) } : [];
  });
