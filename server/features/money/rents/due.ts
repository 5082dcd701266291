// What a bill run asks for. It only reads, and works by difference: once its items are issued, nothing more is due.
import type { Db } from '#server/db/connection.ts';
import { boxesToLookAt, extraDaysItems } from './extra-days-items.ts';
import { allRents, rentsOf } from './find-rents.ts';
import { changesDue, rentItems } from './rent-items.ts';
import type { DueOptions } from './rentals.ts';
import type { Due } from './site-charges.ts';

export function customersWithRentDue(db: Db, options: DueOptions): number[] {
  const due = new Set<number>();
  for (const rent of allRents(db)) {
    if (!due.has(rent.customerId) && changesDue(db, rent, options.through).length > 0) due.add(rent.customerId);
  }
  for (const box of boxesToLookAt(db, options)) {
    if (!due.has(box.customerId) && extraDaysItems(db, box, options).items.length > 0) due.add(box.customerId);
  }
  return [...due];
}

/** Negative items are credits. `items` also has those that `problems` are about. */
export function rentItemsDue(db: Db, customerId: number, options: DueOptions): Due {
  const dues = [
    ...rentsOf(db, customerId).map((rent) => rentItems(db, rent, changesDue(db, rent, options.through))),
    ...boxesToLookAt(db, options, customerId).map((box) => extraDaysItems(db, box, options)),
  ];
  const problems = dues.flatMap((due) => due.problems);
  return {
    items: dues.flatMap(({ items }) => items),
    problems: [...new Map(problems.map((problem) => [`${problem.kind} ${problem.siteId}`, problem])).values()],
  };
}
