import { expect, test } from 'vitest';
import { splitForOnline } from './journal-files.ts';

test('a file for QuickBooks Online has 1,000 rows at most, its headings included, and only whole entries', () => {
  const entries = Array.from({ length: 700 }, (_, number) => ({ number, lines: Array.from({ length: 3 }) }));
  const files = splitForOnline(entries);
  expect(files.map((file) => file.length)).toEqual([333, 333, 34]);
  expect(files.flat()).toEqual(entries);
});
