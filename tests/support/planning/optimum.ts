// The best plan of a small day, by trying every set of tasks on every truck. A set is a number with a bit for each task.
import { obstacleTo } from './check-plan.ts';
import { tasksOf } from './days.ts';
import { driveHome, loadsFor, startOf, stopsOf, waysThrough, withWay } from './driving.ts';
import { excusingPins, isFree } from './pins.ts';

/** The pin whose turn it is after `done` stops, and whether a free task may come instead. */
function turnAfter(present, done, isDone) {
  const pins = [...present.tasks.entries()].filter(([, task]) => task.isPinned);
  const [number, pin] = pins.find(([, task]) => !isDone(task)) ?? [];
  // A pin comes before its number only when no free task follows it.
  const hasFallen = pins.some(([itsNumber, task]) => isDone(task) && itsNumber >= done);
  return { pin, allowsFree: !hasFallen && number !== done };
}

/** For each set of the free tasks, the shortest way to drive it with the truck's pins and break no rule, if there is one. */
function shortestBySet(ground, given, free) {
  const present = excusingPins(ground, given, given);
  const tasks = [...free, ...present.tasks.filter((task) => task.isPinned)];
  const loads = loadsFor(tasks);
  const waysBySet = Array.from({ length: 2 ** tasks.length }, () => []);
  waysBySet[0] = [startOf(present.truck)];
  const shortest = [];

  for (const [set, ways] of waysBySet.entries()) {
    if (ways.length === 0) continue;
    const isDone = (task) => (set & (1 << tasks.indexOf(task))) !== 0;
    const { pin, allowsFree } = turnAfter(present, ways[0].done, isDone);
    const freeSet = set % 2 ** free.length;
    for (const way of pin ? [] : ways) {
      const whole = driveHome(ground, present.truck, way);
      if (whole.miles < (shortest[freeSet]?.miles ?? Infinity) && whole.broken === 0) shortest[freeSet] = whole;
    }
    for (const [index, task] of tasks.entries()) {
      if (isDone(task) || !(task.isPinned ? task === pin : allowsFree)) continue;
      const larger = set | (1 << index);
      for (const next of ways.flatMap((way) => waysThrough(ground, way, task, loads))) {
        if (driveHome(ground, present.truck, next).broken === 0) waysBySet[larger] = withWay(waysBySet[larger], next);
      }
    }
  }
  return shortest;
}

/** For each set, the shortest way to share it between the trucks so far and one more. */
function withTruck(sharings, shortest) {
  const better = [];
  sharings.forEach((sharing, taken) =>
    shortest.forEach((way, set) => {
      const miles = sharing.miles + way.miles;
      if ((taken & set) === 0 && miles < (better[taken | set]?.miles ?? Infinity))
        better[taken | set] = { miles, ways: [...sharing.ways, way] };
    }),
  );
  return better;
}

/** The `Plan` that places most tasks, and then drives least. Twelve tasks are about as many as it can take. */
export function bestPlan(day) {
  const { ground } = day;
  const free = tasksOf(day).filter(isFree);
  const placed = ({ ways }) => ways.reduce((count, way) => count + way.last.done, 0);
  const [best] = day.routes
    .map((present) => shortestBySet(ground, present, free))
    .reduce(withTruck, [{ miles: 0, ways: [] }])
    .toSorted((one, other) => placed(other) - placed(one) || one.miles - other.miles);

  const left = new Map(tasksOf(day).map((task) => [task.key, task]));
  const routes = day.routes.map(({ truck }, index) => ({
    truck,
    tasks: stopsOf(best.ways[index].last).map(({ task }) => left.get(task.key)),
  }));
  for (const task of routes.flatMap((route) => route.tasks)) left.delete(task.key);
  const trucks = routes.map((route) => route.truck);
  return { routes, unplanned: [...left.values()].map((task) => ({ task, reason: obstacleTo(ground, trucks, task) })) };
}
