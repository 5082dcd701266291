import type { Load, Visit } from '#shared/rules/dispatch/planning/day.ts';
import { explainRoute } from '#shared/rules/dispatch/planning/explain-route.ts';
import type { DayRoutes, RouteRecord } from '#shared/schemas/dispatch/planning.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { yardDumpsOn } from '#server/features/dispatch/yard-dumps/index.ts';
import { listDrivers } from '#server/features/platform/users/index.ts';
import { dumpsOn } from '#server/features/records/dump-sites/index.ts';
import { driverRoute, placesOf } from './driver-route.ts';
import { openRows } from './job-rows.ts';
import { missingSite, siteOf, type ListedDump } from './locate.ts';
import { readDay, type Day } from './read-day.ts';
import { stopKeyOf, type Stop } from './read-stops.ts';

export const inHundredths = (miles: number) => Math.round(miles * 100) / 100;

const emptyOf = (load: Load) => load && { size: load.size ?? null };

export function showRoutes(context: Context, date: string): DayRoutes {
  const day = readDay(context, date);
  if (!day) return showPoints(context, date);
  const withStops = new Set(day.stops.map(({ assignedDriverId }) => assignedDriverId));
  const drivers = day.isPast ? [] : listDrivers(context.db).filter(({ id }) => withStops.has(id));
  return {
    date,
    yard: day.ground.yard,
    dumps: placedDumps(day.dumps),
    stops: day.stops.map((stop) => ({ ...stopKeyOf(stop), point: stop.point, missing: stop.missing })),
    routes: drivers.map(({ id }) => showRoute(day, id)),
  };
}

const placedDumps = (dumps: ListedDump[]) => dumps.flatMap(({ id, name, point }) => (point ? { id, name, point } : []));

/** All that there is to show while there is no yard. */
function showPoints(context: Context, date: string): DayRoutes {
  const { db, now, timeZone } = context;
  const jobs = openRows(db, date, dayAt(now, timeZone)).map((row) => {
    const point = siteOf(db, row);
    return { jobId: row.id, point, missing: point ? null : missingSite('site', row.serviceAddress, row.siteId) };
  });
  const loads = yardDumpsOn(context, date)
    .filter(({ status }) => status === 'waiting')
    .map((load) => ({ ...stopKeyOf(load), point: null, missing: null }));
  return { date, yard: null, dumps: placedDumps(dumpsOn(db, date)), stops: [...jobs, ...loads], routes: [] };
}

export function showRoute(day: Day, driverId: number): RouteRecord {
  const { ground } = day;
  const { stops, setOut, underWay, ...route } = driverRoute(day, driverId);
  const story = explainRoute(ground, route);
  const steps = [...underWay, ...story.visits].flatMap((visit) => {
    const stop = stops.find(({ key }) => key === visit.key);
    return stop?.task ? { stop, visit, places: placesOf(stop.task, visit) } : [];
  });
  return {
    driverId,
    jobIds: steps.map(({ stop }) => stop.id),
    visits: steps.map(({ stop, visit }) => showVisit(day, stop, visit)),
    uncounted: stops.filter(({ task }) => !task).map(stopKeyOf),
    miles: inHundredths(underWay.reduce((sum, { miles }) => sum + miles, story.miles)),
    starts: Math.round(setOut.minute),
    ends: Math.round(story.ends),
    shiftEnds: route.truck.shiftEnd,
    carries: emptyOf(setOut.load),
    path: [
      setOut.point,
      ...steps.flatMap(({ visit, places }) => (visit.yard && !visit.yard.isStart ? [ground.yard, ...places] : places)),
      ground.yard,
    ],
  };
}

function showVisit({ dumps }: Day, stop: Stop, visit: Visit): RouteRecord['visits'][number] {
  const { yard, dump } = visit;
  return {
    ...stopKeyOf(stop),
    isStarted: stop.isStarted,
    yard: yard
      ? { ...yard, arrives: Math.round(yard.arrives), leaves: emptyOf(yard.leaves), takes: emptyOf(yard.takes) }
      : null,
    miles: inHundredths(visit.miles),
    arrives: Math.round(visit.begins),
    waitMinutes: Math.round(visit.begins - visit.arrives),
    dump: dump
      ? {
          id: dump.dump.id,
          name: dumps.find(({ id }) => id === dump.dump.id)?.name ?? stop.dropOffAddress ?? '',
          arrives: Math.round(dump.arrives),
        }
      : null,
    ends: Math.round(visit.ends),
    warnings: [
      ...(visit.missesWindow ? (['window'] as const) : []),
      ...(visit.findsDumpClosed ? (['dump-closed'] as const) : []),
    ],
  };
}
