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

const AVERAGE_MONTH = 365.25 / 12;

const daysApart = {
  weekly: 7,
  biweekly: 14,
  // Rounding 3.5 down at each date gives gaps of 3 and 4 days in turn.
  'twice-weekly': 3.5,
  monthly: 30,
  'monthly-date': AVERAGE_MONTH,
  'monthly-weekday': AVERAGE_MONTH,
  quarterly: 90,
};

export const usualGap = ({ frequency, customDays }: Recurrence) =>
  frequency === 'custom' ? (customDays ?? 1) : daysApart[frequency];

export const dayOfMonth = (day: string) => Number(day.slice(8));

/** 1 for a month's first Monday, say, and 5 for its fifth, which stands for the last. */
export const weekOfMonth = (day: string) => Math.ceil(dayOfMonth(day) / 7);

/** The date of a series that comes a number of turns after its start, whatever its end. */
function dateOfTurn(rule: Recurrence, turn: number) {
  const { frequency, startDate } = rule;
  if (frequency !== 'monthly-date' && frequency !== 'monthly-weekday') {
    return addDays(startDate, Math.floor(turn * usualGap(rule)));
  }

  const start = new Date(startDate);
  const firstOf = (months: number) =>
    new Date(Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + months)).toISOString().slice(0, 10);
  const first = firstOf(turn);
  const length = daysBetween(first, firstOf(turn + 1));
  if (frequency === 'monthly-date') return addDays(first, Math.min(dayOfMonth(startDate), length) - 1);

  const offset = ((start.getUTCDay() - new Date(first).getUTCDay() + 7) % 7) + 7 * (weekOfMonth(startDate) - 1);
  return addDays(first, offset < length ? offset : offset - 7);
}

/** The last turn that falls on or before a day, or -1 before the start. */
function turnOn(rule: Recurrence, day: string) {
  let turn = Math.max(-1, Math.floor(daysBetween(rule.startDate, day) / usualGap(rule)) + 1);
  while (turn >= 0 && dateOfTurn(rule, turn) > day) turn -= 1;
  return turn;
}

/** The dates of a series that come after a day, in order. */
function* datesAfter(rule: Recurrence, day: string) {
  for (let turn = turnOn(rule, day) + 1; ; turn += 1) {
    const date = dateOfTurn(rule, turn);
    if (!isDay(date) || (rule.endDate !== null && date > rule.endDate)) return;
    yield date;
  }
}

/** The dates of a series after one day, up to and including another. */
export function datesBetween(rule: Recurrence, after: string, through: string) {
  return [...datesAfter({ ...rule, endDate: rule.endDate && rule.endDate < through ? rule.endDate : through }, after)];
}

/** The date of a series that is closest to a day, whatever its end. Of two, the earlier. */
export function nearestDate(rule: Recurrence, day: string) {
  const turn = Math.max(0, turnOn(rule, day));
  const [before, after] = [dateOfTurn(rule, turn), dateOfTurn(rule, turn + 1)];
  return daysBetween(before, day) <= daysBetween(day, after) ? before : after;
}

/** The earliest start after a day from which a series has the same dates as now, and more before them. */
export function earliestStart(rule: Recurrence, after: string) {
  const yearAhead = addDays(rule.startDate, 366);
  const datesFrom = (startDate: string) =>
    datesBetween({ ...rule, startDate, endDate: null }, rule.startDate, yearAhead).join();
  const starts: string[] = [];
  for (let turn = -1; dateOfTurn(rule, turn) > after; turn -= 1) starts.unshift(dateOfTurn(rule, turn));
  // February 28 is a date of a series on the 31st, but would start one on the 28th.
  return starts.find((start) => datesFrom(start) === datesFrom(rule.startDate)) ?? rule.startDate;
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
