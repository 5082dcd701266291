// What a bill run asks for. It only reads, and works by difference: once its items are issued, nothing more is due.
import type { Db } from '#server/db/connection.ts';
import { boxesToLookAt, extraDaysItems } from './extra-days-items.ts';
import { allRents, rentsOf } from './find-rents.ts';
import { changesDue, rentItems } from './rent-items.ts';
import type { DueOptions } from './rentals.ts';
import type { Due } from './site-charges.ts';

/** One step for each rent and box, so that a caller can pause. A step gives a customer who has something due, or null. */
export function* lookForRentDue(db: Db, options: DueOptions) {
  const found = new Set<number>();
  function look(customerId: number, due: () => unknown[]) {
    if (found.has(customerId) || due().length === 0) return null;
    found.add(customerId);
    return customerId;
  }
  for (const rent of allRents(db)) yield look(rent.customerId, () => changesDue(db, rent, options.through));
  for (const box of boxesToLookAt(db, options))
    yield look(box.customerId, () => extraDaysItems(db, box, options).items);
}

export const customersWithRentDue = (db: Db, options: DueOptions) =>
  [...lookForRentDue(db, options)].filter((id) => id !== null);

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
