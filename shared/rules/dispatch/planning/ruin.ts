import type { Near } from './near-stops.ts';
import { measuredScore, pick, tourOf, type Search, type Stop, type Tour } from './tours.ts';

const MOST_REMOVED = 16;
const LONGEST_STRING = 6;

/** Takes strings of stops out of `tours`, around stops that are near one another, and gives them. */
export function ruin(search: Search, tours: Tour[], near: Near[]) {
  const below = (limit: number) => Math.floor(search.chance() * limit);
  const { stops } = search.problem;
  const wanted = 1 + below(Math.min(MOST_REMOVED, stops.length));
  const removed: Stop[] = [];
  const { stop: center, others = [] } = pick(search, near) ?? {};

  let stop = center;
  for (let tries = 0; stop && tries <= others.length && removed.length < wanted; tries++) {
    const found = stop;
    const tour = tours.find((each) => each.stops.includes(found));
    search.steps += stops.length / 8;
    if (tour) {
      const length = 1 + below(Math.min(LONGEST_STRING, wanted - removed.length, tour.stops.length));
      const from = Math.min(Math.max(tour.stops.indexOf(stop) - below(length), 0), tour.stops.length - length);
      tours[tours.indexOf(tour)] = without(search, tour, from, length, removed);
    }
    stop = others[below(Math.min(others.length, 3 * (tries + 1)))];
  }
  return removed;
}

function without(search: Search, { vehicle, stops: all }: Tour, from: number, length: number, removed: Stop[]) {
  const stops = [...all];
  removed.push(...stops.splice(from, length));
  let score = measuredScore(search, vehicle, stops);
  // Fewer stops can take longer, as when a truck must now fetch the box that one of them gave it.
  while (score === Infinity && stops.length > 0) {
    removed.push(...stops.splice(Math.min(from, stops.length - 1), 1));
    score = measuredScore(search, vehicle, stops);
  }
  return tourOf(search.problem, vehicle, stops, score);
}
