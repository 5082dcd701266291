// One driver's stops as a route: the started ones are followed to their end, and the truck goes on from there.
import type { Route, Task, Truck, Visit } from '#shared/rules/dispatch/planning/day.ts';
import { explainRoute } from '#shared/rules/dispatch/planning/explain-route.ts';
import { loadAfter, trips } from '#shared/rules/dispatch/planning/trips.ts';
import { routeOf } from '#shared/rules/dispatch/route-order.ts';
import type { Point } from '#shared/values/coordinates.ts';
import type { Day } from './read-day.ts';
import type { Stop } from './read-stops.ts';

export type DriverRoute = Route & {
  /** All of the driver's open stops, in the board's order. */
  stops: Stop[];
  /** Where the truck was before its started stops. */
  setOut: Truck['start'];
  underWay: Visit[];
};

/** The places of a stop, in the order that they are driven to. */
export function placesOf({ kind, site, destination }: Task, { dump }: Visit): Point[] {
  if (dump) return trips[kind].endsAt === 'site' ? [site, dump.dump.point, site] : [site, dump.dump.point];
  return destination ? [site, destination] : [site];
}

export function driverRoute(day: Day, driverId: number): DriverRoute {
  const { ground, shift, now, minuteAt } = day;
  const stops = routeOf(day.stops, driverId);
  const started = stops.filter(({ isStarted }) => isStarted);
  const { point = ground.yard, load = null, since } = day.trucks.get(driverId) ?? {};
  const truckAt = (start: Truck['start'], workedUntil: number | null) => ({
    driverId,
    start,
    shiftEnd: shift.start + shift.minutes,
    workedMinutes: Math.max(0, (workedUntil ?? 0) - shift.start),
  });

  // A driver who is at work already does not wait for the shift.
  const isAtWork = since !== undefined || started.length > 0;
  const earliest = now !== null && isAtWork ? now : Math.max(now ?? 0, shift.start);
  let workedUntil = since ? minuteAt(since) : null;
  const startedAt = started[0]?.startedAt ? minuteAt(started[0].startedAt) : null;
  const setOut = { point, load, minute: Math.min(earliest, Math.max(startedAt ?? earliest, workedUntil ?? 0)) };

  let start = setOut;
  const underWay: Visit[] = [];
  for (const { task, haul } of started) {
    // A driver who starts a stop ahead of its window is not going to wait for it.
    const tasks = task && [{ ...task, window: { ...task.window, from: 0 } }];
    const story = tasks && explainRoute(ground, { truck: truckAt(start, null), tasks });
    const visit = story?.visits[0];
    if (!task || !visit) {
      start = { ...start, load: loadAfter(haul, start.load) };
      continue;
    }
    workedUntil = Math.max(visit.ends, earliest);
    underWay.push({ ...visit, ends: workedUntil });
    start = { point: placesOf(task, visit).at(-1) ?? task.site, load: story.load, minute: workedUntil };
  }

  return {
    truck: truckAt({ ...start, minute: Math.max(start.minute, earliest) }, workedUntil),
    tasks: stops.flatMap(({ task, isStarted }) => (task && !isStarted ? task : [])),
    stops,
    setOut,
    underWay,
  };
}
