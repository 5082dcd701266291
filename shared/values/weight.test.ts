import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { centsForWeight, readNetLbs, readWeightLbs, toTons } from './weight.ts';

test.each([
  ['2.5', 'tons', 5000],
  ['2.5 tons', 'lbs', 5000],
  ['2.13t', 'tons', 4260],
  ['1 tonelada', 'tons', 2000],
  ['4,260 lb', 'tons', 4260],
  ['4260', 'lbs', 4260],
  ['0.00025', 'tons', 1],
  [40, 'tons', 80_000],
])('%s in a field of %s is %i lb', (typed, unit, pounds) => {
  expect(readWeightLbs(typed, unit)).toEqual({ value: pounds });
});

test.each([
  ['4260', 'tons', 'validation.tonsTooMany'],
  ['80001', 'lbs', 'validation.poundsTooMany'],
  ['2,5', 'tons', 'validation.ambiguousNumber'],
  ['4.260', 'lbs', 'validation.ambiguousNumber'],
  ['2.5', 'lbs', 'validation.wholePounds'],
  ['-1', 'tons', 'validation.negative'],
  ['900 kg', 'lbs', 'validation.weight'],
])('%s in a field of %s is refused', (typed, unit, problem) => {
  expect(readWeightLbs(typed, unit)).toEqual({ problem });
});

test('the load is the gross less the tare, and the two swapped are refused', () => {
  expect(readNetLbs('31,240', '26,980 lb')).toEqual({ value: 4260 });
  expect(readNetLbs('26,980', '31,240')).toEqual({ problem: 'validation.tareOverGross' });
});

test('2.01 tons at $45.50 rounds half up to $91.46', () => {
  expect(centsForWeight(4020, 4550)).toBe(9146);
});

test('the tons that the API sends read back as the same pounds', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 0, max: 80_000 }),
      (pounds) => readWeightLbs(toTons(pounds), 'tons').value === pounds,
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test('any text gives whole pounds within the limit, or a problem', async () => {
  const typed = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'0123456789.,-etlb '.split('')) }),
  );
  await fc.assert(
    fc.property(typed, fc.constantFrom('tons', 'lbs'), (text, unit) => {
      const { value, problem } = readWeightLbs(text, unit);
      return problem !== undefined || (Number.isInteger(value) && value >= 0 && value <= 80_000);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
