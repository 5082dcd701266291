// The planner's tests are worth only as much as the checker, so it is tried here by hand and on spoiled plans.
import { describe, expect, test } from 'vitest';
import { planFaults } from '#tests/support/planning/check-plan.ts';
import { storyFaults } from '#tests/support/planning/check-story.ts';
import { makeDay, tasksOf } from '#tests/support/planning/days.ts';
import { milesBetween, scoreOf } from '#tests/support/planning/driving.ts';
import { nearestStopFirst } from '#tests/support/planning/nearest-first.ts';
import { bestPlan } from '#tests/support/planning/optimum.ts';
import { aroundPins, isFree } from '#tests/support/planning/pins.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

// Everything is on one road north from the yard, and a mile takes two minutes.
const MILES_A_DEGREE = ((3958.8 * Math.PI) / 180) * 1.3;
const atMile = (mile) => ({ latitude: 30 + mile / MILES_A_DEGREE, longitude: -97 });
const ANY_TIME = { from: 0, to: Infinity };
const ground = { yard: atMile(0), milesPerHour: 30, siteMinutes: 15, dumpMinutes: 20, yardMinutes: 10 };
const truck = (driverId) => ({
  driverId,
  start: { point: ground.yard, minute: 420, load: null },
  shiftEnd: 1020,
  workedMinutes: 0,
});
const dump = { id: 1, point: atMile(15), hours: ANY_TIME };
const farDump = { id: 2, point: atMile(40), hours: ANY_TIME };
const task = (key, kind, mile, fields) => ({ key, kind, site: atMile(mile), dumps: [], window: ANY_TIME, ...fields });
const delivery = task('job-1', 'drop-off', 5, { sizeLeft: '20-yard' });
const pickup = task('job-2', 'pickup', 10, { sizeTaken: '20-yard', dumps: [dump, farDump] });

test('the miles from Austin to Dallas are 1.3 times the 182 that a crow flies', () => {
  const [austin, dallas] = [
    { latitude: 30.2672, longitude: -97.7431 },
    { latitude: 32.7767, longitude: -96.797 },
  ];
  expect(milesBetween(austin, dallas) / 1.3).toBeCloseTo(182, 0);
});

describe('a story', () => {
  const route = { truck: truck(1), tasks: [delivery, pickup] };
  const fine = { missesWindow: false, findsDumpClosed: false };
  const trueStory = () => ({
    visits: [
      {
        key: 'job-1',
        yard: { arrives: 420, leaves: null, takes: { size: '20-yard' }, isStart: true },
        miles: 5,
        arrives: 440,
        begins: 440,
        ends: 455,
        ...fine,
      },
      { key: 'job-2', miles: 10, arrives: 465, begins: 465, dump: { dump, arrives: 490 }, ends: 510, ...fine },
    ],
    miles: 30,
    ends: 540,
    load: { size: '20-yard' },
    isOverShift: false,
  });

  test('worked out by hand passes', () => {
    expect(storyFaults(ground, route, trueStory())).toEqual([]);
  });

  test.each([
    ['a stop left out', (story) => story.visits.pop(), "not the route's tasks"],
    ['no box for a delivery', (story) => delete story.visits[0].yard, 'wrong load'],
    ['a box of another size', (story) => (story.visits[0].yard.takes.size = '30-yard'), 'wrong load'],
    ['a box that it never had', (story) => (story.visits[0].yard.leaves = {}), 'leaves in the yard'],
    ['no dump', (story) => delete story.visits[1].dump, 'wrong dump'],
    ['a dump that it may not use', (story) => (story.visits[1].dump.dump = { ...dump, id: 3 }), 'wrong dump'],
    ['the farther dump', (story) => (story.visits[1].dump.dump = farDump), 'would do'],
    ['a minute gained', (story) => story.visits[1].arrives--, 'the arrival'],
    ['no way home', (story) => (story.miles = 15), 'the distance'],
    ['the last box lost', (story) => (story.load = null), 'the last load'],
    ['a false warning', (story) => (story.isOverShift = true), 'a long shift'],
  ])('with %s fails', (_name, spoil, fault) => {
    const story = trueStory();
    spoil(story);
    expect(storyFaults(ground, route, story)).toContainEqual(expect.stringContaining(fault));
  });

  test('that hides a missed window fails', () => {
    const late = { ...route, tasks: [delivery, { ...pickup, window: { from: 0, to: 464 } }] };
    expect(storyFaults(ground, late, trueStory())).toEqual([expect.stringContaining('a missed window')]);
  });
});

