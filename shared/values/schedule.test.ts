import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isDay, wallTimeAt } from './dates.ts';
import { instantAt, isDateTime, toInstant, toSchedule } from './schedule.ts';

const CHICAGO = 'America/Chicago';

test.each([
  ['2027-03-15', { scheduledAt: '2027-03-15T09:00', anyTime: true }],
  ['2027-03-15T07:30', { scheduledAt: '2027-03-15T07:30', anyTime: false }],
  ['2027-03-15T02:00:00.000Z', { scheduledAt: '2027-03-14T21:00', anyTime: false }],
  ['2027-03-15T23:00+09:00', { scheduledAt: '2027-03-15T09:00', anyTime: false }],
])('%s is scheduled on the company clock', (typed, schedule) => {
  expect(toSchedule(typed, CHICAGO)).toEqual(schedule);
});

test.each(['2027-02-30', '2027-13-01', '1999-12-31', '2027-3-4', '2027-03-15T24:00', '2027-02-29T09:00'])(
  '%s is no date',
  (typed) => {
    expect(isDay(typed) || isDateTime(typed)).toBe(false);
  },
);

test.each([
  ['00:02', '2027-03-16T05:02:00.000Z'],
  ['00:14', '2027-03-16T05:14:00.000Z'],
  ['00:16', '2027-03-15T05:16:00.000Z'],
  ['23:50', '2027-03-16T04:50:00.000Z'],
])('at five past midnight, %s means its latest occurrence up to ten minutes ahead', (clockTime, instant) => {
  expect(toInstant(clockTime, CHICAGO, new Date('2027-03-16T05:05:00Z'))).toBe(instant);
});

test('a time on the clock leads back to the same time on the clock, in any zone', async () => {
  const instants = fc.date({ min: new Date('2001-01-01'), max: new Date('2098-01-01'), noInvalidDate: true });
  await fc.assert(
    fc.property(
      instants,
      fc.constantFrom(CHICAGO, 'America/Phoenix', 'Asia/Kolkata', 'Pacific/Auckland'),
      (instant, zone) => {
        const wallTime = wallTimeAt(instant, zone);
        return wallTimeAt(instantAt(wallTime, zone), zone) === wallTime;
      },
    ),
    { seed: 1 },
  );
});

test('whatever passes as a date and time can be turned into an instant', async () => {
  const nearlyRight = fc.stringMatching(
    /^20\d\d-[01]\d-[0-3]\d[T ][0-2]\d:[0-6]\d(:[0-6]\d(\.\d{1,9})?)?(Z|[+-][01]\d:[0-6]\d)?$/,
  );
  await fc.assert(
    fc.property(nearlyRight, (typed) => !isDateTime(typed) || toInstant(typed, CHICAGO, new Date(0)).endsWith('Z')),
    { seed: 1, numRuns: 1000 },
  );
});
