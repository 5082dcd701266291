import { expect, test } from 'vitest';
import { mustCollect } from './collecting.ts';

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
