import { agingOf, bucketOf, standingOf, type Aging, type Standing } from '#shared/rules/money/aging.ts';
import type { AgingRecord, OpenEntryRecord } from '#shared/schemas/money/receivables.ts';
import { daysBetween } from '#shared/values/dates.ts';
import { toAmount } from '#shared/values/money.ts';
import { phoneDigits } from '#shared/values/phone.ts';
import { searchFilter } from '#shared/values/search.ts';
import type { Context } from '#server/context.ts';
import { prepared } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { customers } from '#server/db/schema/customers.ts';
import { openEntries, todayIn, type OpenEntry } from '#server/features/money/books/index.ts';

export type Reading = Pick<Context, 'db' | 'now' | 'timeZone'>;

const selectByName = prepared((db) =>
  db
    .select({ id: customers.id, name: customers.name, phone: customers.phone })
    .from(customers)
    .where(inJsonList(customers.id, 'ids'))
    .orderBy(customers.nameKey, customers.id)
    .prepare(),
);

/** Everyone with anything unpaid or unused on a day, by name. That may be someone who was deleted since. */
export function openAccounts(context: Reading, asOf?: string | null, customerId?: number) {
  const day = asOf ?? todayIn(context);
  const byCustomer = Map.groupBy(openEntries(context.db, { asOf, customerId }), (entry) => entry.customerId);
  return selectByName(context.db)
    .all({ ids: JSON.stringify([...byCustomer.keys()]) })
    .map((customer) => {
      const open = byCustomer.get(customer.id) ?? [];
      return { ...customer, open, aging: agingOf(open, day), standing: standingOf(open, day) };
    });
}
export type OpenAccount = ReturnType<typeof openAccounts>[number];

/** Those whose balance is above zero, by name. */
export const customersWhoOwe = (context: Reading, asOf: string) =>
  openAccounts(context, asOf)
    .filter(({ aging }) => aging.total > 0)
    .map(({ id, name, aging }) => ({ id, name, balanceCents: aging.total }));

export const agingSummary = (context: Reading, asOf?: string | null) =>
  toAgingRecord(agingOf(openEntries(context.db, { asOf }), asOf ?? todayIn(context)));

export function totalOwed(context: Reading, asOf?: string | null) {
  const day = asOf ?? todayIn(context);
  const byCustomer = Map.groupBy(openEntries(context.db, { asOf }), (entry) => entry.customerId);
  const standings = [...byCustomer.values()].map((open) => standingOf(open, day));
  const sumOf = (figure: keyof Standing) => toAmount(standings.reduce((sum, standing) => sum + standing[figure], 0));
  return {
    total: sumOf('balanceCents'),
    overdue: sumOf('overdueCents'),
    owingCustomers: standings.filter(({ balanceCents }) => balanceCents > 0).length,
    overdueCustomers: standings.filter(({ overdueCents }) => overdueCents > 0).length,
  };
}

/** Matches an account by its customer's name or phone. */
export function accountFilter(search: string) {
  const matches = searchFilter(search);
  return ({ name, phone }: OpenAccount) => matches([name, phoneDigits(phone ?? '')]);
}

export const columnOf = ({ cents, dueDate }: OpenEntry, day: string) => (cents > 0 ? bucketOf(dueDate, day) : 'credit');

export const toAgingRecord = (aging: Aging): AgingRecord => ({
  current: toAmount(aging.current),
  days1to30: toAmount(aging.days1to30),
  days31to60: toAmount(aging.days31to60),
  days61to90: toAmount(aging.days61to90),
  over90: toAmount(aging.over90),
  credit: toAmount(aging.credit),
  total: toAmount(aging.total),
});

export function toOpenEntryRecord(open: OpenEntry, day: string): OpenEntryRecord {
  const { customerId, totalCents, cents, ...entry } = open;
  return {
    ...entry,
    total: toAmount(totalCents),
    balance: toAmount(cents),
    daysOverdue: cents > 0 ? Math.max(0, daysBetween(entry.dueDate, day)) : 0,
    column: columnOf(open, day),
  };
}