describe('a plan', () => {
  const pinned = { ...pickup, isPinned: true };
  const first = task('job-3', 'inspection', 2, { isFirst: true });
  const missed = task('job-4', 'inspection', 20, { window: { from: 0, to: 450 } });
  const shut = task('job-5', 'pickup', 3, { dumps: [{ ...dump, hours: { from: 0, to: 440 } }] });
  const far = task('job-6', 'inspection', 150);
  const routesOf = (...orders) => orders.map((tasks, index) => ({ truck: truck(index + 1), tasks }));
  const day = { ground, routes: routesOf([delivery, pinned], []), unassigned: [first, missed, shut, far] };
  const reasons = new Map([
    [missed, 'window'],
    [shut, 'dump-closed'],
    [far, 'shift'],
  ]);
  const planOf = (...orders) => ({
    routes: routesOf(...orders),
    unplanned: tasksOf(day)
      .filter((each) => !orders.flat().some(({ key }) => key === each.key))
      .map((each) => ({ task: each, reason: reasons.get(each) ?? 'full' })),
  });
  const sound = planOf([first, pinned, delivery], []);

  test('worked out by hand passes, and is the best', () => {
    expect(planFaults(day, sound)).toEqual([]);
    expect(bestPlan(day)).toEqual(sound);
    expect(scoreOf(ground, sound.routes)).toEqual({ placed: 3, miles: expect.closeTo(30), broken: 0 });
  });

  test.each([
    ['a task lost', { ...sound, unplanned: sound.unplanned.slice(1) }, 'job-4 is in the plan 0 times'],
    ['a task done twice', planOf([first, pinned, delivery], [delivery]), 'job-1 is in the plan 2 times'],
    ['a task of another day', planOf([first, pinned, delivery], [{ ...delivery, key: 'job-9' }]), 'not of this day'],
    ['a window widened', planOf([first, pinned, delivery], [{ ...missed, window: ANY_TIME }]), 'job-4 was changed'],
    ['a truck lost', planOf([first, pinned, delivery]), "not the day's"],
    ['a pin on another truck', planOf([first, delivery], [pinned]), 'Truck 1 does not keep its pins'],
    ['a pin moved down', planOf([first, delivery, pinned], []), 'Truck 1 does not keep its pins'],
    ['a pin moved up', planOf([pinned, delivery], [first]), 'Truck 1 does not keep its pins'],
    ['a first stop done last', planOf([delivery, pinned, first], []), 'Truck 1 breaks a rule'],
    ['a missed window', planOf([first, pinned, delivery], [missed]), 'Truck 2 breaks a rule'],
    ['a closed dump', planOf([first, pinned, delivery], [shut]), 'Truck 2 breaks a rule'],
    ['a long shift', planOf([first, pinned, delivery], [far]), 'Truck 2 breaks a rule'],
    ['a task left out that fits', planOf([first, pinned], []), 'has room for it'],
    ['a false reason', { ...sound, unplanned: sound.unplanned.map((each) => ({ ...each, reason: 'full' })) }, 'reason'],
  ])('with %s fails', (_name, plan, fault) => {
    expect(planFaults(day, plan)).toContainEqual(expect.stringContaining(fault));
  });

  test('may miss the window that a pin misses by itself, but no other', () => {
    const faultsWith = (to) => {
      const routes = routesOf([delivery, { ...missed, window: { from: 0, to }, isPinned: true }]);
      return planFaults({ ground, routes, unassigned: [] }, { routes, unplanned: [] });
    };
    expect(faultsWith(459)).toEqual([]);
    expect(faultsWith(461)).toEqual([expect.stringContaining('breaks a rule')]);
  });

  test('may not lengthen a day that its pins make too long', () => {
    const routes = routesOf([delivery, { ...far, isPinned: true }]);
    const longDay = { ground, routes, unassigned: [] };
    expect(planFaults(longDay, bestPlan(longDay))).toEqual([]);
    expect(planFaults(longDay, { routes, unplanned: [] })).toEqual([expect.stringContaining('breaks a rule')]);
  });
});

/** Every way to put the tasks in the trucks' orders, or to leave them out. */
function everySharing(orders, [next, ...rest]) {
  if (!next) return [orders];
  const withNext = orders.flatMap((order, index) =>
    Array.from({ length: order.length + 1 }, (_, place) => orders.with(index, order.toSpliced(place, 0, next))),
  );
  return [orders, ...withNext].flatMap((each) => everySharing(each, rest));
}

test.each(modelSeeds(40))('the exact solver agrees with trying every plan, on day %i', (seed) => {
  const day = makeDay(seed, { tasks: 5, trucks: 1 + (seed % 2), shiftHours: 10 });
  const best = bestPlan(day);
  expect(planFaults(day, best)).toEqual([]);

  const { placed, miles, broken } = scoreOf(day.ground, best.routes);
  const noOrders = day.routes.map(() => []);
  const better = everySharing(noOrders, tasksOf(day).filter(isFree))
    .map((orders) => day.routes.map((route, index) => ({ ...route, tasks: aroundPins(route, orders[index]) })))
    .map((routes) => scoreOf(day.ground, routes))
    .filter((score) => score.broken === 0)
    .filter((score) => score.placed > placed || (score.placed === placed && score.miles < miles - 1e-6));
  expect(better, `Against ${placed} stops in ${miles} miles, with ${broken} rules broken`).toEqual([]);
});

test.each(modelSeeds(20))('nearest-stop-first keeps the rules, on day %i', (seed) => {
  const day = makeDay(seed, { pinned: 0 });
  // It only adds to the end of a route, so it may leave out what would fit in the middle.
  const faults = planFaults(day, nearestStopFirst(day)).filter((fault) => !fault.includes('has room'));
  expect(faults).toEqual([]);
});
