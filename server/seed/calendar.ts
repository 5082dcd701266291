import { addDays } from '#shared/values/dates.ts';

const JOBS_A_DAY = 80;
const BOOKED_AHEAD = [45, 24, 12, 6, 3];

/** `age` is in working days: 0 is today, and a negative one is still to come. */
export type WorkDay = { day: string; age: number; jobCount: number };

const isSunday = (day: string) => new Date(day).getUTCDay() === 0;

function nextWorkingDay(day: string, step: 1 | -1) {
  const next = addDays(day, step);
  return isSunday(next) ? addDays(next, step) : next;
}

/** Spreads the jobs over days, oldest first. More jobs reach further back; today and the days ahead stay the same. */
export function planCalendar(jobCount: number, today: string): WorkDay[] {
  const openCount = BOOKED_AHEAD.reduce((sum, count) => sum + count, JOBS_A_DAY);
  // A tiny company still gets a history, so that it has boxes to pick up.
  const scale = Math.min(1, jobCount / 2 / openCount);

  const days: WorkDay[] = [{ day: today, age: 0, jobCount: Math.ceil(JOBS_A_DAY * scale) }];
  let day = today;
  for (const [index, count] of BOOKED_AHEAD.entries()) {
    day = nextWorkingDay(day, 1);
    days.push({ day, age: -1 - index, jobCount: Math.floor(count * scale) });
  }

  let left = days.reduce((rest, planned) => rest - planned.jobCount, jobCount);
  day = today;
  for (let age = 1; left > 0; age++, left -= JOBS_A_DAY) {
    day = nextWorkingDay(day, -1);
    days.push({ day, age, jobCount: Math.min(left, JOBS_A_DAY) });
  }
  return days.toSorted((first, second) => second.age - first.age);
}
