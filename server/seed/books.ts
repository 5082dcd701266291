import type { BillLine } from '#shared/rules/money/draft-bill.ts';
// Keeps the books as the history is written, a day at a time.
import { taxedSales } from '#shared/rules/money/sales-tax.ts';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { addDays } from '#shared/values/dates.ts';
import { totalCents } from '#shared/values/money.ts';
import type { Actor, Context } from '../context.ts';
import { rowInserter } from '../db/row-inserter.ts';
import { billRuns } from '../db/schema/books.ts';
import { collections } from '../db/schema/field-work.ts';
import { rents } from '../db/schema/rents.ts';
import { customersDue, issueBill, planBill } from '../features/money/bill-runs/index.ts';
import { addWaitingItem, type NewItem } from '../features/money/books/index.ts';
import { moneyMethodFor } from '../features/money/payments/index.ts';
import { accountOf } from '../features/records/customers/index.ts';
import type { WorkDay } from './calendar.ts';
import { createDice } from './dice.ts';
import type { SeededJob } from './job-row.ts';
import { planPayment, type Plan } from './payers.ts';
import type { Order } from './rentals.ts';
import type { Sale } from './sale.ts';
import { spotSeller, type SpotPayment } from './spot-sales.ts';

const RENT_COUNT = 6;
/** In working days: rents begin within the last year, however long the history is. */
const OLDEST_RENT = 280;

type Work = { jobId: number; job: SeededJob; order: Order; sale: Sale };

function itemOf({ jobId, job, order, sale }: Work, day: string, lines: BillLine[]): NewItem {
  return {
    kind: 'job',
    jobId,
    siteId: job.siteId,
    day,
    lines,
    taxes: taxedSales(lines, sale.account.taxes ?? []),
    exemptCents: sale.account.isTaxExempt ? totalCents(lines) : 0,
    // The ledger, which would know these, is built last.
    facts: { size: order.size?.size, material: sale.materialName },
  };
}

const factsOf = ({ job, order }: Work) => ({
  siteName: order.site?.siteName ?? undefined,
  address: order.site?.address,
  poNumber: order.site?.poNumber ?? undefined,
  jobType: job.type,
  isDryRun: job.outcome === 'dry-run' || undefined,
  ticketNumber: job.scaleTicketNumber ?? undefined,
  weightLbs: job.weightLbs ?? undefined,
});

/** What the driver collected, and the rest as the clerk recorded it. */
function paymentsOf(job: SeededJob, collectionId: number | undefined) {
  const method = moneyMethodFor(job.paymentMethod ?? null);
  const collected = job.collectedCents ?? 0;
  const payments: SpotPayment[] = [
    { cents: -collected, method, cause: 'collected', collectionId },
    { cents: collected - (job.billedCents ?? 0), method, cause: 'approved', reference: job.creditCardReference },
  ];
  return payments.filter(({ cents }) => cents < 0);
}

export function createBookkeeper(context: Context, clerk: Actor) {
  const { db } = context;
  const dice = createDice(1494);
  const insertCollection = rowInserter(db, collections);
  const sellOnTheSpot = spotSeller(db, clerk.id);
  const agenda = new Map<string, Parameters<Plan>[1][]>();
  const plan: Plan = (day, work) => void agenda.set(day, [...(agenda.get(day) ?? []), work]);
  let nextDay: string | undefined;
  let rentCount = 0;

  function runBills(then: Context, through: string, cycle?: 'weekly') {
    const [period, createdAt] = [{ through, extraDays: false }, then.now.toISOString()];
    const run = { through, date: through, createdAt, finishedAt: createdAt, createdById: clerk.id };
    let billRunId: number | undefined;
    for (const customerId of customersDue(db, period)) {
      if (cycle && accountOf(db, customerId).billingCycle !== cycle) continue;
      billRunId ??= db.insert(billRuns).values(run).returning().get().id;
      issueBill(then, { customerId, date: through, billRunId }, planBill(db, customerId, period));
      planPayment(dice, plan, customerId, through);
    }
  }

  /** Last month is billed on the 5th, and last week on Wednesday. */
  function doOfficeWork(day: string) {
    const then = { ...context, actor: clerk, now: new Date(`${day}T15:00:00Z`) };
    if (day.endsWith('-05')) runBills(then, addDays(day, -5));
    if (then.now.getUTCDay() === 3) runBills(then, addDays(day, -4), 'weekly');
    for (const work of agenda.get(day) ?? []) work(then, day);
    agenda.delete(day);
  }

  return {
    /** Does the office's work of the days before this one, up to the day before yesterday. */
    reach({ day, age }: WorkDay) {
      for (nextDay ??= day; age > 0 && nextDay < day; nextDay = addDays(nextDay, 1)) doOfficeWork(nextDay);
    },

    enter(work: Work, lines?: BillLine[]) {
      const { jobId, job } = work;
      const { customerId, serviceDate, collectedCents: cents, completedAt: at, reconciledAt, billingMethod } = job;
      const collected = { jobId, driverId: job.completedById, method: job.paymentMethod, isOnJob: true };
      const collectionId =
        cents && at ? insertCollection({ cents, collectedAt: at, receivedAt: at, ...collected }) : undefined;
      if (!lines || !customerId || !serviceDate || !reconciledAt) return;

      const item = itemOf(work, serviceDate, lines);
      if (billingMethod === 'account') addWaitingItem(db, customerId, item);
      if (billingMethod === 'paid' || billingMethod === 'credit-card') {
        item.facts = { ...factsOf(work), ...item.facts };
        sellOnTheSpot(customerId, item, paymentsOf(job, collectionId), reconciledAt);
      }
    },

    /** A few delivered boxes stay for good. Says whether this one does. */
    putOnRent({ type, customer, site, size }: Order, { day, age }: WorkDay) {
      const isWanted = rentCount < RENT_COUNT && age > 1 && age < OLDEST_RENT;
      if (!isWanted || type !== 'drop-off' || customer?.paymentMethod !== 'bill-account' || !site || !size)
        return false;
      const period = ++rentCount % 3 === 0 ? '28-days' : 'month';
      const timing = rentCount % 2 === 0 ? 'advance' : 'arrears';
      const box = { siteId: site.id, size: size.size, sizeKey: sizeKey(size.size) };
      db.insert(rents)
        .values({ ...box, cents: 30_000, period, timing, fromDay: day, createdAt: `${day}T15:00:00.000Z` })
        .run();
      return true;
    },
  };
}
export type Bookkeeper = ReturnType<typeof createBookkeeper>;
