import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../values/dates.ts';
import { billingMethods, dryRunReasons, jobStatuses, jobTypes, paymentMethods } from '../../values/job-kinds.ts';
import { toAmount } from '../../values/money.ts';
import { fromChargeLine, toCharges } from './bill-lines.ts';
import { billOf, bookedCents } from './billing.ts';
import { draftBill, estimateFor, isNeverBilled, totalCents } from './draft-bill.ts';

const terms = {
  priceCents: 45_000,
  includedLbs: 4000,
  centsPerExtraTon: 8000,
  includedDays: 7,
  centsPerExtraDay: 1500,
  dryRunFeeCents: 12_500,
};
const pickup = {
  type: 'pickup',
  status: 'completed',
  dryRunReason: null,
  priceCents: 0,
  terms,
  weightLbs: 5000,
  photoCount: 3,
  serviceDate: '2027-03-11',
  readyDate: '2027-03-11',
};
const box = { sinceDay: '2027-03-01', terms };
const cancelled = { status: 'cancelled', priceCents: 45_000 };
const dryRun = { ...cancelled, dryRunReason: 'blocked' };

const amountsOf = ({ lines }) => Object.fromEntries(lines.map((line) => [line.kind, line.cents]));

describe('worked examples', () => {
  test('an overage carries the figures behind it', () => {
    expect(draftBill(pickup, box, { paymentMethod: 'cash' })).toEqual({
      lines: [
        { kind: 'base', cents: 0 },
        { kind: 'extra-tons', cents: 4000, rateCents: 8000, weightLbs: 5000, includedLbs: 4000, extraLbs: 1000 },
        {
          kind: 'extra-days',
          cents: 4500,
          rateCents: 1500,
          fromDate: '2027-03-01',
          untilDate: '2027-03-11',
          days: 10,
          includedDays: 7,
          extraDays: 3,
        },
      ],
      problems: [],
    });
  });

  const onTerms = (changes) => ({ ...box, terms: { ...terms, ...changes } });
  const byTheTon = onTerms({ includedLbs: 0, centsPerExtraTon: 4550, includedDays: null });
  const byHand = { ...box, terms: null, enteredByHand: true };

  test.each([
    ['exactly what is included', { weightLbs: 4000, readyDate: '2027-03-08' }, box, {}],
    ['one pound over', { weightLbs: 4001, readyDate: '2027-03-08' }, box, { 'extra-tons': 4 }],
    ['half a cent rounds up', { weightLbs: 4020 }, byTheTon, { 'extra-tons': 9146 }],
    ['our lateness is not charged', { weightLbs: null, readyDate: '2027-03-09' }, box, { 'extra-days': 1500 }],
    ['an early pickup stops the days', { weightLbs: null, readyDate: '2027-03-30' }, box, { 'extra-days': 4500 }],
    ['unlimited tons and days', {}, onTerms({ includedLbs: null, includedDays: null }), {}],
    ['a box rented with no terms', {}, { ...box, terms: null }, {}],
    ['an unknown box goes by the job’s terms', {}, undefined, { 'extra-tons': 4000 }],
    ['so does a box entered by hand', {}, byHand, { 'extra-tons': 4000, 'extra-days': 4500 }],
    ['a relocation has no overage', { type: 'relocate', priceCents: 15_000 }, box, { base: 15_000 }],
    ['nor has a job that is still to do', { status: 'scheduled', serviceDate: null }, box, {}],
  ])('%s', (_name, changes, hauled, amounts) => {
    expect(amountsOf(draftBill({ ...pickup, ...changes }, hauled, {}))).toEqual({ base: 0, ...amounts });
  });

  test.each([
    ['a load booked as scrap has no extra tons', {}, { paymentMethod: 'scrapright' }, { base: 0, 'extra-days': 4500 }],
    ['nor has one billed as scrap', {}, { billingMethod: 'rematter' }, { base: 0, 'extra-days': 4500 }],
    ['no charge has no lines', {}, { billingMethod: 'no-charge' }, {}],
    ['a dry run is its fee alone', dryRun, {}, { 'dry-run': 12_500 }],
    ['our own truck trouble is free', { ...cancelled, dryRunReason: 'truck-trouble' }, {}, {}],
    ['a plain cancellation is free', cancelled, {}, {}],
  ])('%s', (_name, changes, account, amounts) => {
    expect(amountsOf(draftBill({ ...pickup, ...changes }, box, account))).toEqual(amounts);
  });

  test.each([
    ['a blank price', { priceCents: null }, {}, ['no-price']],
    ['a blank price that is not charged', { priceCents: null }, { billingMethod: 'no-charge' }, []],
    ['a dry run booked on no terms', { ...dryRun, terms: null, weightLbs: null }, {}, ['no-dry-run-fee']],
    ['a load with no ticket or photo', { weightLbs: null, photoCount: 0 }, {}, ['no-weight', 'no-photos']],
    ['a drop-off, which is not weighed', { type: 'drop-off', weightLbs: null }, {}, []],
    ['a job that is still to do', { status: 'scheduled', weightLbs: null, photoCount: 0 }, {}, []],
    ['an inspection without a price', { type: 'inspection', priceCents: null, photoCount: 0 }, {}, []],
  ])('the problems of %s', (_name, changes, account, problems) => {
    expect(draftBill({ ...pickup, ...changes }, box, account).problems).toEqual(problems);
  });

  test('only a blank price is estimated', () => {
    const estimate = (changes) => estimateFor(draftBill({ ...pickup, ...changes }, box, {}), '40-yard');
    expect([{ priceCents: null }, { priceCents: 0 }, { ...dryRun, terms: null }].map(estimate)).toEqual([
      65_000,
      null,
      null,
    ]);
  });
});

