// Made-up days to plan. The same seed and shape give the same day.
import { createDice } from '#server/seed/dice.ts';

const YARD = { latitude: 30.2672, longitude: -97.7431 };
const ANY_TIME = { from: 0, to: Infinity };
const CLOSED = { from: 0, to: -Infinity };
const hour = (hours) => hours * 60;

const repeated = (counts) => Object.entries(counts).flatMap(([name, count]) => Array(count).fill(name));
const SIZES = repeated({ '20-yard': 4, '30-yard': 3, '10-yard': 2, '40-yard': 1 });
const RARE_KINDS = ['dump-and-return', 'live-load', 'relocate', 'inspection', 'yard-dump'];
const EVERY_KIND = [...repeated({ 'drop-off': 3, pickup: 3, exchange: 2 }), ...RARE_KINDS];
const USUAL_KINDS = [
  ...repeated({ 'drop-off': 12, pickup: 11, exchange: 8, 'dump-and-return': 3, 'live-load': 1 }),
  ...RARE_KINDS,
];

/** A point up to `miles` from another, more often near it than far. */
function near(dice, { latitude, longitude }, miles) {
  const offset = (milesADegree) => ((dice.between(-500, 500) + dice.between(-500, 500)) * miles) / 1000 / milesADegree;
  return {
    latitude: Number((latitude + offset(69)).toFixed(6)),
    longitude: Number((longitude + offset(60)).toFixed(6)),
  };
}

/** Most work is in a few towns, some is out in the country, and a big site has several jobs. */
function makeSites(dice, count) {
  const towns = Array.from({ length: 7 }, () => near(dice, YARD, 16));
  const sites = [];
  while (sites.length < count) {
    if (sites.length > 0 && dice.chance(0.12)) sites.push(dice.pick(sites));
    else sites.push(dice.chance(0.8) ? near(dice, dice.pick(towns), 4) : near(dice, YARD, 22));
  }
  return sites;
}

function makeDumps(dice, count, { shortDumpHours }) {
  return Array.from({ length: count }, (_, index) => {
    const usual = index === 0 ? ANY_TIME : { from: hour(6), to: hour(17) };
    const short = dice.chance(0.2) ? CLOSED : { from: hour(dice.between(6, 10)), to: hour(dice.between(11, 16)) };
    return { id: index + 1, point: near(dice, YARD, 16), hours: dice.chance(shortDumpHours) ? short : usual };
  });
}

function makeWindow(dice) {
  const from = hour(dice.between(7, 14));
  return dice.pick([
    { from, to: from + hour(2) },
    { from, to: from + hour(dice.between(1, 4)) },
    { from: 0, to: hour(12) },
    { from: hour(12), to: Infinity },
  ]);
}

function makeTask(dice, id, site, { kinds, sizes, dumps, windows, firstStops }) {
  const kind = dice.pick(kinds);
  const task = { key: `job-${id}`, kind, site, dumps: [], window: ANY_TIME };
  const size = dice.pick(sizes);
  if (kind === 'drop-off' || kind === 'exchange') task.sizeLeft = size;
  if (kind === 'pickup' || kind === 'yard-dump') task.sizeTaken = dice.chance(0.95) ? size : undefined;
  if (kind === 'exchange') task.sizeTaken = dice.chance(0.8) ? size : dice.pick(sizes);
  if (kind === 'relocate') task.destination = near(dice, site, 5);
  if (!['drop-off', 'relocate', 'inspection'].includes(kind)) {
    // Any dump, those that take its material, or the one that the job names.
    task.dumps = dice.pick([dumps, dumps, dumps.slice(-2), [dice.pick(dumps)]]);
  }
  if (kind === 'yard-dump') return { ...task, key: `yard-${id}`, site: YARD };
  if (dice.chance(firstStops)) return { ...task, isFirst: true };
  return dice.chance(windows) ? { ...task, window: makeWindow(dice) } : task;
}

function makeTruck(dice, driverId, { sizes, shiftHours, isAfternoon }) {
  const shiftEnd = hour(7 + shiftHours);
  if (!isAfternoon)
    return { driverId, start: { point: YARD, minute: hour(7), load: null }, shiftEnd, workedMinutes: 0 };
  const workedMinutes = dice.between(hour(3), hour(7));
  const load = dice.pick([null, null, {}, { size: dice.pick(sizes) }, { size: dice.pick(sizes) }]);
  const start = { point: near(dice, YARD, 14), minute: hour(7) + workedMinutes, load };
  return { driverId, start, shiftEnd, workedMinutes };
}

/**
 * A `DayToPlan`. The seed chooses whatever `shape` leaves out. `windows`, `firstStops`, `shortDumpHours`, `assigned` and
 * `pinned` are shares, from 0 to 1. The assigned tasks are dealt out at random, so their routes may break any rule.
 */
export function makeDay(seed, shape = {}) {
  const dice = createDice(seed);
  const isAfternoon = dice.chance(0.25);
  const chosen = {
    tasks: dice.between(1, 14),
    trucks: dice.between(1, 4),
    dumpCount: dice.between(1, 3),
    kinds: EVERY_KIND,
    sizes: dice.pick([SIZES, SIZES, ['20-yard', '30-yard'], ['20-yard']]),
    windows: dice.pick([0, 0.2, 0.6]),
    firstStops: dice.pick([0, 0, 0.15]),
    shortDumpHours: dice.pick([0, 0.3, 0.8]),
    assigned: dice.pick([0, 0.6, 1]),
    pinned: dice.pick([0, 0, 0.3]),
    shiftHours: dice.pick(isAfternoon ? [6, 10, 12] : [3, 6, 10, 16]),
    isAfternoon,
    pace: dice.pick([
      { milesPerHour: 30, siteMinutes: 15, dumpMinutes: 20, yardMinutes: 10 },
      { milesPerHour: dice.between(20, 50), siteMinutes: 12, dumpMinutes: 27, yardMinutes: dice.between(0, 19) },
    ]),
    sharesEvenly: false,
    ...shape,
  };

  const dumps = makeDumps(dice, chosen.dumpCount, chosen);
  const routes = Array.from({ length: chosen.trucks }, (_, index) => ({
    truck: makeTruck(dice, index + 1, chosen),
    tasks: [],
  }));
  const unassigned = [];
  for (const [index, site] of makeSites(dice, chosen.tasks).entries()) {
    const task = makeTask(dice, index + 1, site, { ...chosen, dumps });
    if (!dice.chance(chosen.assigned)) unassigned.push(task);
    else dice.pick(routes).tasks.push(dice.chance(chosen.pinned) ? { ...task, isPinned: true } : task);
  }
  return { ground: { yard: YARD, ...chosen.pace }, routes, unassigned, sharesEvenly: chosen.sharesEvenly };
}

/** A morning as a hauler has it: the usual mix of work, a few windows, and nothing assigned yet. */
export const makeWorkingDay = (seed, shape) =>
  makeDay(seed, {
    dumpCount: 4,
    kinds: USUAL_KINDS,
    sizes: SIZES,
    windows: 0.2,
    firstStops: 0.02,
    shortDumpHours: 0,
    assigned: 0,
    shiftHours: 10,
    isAfternoon: false,
    pace: { milesPerHour: 30, siteMinutes: 15, dumpMinutes: 20, yardMinutes: 10 },
    ...shape,
  });

export const tasksOf = (day) => [...day.routes.flatMap((route) => route.tasks), ...day.unassigned];
