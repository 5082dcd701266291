import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPhone, maskPhone, phoneDigits } from './phone.ts';

test.each(['(555) 123-4567', '+1 555.123.4567', '15551234567', '555 123 4567'])('%s is one number', (typed) => {
  expect(phoneDigits(typed)).toBe('5551234567');
  expect(formatPhone(typed)).toBe('(555) 123-4567');
});

test('a number with an extension is shown as it was typed', () => {
  expect(formatPhone('512-555-0142 x12')).toBe('512-555-0142 x12');
});

test('formatting any text loses no digit of the number, and once is enough', async () => {
  const typed = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.stringMatching(/^\+?1?[ (]?\d{3}[-) .]?\d{3}[- .]?\d{3,5}( x\d)?$/),
  );
  await fc.assert(
    fc.property(typed, (text) => {
      const formatted = formatPhone(text);
      expect(phoneDigits(formatted)).toBe(phoneDigits(text));
      expect(formatPhone(formatted)).toBe(formatted);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('masking any text keeps its first ten digits, in at most 14 characters', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'0123456789()+-. x'.split('')), maxLength: 20 }), (typed) => {
      expect(maskPhone(typed).replace(/\D/g, '')).toBe(phoneDigits(typed).slice(0, 10));
      expect(maskPhone(typed).length).toBeLessThanOrEqual(14);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
