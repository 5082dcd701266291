import { isDeepStrictEqual } from 'node:util';
import { tasksOf } from './days.ts';
import { bestWay, driveHome, loadsFor, startOf, waysThrough } from './driving.ts';
import { aroundPins, excusingPins, isFree } from './pins.ts';

/** Why no truck could do a task even by itself, or `full`. */
export function obstacleTo(ground, trucks, task) {
  const ways = trucks.flatMap((truck) =>
    waysThrough(ground, startOf(truck), task, loadsFor([task])).map((way) => driveHome(ground, truck, way)),
  );
  const inWindow = ways.filter(({ last }) => !last.stop.missesWindow);
  if (inWindow.length === 0) return 'window';
  const unloaded = inWindow.filter(({ last }) => !last.stop.findsDumpClosed);
  if (unloaded.length === 0) return 'dump-closed';
  return unloaded.every((way) => way.isOverShift) ? 'shift' : 'full';
}

const keepsRules = (ground, present, route) => bestWay(ground, excusingPins(ground, present, route)).broken === 0;

/** The number of a truck that has room for a task among its planned stops, if one has. */
function truckWithRoom(day, plan, task) {
  return day.routes.find((present, index) => {
    const free = plan.routes[index].tasks.filter(isFree);
    return Array.from({ length: free.length + 1 }, (_, place) => free.toSpliced(place, 0, task)).some((order) =>
      keepsRules(day.ground, present, { ...present, tasks: aroundPins(present, order) }),
    );
  })?.truck.driverId;
}

function* countingFaults(day, plan) {
  const told = Map.groupBy(
    [...plan.routes.flatMap((route) => route.tasks), ...plan.unplanned.map(({ task }) => task)],
    (task) => task.key,
  );
  for (const task of tasksOf(day)) {
    const found = told.get(task.key) ?? [];
    if (found.length !== 1) yield `${task.key} is in the plan ${found.length} times`;
    else if (!isDeepStrictEqual(found[0], task)) yield `${task.key} was changed`;
    told.delete(task.key);
  }
  for (const key of told.keys()) yield `${key} is not of this day`;
  const trucksOf = ({ routes }) => routes.map((route) => route.truck);
  if (!isDeepStrictEqual(trucksOf(plan), trucksOf(day))) yield "The trucks are not the day's";
}

function* routeFaults(ground, present, route) {
  const { driverId } = present.truck;
  const keysOf = (tasks) => tasks.map(({ key }) => key).join();
  if (keysOf(route.tasks) !== keysOf(aroundPins(present, route.tasks.filter(isFree)))) {
    yield `Truck ${driverId} does not keep its pins`;
  } else if (!keepsRules(ground, present, route)) {
    yield `Truck ${driverId} breaks a rule with ${keysOf(route.tasks)}`;
  }
}

function* listingFaults(day, plan) {
  const trucks = day.routes.map((route) => route.truck);
  for (const { task, reason } of plan.unplanned) {
    const obstacle = obstacleTo(day.ground, trucks, task);
    if (reason !== obstacle) yield `${task.key} is left out for "${reason}", and the reason is "${obstacle}"`;
    const driverId = truckWithRoom(day, plan, task);
    if (driverId !== undefined) yield `${task.key} is left out, and truck ${driverId} has room for it`;
  }
}

/** All that is wrong with a `Plan` of a day, apart from its length. */
export function planFaults(day, plan) {
  const miscounted = [...countingFaults(day, plan)];
  if (miscounted.length > 0) return miscounted;
  return [
    ...day.routes.flatMap((present, index) => [...routeFaults(day.ground, present, plan.routes[index])]),
    ...listingFaults(day, plan),
  ];
}
