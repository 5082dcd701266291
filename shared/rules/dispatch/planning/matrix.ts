// The least miles and minutes from each task to each other, with any trip to a dump or through the yard.
import type { Load } from './day.ts';
import { milesBetween, SIZE_TO_CHOOSE, type Leg, type Place, type Roads, type Start } from './legs.ts';
import type { Stop } from './tours.ts';

/** Where a truck may be, with what, and after how much. */
type Departure = { place: Place; load: Load; miles: number; minutes: number };

/** The last column is the way back to the yard. */
export function matrixOf(roads: Roads, legs: Leg[]) {
  const { yard, yardMinutes, minutesPerMile } = roads;

  function rowOf(departures: Departure[], isStart: boolean) {
    const costTo = new Float64Array(legs.length + 1).fill(Infinity);
    const minutesTo = costTo.slice();
    for (let column = 0; column <= legs.length; column++) {
      const leg = legs[column];
      if (leg?.task.isFirst && !isStart) continue;
      const site = leg?.site ?? yard;
      for (const { place, load, miles, minutes } of departures) {
        const isReady = !leg || leg.accepts(load);
        const onward = isReady ? milesBetween(place, site) : milesBetween(place, yard) + milesBetween(yard, site);
        const allMinutes = minutes + onward * minutesPerMile + (isReady ? 0 : yardMinutes);
        costTo[column] = Math.min(costTo[column] ?? Infinity, miles + onward);
        minutesTo[column] = Math.min(minutesTo[column] ?? Infinity, allMinutes);
      }
    }
    return { costTo, minutesTo };
  }

  function stopOf({ task, endings, leavesWith, accepts }: Leg, index: number): Stop {
    // What a truck keeps depends on the stops before, so the matrix hopes for the best.
    const loads = leavesWith === undefined ? [null, SIZE_TO_CHOOSE].filter(accepts) : [leavesWith];
    const departures = endings.flatMap((ending) => loads.map((load) => ({ ...ending, load })));
    const lastForDump = Math.max(...endings.map(({ hours, minutesToDump }) => hours.to - minutesToDump));
    const closes = lastForDump < task.window.from ? -Infinity : Math.min(task.window.to, lastForDump);
    return { index, ...rowOf(departures, false), opens: task.window.from, closes };
  }

  const outside = { index: legs.length, closes: Infinity };
  return {
    stops: legs.map(stopOf),
    end: { ...outside, ...rowOf([], false), opens: 0 },
    startOf: ({ truck, place, load }: Start): Stop => ({
      ...outside,
      ...rowOf([{ place, load, miles: 0, minutes: 0 }], true),
      opens: truck.start.minute,
    }),
  };
}
