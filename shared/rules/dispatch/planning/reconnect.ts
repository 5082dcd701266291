// Moves long runs of stops whole, which taking stops out and putting them back one by one almost never does.
import { costBetween, measuredScore, tourOf, type Search, type Stop, type Tour } from './tours.ts';

/** Makes `to` follow `from`, and says whether that could be done within the rules. */
export function reconnect(search: Search, tours: Tour[], from: Stop, to: Stop) {
  const one = tours.find(({ stops }) => stops.includes(from));
  const other = tours.find(({ stops }) => stops.includes(to));
  search.steps += search.problem.stops.length / 4;
  if (!one || !other) return false;
  const [afterFrom, beforeTo] = [one.stops.indexOf(from) + 1, other.stops.indexOf(to)];

  function become(tour: Tour, stops: Stop[]) {
    const score = measuredScore(search, tour.vehicle, stops);
    if (score < Infinity) tours[tours.indexOf(tour)] = tourOf(search.problem, tour.vehicle, stops, score);
    return score < Infinity;
  }

  if (one === other) return afterFrom !== beforeTo && become(one, withRunsSwapped(search, one, afterFrom, beforeTo));
  return (
    become(one, [...one.stops.slice(0, afterFrom), ...other.stops.slice(beforeTo)]) &&
    become(other, [...other.stops.slice(0, beforeTo), ...one.stops.slice(afterFrom)])
  );
}

/** Cuts a tour at the two gaps and at the best third, and swaps the two runs between the cuts. No run is reversed. */
function withRunsSwapped({ problem }: Search, { vehicle, stops }: Tour, afterFrom: number, beforeTo: number) {
  const before = (gap: number) => (gap > 0 && stops[gap - 1]) || vehicle.start;
  const after = (gap: number) => stops[gap] ?? problem.end;

  let [third, leastCost] = [afterFrom, Infinity];
  for (let gap = 0; gap <= stops.length; gap++) {
    const joinsThem = afterFrom < beforeTo ? gap < afterFrom || gap > beforeTo : gap > beforeTo && gap < afterFrom;
    if (!joinsThem) continue;
    const joints = costBetween(before(gap), after(afterFrom)) + costBetween(before(beforeTo), after(gap));
    const cost = joints - costBetween(before(gap), after(gap));
    if (cost < leastCost) [third, leastCost] = [gap, cost];
  }
  const [first, middle, last] = [afterFrom, beforeTo, third].sort((one, other) => one - other);
  return [stops.slice(0, first), stops.slice(middle, last), stops.slice(first, middle), stops.slice(last)].flat();
}
