import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, daysBetween, isDay } from './dates.ts';

test('a text is a day only if the calendar has it', async () => {
  const calendar = new Set(Array.from({ length: 36_525 }, (_, index) => addDays('2000-01-01', index)));
  expect([...calendar].at(-1)).toBe('2099-12-31');

  const typed = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^(19|20|21)\d\d-[01]?\d-[0-3]\d\n?$/));
  await fc.assert(
    fc.property(typed, (text) => isDay(text) === calendar.has(text)),
    { seed: 1, numRuns: 3000 },
  );
});

test('counting days undoes adding them, across leap days and clock changes', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: -9000, max: 9000 }),
      (days) => daysBetween('2027-03-14', addDays('2027-03-14', days)) === days,
    ),
    { seed: 1 },
  );
});
