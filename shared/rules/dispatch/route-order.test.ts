import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyMoves, planMoves, reverseMoves, routeOf } from './route-order.ts';

const settings = { seed: 20270315, numRuns: 300 };
const BOARD_DAY = '2027-03-15';

const anyBoard = fc
  .array(
    fc.record({
      assignedDriverId: fc.constantFrom(null, 1, 2),
      routePosition: fc.option(fc.nat(5)),
      scheduledDate: fc.constantFrom('2027-03-10T09:00', '2027-03-14T07:00', '2027-03-15T09:00', '2027-03-15T06:30'),
    }),
    { minLength: 1, maxLength: 12 },
  )
  .map((stops) => stops.map((stop, index) => ({ ...stop, id: index + 1 })));

const idsOf = (stops, driverId) => routeOf(stops, driverId).map(({ id }) => id);

test('a stop lands exactly where it is dropped, and every other stop keeps its order', async () => {
  await fc.assert(
    fc.property(anyBoard, fc.nat(), fc.nat(12), (stops, pick, index) => {
      const jobId = (pick % stops.length) + 1;
      const after = applyMoves(stops, planMoves(stops, { jobIds: [jobId], driverId: 1, index }, BOARD_DAY));
      const without = (driverId) => idsOf(stops, driverId).filter((id) => id !== jobId);

      expect(idsOf(after, 1)).toEqual(without(1).toSpliced(index, 0, jobId));
      expect(idsOf(after, 2)).toEqual(without(2));
    }),
    settings,
  );
});

test('undoing a hand-over puts back every driver, position and date', async () => {
  await fc.assert(
    fc.property(anyBoard, fc.constantFrom(null, 2), (stops, driverId) => {
      const moves = planMoves(stops, { jobIds: idsOf(stops, 1), driverId }, BOARD_DAY);
      const after = applyMoves(stops, moves);

      expect(idsOf(after, 1)).toEqual([]);
      expect(applyMoves(after, reverseMoves(moves))).toEqual(stops);
    }),
    settings,
  );
});

test("a yard dump that is given out lands in its place on the board's day, and its job's own card stays", async () => {
  await fc.assert(
    fc.property(anyBoard, fc.nat(12), (stops, index) => {
      const hauled = { id: 99, assignedDriverId: 2, routePosition: 7, scheduledDate: '2027-03-01T09:00' };
      const dump = { ...hauled, isYardDump: true, assignedDriverId: null, routePosition: null };
      const moves = planMoves([...stops, dump], { jobIds: [99], driverId: 1, index }, BOARD_DAY);
      const after = applyMoves([hauled, dump, ...stops], moves);

      expect(idsOf(after, 1)).toEqual(idsOf(stops, 1).toSpliced(index, 0, 99));
      expect(after.slice(0, 2)).toMatchObject([hauled, { scheduledDate: `${BOARD_DAY}T09:00` }]);
      expect(applyMoves(after, reverseMoves(moves))).toEqual([hauled, dump, ...stops]);
    }),
    settings,
  );
});
