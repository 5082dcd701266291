import { expect, test } from 'vitest';
import { daysOfPeriod, monthsBetween, startOfWeek } from './periods.ts';

test.each([
  ['this-month', '2027-03-31', '2027-03-01', '2027-03-31'],
  ['last-month', '2028-03-31', '2028-02-01', '2028-02-29'],
  ['last-month', '2027-01-01', '2026-12-01', '2026-12-31'],
  ['last-12-months', '2027-03-31', '2026-04-01', '2027-03-31'],
  ['last-year', '2027-03-15', '2026-01-01', '2026-12-31'],
] as const)('%s on %s runs from %s to %s', (period, today, from, to) => {
  expect(daysOfPeriod(period, today)).toEqual({ from, to });
});

test('a week runs from Sunday to Saturday', () => {
  expect(['2027-03-14', '2027-03-20', '2027-03-21'].map(startOfWeek)).toEqual([
    '2027-03-14',
    '2027-03-14',
    '2027-03-21',
  ]);
});

test('months are listed across the new year', () => {
  expect(monthsBetween('2026-11', '2027-02')).toEqual(['2026-11', '2026-12', '2027-01', '2027-02']);
});
