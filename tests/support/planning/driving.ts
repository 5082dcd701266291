// Every way to drive a route, worked out from the rules with none of the planner's code.

export const TOLERANCE = 1e-6;
const isLate = (minute, limit) => minute > limit + TOLERANCE;

function onUnitSphere({ latitude, longitude }) {
  const [north, east] = [(latitude * Math.PI) / 180, (longitude * Math.PI) / 180];
  return [Math.cos(north) * Math.cos(east), Math.cos(north) * Math.sin(east), Math.sin(north)];
}

const knownMiles = new WeakMap();

/** By the chord through the Earth, so that a slip in the usual formula is not made twice. */
export function milesBetween(from, to) {
  if (!knownMiles.has(from)) knownMiles.set(from, new WeakMap());
  const known = knownMiles.get(from);
  if (!known.has(to)) {
    const [here, there] = [onUnitSphere(from), onUnitSphere(to)];
    const chord = Math.hypot(...here.map((value, axis) => value - there[axis]));
    known.set(to, 2 * Math.asin(chord / 2) * 3958.8 * 1.3);
  }
  return known.get(to);
}

export const loadName = (load) => (load ? (load.size ?? 'an empty') : 'nothing');

export function mayArriveWith(task, load) {
  if (task.kind === 'drop-off' || task.kind === 'exchange') return load !== null && load.size === task.sizeLeft;
  if (task.kind === 'live-load') return load !== null;
  // A yard dump begins in the yard, where the truck leaves whatever it has.
  return task.kind === 'inspection' || task.kind === 'yard-dump' || load === null;
}

function loadAfter(task, load) {
  if (task.kind === 'live-load' || task.kind === 'inspection') return load;
  return ['pickup', 'exchange', 'yard-dump'].includes(task.kind) ? { size: task.sizeTaken } : null;
}

export const goesToDump = (task) => !['drop-off', 'relocate', 'inspection'].includes(task.kind);

/** All that is worth taking from the yard for these tasks. */
export function loadsFor(tasks) {
  const sizes = new Set(tasks.map((task) => task.sizeLeft).filter(Boolean));
  return [null, ...(sizes.size > 0 ? [...sizes].map((size) => ({ size })) : [{}])];
}

/** A way is how far a truck has got: where and when it is free, with what, and what that took. */
export const startOf = (truck) => ({ ...truck.start, miles: 0, broken: 0, done: 0 });

/**
 * One stop, driven as chosen. `takes` is the load after a call at the yard, and undefined for no call.
 * The answer is the next way, with this stop's times.
 */
export function driveStop(ground, before, task, { takes, dump }) {
  let { point, minute, miles, load } = before;
  function driveTo(next) {
    const leg = milesBetween(point, next);
    point = next;
    miles += leg;
    minute += (leg / ground.milesPerHour) * 60;
    return minute;
  }

  let atYard;
  if (takes !== undefined) {
    atYard = driveTo(ground.yard);
    minute += ground.yardMinutes;
    load = takes;
  }
  const arrives = driveTo(task.site);
  const begins = Math.max(arrives, task.window.from);
  minute = begins + (task.kind === 'yard-dump' ? ground.yardMinutes : ground.siteMinutes);
  let atDump;
  if (dump) {
    atDump = driveTo(dump.point);
    minute = Math.max(atDump, dump.hours.from) + ground.dumpMinutes;
  }
  if (task.kind === 'dump-and-return' || task.kind === 'relocate') {
    driveTo(task.destination ?? task.site);
    minute += ground.siteMinutes;
  }

  const missesWindow = isLate(arrives, task.window.to) || (task.isFirst === true && before.done > 0);
  const findsDumpClosed = dump !== undefined && isLate(atDump, dump.hours.to);
  return {
    point,
    minute,
    miles,
    load: loadAfter(task, load),
    broken: before.broken + Number(missesWindow) + Number(findsDumpClosed),
    done: before.done + 1,
    stop: { task, takes, dump, atYard, arrives, begins, atDump, missesWindow, findsDumpClosed },
    before,
  };
}

/** Straight there or through the yard for each of `loads`, and then to each dump. */
export function waysThrough(ground, before, task, loads) {
  const ways = [];
  for (const takes of task.kind === 'yard-dump' ? [undefined] : [undefined, ...loads]) {
    if (!mayArriveWith(task, takes === undefined ? before.load : takes)) continue;
    for (const dump of goesToDump(task) ? task.dumps : [undefined])
      ways.push(driveStop(ground, before, task, { takes, dump }));
  }
  return ways;
}

export function driveHome(ground, truck, way) {
  const leg = milesBetween(way.point, ground.yard);
  const ends = way.minute + (leg / ground.milesPerHour) * 60;
  const isOverShift = isLate(ends, truck.shiftEnd);
  return { miles: way.miles + leg, ends, isOverShift, broken: way.broken + Number(isOverShift), last: way };
}

const isNoWorse = (one, other) =>
  one.point === other.point &&
  one.miles <= other.miles &&
  one.minute <= other.minute &&
  one.broken <= other.broken &&
  loadName(one.load) === loadName(other.load);

/** Adds a way unless another is in the same place with the same load, no later, no longer and no more at fault. */
export const withWay = (ways, way) =>
  ways.some((other) => isNoWorse(other, way)) ? ways : [...ways.filter((other) => !isNoWorse(way, other)), way];

/** Of all ways to drive a route's order, one that breaks fewest rules, and then has fewest miles. */
export function bestWay(ground, { truck, tasks }) {
  const loads = loadsFor(tasks);
  let ways = [startOf(truck)];
  for (const task of tasks) ways = ways.flatMap((way) => waysThrough(ground, way, task, loads)).reduce(withWay, []);
  return ways
    .map((way) => driveHome(ground, truck, way))
    .toSorted((one, other) => one.broken - other.broken || one.miles - other.miles)[0];
}

export const stopsOf = (way) => (way.stop ? [...stopsOf(way.before), way.stop] : []);

/** What a plan is judged by. */
export function scoreOf(ground, routes) {
  const ways = routes.map((route) => bestWay(ground, route));
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  return {
    placed: sum(routes.map((route) => route.tasks.length)),
    miles: sum(ways.map((way) => way.miles)),
    broken: sum(ways.map((way) => way.broken)),
  };
}
