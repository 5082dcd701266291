import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { containerKey, findByNumber, numberRange } from './container-numbers.ts';

const boxes = (...numbers) => numbers.map((number) => ({ number }));

test.each(['20-07', '2007', '#20 07', '20–07', '２０－０７', ' 20.07 ', '20-7', '020-007'])('%s is 20-07', (typed) => {
  expect(findByNumber(boxes('20-06', '20-07', '20-70'), typed)).toEqual({ number: '20-07' });
});

test('a short form gives way to the box that has it, and is no guess between two', () => {
  expect(findByNumber(boxes('20-07', '207'), '20-7')).toEqual({ number: '207' });
  expect(findByNumber(boxes('20-07', '20-007'), '20-7')).toBeUndefined();
  expect(findByNumber(boxes('20-07'), '#')).toBeUndefined();
});

test('a range runs from its first number to its last, each a box of its own', async () => {
  const ends = fc.tuple(fc.constantFrom('', '20-', 'R '), fc.nat(120), fc.nat(30), fc.constantFrom('', 'A'));
  for (const [before, first, more, after] of await fc.sample(ends, { seed: 1, numRuns: 100 })) {
    const [from, to] = [first, first + more].map((count) => before + String(count).padStart(2, '0') + after);
    const { count, numberAt } = numberRange(from, to);
    const numbers = Array.from({ length: count }, (_, index) => numberAt(index));
    expect([numbers[0], numbers.at(-1), new Set(numbers.map(containerKey)).size]).toEqual([from, to, more + 1]);
  }
  expect([numberRange('9', '1'), numberRange('A1', 'B9'), numberRange('red', 'blue')]).toEqual(
    Array(3).fill(undefined),
  );
});
