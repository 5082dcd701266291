import { useQuery } from '@tanstack/react-query';
import { routeOf } from '#shared/rules/dispatch/route-order.ts';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import type { DayRoutes } from '#shared/schemas/dispatch/planning.ts';
import { keyOfTask, openTasksOf, useShownBoard } from '#office/features/dispatch/board/index.ts';
import { useSession } from '#office/lib/session.ts';
import { useToday } from '#office/lib/use-format.ts';
import { describes, stopKey, unplacedOf } from './stops.ts';
import { dayRoutesQuery } from './use-day-routes.ts';

/** Routes are worked out from the yard, and only for the days that can still be changed. */
export function useHasRoutes() {
  const { hasYard } = useSession().company;
  const isPast = useShownBoard().date < useToday();
  return hasYard && !isPast;
}

function compare(board: Board, dayRoutes: DayRoutes | undefined) {
  const open = openTasksOf(board);
  const orders = new Map(board.drivers.map(({ id }) => [id, routeOf(open, id).map(keyOfTask)]));
  const routes = (dayRoutes?.routes ?? []).filter((route) => describes(route, orders.get(route.driverId) ?? []));
  const visits = new Map(routes.flatMap((route) => route.visits).map((visit) => [stopKey(visit), visit]));
  const uncountedKeys = new Set(routes.flatMap((route) => unplacedOf(route, board)).map(keyOfTask));
  const awaited = [...orders].filter(([id]) => !routes.some(({ driverId }) => driverId === id));
  return { orders, routes, visits, uncountedKeys, awaitedKeys: new Set(awaited.flatMap(([, keys]) => keys)) };
}

/** Hundreds of cards ask for the same comparison. */
const compared = new WeakMap<Board, { dayRoutes?: DayRoutes; result: ReturnType<typeof compare> }>();

/**
 * Each driver's open stops as the board has them, with the routes and visits that still agree with it.
 * It only reads: the map's switch, which is always on the board, does the asking.
 */
export function useBoardRoutes() {
  const board = useShownBoard();
  const { data, isError } = useQuery({ ...dayRoutesQuery(board.date), enabled: false });
  // Times that cannot be refreshed soon become untrue.
  const dayRoutes = isError ? undefined : data;

  let last = compared.get(board);
  if (!last || last.dayRoutes !== dayRoutes) {
    last = { dayRoutes, result: compare(board, dayRoutes) };
    compared.set(board, last);
  }
  return { ...last.result, hasFailed: isError };
}
