import { expect, test } from 'vitest';
import { readLabel } from './read-label.ts';

const boxes = [{ number: '20-07' }, { number: 'BIG RED' }, { number: 'A.12' }];

test.each(['20-07', 'BIG RED', 'A.12', '30-112'])('%s is a label', (code) => {
  expect(readLabel(`${code}\n`, boxes)).toBe(code);
});

test.each([
  'https://x.test/20-07',
  'x.test/2007',
  'WIFI:S:20-07;;',
  'SN2007',
  '012345678905',
  'SCAN ME',
  '1234-567890',
  '',
])('%j is not', (code) => {
  expect(readLabel(code, boxes)).toBeUndefined();
});

test('a phone with no list yet takes what could be painted on a box', () => {
  expect(['R 20-07', 'x.test/2007', 'HELLO'].map((code) => readLabel(code, []))).toEqual([
    'R 20-07',
    undefined,
    undefined,
  ]);
});
