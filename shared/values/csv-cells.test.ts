import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { protectText, unprotectText } from './csv-cells.ts';

test.each([
  ['=SUM(A1)', "'=SUM(A1)"],
  ['+1 512 555 0142', "'+1 512 555 0142"],
  ['02134', '="02134"'],
  ['3-4', '="3-4"'],
  ['12.10', '="12.10"'],
  ['1-2-27', '="1-2-27"'],
  ['MAR-14', '="MAR-14"'],
  ['512-555-0142', '512-555-0142'],
  ['1042', '1042'],
  ["O'Sample", "O'Sample"],
])('%s is written as %s', (text, cell) => {
  expect(protectText(text)).toBe(cell);
});

test('any text comes back as it was', async () => {
  const trickyText = fc.string({ unit: fc.constantFrom('=', '+', '-', '@', "'", '"', '0', '1', 'e', '/', 'a') });
  await fc.assert(
    fc.property(trickyText, (text) => unprotectText(protectText(text)) === text),
    { seed: 1, numRuns: 2000 },
  );
});
