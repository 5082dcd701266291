import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollLines } from './roll-lines.ts';
import { rollText, wrap } from './roll-text.ts';

test.each([
  ['¡Gracias! Peña, Dirección, ÁÉÍÓÚ', '¡Gracias! Peña, Dirección, ÁÉÍÓÚ'],
  ['Pen\u0303a', 'Peña'],
  ['“Joe’s” – ½…', `"Joe's" - 1/2...`],
  ['Nguyễn', 'Nguyen'],
  ['ok 👨‍👩‍👧 王', 'ok ? ?'],
  ['a\r\n\tb', 'a b'],
  ['\u001bp \u001dV ←p ↔V §¶', '?p ?V ?p ?V ??'],
])('%j prints as %j', (typed, printed) => {
  expect(rollText(typed)).toBe(printed);
});

test('wrapping breaks only a word that cannot fit', () => {
  expect(wrap('one two three abcdefghijk x', 8)).toEqual(['one two', 'three', 'abcdefgh', 'ijk x']);
});

test('any text fits the roll, holds no control character, loses nothing, and leaves its amount whole', async () => {
  const anyText = fc.oneof(fc.string({ unit: 'binary', maxLength: 120 }), fc.string({ size: 'large' }), fc.lorem());
  const fits = fc.property(anyText, fc.constantFrom(32, 35, 42, 44, 48), (text, columns) => {
    const rows = [
      { kind: 'fact', label: 'Notes', value: text },
      { kind: 'item', value: text },
      { kind: 'amount', label: text, value: '-$1,000,000.00' },
    ] as const;
    const sections = [{ title: '', rows: [...rows] }];
    const receipt = { company: { name: text, details: [] }, title: '', copy: '', number: '', sections, footer: [] };
    const lines = rollLines(receipt, columns).map((line) => line.text);

    expect(lines.filter((line) => line.length > columns || !/^[ -~¡-ÿ]*$/.test(line))).toEqual([]);
    expect(lines.find((line) => line.endsWith('-$1,000,000.00'))).toHaveLength(columns);
    expect(lines.join('').replaceAll(' ', '')).toContain(`Notes:${rollText(text).replaceAll(' ', '')}`);
  });
  await fc.assert(fits, { seed: 6, numRuns: 200 });
});
