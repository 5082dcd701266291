import type { Ground, Load, Route, Story, Visit } from './day.ts';
import { drive, type Way } from './drive.ts';
import { measureDay, milesBetween, SIZE_TO_CHOOSE, type Leg, type Roads, type Start } from './legs.ts';
import { trips } from './trips.ts';

/** Tells the best way to drive a route in its order, whatever rules that order breaks. */
export function explainRoute(ground: Ground, { truck, tasks }: Route) {
  const roads = measureDay(ground, [truck], tasks);
  return storyOf(roads, roads.startOf(truck), tasks.map(roads.legOf));
}

export function storyOf(roads: Roads, start: Start, legs: Leg[]): Story {
  const home = drive(roads, start, legs, Infinity);
  if (!home) throw new Error('A stop that goes to a dump has none');

  // From the last stop back, since a later stop decides the size of an empty that was taken for an earlier one.
  const visits: Visit[] = [];
  let neededSize: string | undefined;
  const named = (load: Load) => (load === SIZE_TO_CHOOSE ? { size: neededSize } : load);
  let end = before(home);
  for (const leg of legs.toReversed()) {
    const { task } = leg;
    const arrival = before(end);
    const from = before(arrival);
    if (leg.leavesWith !== undefined) neededSize = trips[task.kind].needs === 'its-size' ? task.sizeLeft : undefined;

    const isThroughYard = arrival.step === 'through-yard';
    const takes = isThroughYard ? named(arrival.load) : null;
    if (isThroughYard) neededSize = undefined;
    const yard = {
      arrives: from.minute + milesBetween(from.place, roads.yard) * roads.minutesPerMile,
      leaves: named(from.load),
      takes,
      isStart: !from.previous && from.place === roads.yard,
    };
    const callsAtYard = isThroughYard || (task.kind === 'yard-dump' && from.load !== null);
    visits.unshift({ ...visitOf(leg, from, arrival, end), ...(callsAtYard && { yard }) });
    end = from;
  }
  const load = home.load && { size: home.load.size };
  return {
    visits,
    miles: home.miles,
    ends: home.minute,
    load,
    isOverShift: home.brokenRules > before(home).brokenRules,
  };
}

function visitOf({ task }: Leg, from: Way, arrival: Way, end: Way): Visit {
  const begins = Math.max(arrival.minute, task.window.from);
  const ending = typeof end.step === 'string' ? undefined : end.step;
  return {
    key: task.key,
    miles: end.miles - from.miles,
    arrives: arrival.minute,
    begins,
    ...(ending?.dump && { dump: { dump: ending.dump, arrives: begins + ending.minutesToDump } }),
    ends: end.minute,
    missesWindow: arrival.brokenRules > from.brokenRules,
    findsDumpClosed: end.brokenRules > arrival.brokenRules,
  };
}

const before = (way: Way) => way.previous ?? way;
