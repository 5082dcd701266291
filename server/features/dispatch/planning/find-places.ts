import { AppError } from '#shared/errors.ts';
import { cheapestPlaces } from '#shared/rules/dispatch/planning/cheapest-places.ts';
import { keyOf, routeOf } from '#shared/rules/dispatch/route-order.ts';
import type { CheapestPlaces, PlacesQuery } from '#shared/schemas/dispatch/planning.ts';
import type { Context } from '#server/context.ts';
import { driversOffOn } from '#server/features/dispatch/board/index.ts';
import { listDrivers } from '#server/features/platform/users/index.ts';
import { awaitedStops } from './box-order.ts';
import { driverRoute } from './driver-route.ts';
import { readDay } from './read-day.ts';
import { whyUncounted } from './read-stops.ts';
import { inHundredths } from './show-routes.ts';

/** Where one stop adds the fewest miles, with the others left as they are. */
export function findPlaces(context: Context, query: PlacesQuery): CheapestPlaces {
  const day = readDay(context, query.date);
  if (!day || day.isPast) return { places: [], reason: null };
  const stop = day.stops.find(({ key }) => key === keyOf(query.jobId, query));
  if (!stop) throw new AppError('job_not_found');
  if (stop.isStarted) return { places: [], reason: 'started' };
  if (!stop.task) return { places: [], reason: whyUncounted(stop) };
  if (awaitedStops(context.db, day.stops).has(stop)) return { places: [], reason: 'box-order' };

  const stops = day.stops.filter((other) => other !== stop);
  const offIds = driversOffOn(context.db, query.date);
  const routes = listDrivers(context.db).flatMap(({ id }) =>
    offIds.includes(id) ? [] : driverRoute({ ...day, stops }, id),
  );
  const { places, reason } = cheapestPlaces(day.ground, routes, { ...stop.task, isPinned: false });

  /** The board also counts the stops that are started or have no place on the map. */
  function boardIndex(driverId: number, index: number) {
    const route = routeOf(stops, driverId);
    const next = route.filter(({ task, isStarted }) => task && !isStarted)[index];
    return next ? route.indexOf(next) : route.length;
  }

  return {
    places: places.map(({ driverId, index, addedMiles, arrives, ends }) => ({
      driverId,
      index: boardIndex(driverId, index),
      addedMiles: inHundredths(addedMiles),
      arrives: Math.round(arrives),
      ends: Math.round(ends),
    })),
    reason,
  };
}
