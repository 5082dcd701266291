import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { totalCents } from '#shared/values/money.ts';
import { jobLines } from './job-lines.ts';
import { periodAfter } from './periods.ts';
import { earningOf } from './rates.ts';

const cards = [
  { driverId: null, fromDay: '2027-03-01', rates: { pickup: { cents: 4000 }, exchange: { percent: 12.5 } } },
  { driverId: null, fromDay: '2027-04-01', rates: { pickup: { cents: 4500 }, exchange: { percent: 12.5 } } },
  { driverId: 2, fromDay: '2027-03-10', rates: { pickup: { cents: 0 } } },
  { driverId: 2, fromDay: '2027-05-01', rates: {} },
];

test.each([
  [1, '2027-03-31', 'pickup', null, 4000, null],
  [1, '2027-04-01', 'pickup', null, 4500, null],
  [2, '2027-03-09', 'pickup', null, 4000, null],
  [2, '2027-04-15', 'pickup', null, 0, null],
  [2, '2027-05-01', 'pickup', null, 4500, null],
  [2, '2027-04-15', 'exchange', 45_004, 5626, null],
  [1, '2027-04-15', 'exchange', null, 0, 'no-price'],
  [1, '2027-04-15', 'exchange', 0, 0, 'no-price'],
  [1, '2027-04-15', 'dry-run', 45_000, 0, 'no-rate'],
])('driver %s on %s: a %s of %s cents earns %s', (driverId, day, kind, haulCents, earnedCents, problem) => {
  expect(earningOf(cards, { driverId, day, kind, haulCents })).toMatchObject({ earnedCents, problem });
});

test.each([
  ['2027-03-01', '2027-03-07', '2027-03-14'],
  ['2027-02-15', '2027-02-28', '2027-03-14'],
  ['2027-01-01', '2027-01-31', '2027-02-28'],
  ['2027-02-01', '2027-02-28', '2027-03-31'],
  ['2027-01-26', '2027-02-25', '2027-03-25'],
  ['2027-02-01', '2027-02-15', '2027-02-28'],
  ['2027-02-16', '2027-02-28', '2027-03-15'],
  ['2027-12-16', '2027-12-31', '2028-01-15'],
  ['2027-03-05', '2027-03-05', '2027-03-06'],
])('after %s to %s comes a period that ends on %s', (from, to, end) => {
  expect(periodAfter({ from, to })).toEqual({ from: addDays(to, 1), to: end });
});

const anyDay = fc.integer({ min: 0, max: 40 }).map((days) => addDays('2027-03-01', days));
const kinds = fc.constantFrom('pickup', 'exchange');
const anyRate = fc.oneof(fc.record({ cents: fc.nat(9000) }), fc.record({ percent: fc.nat(100) }));
const anyCards = fc.array(
  fc.record({ driverId: fc.constantFrom(null, null, 1), fromDay: anyDay, rates: fc.dictionary(kinds, anyRate) }),
  { maxLength: 3 },
);
const seldom = fc.constantFrom(false, false, false, false, true);
const anyJob = fc.record({
  kind: kinds,
  driverId: fc.constantFrom(1, 1, 2, 2, null),
  day: fc.option(anyDay),
  haulCents: fc.option(fc.nat(90_000)),
  isDeleted: seldom,
  isHistory: seldom,
});

function earnedBy(driverId, job, { cards: rates, days }) {
  const isOwed = job.driverId === driverId && job.day && job.day <= days.to && !job.isDeleted && !job.isHistory;
  return isOwed ? earningOf(rates, job).earnedCents : 0;
}

test('however a job and the rates change between periods, each driver has been paid just what it earns them', () => {
  const weeks = fc.array(fc.tuple(anyJob, anyCards), { minLength: 1, maxLength: 7 });
  void fc.assert(
    fc.property(weeks, (states) => {
      const paid = [];
      let days = { from: '2027-03-01', to: '2027-03-07' };
      for (const [job, rates] of states) {
        const terms = { cards: rates, days };
        const lines = jobLines(job, paid, terms);
        paid.push(...lines);

        for (const driverId of [1, 2]) {
          expect(totalCents(paid.filter((line) => line.driverId === driverId))).toBe(earnedBy(driverId, job, terms));
        }
        // A line with no cause is the whole pay for work of this period.
        const plain = lines.filter(({ cause }) => !cause);
        expect(plain.filter((line) => line.day < days.from || line.cents !== line.earnedCents)).toEqual([]);

        days = periodAfter(days);
        const isStillToCome = job.day >= days.from && job.day <= days.to;
        expect(isStillToCome ? [] : jobLines(job, paid, { cards: rates, days })).toEqual([]);
      }
    }),
    { seed: 17, numRuns: 1000 },
  );
});
