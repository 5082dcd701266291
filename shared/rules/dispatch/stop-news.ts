// What counts as a change that a driver has to notice. The phone and the server both go by it.
import type { StopDetail, StopFacts, StopNews } from '../../schemas/dispatch/stop-news.ts';
import { dayOf } from '../../values/dates.ts';
import { stopDetails } from '../../values/stop-details.ts';
import { inRouteOrder, type Ordered } from './route-order.ts';

/** The order is no fact of one stop: see `movedStops`. */
const factsOfDetail: Record<StopDetail, (keyof StopFacts)[]> = {
  time: ['scheduledDate', 'anyTime', 'timeWindow'],
  order: [],
  address: ['customerId', 'serviceAddress'],
  service: ['type', 'dumpsterSize', 'pickupSize'],
  material: ['material', 'loadMaterial'],
  destination: ['dropOffAddress', 'dropOffSiteId'],
  notes: ['driverNotes', 'notes'],
  siteNotes: ['siteNotes'],
  contact: ['contactName', 'contactPhone'],
  payment: ['paymentMethod', 'bookedCents', 'prepaid'],
};

export const changedDetails = (before: StopFacts, after: StopFacts) =>
  stopDetails.filter((detail) => factsOfDetail[detail].some((fact) => before[fact] !== after[fact]));

export const allDetails = (...lists: StopDetail[][]) => stopDetails.filter((detail) => lists.flat().includes(detail));

/**
 * The ids of the fewest stops whose moving explains a day's new order. Those that merely got another number, because a
 * stop was put in or taken out, have not moved, and one with a new time is news already.
 */
export function movedStops(before: Ordered[], after: Ordered[]) {
  const was = new Map(before.toSorted(inRouteOrder).map((stop, rank) => [stop.id, { ...stop, rank }]));
  const kept = after.toSorted(inRouteOrder).flatMap(({ id, scheduledDate }) => {
    const old = was.get(id);
    return old?.scheduledDate === scheduledDate ? old : [];
  });

  const moved = new Set(kept.map(({ id }) => id));
  for (const day of new Set(kept.map((stop) => dayOf(stop.scheduledDate)))) {
    const stops = kept.filter((stop) => dayOf(stop.scheduledDate) === day);
    for (const { id } of longestRun(stops)) moved.delete(id);
  }
  return moved;
}

/** The most stops that are still in their old order. Of two that changed places, the one that comes sooner has moved. */
function longestRun<Stop extends { rank: number }>(stops: Stop[]) {
  const longest = (runs: Stop[][]) => runs.reduce((best, run) => (run.length >= best.length ? run : best), []);
  const runs: Stop[][] = [];
  for (const stop of stops) {
    runs.push([...longest(runs.filter((run) => (run.at(-1)?.rank ?? 0) < stop.rank)), stop]);
  }
  return longest(runs);
}

export const isTakenOff = ({ kind }: Pick<StopNews, 'kind'>) => kind === 'cancelled' || kind === 'taken';

/** News on top of news that the driver has not seen. A change and its undoing stay: either may have been read. */
export function addNews(unseen: StopNews | null, next: StopNews): StopNews {
  if (!unseen) return next;
  const firstDay = unseen.firstDay < next.firstDay ? unseen.firstDay : next.firstDay;
  if (next.kind !== 'changed') return { ...next, firstDay };
  return { ...next, firstDay, kind: unseen.kind, details: allDetails(unseen.details, next.details) };
}
