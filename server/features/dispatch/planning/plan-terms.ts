// What binds one plan, beyond what the board's own routes go by.
import type { Task } from '#shared/rules/dispatch/planning/day.ts';
import type { PlanInput } from '#shared/schemas/dispatch/planning.ts';
import { dayOf, timeOf } from '#shared/values/dates.ts';
import { minuteOf } from '#shared/values/time-window.ts';
import type { Db } from '#server/db/connection.ts';
import { awaitedStops } from './box-order.ts';
import type { Day } from './read-day.ts';
import type { Stop } from './read-stops.ts';
import type { Scope } from './scope.ts';

const BOOKED_TIME_MINUTES = 60;

const withTask = (stop: Stop, changes: Partial<Task>): Stop => ({
  ...stop,
  task: stop.task && { ...stop.task, ...changes },
});

export function withTerms(db: Db, scope: Scope, { shiftMinutes, keepBookedTimes }: PlanInput): Scope {
  const { day, drivers } = scope;
  const timed = keepBookedTimes ? day.stops.map((stop) => withBookedTime(day, stop)) : day.stops;
  const workingIds = drivers.flatMap(({ id, isOff }) => (isOff ? [] : id));
  const stops = withBoxesInOrder(db, day, timed, workingIds).map((stop) =>
    isTodaysWork(day, stop) ? withTask(stop, { isPinned: true }) : stop,
  );
  const inScope = new Set(scope.stops.map(({ key }) => key));
  return {
    ...scope,
    day: { ...day, shift: { ...day.shift, minutes: shiftMinutes ?? day.shift.minutes }, stops },
    stops: stops.filter(({ key }) => inScope.has(key)),
  };
}

function withBookedTime({ date }: Day, stop: Stop) {
  // The time of a late stop has gone with its day.
  if (!stop.hasBookedTime || dayOf(stop.scheduledDate) !== date) return stop;
  const from = minuteOf(timeOf(stop.scheduledDate));
  return withTask(stop, { window: { from, to: from + BOOKED_TIME_MINUTES } });
}

/** A late stop is on tomorrow's board too, but its driver has it on the phone today. */
const isTodaysWork = ({ date, now }: Day, stop: Stop) =>
  now === null && stop.assignedDriverId !== null && dayOf(stop.scheduledDate) < date;

/** Stops for one box stay as the dispatcher gave them out. Until all have a driver, the later one is not planned. */
function withBoxesInOrder(db: Db, day: Day, stops: Stop[], workingIds: number[]) {
  const [kept, waiting] = [new Set<string>(), new Set<string>()];
  const asSearched = stops.map((stop) => withoutMissedWindow(day, stop));
  for (const [stop, awaited] of awaitedStops(db, asSearched)) {
    const ofOneBox = [stop, ...awaited];
    if (ofOneBox.some(({ assignedDriverId }) => !workingIds.includes(assignedDriverId ?? 0))) waiting.add(stop.key);
    else for (const { key } of ofOneBox) kept.add(key);
  }
  return stops.map((stop): Stop => {
    if (waiting.has(stop.key)) return { ...stop, task: null, waitsForBox: true };
    return kept.has(stop.key) ? withTask(stop, { isPinned: true }) : stop;
  });
}

/** A driver who is running late still has to go, so a window that has closed takes no stop off the routes. */
export function withoutMissedWindow({ now }: Day, stop: Stop) {
  if (!stop.task || stop.assignedDriverId === null || now === null || stop.task.window.to > now) return stop;
  return withTask(stop, { window: { ...stop.task.window, to: Infinity } });
}
