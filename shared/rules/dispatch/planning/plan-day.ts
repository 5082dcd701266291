import type { DayToPlan, Plan } from './day.ts';
import { drive } from './drive.ts';
import { keepDrivers } from './keep-drivers.ts';
import { measureDay, type Leg } from './legs.ts';
import { matrixOf } from './matrix.ts';
import { obstacleTo } from './obstacle.ts';
import { pinsOf, withPins } from './pins.ts';
import { searchRoutes, type SearchOptions } from './search.ts';
import type { Problem, Stop, Vehicle } from './tours.ts';

/** For each squared hour of a driver's day. Making days of 9 and 7 hours into two of 8 is then worth 10 miles. */
const EVENNESS_MILES = 5;
const STEPS_TO_MEASURE = 20;

export function planDay({ ground, routes, unassigned, sharesEvenly }: DayToPlan, options: SearchOptions): Plan {
  const assigned = routes.flatMap(({ tasks }) => tasks);
  const trucks = routes.map(({ truck }) => truck);
  const roads = measureDay(ground, trucks, [...assigned, ...unassigned]);
  const free = [...assigned.filter(({ isPinned }) => !isPinned), ...unassigned];
  const legs = free.map(roads.legOf);
  const { stops, end, startOf } = matrixOf(roads, legs);

  function legsOf(tour: Stop[]) {
    const found: Leg[] = [];
    for (const { index } of tour) if (legs[index]) found.push(legs[index]);
    return found;
  }

  const vehicles = routes.map((route): Vehicle => {
    const { pins, start } = pinsOf(roads, route);
    return {
      start: startOf(start),
      deadline: start.truck.shiftEnd,
      workedMinutes: start.truck.workedMinutes,
      hasOwnStops: pins.length > 0,
      measure(tour) {
        const home = drive(roads, start, withPins(legsOf(tour), pins), 0);
        return home && { cost: home.miles, workMinutes: home.minute - start.truck.start.minute };
      },
    };
  });
  const evenness = sharesEvenly ? EVENNESS_MILES / 60 ** 2 : 0;
  const problem: Problem = { stops, end, vehicles, evenness, stepsToMeasure: STEPS_TO_MEASURE };

  const present = routes.map(({ tasks }) => tasks.flatMap((task) => stops[free.indexOf(task)] ?? []));
  const found = searchRoutes(problem, options, present);
  const tours = keepDrivers(problem, found.routes, present);
  const starts = trucks.map(roads.startOf);
  return {
    routes: routes.map(({ truck, tasks }, number) => {
      const planned = legsOf(tours[number] ?? []).map(({ task }) => task);
      for (const [index, task] of tasks.entries()) if (task.isPinned) planned.splice(index, 0, task);
      return { truck, tasks: planned };
    }),
    unplanned: legsOf(found.unplaced.toSorted((one, other) => one.index - other.index)).map((leg) => ({
      task: leg.task,
      reason: obstacleTo(roads, starts, leg),
    })),
  };
}
