// A series counts in calendar days, never in hours, so a change of the clocks cannot shift it.
import { addDays, daysBetween, isDay } from '../../values/dates.ts';
import type { RecurringFrequency } from '../../values/job-kinds.ts';

export const DAYS_AHEAD = 60;

export type Recurrence = {
  frequency: RecurringFrequency;
  customDays: number | null;
  startDate: string;
  /** Inclusive. */
  endDate: string | null;
};

// Rounding 3.5 down at each date gives gaps of 3 and 4 days in turn.
const daysApart = { weekly: 7, biweekly: 14, 'twice-weekly': 3.5, monthly: 30, quarterly: 90 };

/** The dates of a series that come after a day, in order. */
function* datesAfter({ frequency, customDays, startDate, endDate }: Recurrence, day: string) {
  const gap = frequency === 'custom' ? (customDays ?? 1) : daysApart[frequency];
  for (let turn = Math.max(0, Math.floor(daysBetween(startDate, day) / gap)); ; turn += 1) {
    const date = addDays(startDate, Math.floor(turn * gap));
    if (!isDay(date) || (endDate !== null && date > endDate)) return;
    if (date > day) yield date;
  }
}

/**
 * The dates after `madeThrough` that are due for a job: those of the next 60 days, and at least the next one.
 * Dates that went by without one are `missed`.
 */
export function dueDates(series: Recurrence & { madeThrough: string }, today: string) {
  const from = series.startDate > today ? series.startDate : today;
  const horizon = addDays(from, DAYS_AHEAD);
  const due: string[] = [];
  for (const date of datesAfter(series, series.madeThrough)) {
    if (date > horizon && (due.at(-1) ?? series.madeThrough) > from) break;
    due.push(date);
  }
  return { missed: due.filter((date) => date < today), upcoming: due.filter((date) => date >= today) };
}
