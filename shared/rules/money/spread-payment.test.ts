import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isUnusuallyLarge, spreadPayment } from './spread-payment.ts';

const owing = (amounts, typed = {}) =>
  amounts.map((cents, index) => ({ id: index + 1, cents, typedCents: typed[index + 1] }));
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

test.each([
  ['the oldest first', 1000, {}, null, [500, 500, 0]],
  ['the one that it matches', 300, {}, null, [0, 0, 300]],
  ['the one that was named, even if another matches', 300, {}, 2, [0, 300, 0]],
  ['the oldest, after the one that was named', 400, {}, 3, [100, 0, 300]],
  ['the next, past one that was cleared', 1000, { 1: 0 }, null, [0, 700, 300]],
  ['what was typed, and the oldest with the rest', 600, { 3: 300 }, null, [300, 0, 300]],
  ['no invoice beyond its balance', 2000, {}, null, [500, 700, 300]],
])('a payment goes to %s', (_name, cents, typed, namedId, shares) => {
  expect([...spreadPayment(cents, owing([500, 700, 300], typed), namedId).values()]).toEqual(shares);
});

test('typed amounts stand, and the other invoices get all that is left and no more than they are owed', async () => {
  const cents = fc.integer({ min: 1, max: 20 });
  const debt = fc.record({ cents, typedCents: fc.option(fc.nat(20), { nil: undefined, freq: 2 }) });
  const property = fc.property(cents, fc.array(debt, { maxLength: 6 }), fc.nat(6), (paid, rows, namedId) => {
    const debts = rows.map((row, id) => ({ ...row, id }));
    const shares = spreadPayment(paid, debts, namedId);
    const free = debts.filter(({ typedCents }) => typedCents === undefined);
    const left = Math.max(0, paid - sum(debts.map(({ typedCents = 0 }) => typedCents)));

    for (const each of debts)
      expect(shares.get(each.id)).toBe(each.typedCents ?? Math.min(shares.get(each.id), each.cents));
    expect(sum(free.map(({ id }) => shares.get(id)))).toBe(Math.min(left, sum(free.map((each) => each.cents))));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  [100_00, 70_00, false],
  [4500_00, 45_00, true],
  [450_00, 45_00, true],
  [30_000_00, 30_000_00, false],
  [45_000_00, 30_000_00, true],
])('%i cents on %i owed is unusually large: %s', (cents, owed, isLarge) => {
  expect(isUnusuallyLarge(cents, [{ cents: owed }])).toBe(isLarge);
});
