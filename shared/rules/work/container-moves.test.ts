import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inOrderOfWork, placeAfter } from './container-moves.ts';

const NOON = '2027-03-10T12:00:00.000Z';
const move = (source, status, fields = {}) => ({ source, status, at: NOON, siteId: null, jobId: null, ...fields });

test('moves of one instant have one order, however they arrive', async () => {
  const inOrder = [
    move('start', 'retired', { at: '' }),
    move('taken', 'yard', { jobId: 9 }),
    move('taken', 'on-site', { jobId: 8, siteId: 2 }),
    move('left', 'on-site', { jobId: 3, siteId: 2 }),
    move('left', 'on-site', { jobId: 4, siteId: 1 }),
    move('hand', 'yard'),
    move('hand', 'repair'),
  ];
  const arrivals = fc.shuffledSubarray(inOrder, { minLength: inOrder.length });
  for (const arrived of await fc.sample(arrivals, { seed: 1, numRuns: 50 }))
    expect(inOrderOfWork(arrived)).toEqual(inOrder);
});

test('a load is not dumped before it was hauled, whatever the clocks said', () => {
  const dumped = move('taken', 'loaded', { jobId: 1, dumpedAt: '2027-03-10T11:59:00.000Z' });
  expect(placeAfter(dumped)).toMatchObject({ status: 'yard', movedAt: NOON });
});
