import { dayOf } from '../../values/dates.ts';

export type Ordered = { id: number; routePosition: number | null; scheduledDate: string };
type Stop = Ordered & { assignedDriverId: number | null; isYardDump?: true; isPinned?: true };

/** Where a job stands on the dispatch board. It has the last two only in a move that changes them too. */
export type Placement = {
  driverId: number | null;
  position: number | null;
  day: string;
  readyDate?: string;
  dumpSiteId?: number | null;
};

/** It applies only to a job that is still at `from`, so swapping the two ends undoes it safely. */
export type Move = { jobId: number; isYardDump?: boolean; unlessStarted?: boolean; from: Placement; to: Placement };

export function placementOf(stop: Omit<Stop, 'id'>): Placement {
  return { driverId: stop.assignedDriverId, position: stop.routePosition, day: dayOf(stop.scheduledDate) };
}

export function samePlacement(first: Placement, second: Placement) {
  return first.driverId === second.driverId && first.position === second.position && first.day === second.day;
}

/** The order on the board, the route sheet and the phone: by day, then as arranged, then by time. */
export function inRouteOrder(first: Ordered, second: Ordered) {
  const position = (stop: Ordered) => stop.routePosition ?? Number.MAX_SAFE_INTEGER;
  return (
    dayOf(first.scheduledDate).localeCompare(dayOf(second.scheduledDate)) ||
    position(first) - position(second) ||
    first.scheduledDate.localeCompare(second.scheduledDate) ||
    first.id - second.id
  );
}

export function routeOf<Each extends Stop>(stops: Each[], driverId: number | null) {
  return stops.filter((stop) => stop.assignedDriverId === driverId).toSorted(inRouteOrder);
}

/** `index` counts the driver's other stops. Without one, the jobs go last. */
export type Drop = { jobIds: number[]; driverId: number | null; index?: number };

/** The moves that carry out a drop among the open stops of a day's board. */
export function planMoves(stops: Stop[], { jobIds, driverId, index }: Drop, boardDay: string): Move[] {
  const moved = stops.filter(({ id }) => jobIds.includes(id)).toSorted(inRouteOrder);
  const others = driverId === null ? [] : routeOf(stops, driverId).filter(({ id }) => !jobIds.includes(id));
  return movesInto(others.toSpliced(index ?? others.length, 0, ...moved), driverId, boardDay);
}

/** The moves that make these stops, in this order, a driver's route. */
export function movesInto(route: Stop[], driverId: number | null, boardDay: string): Move[] {
  let latestDay = '';
  return route.flatMap((stop, place) => {
    const from = placementOf(stop);
    // Earlier days always sort first, so a late stop that is put behind a newer one joins the board's day.
    // So does a load from the yard, which has no day of its own until it has a driver.
    const isGivenOut = stop.isYardDump && from.driverId === null && driverId !== null;
    latestDay = isGivenOut || from.day < latestDay ? boardDay : from.day;
    return moveTo(stop, { driverId, position: driverId === null ? null : place + 1, day: latestDay });
  });
}

/** `there` has the open stops of that day's board. Without `driverId`, each stop stays with its driver. */
export type DayChange = { jobIds: number[]; day: string; there: Stop[]; driverId?: number | null };

/** The moves that put stops on another day, in their present order, behind those that their driver has on it. */
export function planDayMoves(stops: Stop[], { jobIds, day, there, driverId: newDriverId }: DayChange): Move[] {
  const moved = stops.filter(({ id }) => jobIds.includes(id)).toSorted(inRouteOrder);
  const staying = there.filter(({ id, scheduledDate }) => !jobIds.includes(id) && dayOf(scheduledDate) === day);
  const driverAfter = (stop: Stop) => (newDriverId === undefined ? stop.assignedDriverId : newDriverId);

  return [...new Set(moved.map(driverAfter))].flatMap((driverId) => {
    const theirs = moved.filter((stop) => driverAfter(stop) === driverId);
    if (driverId !== null) {
      const route = [...routeOf(staying, driverId), ...theirs];
      return route.flatMap((stop, place) => moveTo(stop, { driverId, position: place + 1, day }));
    }
    // A load from the yard has no day without a driver.
    return theirs.flatMap((stop) =>
      moveTo(stop, { driverId, position: null, day: stop.isYardDump ? dayOf(stop.scheduledDate) : day }),
    );
  });
}

function moveTo(stop: Stop, to: Placement): Move[] {
  const from = placementOf(stop);
  return samePlacement(from, to) ? [] : [{ jobId: stop.id, ...(stop.isYardDump && { isYardDump: true }), from, to }];
}

export const reverseMoves = (moves: Move[]) => moves.map((move) => ({ ...move, from: move.to, to: move.from }));

/** A yard dump goes by the id of the job that hauled its load, whose own card may be on the same board. */
export const keyOf = (id: number, { isYardDump }: { id?: number; isYardDump?: boolean }) =>
  isYardDump ? `yard-${id}` : `job-${id}`;

export function applyMoves<Each extends Stop>(stops: Each[], moves: Move[]): Each[] {
  const placements = new Map(moves.map((move) => [keyOf(move.jobId, move), move.to]));
  return stops.map((stop) => {
    const to = placements.get(keyOf(stop.id, stop));
    if (!to) return stop;
    const scheduledDate = stop.scheduledDate.replace(dayOf(stop.scheduledDate), to.day);
    const lifted = stop.isPinned && to.driverId !== stop.assignedDriverId && { isPinned: undefined };
    return { ...stop, ...lifted, assignedDriverId: to.driverId, routePosition: to.position, scheduledDate };
  });
}
