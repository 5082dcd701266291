import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, daysBetween } from '../../values/dates.ts';
import { recurringFrequencies } from '../../values/job-kinds.ts';
import { datesBetween, DAYS_AHEAD, dueDates } from './recurrence.ts';

const settings = { seed: 20270301, numRuns: 200 };

const anySeries = fc
  .record({
    frequency: fc.constantFrom(...recurringFrequencies.filter((frequency) => !frequency.startsWith('monthly-'))),
    customDays: fc.integer({ min: 1, max: 365 }),
    startsAfter: fc.nat(730),
    lasts: fc.option(fc.nat(500)),
  })
  .map(({ startsAfter, lasts, ...rule }) => {
    const startDate = addDays('2027-01-01', startsAfter);
    return { ...rule, startDate, endDate: lasts === null ? null : addDays(startDate, lasts) };
  });

/** Days between one start of the app and the next: a restart, a night, or a long shutdown. */
const anyPauses = fc.array(fc.oneof(fc.constant(0), fc.constant(1), fc.nat(400)), { maxLength: 8 });

function live(series, pauses) {
  const life = { today: series.startDate, dates: [series.startDate], runs: [] };
  for (const pause of [0, ...pauses]) {
    life.today = addDays(life.today, pause);
    const run = dueDates({ ...series, madeThrough: life.dates.at(-1) }, life.today);
    life.dates.push(...run.missed, ...run.upcoming);
    life.runs.push({ ...run, pause, today: life.today });
  }
  return life;
}

function expectedGap({ frequency, customDays }, turn) {
  const twiceWeekly = turn % 2 === 0 ? 3 : 4;
  return { weekly: 7, biweekly: 14, monthly: 30, quarterly: 90, custom: customDays, 'twice-weekly': twiceWeekly }[
    frequency
  ];
}

test('whatever the restarts and shutdowns, every date is made or reported once, at its exact gap', async () => {
  await fc.assert(
    fc.property(anySeries, anyPauses, (series, pauses) => {
      const { dates } = live(series, pauses);
      const gaps = dates.slice(1).map((date, turn) => daysBetween(dates[turn], date));
      expect(gaps).toEqual(gaps.map((_gap, turn) => expectedGap(series, turn)));
    }),
    settings,
  );
});

test('a series is made 60 days ahead, at least to its next date, and never past its end', async () => {
  await fc.assert(
    fc.property(anySeries, anyPauses, (series, pauses) => {
      const { dates, today } = live(series, pauses);
      const horizon = addDays(today, DAYS_AHEAD);
      const end = series.endDate ?? '2099-12-31';
      const firstUnmade = addDays(dates.at(-1), expectedGap(series, dates.length - 1));

      expect(dates.at(-1) <= end).toBe(true);
      expect(firstUnmade > end || (firstUnmade > horizon && dates.at(-1) > today)).toBe(true);
      expect(dates.filter((date) => date > horizon).length).toBeLessThanOrEqual(1);
    }),
    settings,
  );
});

test('dates are missed only in a shutdown of over 60 days, and none is booked in the past', async () => {
  await fc.assert(
    fc.property(anySeries, anyPauses, (series, pauses) => {
      for (const { pause, missed, upcoming, today } of live(series, pauses).runs) {
        expect(pause > DAYS_AHEAD || missed.length === 0).toBe(true);
        expect(upcoming.filter((date) => date < today)).toEqual([]);
      }
    }),
    settings,
  );
});

test.each([
  ['monthly-date', '2027-12-30', ['2028-01-30', '2028-02-29', '2028-03-30']],
  ['monthly-date', '2027-03-31', ['2027-04-30', '2027-05-31', '2027-06-30']],
  ['monthly-weekday', '2027-02-28', ['2027-03-28', '2027-04-25', '2027-05-23']],
  ['monthly-weekday', '2027-03-29', ['2027-04-26', '2027-05-31', '2027-06-28']],
])('%s from %s goes on with %s', (frequency, startDate, dates) => {
  const rule = { frequency, customDays: null, startDate, endDate: null };
  expect(datesBetween(rule, startDate, dates.at(-1))).toEqual(dates);
});

test.each(['monthly-date', 'monthly-weekday'])('%s has one date in each month, from any day on', async (frequency) => {
  await fc.assert(
    fc.property(anySeries, fc.nat(20_000), (series, days) => {
      const rule = { ...series, frequency, endDate: null };
      const dates = datesBetween(rule, rule.startDate, addDays(rule.startDate, days + 100));
      const months = [rule.startDate, ...dates].map((date) => date.slice(0, 4) * 12 + Number(date.slice(5, 7)));
      expect(months).toEqual(months.map((_month, turn) => months[0] + turn));
      const day = addDays(rule.startDate, days);
      expect(datesBetween(rule, day, dates.at(-1))).toEqual(dates.filter((date) => date > day));
    }),
    settings,
  );
});
