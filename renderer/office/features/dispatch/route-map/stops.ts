import { keyOf } from '#shared/rules/dispatch/route-order.ts';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import type { RouteRecord } from '#shared/schemas/dispatch/planning.ts';
import { isToDo, tasksOf } from '#office/features/dispatch/board/index.ts';

export type Visit = RouteRecord['visits'][number];
export type StopName = { jobId: number; isYardDump?: boolean };

export const stopKey = (stop: StopName) => keyOf(stop.jobId, stop);

export const openStopsOf = (board: Board) =>
  new Map(
    tasksOf(board)
      .filter(isToDo)
      .map((stop) => [keyOf(stop.id, stop), stop]),
  );

/** False from the moment of a move, until the route has been worked out again. `keys` are the driver's open stops. */
export function describes({ visits, uncounted }: RouteRecord, keys: string[]) {
  // A started stop is driven first, wherever its card is.
  const inAnyOrder = [...uncounted, ...visits.filter(({ isStarted }) => isStarted)].map(stopKey);
  const inOrder = visits.filter(({ isStarted }) => !isStarted).map(stopKey);
  return (
    inAnyOrder.every((key) => keys.includes(key)) &&
    keys.filter((key) => !inAnyOrder.includes(key)).join() === inOrder.join()
  );
}
