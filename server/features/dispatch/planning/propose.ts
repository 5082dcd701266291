import { AppError, invalidField } from '#shared/errors.ts';
import { limits } from '#shared/limits.ts';
import type { DayToPlan, Plan } from '#shared/rules/dispatch/planning/day.ts';
import { applyMoves } from '#shared/rules/dispatch/route-order.ts';
import type { PlanInput, PlanRecord } from '#shared/schemas/dispatch/planning.ts';
import type { Context } from '#server/context.ts';
import type { Services } from '#server/services.ts';
import { driverRoute } from './driver-route.ts';
import { chosenDumps, movesFor } from './plan-moves.ts';
import { withoutMissedWindow, withTerms } from './plan-terms.ts';
import type { Day } from './read-day.ts';
import { stopKeyOf, whyUncounted, type Stop } from './read-stops.ts';
import { inSearchTurn } from './run-search.ts';
import { basisOf, readScope, type Scope } from './scope.ts';
import { inHundredths, showRoute } from './show-routes.ts';

const USUAL_SEED = 1;

export function proposePlan(services: Services, context: Context, input: PlanInput, hungUp: AbortSignal) {
  // What must be refused is refused before the wait, and the day is read again after it.
  plannableScope(context, input);
  return inSearchTurn(services, { runId: input.runId, hungUp }, async (search): Promise<PlanRecord> => {
    const asRead = plannableScope({ ...context, now: services.clock() }, input);
    const scope = withTerms(context.db, asRead, input);
    const { seed = USUAL_SEED, effort = 1, shareEvenly = false } = input;
    const plan = await search({ day: dayToPlan(scope, shareEvenly), seed, effort });
    return { ...showPlan(scope, plan), basis: basisOf(asRead) };
  });
}

function plannableScope(context: Context, { date, driverIds }: PlanInput) {
  const scope = readScope(context, date, driverIds);
  if (scope.day.isPast) throw invalidField('date', 'planning.errors.pastDay');
  for (const [index, id] of driverIds.entries()) {
    const driver = scope.drivers.find((each) => each.id === id);
    if (!driver) throw invalidField('driverIds', 'validation.notADriver');
    const values = { name: driver.name };
    if (driver.isOff) throw invalidField('driverIds', { key: 'planning.errors.driverOff', values });
    if (driverIds.indexOf(id) < index) throw invalidField('driverIds', { key: 'planning.errors.driverTwice', values });
  }
  if (scope.stops.length > limits.planStops || driverIds.length > limits.planDrivers) {
    const values = { stops: limits.planStops, drivers: limits.planDrivers };
    throw new AppError('conflict', { reason: { key: 'planning.errors.tooLarge', values } });
  }
  return scope;
}

function dayToPlan({ day, driverIds, stops }: Scope, sharesEvenly: boolean): DayToPlan {
  const free = stops
    .map((stop) => withoutMissedWindow(day, stop))
    .map((stop) =>
      stop.task && !stop.isStarted ? { ...stop, task: { ...stop.task, dumps: stop.allowedDumps } } : stop,
    );
  const routes = driverIds.map((driverId) => {
    const { truck, tasks } = driverRoute({ ...day, stops: free }, driverId);
    return { truck, tasks };
  });
  const unassigned = free.flatMap(({ task, isStarted, assignedDriverId }) =>
    task && !isStarted && !driverIds.includes(assignedDriverId ?? 0) ? { ...task, isPinned: false } : [],
  );
  return { ground: day.ground, routes, unassigned, sharesEvenly };
}

/** The routes are told from the board as the moves would leave it, so that the board will tell the same. */
function showPlan(scope: Scope, plan: Plan) {
  const { day, driverIds } = scope;
  const dumps = chosenDumps(day, plan);
  const moves = movesFor(scope, plan, dumps);
  const stops = applyMoves(day.stops, moves).map((stop) => {
    const dump = dumps.get(stop.key);
    return dump && stop.task ? { ...stop, task: { ...stop.task, dumps: [dump] } } : stop;
  });

  const inScope = new Set(scope.stops.map(({ key }) => key));
  const obstacles = new Map(plan.unplanned.map(({ task, reason }) => [task.key, reason]));
  function whyLeftOut(stop: Stop): PlanRecord['unplanned'][number]['reason'] | undefined {
    if (!inScope.has(stop.key)) return 'other-driver';
    if (stop.isStarted && !driverIds.includes(stop.assignedDriverId ?? 0)) return 'started';
    return whyUncounted(stop) ?? obstacles.get(stop.key);
  }

  const withStops = new Set([...driverIds, ...scope.stops.flatMap(({ assignedDriverId }) => assignedDriverId ?? [])]);
  return {
    date: day.date,
    ...totalsOf({ ...day, stops }, driverIds),
    unplanned: stops.flatMap((stop) => {
      const reason = whyLeftOut(stop);
      return reason ? { ...stopKeyOf(stop), reason, driverId: stop.assignedDriverId } : [];
    }),
    current: totalsOf(day, [...withStops]),
    moves,
  };
}

function totalsOf(day: Day, driverIds: number[]) {
  const routes = driverIds.map((driverId) => showRoute(day, driverId));
  return {
    routes,
    miles: inHundredths(routes.reduce((sum, { miles }) => sum + miles, 0)),
    minutes: routes.reduce((sum, { starts, ends }) => sum + ends - starts, 0),
  };
}
