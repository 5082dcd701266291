import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCents, fromAmount, readCents, toAmount } from './money.ts';

test.each([
  ['$1,250.00', 125_000],
  ['1,250', 125_000],
  [' 80 USD ', 8000],
  ['$ 45.5', 4550],
  ['.5', 50],
  [19.99, 1999],
  ['0', 0],
  ['1,000,000', 100_000_000],
])('%s is %i cents', (typed, cents) => {
  expect(readCents(typed)).toEqual({ value: cents });
});

test.each([
  ['-5', 'validation.negative'],
  ['$-5', 'validation.negative'],
  ['(5.00)', 'validation.negative'],
  ['1e3', 'validation.amount'],
  ['$', 'validation.amount'],
  ['12.345', 'validation.amountDecimals'],
  ['12,50', 'validation.ambiguousNumber'],
  ['1.250,00', 'validation.ambiguousNumber'],
  ['0,250', 'validation.ambiguousNumber'],
  ['1000000.01', 'validation.amountTooBig'],
])('%s is refused', (typed, problem) => {
  expect(readCents(typed)).toEqual({ problem });
});

test('an amount reads back the same in every form we show it in', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 0, max: 100_000_000 }), (cents) => {
      expect(readCents(formatCents(cents)).value).toBe(cents);
      expect(readCents(toAmount(cents)).value).toBe(cents);
      expect(readCents(cents / 100).value).toBe(cents);
      expect(fromAmount(toAmount(-cents - 1))).toBe(-cents - 1);
    }),
    { seed: 1 },
  );
});

test('any text gives whole cents within the limit, or a problem', async () => {
  const typed = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'0123456789.,$-e '.split('')) }),
  );
  await fc.assert(
    fc.property(typed, (text) => {
      const { value, problem } = readCents(text);
      return problem !== undefined || (Number.isInteger(value) && value >= 0 && value <= 100_000_000);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
