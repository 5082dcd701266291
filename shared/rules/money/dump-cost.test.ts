import { expect, test } from 'vitest';
import { dumpCostCents } from './dump-cost.ts';

test.each([
  { name: 'half a cent rounds up', weightLbs: 4020, minimumCents: null, cents: 9146 },
  { name: 'under half a cent rounds down', weightLbs: 4001, minimumCents: 2500, cents: 9102 },
  { name: 'a light load costs the minimum fee', weightLbs: 400, minimumCents: 2500, cents: 2500 },
])('$name', ({ weightLbs, minimumCents, cents }) => {
  expect(dumpCostCents(weightLbs, 4550, minimumCents)).toBe(cents);
});
