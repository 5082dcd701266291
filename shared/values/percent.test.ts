import { expect, test } from 'vitest';
import { readPercent } from './percent.ts';

test.each([
  ['8.25', 8.25],
  [' 8.25 % ', 8.25],
  ['.5', 0.5],
  [100, 100],
  ['0', 0],
])('%j reads as %d', (typed, value) => {
  expect(readPercent(typed)).toEqual({ value });
});

test.each([
  ['100.01', 'validation.percent'],
  ['9'.repeat(40), 'validation.percent'],
  [1e40, 'validation.percent'],
  ['eight', 'validation.percent'],
  ['-1', 'validation.negative'],
  ['8,25', 'validation.ambiguousNumber'],
  ['8.12345', 'validation.percentDecimals'],
])('%j is refused', (typed, problem) => {
  expect(readPercent(typed)).toEqual({ problem });
});
