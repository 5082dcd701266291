// What a bill run asks for. It only reads, and works by difference: once its items are issued, nothing more is due.
import type { Db } from '#server/db/connection.ts';
import type { NewItem } from '#server/features/money/books/index.ts';
import { allRents, rentsOf } from './find-rents.ts';
import { changesDue, rentItems } from './rent-items.ts';

/** Without `extraDays` no more of them are charged, but those that were billed wrongly are still put right. */
export type DueOptions = { through: string; extraDays?: boolean };

/** Why an item should be held back. With a `jobId`, the PO is that job's, which delivered the box. */
export type RentProblem = { kind: 'no-zip' | 'no-po'; siteId: number; rentId?: number; jobId?: number };

export type Due = { items: NewItem[]; problems: RentProblem[] };

export function customersWithRentDue(db: Db, { through }: DueOptions): number[] {
  const due = new Set<number>();
  for (const rent of allRents(db)) {
    if (!due.has(rent.customerId) && changesDue(db, rent, through).length > 0) due.add(rent.customerId);
  }
  return [...due];
}

/** Negative items are credits. `items` also has those that `problems` are about. */
export function rentItemsDue(db: Db, customerId: number, { through }: DueOptions): Due {
  const dues = rentsOf(db, customerId).map((rent) => rentItems(db, rent, changesDue(db, rent, through)));
  return { items: dues.flatMap(({ items }) => items), problems: dues.flatMap(({ problems }) => problems) };
}
