import { costBetween, type Problem, type Stop } from './tours.ts';

const OTHERS = 30;
const FOLLOWERS = 10;

/** The nearest first: the stops that could well come after this one, and those that could come before or after. */
export type Near = { stop: Stop; followers: Stop[]; others: Stop[] };

export function nearStops({ stops, end }: Problem): Near[] {
  // A stop's own work counts in its whole row, and says nothing of what is near it.
  const leastFrom = stops.map((from) =>
    Math.min(costBetween(from, end), ...stops.map((to) => (to === from ? Infinity : costBetween(from, to)))),
  );
  const detour = (from: Stop, to: Stop) =>
    Math.min(costBetween(from, to) - (leastFrom[from.index] ?? 0), Number.MAX_VALUE);

  return stops.map((stop) => {
    const nearest = (count: number, apart: (other: Stop) => number) =>
      stops
        .filter((other) => other !== stop)
        .sort((one, another) => apart(one) - apart(another))
        .slice(0, count);
    return {
      stop,
      followers: nearest(FOLLOWERS, (other) => detour(stop, other)),
      others: nearest(OTHERS, (other) => Math.min(detour(stop, other), detour(other, stop))),
    };
  });
}
