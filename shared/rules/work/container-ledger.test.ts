import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { jobTypes } from '../../values/job-kinds.ts';
import { inOrderOfTime, replay } from './container-ledger.ts';

function move(id, kind, fields = {}) {
  const day = `2027-03-${String(Math.abs(id)).padStart(2, '0')}`;
  return { id, kind, at: `${day}T12:00:00.000Z`, day, siteId: 1, size: '20-yard', ...fields };
}

const standing = (moves) => replay(inOrderOfTime(moves)).filter((stay) => stay.endedAt === null);
const delivery = move(1, 'drop-off');

test.each([
  ['a pickup takes the box it names', [delivery, move(2, 'drop-off'), move(3, 'pickup', { boxId: 2 })], [{ boxId: 1 }]],
  ['a pickup leaves a box of another size', [delivery, move(2, 'pickup', { size: '40-yard' })], [{ boxId: 1 }]],
  ['a pickup with no box changes nothing', [move(1, 'pickup'), move(2, 'drop-off')], [{ boxId: 2 }]],
  ['an exchange leaves a new box', [delivery, move(5, 'exchange')], [{ boxId: 5, sinceDay: '2027-03-05' }]],
  ['an exchange with no box leaves one', [move(5, 'exchange')], [{ boxId: 5 }]],
  [
    'a dump-and-return restarts the days of the same box',
    [delivery, move(5, 'dump-and-return', { size: null })],
    [{ boxId: 1, size: '20-yard', sinceDay: '2027-03-05' }],
  ],
  ['a dump-and-return with no box leaves one', [move(5, 'dump-and-return')], [{ boxId: 5 }]],
  [
    'a relocated box keeps its days',
    [delivery, move(5, 'relocate', { destinationSiteId: 2 })],
    [{ boxId: 1, siteId: 2, sinceDay: '2027-03-01' }],
  ],
  ['a live-load touches no box', [delivery, move(2, 'live-load')], [{ boxId: 1, startMoveId: 1 }]],
  [
    'marking a box returned that a pickup has taken leaves the other',
    [delivery, move(2, 'drop-off'), move(3, 'pickup'), move(-4, 'returned', { boxId: 1 })],
    [{ boxId: 2 }],
  ],
  ['at one instant the lower id goes first', [move(2, 'pickup', { at: delivery.at }), delivery], []],
])('%s', (_name, moves, boxes) => {
  expect(standing(moves)).toMatchObject(boxes);
});

const anyMoves = fc
  .array(
    fc.record({
      kind: fc.constantFrom(...jobTypes),
      at: fc.constantFrom('2027-03-01', '2027-03-02', '2027-03-03', '2027-03-04'),
      siteId: fc.constantFrom(1, 2),
      destinationSiteId: fc.constantFrom(1, 2, null),
      size: fc.constantFrom('20-yard', '40-yard', null),
      boxId: fc.option(fc.integer({ min: 1, max: 10 })),
    }),
    { maxLength: 25, size: 'max' },
  )
  .map((moves) => moves.map((fields, index) => move(index + 1, fields.kind, fields)));

test('the order of arrival does not matter, and no box stands twice', async () => {
  const property = fc.property(anyMoves, (moves) => {
    const boxes = standing(moves);
    expect(standing(moves.toReversed())).toEqual(boxes);
    expect(new Set(boxes.map((box) => box.boxId)).size).toBe(boxes.length);
  });
  await fc.assert(property, { seed: 5 });
});
