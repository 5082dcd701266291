import { keyOf } from '#shared/rules/dispatch/route-order.ts';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import type { RouteRecord } from '#shared/schemas/dispatch/planning.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { isYardDump, keyOfTask, openTasksOf, type Task } from '#office/features/dispatch/board/index.ts';

export type Visit = RouteRecord['visits'][number];
export type StopName = { jobId: number; isYardDump?: boolean };

export const stopKey = (stop: StopName) => keyOf(stop.jobId, stop);

export const openStopsOf = (board: Board) => new Map(openTasksOf(board).map((stop) => [keyOfTask(stop), stop]));

/** An inspection with no address is of the truck, wherever that is. */
export const needsPlace = (stop: Task | Job) =>
  isYardDump(stop) || stop.type !== 'inspection' || Boolean(stop.serviceAddress);

/** The stops that a route would count if their places were on the map. */
export function unplacedOf({ uncounted }: RouteRecord, board: Board) {
  // Each column asks, and nearly all have none.
  if (uncounted.length === 0) return [];
  const stops = openStopsOf(board);
  return uncounted.flatMap((name) => stops.get(stopKey(name)) ?? []).filter(needsPlace);
}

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
