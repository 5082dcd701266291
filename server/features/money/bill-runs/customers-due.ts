// Whom a run looks at. What each one gets is read again when their turn comes.
import { and, eq, lte, sql } from 'drizzle-orm';
import type { BillRunInput } from '#shared/schemas/money/bill-runs.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { bookItems, isWaitingItem } from '#server/db/schema/books.ts';
import { customers } from '#server/db/schema/customers.ts';
import { awaitsBilling, jobs } from '#server/db/schema/jobs.ts';
import { customersWithRentDue } from '#server/features/money/rents/index.ts';
import { accountOf } from '#server/features/records/customers/index.ts';
import type { Period } from './plan-bill.ts';

const BATCH_SIZE = 200;
const through = sql.placeholder('through');

const statements = prepared((db) => ({
  customer: db
    .select({ id: customers.id, name: customers.name, key: customers.nameKey, mergedIntoId: customers.mergedIntoId })
    .from(customers)
    .where(eq(customers.id, sql.placeholder('id')))
    .prepare(),
  waiting: db
    .selectDistinct({ id: bookItems.customerId })
    .from(bookItems)
    .where(and(isWaitingItem, lte(bookItems.day, through)))
    .prepare(),
  unapproved: db
    .select({ id: jobs.id, customerId: jobs.customerId, day: jobs.serviceDate })
    .from(jobs)
    .where(
      and(
        awaitsBilling,
        sql`(jobs.service_date, jobs.id) > (${sql.placeholder('day')}, ${sql.placeholder('id')})`,
        lte(jobs.serviceDate, through),
      ),
    )
    .orderBy(jobs.serviceDate, jobs.id)
    .limit(BATCH_SIZE)
    .prepare(),
}));

export type DueCustomer = { id: number; name: string; key: string };

/** The customer, or the one that a merge has since made of them. */
export function presentCustomer(db: Db, id: number): DueCustomer | undefined {
  const customer = statements(db).customer.get({ id });
  return customer?.mergedIntoId ? presentCustomer(db, customer.mergedIntoId) : customer;
}

export const customersWaiting = (db: Db, period: Period) =>
  statements(db)
    .waiting.all(period)
    .map(({ id }) => id);

export const customersDue = (db: Db, period: Period) =>
  new Set([...customersWaiting(db, period), ...customersWithRentDue(db, period)]);

/** Finished work that nobody has approved, the oldest first, a batch at a time. */
export function* unapprovedJobs(db: Db, period: Period) {
  let after: { id: number; day: string | null } | undefined = { id: 0, day: '' };
  while (after) {
    const batch = statements(db).unapproved.all({ ...period, ...after });
    yield* batch;
    after = batch.at(BATCH_SIZE - 1);
  }
}

/** Gives the test of whether the request takes a customer in. */
export function choiceOf(db: Db, { cycles, customerIds, exceptCustomerIds }: BillRunInput) {
  const [only, except] = [customerIds && new Set(customerIds), new Set(exceptCustomerIds)];
  return (id: number) =>
    (only?.has(id) ?? true) && !except.has(id) && (cycles?.includes(accountOf(db, id).billingCycle) ?? true);
}
