import { isDeepStrictEqual } from 'node:util';
import {
  bestWay,
  driveHome,
  driveStop,
  goesToDump,
  loadName,
  mayArriveWith,
  milesBetween,
  startOf,
  TOLERANCE,
} from './driving.ts';

const agree = (told, found) => (typeof found === 'number' ? Math.abs(told - found) <= TOLERANCE : told === found);

/** Drives a route as its `Story` says, and lists all that is untrue in it, or that could be driven better. */
export function storyFaults(ground, route, story) {
  const faults = [];
  function compare(where, pairs) {
    for (const [what, [told, found]] of Object.entries(pairs))
      if (!agree(told, found)) faults.push(`${where}: ${what} is told as ${told}, and is ${found}`);
  }

  const keysOf = (list) => list.map(({ key }) => key).join();
  if (keysOf(story.visits) !== keysOf(route.tasks)) return ["The visits are not the route's tasks, in its order"];

  let way = startOf(route.truck);
  for (const [index, task] of route.tasks.entries()) {
    const visit = story.visits[index];
    const { yard } = visit;
    const dump = visit.dump?.dump;
    const before = way;
    const isOwnCall = task.kind === 'yard-dump';

    if (!mayArriveWith(task, yard ? yard.takes : before.load)) faults.push(`${task.key}: arrives with the wrong load`);
    const isDumpRight = goesToDump(task) ? task.dumps.some((each) => isDeepStrictEqual(each, dump)) : !dump;
    if (!isDumpRight) faults.push(`${task.key}: goes to the wrong dump`);

    way = driveStop(ground, before, task, { takes: isOwnCall ? undefined : yard?.takes, dump });
    const { stop } = way;
    if (yard) {
      compare(task.key, {
        'the time at the yard': [yard.arrives, isOwnCall ? stop.arrives : stop.atYard],
        'what it leaves in the yard': [loadName(yard.leaves), loadName(before.load)],
        'starting in the yard': [yard.isStart, index === 0 && milesBetween(before.point, ground.yard) === 0],
      });
    }
    compare(task.key, {
      'the distance': [visit.miles, way.miles - before.miles],
      'the arrival': [visit.arrives, stop.arrives],
      'the beginning': [visit.begins, stop.begins],
      'the time at the dump': [visit.dump?.arrives, stop.atDump],
      'the end': [visit.ends, way.minute],
      'a missed window': [visit.missesWindow, stop.missesWindow],
      'a closed dump': [visit.findsDumpClosed, stop.findsDumpClosed],
    });
  }

  const whole = driveHome(ground, route.truck, way);
  compare('The route', {
    'the distance': [story.miles, whole.miles],
    'the end': [story.ends, whole.ends],
    'the last load': [loadName(story.load), loadName(way.load)],
    'a long shift': [story.isOverShift, whole.isOverShift],
  });

  const best = bestWay(ground, route);
  if (whole.broken > best.broken) faults.push(`It breaks ${whole.broken} rules, where ${best.broken} would do`);
  else if (whole.miles > best.miles + TOLERANCE)
    faults.push(`It drives ${whole.miles} miles, where ${best.miles} would do`);
  return faults;
}
