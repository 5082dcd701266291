import { obstacleTo } from './check-plan.ts';
import { tasksOf } from './days.ts';
import { driveHome, loadsFor, milesBetween, startOf, waysThrough, withWay } from './driving.ts';

/**
 * A plan as made by eye, for a day with no pins. The truck that is free soonest takes the nearest stop that breaks no
 * rule, counting any trip through the yard. First stops go first, and it waits for a window only when nothing else is left.
 */
export function nearestStopFirst(day) {
  const { ground } = day;
  const left = new Set(tasksOf(day));
  const loads = loadsFor([...left]);
  const routes = day.routes.map(({ truck }) => ({ truck, tasks: [] }));
  // Every way of driving a truck's stops so far is kept, since the best dump depends on the next stop.
  const working = new Map(routes.map((route) => [route, [startOf(route.truck)]]));

  function offer(truck, waysSoFar, task) {
    const ways = waysSoFar
      .flatMap((way) => waysThrough(ground, way, task, loads))
      .filter((way) => driveHome(ground, truck, way).broken === 0);
    const milesToSite = ({ before, stop }) =>
      before.miles +
      (stop.takes === undefined
        ? milesBetween(before.point, task.site)
        : milesBetween(before.point, ground.yard) + milesBetween(ground.yard, task.site));
    const waits = ways.every(({ stop }) => stop.begins > stop.arrives);
    return { task, ways, rank: task.isFirst ? 0 : waits ? 2 : 1, miles: Math.min(...ways.map(milesToSite)) };
  }

  while (working.size > 0) {
    const freeAt = ([, ways]) => Math.min(...ways.map((way) => way.minute));
    const [[route, ways]] = [...working].toSorted((one, other) => freeAt(one) - freeAt(other));
    const [nearest] = [...left]
      .map((task) => offer(route.truck, ways, task))
      .filter((each) => each.ways.length > 0)
      .toSorted((one, other) => one.rank - other.rank || one.miles - other.miles);
    if (nearest) {
      route.tasks.push(nearest.task);
      left.delete(nearest.task);
      working.set(route, nearest.ways.reduce(withWay, []));
    } else working.delete(route);
  }

  const trucks = routes.map((route) => route.truck);
  return { routes, unplanned: [...left].map((task) => ({ task, reason: obstacleTo(ground, trucks, task) })) };
}
