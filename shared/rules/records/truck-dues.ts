import { daysBetween } from '../../values/dates.ts';
import { daysOfMonth, startOfMonthAfter } from '../../values/periods.ts';
import { dueStates, type DueState } from '../../values/truck-kinds.ts';

export const usualWarning = { warnDays: 30, warnMiles: 500 };

/** Only to put miles and days in one order. */
const USUAL_MILES_A_DAY = 100;

type When = { dueDay: string | null; dueMiles: number | null };
type Warning = typeof usualWarning;
type Repeat = { everyMonths: number | null; everyMiles: number | null; keepsDate: boolean };
type Standing = { state: DueState; daysLeft: number | null; milesLeft: number | null };

/** On the day or at the mile itself, it is due and not yet overdue. */
export function stateOf(left: number | null, warnAt: number): DueState {
  if (left === null || left > warnAt) return 'later';
  return left < 0 ? 'overdue' : 'soon';
}

export function standingOf(due: When & Warning, today: string, miles: number | undefined): Standing {
  const daysLeft = due.dueDay === null ? null : daysBetween(today, due.dueDay);
  const milesLeft = due.dueMiles === null || miles === undefined ? null : due.dueMiles - miles;
  const states = [stateOf(daysLeft, due.warnDays), stateOf(milesLeft, due.warnMiles)];
  return { state: dueStates.find((state) => states.includes(state)) ?? 'later', daysLeft, milesLeft };
}

const daysUntil = ({ daysLeft, milesLeft }: Standing) =>
  Math.min(daysLeft ?? Number.MAX_SAFE_INTEGER, (milesLeft ?? Infinity) / USUAL_MILES_A_DAY);

export const byUrgency = (first: Standing, second: Standing) =>
  dueStates.indexOf(first.state) - dueStates.indexOf(second.state) || daysUntil(first) - daysUntil(second);

/** The end of a month stays the end of a month. */
function addMonths(day: string, months: number) {
  const { to: lastDay } = daysOfMonth(startOfMonthAfter(day, months));
  const sameDay = lastDay.slice(0, 8) + day.slice(8);
  return day === daysOfMonth(day).to || sameDay > lastDay ? lastDay : sameDay;
}

function nextDay({ dueDay, keepsDate }: When & Repeat, everyMonths: number, doneDay: string) {
  if (!keepsDate || dueDay === null) return addMonths(doneDay, everyMonths);
  let months = everyMonths;
  while (addMonths(dueDay, months) <= doneDay) months += everyMonths;
  return addMonths(dueDay, months);
}

/** Undefined for one that does not repeat. */
export function nextDue(due: When & Repeat, done: { day: string; miles: number | null }): When | undefined {
  const fromMiles = done.miles ?? due.dueMiles;
  const dueDay = due.everyMonths === null ? null : nextDay(due, due.everyMonths, done.day);
  const dueMiles = due.everyMiles === null || fromMiles === null ? null : fromMiles + due.everyMiles;
  return dueDay === null && dueMiles === null ? undefined : { dueDay, dueMiles };
}
