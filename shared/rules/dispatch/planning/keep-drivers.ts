import { measuredScore, ROUNDING, type Problem, type Stop } from './tours.ts';

/** Trades whole tours between vehicles where that costs nothing, and leaves more stops with the one they had. */
export function keepDrivers(problem: Problem, tours: Stop[][], present: Stop[][]) {
  const shares = problem.vehicles.map((vehicle, index) => ({
    vehicle,
    tour: tours[index] ?? [],
    had: new Set(present[index]),
  }));
  type Share = (typeof shares)[number];
  const kept = ({ had }: Share, tour: Stop[]) => tour.filter((stop) => had.has(stop)).length;
  const score = ({ vehicle }: Share, tour: Stop[]) => measuredScore({ problem, steps: 0 }, vehicle, tour);
  const gain = (by: typeof kept, one: Share, other: Share) =>
    by(one, other.tour) + by(other, one.tour) - by(one, one.tour) - by(other, other.tour);

  for (let hasTraded = true; hasTraded;) {
    hasTraded = false;
    for (const one of shares) {
      for (const other of shares) {
        if (gain(kept, one, other) <= 0 || gain(score, one, other) > ROUNDING) continue;
        [one.tour, other.tour] = [other.tour, one.tour];
        hasTraded = true;
      }
    }
  }
  return shares.map(({ tour }) => tour);
}
