// A plan as the board's moves, which are applied and undone like any others.
import type { Dump, Plan, Route } from '#shared/rules/dispatch/planning/day.ts';
import { explainRoute } from '#shared/rules/dispatch/planning/explain-route.ts';
import { keyOf, movesInto, placementOf, routeOf, type Move } from '#shared/rules/dispatch/route-order.ts';
import type { Day } from './read-day.ts';
import { stopKeyOf, type Stop } from './read-stops.ts';
import type { Scope } from './scope.ts';

/** By the stop's key. */
export function chosenDumps({ ground }: Day, plan: Plan) {
  const visits = plan.routes.flatMap((route) => explainRoute(ground, route).visits);
  return new Map(visits.flatMap(({ key, dump }) => (dump ? [[key, dump.dump] as const] : [])));
}

export function movesFor({ day, stops }: Scope, plan: Plan, dumps: Map<string, Dump>): Move[] {
  const routes = plan.routes.map((route) => ({ driverId: route.truck.driverId, order: inPlannedOrder(stops, route) }));
  const placed = new Set(routes.flatMap(({ order }) => order));
  const leftOut = stops.filter((stop) => !placed.has(stop) && !stop.isStarted && stop.assignedDriverId !== null);
  const placings = [
    ...routes.flatMap(({ driverId, order }) =>
      isAsPlanned(order, driverId) ? [] : movesInto(order, driverId, day.date),
    ),
    ...leftOut.flatMap((stop) => movesInto([stop], null, day.date)),
  ];
  const placingOf = new Map(placings.map((move) => [keyOf(move.jobId, move), move]));

  return stops.flatMap((stop) => {
    const placing = placingOf.get(stop.key);
    const dumpId = dumps.get(stop.key)?.id ?? null;
    const hasNewDump = dumpId !== null && dumpId !== stop.toldDumpId;
    if (!placing && !hasNewDump) return [];
    const { from, to: place } = placing ?? { from: placementOf(stop), to: placementOf(stop) };
    // A late stop that kept its day would be on its new driver's phone today, when the plan is for a later day.
    const isGivenOut = place.driverId !== null && place.driverId !== from.driverId;
    const to = day.now === null && isGivenOut ? { ...place, day: day.date } : place;
    return {
      ...stopKeyOf(stop),
      unlessStarted: true,
      from: hasNewDump ? { ...from, dumpSiteId: stop.plannedDumpId } : from,
      to: hasNewDump ? { ...to, dumpSiteId: dumpId } : to,
    };
  });
}

/** The started stops come first. One with no place on the map keeps its number. One that waits for its box goes last. */
function inPlannedOrder(stops: Stop[], { truck, tasks }: Route) {
  const own = routeOf(stops, truck.driverId);
  const order = tasks.flatMap((task) => stops.find(({ key }) => key === task.key) ?? []);
  for (const [index, stop] of own.filter(({ isStarted }) => !isStarted).entries()) {
    if (!stop.task) order.splice(stop.waitsForBox ? order.length : index, 0, stop);
  }
  return [...own.filter(({ isStarted }) => isStarted), ...order];
}

/** Stops that are in order already need no new numbers. */
function isAsPlanned(order: Stop[], driverId: number) {
  const asNow = routeOf(order, driverId);
  return order.every((stop, index) => stop === asNow[index]);
}
