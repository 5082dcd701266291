// Ruin and recreate, under simulated annealing: take out a few strings of stops that could follow one another, put each
// back where it adds least, and keep the result if it is not too much worse. After Christiaens and Vanden Berghe (2020).
import { seededFractions } from '../../../values/chance.ts';
import { insert } from './insert.ts';
import { nearStops, type Near } from './near-stops.ts';
import { reconnect } from './reconnect.ts';
import { ruin } from './ruin.ts';
import { measuredScore, ROUNDING, pick, tourOf, type Problem, type Search, type Stop, type Tour } from './tours.ts';

/** The usual effort. */
const STEPS_PER_STOP = 2_000_000;
/** How much worse a result may be and still be kept, at first and at last, as a share of a stop's mean cost. */
const FIRST_HEAT = 0.7;
const LAST_HEAT = 0.007;
/** The share of the rounds that reconnect. Each takes a fraction of the time that a ruin does. */
const RECONNECTING = 0.7;
/** How many of the stops that have no place get another try in each round. */
const RETRIES = 5;
/** What each round without a place adds to a stop's claim on one, as a share of the heat. */
const IMPATIENCE = 0.01;
/** The share of the rounds in which the stops that close first go back first. */
const HARDEST_FIRST = 0.3;
/** Passing some gaps over keeps the same stops from always going back the same way. */
const USUAL_OVERSIGHT = 0.02;
const CARELESS = { rounds: 0.15, oversight: 0.4 };
const PROGRESS_REPORTS = 100;

export type SearchOptions = {
  seed: number;
  /** A multiple of the usual. It is counted in steps and not by the clock, so that every PC finds the same. */
  effort: number;
  onProgress?: (fraction: number) => void;
};

type Solution = { tours: Tour[]; unplaced: Stop[]; score: number };

/** Places as many stops as it can, then costs least. The result is never worse than `first`, if that breaks no rule. */
export function searchRoutes(problem: Problem, { seed, effort, onProgress }: SearchOptions, first: Stop[][] = []) {
  const search: Search = { problem, chance: seededFractions(seed), steps: 0 };
  const near = nearStops(problem);
  let current = firstSolution(search, first);
  let best = current;

  const meanCost = current.tours.reduce((sum, { leastCost }) => sum + leastCost, 0) / placedCount(problem, current);
  const allSteps = problem.vehicles.length > 0 ? effort * STEPS_PER_STOP * problem.stops.length : 0;
  const roundsLeftOut = new Map<Stop, number>();
  const impatience = ({ unplaced }: Solution) =>
    unplaced.reduce((sum, stop) => sum + (roundsLeftOut.get(stop) ?? 0), 0);
  let reports = 0;
  search.steps = 0;
  while (search.steps < allSteps) {
    const fraction = search.steps / allSteps;
    if (fraction * PROGRESS_REPORTS >= reports) onProgress?.(reports++ / PROGRESS_REPORTS);
    const heat = meanCost * FIRST_HEAT * (LAST_HEAT / FIRST_HEAT) ** fraction;

    const next = search.chance() < RECONNECTING ? reconnected(search, current, near) : rebuilt(search, current, near);
    // At first the stops take turns at being left out, which finds room for a costly one. Then only the cost counts.
    for (const stop of current.unplaced) roundsLeftOut.set(stop, (roundsLeftOut.get(stop) ?? 0) + 1);
    const relief = fraction < 0.5 ? (impatience(current) - impatience(next)) * IMPATIENCE : 0;
    if (beats(next, current, heat * (relief - Math.log(search.chance())))) current = next;
    if (beats(next, best, -ROUNDING)) best = next;
  }
  return { routes: best.tours.map(({ stops }) => stops), unplaced: best.unplaced, score: best.score };
}

function reconnected(search: Search, solution: Solution, near: Near[]) {
  const { stop, followers } = pick(search, near) ?? {};
  const follower = followers && pick(search, followers);
  const tours = [...solution.tours];
  return stop && follower && reconnect(search, tours, stop, follower) ? solutionOf(tours, solution.unplaced) : solution;
}

function rebuilt(search: Search, solution: Solution, near: Near[]) {
  const tours = [...solution.tours];
  const removed = ruin(search, tours, near);
  const waiting = shuffled(search, solution.unplaced);
  const unplaced = recreate(search, tours, [...removed, ...waiting.splice(0, RETRIES)]);
  return solutionOf(tours, [...unplaced, ...waiting]);
}

const placedCount = ({ stops }: Problem, { unplaced }: Solution) => Math.max(stops.length - unplaced.length, 1);

const solutionOf = (tours: Tour[], unplaced: Stop[]): Solution => ({
  tours,
  unplaced,
  score: tours.reduce((sum, { score }) => sum + score, 0),
});

function beats(one: Solution, other: Solution, allowance: number) {
  const morePlaced = other.unplaced.length - one.unplaced.length;
  return morePlaced === 0 ? one.score < other.score + allowance : morePlaced > 0;
}

function firstSolution(search: Search, first: Stop[][]) {
  const { problem } = search;
  const tours = problem.vehicles.map((vehicle, index) => {
    const stops = [...(first[index] ?? [])];
    while (stops.length > 0 && !vehicle.measure(stops)) stops.pop();
    return tourOf(problem, vehicle, stops, measuredScore(search, vehicle, stops));
  });
  const placed = new Set(tours.flatMap(({ stops }) => stops));
  const rest = problem.stops.filter((stop) => !placed.has(stop));
  return solutionOf(tours, recreate(search, tours, rest));
}

/** Gives those that found no place. */
function recreate(search: Search, tours: Tour[], stops: Stop[]) {
  const order = shuffled(search, stops);
  if (search.chance() < HARDEST_FIRST) order.sort((one, other) => Math.sign(one.closes - other.closes) || 0);
  const oversight = search.chance() < CARELESS.rounds ? CARELESS.oversight : USUAL_OVERSIGHT;
  return order.filter((stop) => !insert(search, tours, stop, oversight));
}

function shuffled(search: Search, stops: Stop[]) {
  search.steps += stops.length;
  const result: Stop[] = [];
  for (const stop of stops) result.splice(Math.floor(search.chance() * (result.length + 1)), 0, stop);
  return result;
}
