import {
  costBetween,
  measuredScore,
  ROUNDING,
  minutesBetween,
  scoreOf,
  tourOf,
  type Problem,
  type Search,
  type Stop,
  type Tour,
} from './tours.ts';

/** `least` is the least that the stop can add there. */
type Gap = { tour: Tour; index: number; least: number };

/** Puts a stop where it adds least to one of `tours`, if it fits anywhere. `oversight` is the share of gaps passed over. */
export function insert(search: Search, tours: Tour[], stop: Stop, oversight: number) {
  const gaps: Gap[] = [];
  let best: { tour: Tour; stops: Stop[]; score: number } | undefined;
  let bestAdded = Infinity;

  function measure(tour: Tour, index: number) {
    if (search.chance() < oversight) return;
    const stops = tour.stops.toSpliced(index, 0, stop);
    const score = measuredScore(search, tour.vehicle, stops);
    if (score - tour.score >= bestAdded) return;
    bestAdded = score - tour.score;
    best = { tour, stops, score };
  }

  for (const tour of tours) {
    search.steps += tour.stops.length + 1;
    if (!tour.vehicle.hasOwnStops) addGaps(search.problem, tour, stop, gaps);
    else for (let index = 0; index <= tour.stops.length; index++) measure(tour, index);
  }
  // Measuring is slow, so it goes from the likeliest gap until no other could do better.
  for (let gap = likeliest(gaps); gap && gap.least < bestAdded - ROUNDING; gap = likeliest(gaps)) {
    search.steps += gaps.length / 4;
    gap.least = Infinity;
    measure(gap.tour, gap.index);
  }

  if (!best) return false;
  tours[tours.indexOf(best.tour)] = tourOf(search.problem, best.tour.vehicle, best.stops, best.score);
  return true;
}

function addGaps(problem: Problem, tour: Tour, stop: Stop, gaps: Gap[]) {
  const { vehicle, stops, earliest, latest } = tour;
  let before = vehicle.start;
  for (let index = 0; index <= stops.length; index++) {
    const after = stops[index] ?? problem.end;
    const [there, onward] = [minutesBetween(before, stop), minutesBetween(stop, after)];
    const arrives = (earliest[index] ?? 0) + there - ROUNDING;
    if (arrives <= stop.closes && Math.max(arrives, stop.opens - ROUNDING) + onward <= (latest[index] ?? 0)) {
      const cost = tour.leastCost + costBetween(before, stop) + costBetween(stop, after) - costBetween(before, after);
      const minutes = tour.leastMinutes + there + onward - minutesBetween(before, after);
      gaps.push({ tour, index, least: scoreOf(problem, vehicle, cost, minutes) - tour.score });
    }
    before = after;
  }
}

function likeliest(gaps: Gap[]) {
  let best = gaps[0];
  for (const gap of gaps) if (best && gap.least < best.least) best = gap;
  return best;
}
