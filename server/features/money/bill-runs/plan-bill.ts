// What one customer gets from a run. It only reads, so the preview and the run cannot differ.
import type { Db } from '#server/db/connection.ts';
import { centsOfItems, waitingItemsOf, type NewItem } from '#server/features/money/books/index.ts';
import { factsOf } from '#server/features/money/invoices/index.ts';
import { rentItemsDue } from '#server/features/money/rents/index.ts';
import { accountOf } from '#server/features/records/customers/index.ts';

export type Period = { through: string; extraDays: boolean };

const invoiceKeys = {
  customer: () => null,
  site: ({ siteId }: NewItem) => siteId ?? null,
  po: ({ facts }: NewItem) => facts?.poNumber?.toUpperCase() ?? null,
};

const byDay = (one: NewItem, other: NewItem) => one.day.localeCompare(other.day);

export function planBill(db: Db, customerId: number, period: Period) {
  const { invoiceBy, poRequired } = accountOf(db, customerId);
  const rent = rentItemsDue(db, customerId, period);
  const due: NewItem[] = [...waitingItemsOf(db, customerId).filter(({ day }) => day <= period.through), ...rent.items];

  // A job's tax was approved with it. That of rent is worked out now, and would be short.
  const lacksZip = ({ id, siteId }: NewItem) =>
    !id && rent.problems.some((problem) => problem.kind === 'no-zip' && problem.siteId === siteId);
  const lacksPo = (item: NewItem) => poRequired && !item.facts?.poNumber && centsOfItems([item]) > 0;

  const goesByPo = poRequired || invoiceBy === 'po';
  const charges = due
    .filter((item) => centsOfItems([item]) >= 0)
    .map((item) => (goesByPo ? { ...item, facts: factsOf(db, item) } : item))
    .toSorted(byDay);
  const ready = charges.filter((item) => !lacksPo(item) && !lacksZip(item));
  const groups = [...Map.groupBy<unknown, NewItem>(ready, invoiceKeys[invoiceBy]).values()];

  return {
    invoices: groups.filter((items) => centsOfItems(items) > 0),
    /** Nobody gets an invoice for $0. */
    free: groups.filter((items) => centsOfItems(items) === 0).flat(),
    credits: due.filter((item) => centsOfItems([item]) < 0),
    withoutPo: charges.filter(lacksPo),
    withoutZip: charges.filter(lacksZip),
  };
}
export type BillPlan = ReturnType<typeof planBill>;
