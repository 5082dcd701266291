import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../values/dates.ts';
import { totalCents } from '../../values/money.ts';
import { joined, lengthOf, within, without } from './day-spans.ts';
import { taxedAs, taxedLike } from './rent-charges.ts';
import { periodOn, rentDue } from './rent.ts';

const monthly = (cents, fromDay, untilDay = null, terms = {}) => ({
  cents,
  fromDay,
  untilDay,
  period: 'month',
  timing: 'arrears',
  ...terms,
});
const due = (rent, through, billed = []) => rentDue(rent, billed, through).flatMap(({ parts }) => parts);
const centsDue = (...given) => due(...given).map(({ cents }) => cents);

test('$300.00 a month from March 10 to April 12 is $212.90 and $120.00, once', () => {
  const rent = monthly(30_000, '2027-03-10', '2027-04-12');
  expect(centsDue(rent, '2027-04-30')).toEqual([21_290, 12_000]);
  expect(due(rent, '2027-12-31', due(rent, '2027-04-30'))).toEqual([]);
});

test('$310.00 a month from January 31 to the next January 30 is $10.00, eleven months and $300.00', () => {
  const cents = centsDue(monthly(31_000, '2027-01-31', '2028-01-30'), '2028-01-31');
  expect(cents).toEqual([1000, ...Array.from({ length: 11 }, () => 31_000), 30_000]);
});

test('a period is due on its last charged day in arrears, and on its first in advance', () => {
  const rent = monthly(30_000, '2027-03-10', '2027-04-12');
  const counts = (terms, days) => days.map((through) => due({ ...rent, ...terms }, through).length);
  expect(counts({}, ['2027-03-30', '2027-03-31', '2027-04-11', '2027-04-12'])).toEqual([0, 1, 1, 2]);
  expect(counts({ timing: 'advance' }, ['2027-03-09', '2027-03-10', '2027-03-31', '2027-04-01'])).toEqual([0, 1, 1, 2]);
});

test('periods of 28 days count from the first day', () => {
  expect(due(monthly(28_000, '2027-03-10', '2027-04-12', { period: '28-days' }), '2027-05-01')).toEqual([
    { from: '2027-03-10', until: '2027-04-06', cents: 28_000 },
    { from: '2027-04-07', until: '2027-04-12', cents: 6000 },
  ]);
});

test('unused days that were billed in advance are credited, and an earlier run takes nothing else back', () => {
  const rent = monthly(30_000, '2027-04-01', null, { timing: 'advance' });
  const billed = due(rent, '2027-05-01');
  expect(due(rent, '2027-03-01', billed)).toEqual([]);
  expect(centsDue({ ...rent, untilDay: '2027-04-12' }, '2027-04-12', billed)).toEqual([-18_000, -30_000]);
});

test('a credit gives tax back at the rate that was charged, and all of it in the end', () => {
  const taxes = [{ taxId: 1, name: 'State', percent: 8.25, kinds: null }];
  const charge = taxedAs('rent', { kind: 'base', cents: 21_290 }, { taxes, isTaxExempt: false });
  const first = taxedLike([charge], { kind: 'base', cents: -10_000 });
  const second = taxedLike([charge, first], { kind: 'base', cents: -11_290 });
  expect(first.lines[1]).toMatchObject({ description: 'State', percent: 8.25, cents: -825 });
  expect(totalCents([charge, first, second].flatMap(({ lines }) => lines))).toBe(0);
});

function always(...arbitrariesAndCheck) {
  void fc.assert(fc.property(...arbitrariesAndCheck), { seed: 20_270_310, numRuns: 200 });
}

const dayNumber = (days) => addDays('2027-12-01', days);
const daysOf = ({ from, until }) => Array.from({ length: lengthOf({ from, until }) }, (_, each) => addDays(from, each));
const anyRent = fc.record({
  cents: fc.integer({ min: 100, max: 200_000 }),
  period: fc.constantFrom('month', '28-days'),
  timing: fc.constantFrom('arrears', 'advance'),
  fromDay: fc.nat(40).map(dayNumber),
});
const anyStep = fc.record({ length: fc.option(fc.nat(120)), through: fc.nat(200).map(dayNumber), voided: fc.nat(12) });

test('however it is ended, extended and voided, each day is billed once and the parts add up', () => {
  always(anyRent, fc.array(anyStep, { maxLength: 6 }), fc.nat(120), (terms, steps, lastLength) => {
    const lasting = (length) => ({ ...terms, untilDay: length === null ? null : addDays(terms.fromDay, length) });
    let billed = [];
    for (const { length, through, voided } of steps) {
      billed = [...billed, ...due(lasting(length), through, billed)];
      expect(due(lasting(length), through, billed)).toEqual([]);
      billed = billed.filter((part, position) => position !== voided || part.cents < 0);
    }
    const rent = lasting(lastLength);
    billed = [...billed, ...due(rent, '2029-01-01', billed)];

    const times = new Map();
    for (const part of billed)
      for (const day of daysOf(part)) times.set(day, (times.get(day) ?? 0) + Math.sign(part.cents));
    const days = daysOf({ from: rent.fromDay, until: rent.untilDay });
    expect(totalCents(billed)).toBe(totalCents(due(rent, '2029-01-01')));
    expect(days.map((day) => times.get(day))).toEqual(days.map(() => 1));
    expect([...times.values()].filter(Boolean)).toHaveLength(days.length);
    for (const part of billed) expect(periodOn(rent, part.until)).toEqual(periodOn(rent, part.from));
  });
});

test('stretches of days join and part as sets of days do', () => {
  const span = fc
    .tuple(fc.nat(30), fc.nat(8))
    .map(([at, more]) => ({ from: dayNumber(at), until: dayNumber(at + more) }));
  const spans = fc.array(span, { maxLength: 4 });
  always(spans, spans, (some, others) => {
    const all = [...new Set(some.flatMap(daysOf))].toSorted((one, other) => one.localeCompare(other));
    const isOther = (day) => others.flatMap(daysOf).includes(day);
    expect(joined(some).flatMap(daysOf)).toEqual(all);
    expect(within(some, others).flatMap(daysOf)).toEqual(all.filter(isOther));
    expect(without(some, others).flatMap(daysOf)).toEqual(all.filter((day) => !isOther(day)));
  });
});
