import { expect, test } from 'vitest';
import { centsToCollect, mustCollect } from './collecting.ts';

test.each([
  ['drop-off', 'cash', '450.00', true],
  ['drop-off', 'zelle', null, true],
  ['drop-off', 'bill-account', '450.00', false],
  ['pickup', 'cash', '0.00', false],
  ['inspection', 'cash', null, false],
  ['inspection', 'check', '75.00', true],
] as const)('a %s paid by %s at %s is collected by the driver: %s', (type, paymentMethod, jobPrice, collects) => {
  expect(mustCollect({ type, paymentMethod, jobPrice })).toBe(collects);
});

test.each([
  ['450.00', '200.00', 25_000, true],
  ['450.00', '450.00', 0, false],
  ['450.00', '500.00', 0, false],
  [null, '200.00', null, true],
])('of %s with %s prepaid, %s cents are left', (jobPrice, prepaid, cents, collects) => {
  const job = { type: 'drop-off', paymentMethod: 'cash', jobPrice, prepaid } as const;
  expect([centsToCollect(job), mustCollect(job)]).toEqual([cents, collects]);
});
