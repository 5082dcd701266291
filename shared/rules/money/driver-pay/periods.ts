import { addDays, daysBetween } from '#shared/values/dates.ts';
import { daysOfMonth } from '#shared/values/periods.ts';

/** Both days are in the period. */
export type PayDays = { from: string; to: string };

/** A quarter. It bounds the work that one request reads. */
export const MAX_PERIOD_DAYS = 92;
/** How far back a rate may be dated, changed or removed. A slip in the year must not make all history owed. */
export const MAX_BACKDATING_DAYS = 366;

const dayOfMonth = (day: string) => Number(day.slice(8));

/** A week, until one is closed. */
export const firstPeriod = (from: string): PayDays => ({ from, to: addDays(from, 6) });

/** As long as the last: a month after a month, half a month after a half, and otherwise as many days. */
export function periodAfter(last: PayDays): PayDays {
  const from = addDays(last.to, 1);
  const length = daysBetween(last.from, from);
  const [start, nextStart] = [dayOfMonth(last.from), dayOfMonth(from)];
  const endOfMonth = daysOfMonth(from).to;

  if (start === nextStart && start <= 28 && length <= 31) return { from, to: addDays(endOfMonth, start - 1) };
  if (start === 1 && length === 15) return { from, to: endOfMonth };
  if (start === 16 && nextStart === 1 && length <= 16) return { from, to: addDays(from, 14) };
  return { from, to: addDays(from, length - 1) };
}
