import { expect, test } from 'vitest';
import { asOffered, gainOf, showsMoves, verdictOf } from './compare.ts';

const DAY = '2027-03-15';
const at = (driverId, position = 1) => ({ driverId, position, day: DAY });
const handOver = { jobId: 1, from: at(7), to: at(8) };

const route = (driverId, stops, ends = 600) => ({
  driverId,
  visits: stops.map((stop) => ({ warnings: [], ...(typeof stop === 'number' ? { jobId: stop } : stop) })),
  ends,
  shiftEnds: 1020,
});
const plan = (now, proposed, moves = [handOver]) => ({
  current: { routes: now, miles: 50.04, minutes: 200 },
  routes: proposed,
  miles: 40.01,
  minutes: 230,
  moves,
});

test('miles and minutes are set against each other only where the plan keeps every stop', () => {
  const now = [route(7, [1, 2]), route(8, [])];
  const verdict = (...proposed) => verdictOf(plan(now, proposed));

  expect(verdict(route(7, [2]), route(8, [1]))).toEqual({
    kind: 'every-stop',
    added: 0,
    milesSaved: 10,
    minutesSaved: -30,
  });
  expect(verdict(route(7, [2]))).toEqual({ kind: 'fewer-stops', added: 0, dropped: 1 });
  expect(verdict(route(7, [2, 3]))).toEqual({ kind: 'fewer-stops', added: 1, dropped: 1 });
  expect(verdict(route(7, [2, { jobId: 1, isYardDump: true }])).kind).toBe('fewer-stops');
  expect(verdict(route(7, [1, 2, 3]))).toMatchObject({ kind: 'every-stop', added: 1, milesSaved: 10 });
});

test('a plan that would only empty the routes is not offered', () => {
  const started = { jobId: 2, isStarted: true };
  const emptied = plan([route(7, [started, 1])], [route(7, [started])], [{ ...handOver, to: at(null, null) }]);
  expect(asOffered({ ...emptied, unplanned: [{ jobId: 1, reason: 'shift', driverId: null }] })).toMatchObject({
    ...emptied.current,
    unplanned: [{ jobId: 1, driverId: 7 }],
    moves: [],
  });
});

test('a board with no routes is not called the best plan', () => {
  expect(verdictOf(plan([route(7, [1])], [route(7, [1])], [])).kind).toBe('best');
  expect(verdictOf(plan([route(7, [])], [route(7, [])], [])).kind).toBe('empty');
});

test('extra miles are put down to a day off or to a warning, only where there is one', () => {
  const proposed = [route(7, []), route(8, [1])];
  expect(gainOf(plan([route(7, [1])], [route(8, [1])]))).toBe('relieves');
  expect(gainOf(plan([route(7, [1], 1100)], proposed))).toBe('mends');
  expect(gainOf(plan([route(7, [1])], proposed))).toBeNull();
});

test('the board shows that a plan arrived only when all of its stops have moved', () => {
  const stop = (id, assignedDriverId) => ({ id, assignedDriverId, routePosition: 1, scheduledDate: `${DAY}T08:00` });
  const swap = [handOver, { jobId: 2, from: at(8), to: at(7) }];
  const onlyTheDump = [{ jobId: 1, from: at(7), to: { ...at(7), dumpSiteId: 3 } }];

  expect(showsMoves([stop(1, 8), stop(2, 7)], swap)).toBe(true);
  expect(showsMoves([stop(1, 8), stop(2, 8)], swap)).toBe(false);
  expect(showsMoves([stop(1, 8)], swap)).toBe(false);
  expect(showsMoves([stop(1, 7)], onlyTheDump)).toBe(false);
});