describe('any bill', () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { freq: 6 });
  const cents = fc.nat(99_999);
  const dayFrom = (first) => fc.nat(45).map((days) => addDays(first, days));
  const anyTerms = fc.record({
    priceCents: maybe(cents),
    includedLbs: maybe(fc.nat(8000)),
    centsPerExtraTon: maybe(cents),
    includedDays: maybe(fc.nat(21)),
    centsPerExtraDay: maybe(cents),
    dryRunFeeCents: maybe(cents),
  });
  const anyJob = fc.record({
    type: fc.constantFrom(...jobTypes),
    status: fc.oneof(fc.constant('completed'), fc.constantFrom(...jobStatuses)),
    dryRunReason: maybe(fc.constantFrom(...dryRunReasons)),
    priceCents: maybe(cents),
    terms: maybe(anyTerms),
    weightLbs: maybe(fc.integer({ min: 0, max: 80_000 })),
    photoCount: fc.nat(2),
    serviceDate: dayFrom('2028-02-20'),
    readyDate: maybe(dayFrom('2028-02-10')),
  });
  const anyBox = fc.option(
    fc.record({ sinceDay: dayFrom('2028-01-15'), terms: maybe(anyTerms), enteredByHand: fc.boolean() }),
    { nil: undefined },
  );
  const anyAccount = fc.record({
    paymentMethod: fc.constantFrom(...paymentMethods),
    billingMethod: fc.option(fc.constantFrom(...billingMethods), { freq: 2, nil: undefined }),
  });
  function holds(check) {
    const property = fc.property(anyJob, anyBox, anyAccount, fc.nat(3000), check);
    // The property is synchronous, so a failure is thrown here.
    void fc.assert(property, { seed: 20_270_311, numRuns: 1000 });
  }
  const total = (job, hauled, account) => totalCents(draftBill(job, hauled, account).lines);

  test('is in whole cents, with each kind at most once', () => {
    holds((job, hauled, account) => {
      const { lines } = draftBill(job, hauled, account);
      expect(lines.filter((line) => !Number.isInteger(line.cents) || line.cents < 0)).toEqual([]);
      expect(new Set(lines.map((line) => line.kind)).size).toBe(lines.length);
    });
  });

  test('has overages that follow from their own figures, rounded half up once', () => {
    const seen = { 'extra-tons': 0, 'extra-days': 0 };
    holds((job, hauled, account) => {
      for (const line of draftBill(job, hauled, account).lines.filter((each) => each.rateCents)) {
        seen[line.kind] += 1;
        const exact =
          line.kind === 'extra-tons'
            ? (BigInt(job.weightLbs - line.includedLbs) * BigInt(line.rateCents) + 1000n) / 2000n
            : BigInt((line.days - line.includedDays) * line.rateCents);
        expect(BigInt(line.cents)).toBe(exact);
        if (line.kind === 'extra-days') expect(addDays(hauled.sinceDay, line.days)).toBe(line.untilDate);
      }
    });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
  });

  test('never falls for a heavier load or a longer rental', () => {
    holds((job, hauled, account, more) => {
      const before = total(job, hauled, account);
      expect(total({ ...job, weightLbs: (job.weightLbs ?? 0) + more }, hauled, account)).toBeGreaterThanOrEqual(before);
      const earlier = hauled && { ...hauled, sinceDay: addDays(hauled.sinceDay, -more) };
      expect(total(job, earlier, account)).toBeGreaterThanOrEqual(before);
    });
  });

  test('does not grow once the customer is ready', () => {
    holds((job, hauled, account, lateDays) => {
      const onTime = { ...job, readyDate: job.serviceDate };
      const late = { ...onTime, serviceDate: addDays(job.serviceDate, lateDays) };
      expect(draftBill(late, hauled, account).lines).toEqual(draftBill(onTime, hauled, account).lines);
    });
  });

  test('is the same on a screen, which has only the reply and the chosen method', () => {
    holds((job, hauled, account) => {
      const { lines } = draftBill(job, hauled, { paymentMethod: account.paymentMethod });
      const charges = toCharges(lines);
      expect(charges.lines.map(fromChargeLine)).toEqual(lines);
      const record = { ...job, jobPrice: toAmount(job.priceCents) };
      const bill = draftBill(job, hauled, account);
      // The server sends these three as warnings, with their details.
      const problems = bill.problems.filter((problem) => !['no-box', 'no-terms', 'spared-days'].includes(problem));
      expect(billOf(record, charges, account.billingMethod)).toEqual({ lines: bill.lines, problems });
    });
  });

  test('starts from what the driver was told to collect', () => {
    holds((job, hauled, { paymentMethod }) => {
      fc.pre(job.status !== 'cancelled' && !isNeverBilled(job));
      const booked = bookedCents({ type: job.type, paymentMethod, jobPrice: toAmount(job.priceCents) });
      expect(amountsOf(draftBill(job, hauled, { paymentMethod })).base ?? null).toBe(booked);
    });
  });
});
