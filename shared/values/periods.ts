import { addDays } from './dates.ts';

export const startOfMonth = (day: string) => `${day.slice(0, 7)}-01`;

/** Weeks start on Sunday, as on a US calendar. */
export const startOfWeek = (day: string) => addDays(day, -new Date(day).getUTCDay());

/** The first day of the month that lies some months after the day's own. */
export function startOfMonthAfter(day: string, months: number) {
  const start = new Date(startOfMonth(day));
  start.setUTCMonth(start.getUTCMonth() + months);
  return start.toISOString().slice(0, 10);
}

/** The first and last day of a month like `2027-03`. */
export const daysOfMonth = (month: string) => ({
  from: startOfMonth(month),
  to: addDays(startOfMonthAfter(month, 1), -1),
});

export const namedPeriods = ['this-month', 'last-month', 'last-12-months', 'this-year', 'last-year', 'all'] as const;

/** The first and last day of a period. A blank end is open. */
export function daysOfPeriod(period: (typeof namedPeriods)[number], today: string) {
  const year = Number(today.slice(0, 4));
  return {
    'this-month': { from: startOfMonth(today), to: today },
    'last-month': { from: startOfMonthAfter(today, -1), to: addDays(startOfMonth(today), -1) },
    'last-12-months': { from: startOfMonthAfter(today, -11), to: today },
    'this-year': { from: `${year}-01-01`, to: today },
    'last-year': { from: `${year - 1}-01-01`, to: `${year - 1}-12-31` },
    all: { from: '', to: '' },
  }[period];
}

/** Every month from the first to the last, as `2027-03`. */
export function monthsBetween(first: string, last: string) {
  const months: string[] = [];
  for (let month = first; month <= last; month = startOfMonthAfter(month, 1).slice(0, 7)) months.push(month);
  return months;
}
