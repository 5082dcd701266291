import type { billingCycles } from '../../values/account-kinds.ts';
import { addDays } from '../../values/dates.ts';
import { startOfMonthAfter, startOfWeek } from '../../values/periods.ts';

/** Until this day, a charge that was approved on `day` is simply waiting for its cycle's bill run. */
export function lastDayToInvoice(cycle: (typeof billingCycles)[number], day: string) {
  if (cycle === 'per-job') return addDays(day, 7);
  // The end of the following week, or the 10th of the following month.
  if (cycle === 'weekly') return addDays(startOfWeek(day), 13);
  return addDays(startOfMonthAfter(day, 1), 9);
}
