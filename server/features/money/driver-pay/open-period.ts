// The period after the last closed one. Nothing of it is stored: its lines are worked out each time.
import { createHash } from 'node:crypto';
import { and, count, eq, isNotNull, lte, max, not } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { jobLines, lacksDriver } from '#shared/rules/money/driver-pay/job-lines.ts';
import { firstPeriod, MAX_PERIOD_DAYS, periodAfter, type PayDays } from '#shared/rules/money/driver-pay/periods.ts';
import { firstPaidDay } from '#shared/rules/money/driver-pay/rates.ts';
import { daysBetween, usDate } from '#shared/values/dates.ts';
import { totalCents } from '#shared/values/money.ts';
import type { PayCause } from '#shared/values/pay-kinds.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import {
  isUnpaidAdjustment,
  payAdjustments,
  payLines,
  payPeriods,
  type PayLineRow,
} from '#server/db/schema/driver-pay.ts';
import { isHistory, jobs } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import { rateCardsOf } from './rate-cards.ts';
import { driverOfWork, servedIn, workToPay } from './read-work.ts';
import { lastClosedPeriod } from './rechecks.ts';

/** Undefined until there are rates. */
export function proposedDays(db: Db) {
  const last = lastClosedPeriod(db);
  if (last) return periodAfter(last);
  const firstDay = firstPaidDay(rateCardsOf(db));
  return firstDay ? firstPeriod(firstDay) : undefined;
}

export const isDriverPayInUse = (db: Db) => proposedDays(db) !== undefined;

export function requireOpenDays(db: Db, to?: string | null): PayDays {
  const proposed = proposedDays(db);
  if (!proposed) throw new AppError('not_configured', { reason: 'driverPay.problems.ratesFirst' });
  if (!to) return proposed;
  const { from } = proposed;
  if (to < from || daysBetween(from, to) >= MAX_PERIOD_DAYS) {
    const values = { date: usDate(from), days: MAX_PERIOD_DAYS };
    throw invalidField('to', { key: 'driverPay.problems.periodLength', values });
  }
  return { from, to };
}

const blanks = { jobId: null, adjustmentId: null, kind: null, rate: null, haulCents: null, problem: null, cause: null };

function adjustmentLines(db: Db, through: string) {
  return db
    .select()
    .from(payAdjustments)
    .where(and(isUnpaidAdjustment, lte(payAdjustments.day, through)))
    .all()
    .map(({ id, driverId, day, cents, reason }) => {
      return { ...blanks, adjustmentId: id, driverId, day, description: reason, earnedCents: cents, cents };
    });
}

type Line = Omit<PayLineRow, 'driverName'>;

function carryLine(cause: PayCause, driverId: number, day: string, cents: number): Line {
  return { ...blanks, cause, driverId, day, description: '', earnedCents: cents, cents };
}

function broughtForward(db: Db, day: string) {
  const lastPeriodId = db.select({ id: max(payPeriods.id) }).from(payPeriods);
  return db
    .select()
    .from(payLines)
    .where(and(eq(payLines.periodId, lastPeriodId), eq(payLines.cause, 'carried-over')))
    .all()
    .map(({ driverId, cents }) => carryLine('brought-forward', driverId, day, -cents));
}

/** No payroll service takes pay below zero, so the next period deducts what this one cannot. */
const carriedOver = (lines: Line[], day: string) =>
  [...Map.groupBy(lines, (line) => line.driverId)].flatMap(([driverId, own]) =>
    totalCents(own) < 0 ? carryLine('carried-over', driverId, day, -totalCents(own)) : [],
  );

const inOrder = (first: Line, second: Line) =>
  first.day.localeCompare(second.day) ||
  (first.jobId ?? 0) - (second.jobId ?? 0) ||
  (first.adjustmentId ?? 0) - (second.adjustmentId ?? 0) ||
  first.driverId - second.driverId;

/** Of the figures alone, so that a corrected name does not stand in the way of closing. */
function stampOf({ from, to }: PayDays, lines: PayLineRow[]) {
  const figures = lines.map((line) => [line.driverId, line.jobId, line.adjustmentId, line.cents, line.problem]);
  return createHash('sha256')
    .update(JSON.stringify([from, to, figures]))
    .digest('base64url');
}

export function draftPeriod(db: Db, days: PayDays) {
  const terms = { cards: rateCardsOf(db), days };
  const people = db.select({ id: users.id, name: users.name }).from(users).all();
  const names = new Map(people.map(({ id, name }) => [id, name]));
  const work = workToPay(db, days);

  const ofJobs = work.flatMap(({ id, description, job, paid }) =>
    jobLines(job, paid, terms).map((line) => ({ ...line, jobId: id, adjustmentId: null, description })),
  );
  const due = [...ofJobs, ...broughtForward(db, days.from), ...adjustmentLines(db, days.to)].toSorted(inOrder);
  const lines = [...due, ...carriedOver(due, days.to)].map((line): PayLineRow => ({
    ...line,
    driverName: names.get(line.driverId) ?? '',
  }));
  const jobsWithoutDriver = work.filter(({ job }) => lacksDriver(job, terms)).map(({ id }) => id);
  return { lines, jobsWithoutDriver, stamp: stampOf(days, lines) };
}

/** The drivers' jobs, up to that day, that fall after the last closed period. */
export function payWorkNotClosed({ db }: Context, through: string) {
  const [open, firstDay] = [proposedDays(db), firstPaidDay(rateCardsOf(db))];
  if (!open || !firstDay) return 0;
  const days = { from: open.from > firstDay ? open.from : firstDay, to: through };
  const isOwed = and(servedIn(days), not(isHistory), isNotNull(driverOfWork));
  return db.select({ count: count() }).from(jobs).where(isOwed).get()?.count ?? 0;
}
