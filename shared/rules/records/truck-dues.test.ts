import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, isDay } from '../../values/dates.ts';
import { nextDue, standingOf, usualWarning } from './truck-dues.ts';

const once = { dueDay: null, dueMiles: null, everyMonths: null, everyMiles: null, keepsDate: false };

test.each([
  ['2027-02-12', 99_499, 'later'],
  ['2027-02-13', 99_499, 'soon'],
  ['2027-02-12', 99_500, 'soon'],
  ['2027-03-15', 100_000, 'soon'],
  ['2027-03-16', 0, 'overdue'],
  ['2027-01-01', 100_001, 'overdue'],
  ['2027-01-01', undefined, 'later'],
])('whichever comes first: on %s at %s miles it is %s', (today, miles, state) => {
  expect(standingOf({ dueDay: '2027-03-15', dueMiles: 100_000, ...usualWarning }, today, miles).state).toBe(state);
});

test.each([
  ['a service', { dueDay: '2027-03-15', everyMonths: 6 }, '2027-03-02', '2027-09-02'],
  ['an early renewal', { dueDay: '2027-03-15', everyMonths: 12, keepsDate: true }, '2027-03-02', '2028-03-15'],
  ['a lapsed renewal', { dueDay: '2025-03-15', everyMonths: 12, keepsDate: true }, '2027-04-01', '2028-03-15'],
  ["a month's end", { dueDay: '2027-02-28', everyMonths: 1, keepsDate: true }, '2027-02-20', '2027-03-31'],
  ['a short month', { dueDay: '2027-01-30', everyMonths: 1 }, '2027-01-30', '2027-02-28'],
])('the next day of %s', (_name, terms, day, dueDay) => {
  expect(nextDue({ ...once, ...terms }, { day, miles: 5 })).toEqual({ dueDay, dueMiles: null });
});

test('the next is always a real day after the one on which it was done', async () => {
  const day = fc.integer({ min: 0, max: 3000 }).map((days) => addDays('2025-01-01', days));
  const terms = fc.record({ dueDay: day, everyMonths: fc.integer({ min: 1, max: 120 }), keepsDate: fc.boolean() });
  await fc.assert(
    fc.property(terms, day, (due, done) => {
      const { dueDay } = nextDue({ ...once, ...due }, { day: done, miles: null });
      return isDay(dueDay) && dueDay > done;
    }),
    { seed: 1 },
  );
});
