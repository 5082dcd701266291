// Cash-ups and deposits, week by week since last month began. One driver has forgotten to hand something in.
import { depositKinds } from '#shared/values/cash-kinds.ts';
import { addDays, dayAt, daysBetween } from '#shared/values/dates.ts';
import { fromAmount } from '#shared/values/money.ts';
import { daysOfPeriod } from '#shared/values/periods.ts';
import type { Context } from '../context.ts';
import { saveCashUp, startCashUps, waitingCollections } from '../features/money/cash-ups/index.ts';
import { saveDeposit, showUndeposited, startDeposits } from '../features/money/deposits/index.ts';
import { findCustomer } from '../features/records/customers/index.ts';
import { findJob } from '../features/work/jobs/index.ts';

const CARD_FEE = 0.029;
/** What the counts are off by, in turn. */
const MISCOUNTS = [0, 0, 0, -2000, 0, 0, 0, 0, 0, 500, 0];

function countDrivers(context: Context, date: string, exceptId?: number) {
  const { db } = context;
  const due = [...waitingCollections(context)].filter(
    ({ day, collection }) => day <= date && collection.id !== exceptId,
  );
  for (const [driverId, own] of Map.groupBy(due, (row) => row.driverId)) {
    const checks = own
      .filter(({ collection }) => collection.method === 'check')
      .map(({ collection: { id, jobId }, dueCents }) => {
        const payer = findCustomer(db, findJob(db, jobId ?? 0)?.customerId ?? 0)?.name;
        return { payer, reference: String(1000 + ((id * 37) % 9000)), amount: dueCents };
      });
    const collections = own.map(({ collection, dueCents }) => ({ id: collection.id, amount: dueCents }));
    const miscount = MISCOUNTS[(own[0]?.collection.id ?? 0) % MISCOUNTS.length] ?? 0;
    const cash = Math.max(0, sumOf(collections) - sumOf(checks) + miscount);
    saveCashUp(context, { driverId, date, cash, checks, collections, jobs: [] });
  }
}

const sumOf = (rows: { amount: number }[]) => rows.reduce((sum, { amount }) => sum + amount, 0);

function goToBank(context: Context, date: string) {
  for (const kind of depositKinds) {
    const { cashUps, entries } = showUndeposited(context.db, kind);
    const due = entries
      .filter((entry) => entry.date <= date)
      .map(({ id, amount }) => ({ id, amount: fromAmount(amount) }));
    if (cashUps.length + due.length === 0) continue;
    const fee = kind === 'credit-card' ? Math.round(sumOf(due) * CARD_FEE) : 0;
    saveDeposit(context, {
      kind,
      date,
      fee,
      cashUpIds: cashUps.map(({ id }) => id),
      entryIds: due.map(({ id }) => id),
    });
  }
}

export function seedCash(context: Context) {
  const today = dayAt(context.now, context.timeZone);
  const { from, to } = daysOfPeriod('last-month', today);
  startCashUps(context, from);
  startDeposits(context, from);
  const forgotten = [...waitingCollections(context)].findLast(({ day, dueCents }) => day <= to && dueCents > 0);

  const lastDay = addDays(today, -1);
  for (let weeks = Math.floor(daysBetween(from, lastDay) / 7); weeks >= 0; weeks--) {
    const date = addDays(lastDay, -7 * weeks);
    const then = { ...context, now: new Date(`${date}T23:00:00Z`) };
    countDrivers(then, date, forgotten?.collection.id);
    goToBank(then, date);
  }
}
