// What the search works on: stops in a cost matrix, shared out among vehicles. It knows nothing of boxes.

/** A row of the matrix, which counts from the start of this stop's work to the arrival at another. */
export type Stop = {
  index: number;
  /** These two may understate, but never overstate: they only pick the tours that are worth measuring. */
  costTo: Float64Array;
  minutesTo: Float64Array;
  opens: number;
  closes: number;
};

export type Vehicle = {
  /** It opens when the vehicle may leave. */
  start: Stop;
  deadline: number;
  workedMinutes: number;
  /** It also makes stops that the search does not see, so the matrix says nothing of its tours. */
  hasOwnStops: boolean;
  /** The truth about a tour, or undefined if it breaks a rule. One with no stops breaks none. */
  measure: (stops: Stop[]) => { cost: number; workMinutes: number } | undefined;
};

export type Problem = {
  /** In the order of their indexes. */
  stops: Stop[];
  end: Stop;
  vehicles: Vehicle[];
  /** The cost of each squared minute that a vehicle works. Above 0, it evens the work out. */
  evenness: number;
  /** The steps that measuring a tour takes for each of its stops, where a look at the matrix takes one. */
  stepsToMeasure: number;
};

/** One run. `steps` is the work done so far. */
export type Search = { problem: Problem; chance: () => number; steps: number };

export type Tour = {
  vehicle: Vehicle;
  stops: Stop[];
  score: number;
  /** The rest is by the matrix alone. */
  leastCost: number;
  leastMinutes: number;
  /** For each gap: the earliest start of the stop before it, and the latest arrival at the one after. */
  earliest: number[];
  latest: number[];
};

/** Sums differ in their last digits by the order of adding. */
export const ROUNDING = 1e-6;

export const costBetween = (from: Stop, to: Stop) => from.costTo[to.index] ?? Infinity;
export const minutesBetween = (from: Stop, to: Stop) => from.minutesTo[to.index] ?? Infinity;

export const pick = <Item>({ chance }: Search, items: Item[]) => items[Math.floor(chance() * items.length)];

export const scoreOf = ({ evenness }: Problem, vehicle: Vehicle, cost: number, workMinutes: number) =>
  cost + evenness * (vehicle.workedMinutes + workMinutes) ** 2;

/** Infinite for a tour that breaks a rule. */
export function measuredScore(search: Omit<Search, 'chance'>, vehicle: Vehicle, stops: Stop[]) {
  const { problem } = search;
  search.steps += (stops.length + 2) * problem.stepsToMeasure;
  const measured = vehicle.measure(stops);
  return measured ? scoreOf(problem, vehicle, measured.cost, measured.workMinutes) : Infinity;
}

export function tourOf({ end }: Problem, vehicle: Vehicle, stops: Stop[], score: number): Tour {
  const earliest: number[] = [];
  let [leastCost, leastMinutes, minute, from] = [0, 0, vehicle.start.opens, vehicle.start];
  for (let gap = 0; gap <= stops.length; gap++) {
    const to = stops[gap] ?? end;
    earliest.push(minute);
    leastCost += costBetween(from, to);
    leastMinutes += minutesBetween(from, to);
    minute = Math.max(minute + minutesBetween(from, to), to.opens);
    from = to;
  }

  const latest = earliest.slice();
  minute = vehicle.deadline;
  for (let gap = stops.length; gap >= 0; gap--) {
    latest[gap] = minute;
    const stop = gap > 0 ? stops[gap - 1] : undefined;
    if (stop) minute = Math.min(minute - minutesBetween(stop, stops[gap] ?? end), stop.closes);
  }
  return { vehicle, stops, score, leastCost, leastMinutes, earliest, latest };
}

/** One round trip through every row of a bare cost matrix, from the first. Row `n` is the stop of index `n - 1`. */
export function tourProblem(matrix: number[][]): Problem {
  const rows = matrix.map((costs, row) => ({
    index: (row + matrix.length - 1) % matrix.length,
    costTo: Float64Array.from([...costs.slice(1), costs[0] ?? 0]),
    minutesTo: new Float64Array(matrix.length),
    opens: 0,
    closes: Infinity,
  }));
  const [depot, ...stops] = rows;
  if (!depot) throw new Error('The matrix is empty');
  depot.costTo[depot.index] = 0;

  function measure(tour: Stop[], home: Stop) {
    let [cost, from] = [0, home];
    for (const to of tour) [cost, from] = [cost + costBetween(from, to), to];
    return { cost: cost + costBetween(from, home), workMinutes: 0 };
  }
  const vehicle = { start: depot, deadline: Infinity, workedMinutes: 0, hasOwnStops: false };
  const vehicles = [{ ...vehicle, measure: (tour: Stop[]) => measure(tour, depot) }];
  return { stops, end: depot, vehicles, evenness: 0, stepsToMeasure: 1 };
}
