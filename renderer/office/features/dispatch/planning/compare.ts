import { keyOf, placementOf, samePlacement, type Move } from '#shared/rules/dispatch/route-order.ts';
import type { PlanRecord, RouteRecord } from '#shared/schemas/dispatch/planning.ts';

export type StopKey = { jobId: number; isYardDump?: boolean };
type Totals = PlanRecord['current'];

export const keyOfStop = (stop: StopKey) => keyOf(stop.jobId, stop);

const keysOf = (routes: RouteRecord[]) => routes.flatMap(({ visits }) => visits.map(keyOfStop));

export const countWarnings = ({ visits, ends, shiftEnds }: RouteRecord) =>
  visits.flatMap(({ warnings }) => warnings).length + Number(visits.length > 0 && ends > shiftEnds);

export function figuresOf({ routes, miles, minutes }: Totals) {
  const driven = routes.filter(({ visits }) => visits.length > 0);
  return {
    stops: keysOf(routes).length,
    miles,
    minutes,
    lastBack: driven.length > 0 ? Math.max(...driven.map(({ ends }) => ends)) : null,
    warnings: routes.reduce((sum, route) => sum + countWarnings(route), 0),
  };
}

const tenths = (miles: number) => Math.round(miles * 10);

export const countUnassigned = ({ moves }: PlanRecord) =>
  moves.filter(({ from, to }) => from.driverId !== null && to.driverId === null).length;

/** What may truly be said of a plan. One that leaves out stops which the board has saves nothing by that. */
export function verdictOf(plan: PlanRecord) {
  const [before, after] = [new Set(keysOf(plan.current.routes)), new Set(keysOf(plan.routes))];
  const added = [...after].filter((key) => !before.has(key)).length;
  const dropped = [...before].filter((key) => !after.has(key)).length;
  const plansNothing = plan.routes.every(({ visits }) => visits.every(({ isStarted }) => isStarted));
  if (plansNothing && dropped > 0) return { kind: 'noneFits' } as const;
  if (plan.moves.length === 0) return { kind: after.size === 0 ? 'empty' : 'best' } as const;
  if (dropped > 0) return { kind: 'fewer-stops', added, dropped } as const;

  const milesSaved = (tenths(plan.current.miles) - tenths(plan.miles)) / 10;
  return { kind: 'every-stop', added, milesSaved, minutesSaved: plan.current.minutes - plan.minutes } as const;
}

/** A plan that would only empty the routes, as after the shift, is not offered: its stops are told as staying. */
export function asOffered(plan: PlanRecord): PlanRecord {
  if (verdictOf(plan).kind !== 'noneFits') return plan;
  const drivers = new Map(plan.moves.map((move) => [keyOfStop(move), move.from.driverId]));
  const unplanned = plan.unplanned.map((stop) => ({
    ...stop,
    driverId: drivers.get(keyOfStop(stop)) ?? stop.driverId,
  }));
  return { ...plan, ...plan.current, unplanned, moves: [] };
}

/** What a plan that saves no miles does instead. */
export function gainOf(plan: PlanRecord) {
  const working = new Set([null, ...plan.routes.map(({ driverId }) => driverId)]);
  if (plan.moves.some(({ from }) => !working.has(from.driverId))) return 'relieves';
  return figuresOf(plan).warnings < figuresOf(plan.current).warnings ? 'mends' : null;
}

/** One driver's day on the board, and in the proposal. A driver who is off has none there. */
export function driversDay({ routes, current, moves }: PlanRecord, driverId: number) {
  const [now, proposed] = [current.routes, routes].map((all) => all.find((route) => route.driverId === driverId));
  const handedOver = moves.filter(({ from, to }) => from.driverId !== to.driverId);
  const orderOf = (route?: RouteRecord) => route?.visits.map(keyOfStop).join() ?? '';
  return {
    now,
    proposed,
    gets: handedOver.filter(({ to }) => to.driverId === driverId),
    givesUp: handedOver.filter(({ from }) => from.driverId === driverId),
    isReordered: orderOf(now) !== orderOf(proposed),
  };
}

/** Whether the stops stand where these moves would put them, and would not without. */
export function showsMoves(stops: (Parameters<typeof placementOf>[0] & { id: number })[], moves: Move[]) {
  const placements = new Map(stops.map((stop) => [keyOf(stop.id, stop), placementOf(stop)]));
  const telling = moves.filter(({ from, to }) => !samePlacement(from, to));
  return (
    telling.length > 0 &&
    telling.every((move) => {
      const placement = placements.get(keyOfStop(move));
      return placement && samePlacement(placement, move.to);
    })
  );
}
