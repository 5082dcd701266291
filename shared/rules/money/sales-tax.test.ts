import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { taxableKinds } from '../../values/charge-kinds.ts';
import { draftBill, linesAsSent, totalCents, workedOutLines } from './draft-bill.ts';
import { baseCentsOf } from './line-identity.ts';
import { reopenedBill } from './reopened-bill.ts';
import { taxedSales, taxLines, withTax } from './sales-tax.ts';

const rate = (taxId, percent, kinds = null) => ({
  taxId,
  name: `Tax ${taxId}`,
  percent,
  kinds,
  from: null,
  until: null,
});
const taxOf = (lines) => lines.filter(({ kind }) => kind === 'tax').map(({ cents }) => cents);

function holds(...arbitrariesAndCheck) {
  // The property is synchronous, so a failure is thrown here.
  void fc.assert(fc.property(...arbitrariesAndCheck), { seed: 20_270_320, numRuns: 500 });
}

const jobKinds = taxableKinds.filter((kind) => kind !== 'rent');
const cents = fc.nat(99_999);
const percent = fc.integer({ min: 1, max: 250_000 }).map((steps) => steps / 10_000);
const anyRates = fc
  .array(fc.tuple(percent, fc.option(fc.subarray([...jobKinds], { minLength: 1 }), { freq: 2 })), { maxLength: 3 })
  .map((rates) => rates.map(([each, kinds], position) => rate(position + 1, each, kinds)));
const anySales = fc.array(fc.record({ kind: fc.constantFrom(...jobKinds), cents }), { minLength: 1, maxLength: 6 });

/** Whether `rounded` is the fraction to the nearest cent, with a half going up. It divides nothing. */
const isHalfUp = (rounded, top, bottom) =>
  (2n * BigInt(rounded) - 1n) * bottom <= 2n * top && 2n * top < (2n * BigInt(rounded) + 1n) * bottom;
const millionths = (each) => BigInt(each.toFixed(4).replace('.', ''));

describe('tax', () => {
  test.each([
    ['half a cent goes up', [['base', 47_000]], [rate(1, 8.25)], [3878]],
    [
      'a discount lowers it',
      [
        ['base', 45_000],
        ['fee', 10_500],
        ['discount', -5550],
      ],
      [rate(1, 8.25)],
      [4121],
    ],
    [
      'lines are added up before rounding',
      [
        ['base', 6],
        ['fee', 6],
      ],
      [rate(1, 8.25)],
      [1],
    ],
    ['each tax is rounded by itself', [['base', 1000]], [rate(1, 6.25), rate(2, 1.25)], [63, 13]],
    [
      'untaxed lines take their share of a discount',
      [
        ['base', 30_000],
        ['fee', 10_000],
        ['discount', -10_000],
      ],
      [rate(1, 10, ['base'])],
      [2250],
    ],
    [
      'a bill that is given away has none',
      [
        ['base', 45_000],
        ['discount', -45_000],
      ],
      [rate(1, 8.25)],
      [],
    ],
  ])('%s', (_name, lines, rates, expected) => {
    expect(
      taxOf(
        withTax(
          lines.map(([kind, amount]) => ({ kind, cents: amount })),
          rates,
        ),
      ),
    ).toEqual(expected);
  });

  test('is each rate of the lines that it covers, less their share of the discount, rounded half up once', () => {
    holds(anySales, anyRates, fc.nat(99), (sales, rates, percentOff) => {
      const whole = totalCents(sales);
      const off = Math.floor((whole * percentOff) / 100);
      const taxes = taxLines([...sales, { kind: 'discount', cents: -off }], rates);
      for (const { taxId, percent: each, kinds } of rates) {
        const covered = totalCents(sales.filter(({ kind }) => kinds?.includes(kind) ?? true));
        const lines = taxes.filter((line) => line.taxId === taxId);
        expect(lines).toHaveLength(covered > 0 ? 1 : 0);
        const top = BigInt(covered) * BigInt(whole - off) * millionths(each);
        expect(lines.every((line) => isHalfUp(line.cents, top, BigInt(whole) * 1_000_000n))).toBe(true);
      }
    });
  });

  test('does not depend on how the lines are split or ordered', () => {
    holds(anySales, anyRates, cents, ([first, ...others], rates, cut) => {
      const part = Math.min(cut, first.cents);
      const split = [...others.toReversed(), { ...first, cents: part }, { ...first, cents: first.cents - part }];
      expect(taxLines(split, rates)).toEqual(taxLines([first, ...others], rates));
    });
  });

  test('is never taxed or doubled when it is worked out again, and typed tax replaces it', () => {
    holds(anySales, anyRates, cents, (sales, rates, typed) => {
      const taxed = withTax(sales, rates);
      expect(withTax(taxed, rates)).toEqual(taxed);
      expect(totalCents(taxed) - totalCents(sales)).toBe(
        taxedSales(taxed, rates).reduce((sum, each) => sum + each.taxCents, 0),
      );
      expect(taxOf(withTax([...taxed, { kind: 'tax', cents: typed }], rates))).toEqual([typed]);
    });
  });
});

describe('a bill with fees and tax', () => {
  const figure = fc.oneof(
    fc.record({ cents, percent: fc.constant(null) }),
    fc.record({ cents: fc.constant(null), percent }),
  );
  const anyFees = fc
    .array(figure, { maxLength: 3 })
    .map((fees) => fees.map((fee, position) => ({ ...fee, feeId: position + 1, name: `Fee ${position + 1}` })));
  const anyExtras = fc
    .array(fc.tuple(figure, fc.integer({ min: 1, max: 5 })), { maxLength: 3 })
    .map((extras) =>
      extras.map(([fee, quantity], position) => ({ ...fee, quantity, id: position + 1, feeId: 9, name: 'Extra' })),
    );
  const terms = {
    priceCents: 0,
    includedLbs: 4000,
    centsPerExtraTon: 8000,
    includedDays: 7,
    centsPerExtraDay: 1500,
    dryRunFeeCents: null,
  };
  const box = { sinceDay: '2027-03-01', terms };
  const pickup = {
    type: 'pickup',
    status: 'completed',
    dryRunReason: null,
    terms,
    photoCount: 1,
    serviceDate: '2027-03-11',
    readyDate: null,
  };
  const anyJob = fc
    .record({ priceCents: cents, weightLbs: fc.nat(9000), fees: anyFees, extras: anyExtras })
    .map((job) => ({ ...pickup, ...job }));

  test('takes a percent fee of the price alone, rounded half up before its quantity', () => {
    holds(anyJob, (job) => {
      const fees = [...(job.priceCents > 0 ? job.fees : []), ...job.extras];
      const lines = draftBill(job, box, {}).lines.filter(({ kind }) => kind === 'fee');
      expect(lines).toHaveLength(fees.length);
      for (const [position, { cents: flat, percent: each, quantity = 1 }] of fees.entries()) {
        const one = lines[position].cents / quantity;
        expect(each ? isHalfUp(one, BigInt(job.priceCents) * millionths(each), 1_000_000n) : one === flat).toBe(true);
      }
    });
  });

  test('is the same less its tax for an exempt customer, and nothing under No Charge', () => {
    holds(anyJob, anyRates, (job, taxes) => {
      const sales = draftBill(job, box, { taxes }).lines.filter(({ kind }) => kind !== 'tax');
      expect(draftBill(job, box, { taxes, isTaxExempt: true }).lines).toEqual(sales);
      expect(draftBill(job, box, { taxes, billingMethod: 'no-charge' }).lines).toEqual([]);
    });
  });

  const anyEdits = fc.record({
    base: fc.option(cents, { freq: 2, nil: undefined }),
    amounts: fc.array(fc.option(cents, { freq: 2 }), { maxLength: 8 }),
    added: fc.subarray([
      { kind: 'fee', cents: 2500, description: 'Gate' },
      { kind: 'discount', cents: -1 },
      { kind: 'tax', cents: 1234 },
    ]),
  });

  /** As the dialog sends a bill: fees on the typed price, some amounts typed over, and tax on the result. */
  function edited(job, taxes, { base, amounts, added }) {
    const sales = workedOutLines(job, box, base).map((line, position) => ({
      ...line,
      cents: (line.kind === 'base' ? base : amounts[position]) ?? line.cents,
    }));
    return withTax([...sales, ...added], taxes).map(({ kind, cents: amount, description, feeId, extraId, taxId }) => ({
      kind,
      cents: amount,
      description,
      feeId,
      extraId,
      taxId,
    }));
  }
  const reopen = (job, billed) => ({
    ...job,
    reopened: reopenedBill(billed, workedOutLines(job, box, baseCentsOf(billed))),
  });
  const amountsOf = (lines) => lines.map((line) => [line.kind, line.cents]);

  test('keeps every amount that is sent, through any number of reopenings', () => {
    holds(anyJob, anyRates, anyEdits, (job, taxes, edits) => {
      const sent = edited(job, taxes, edits);
      let billed = linesAsSent(job, box, { taxes }, sent);
      expect(amountsOf(billed)).toEqual(amountsOf(sent));
      for (let round = 0; round < 2; round++) {
        const again = draftBill(reopen(job, billed), box, { taxes });
        expect(again).toEqual({ lines: billed, problems: [] });
        billed = again.lines;
      }
    });
  });

  test('takes in an extra that came after it was billed, once, and taxes it', () => {
    holds(anyJob, anyRates, anyEdits, cents, (job, taxes, edits, price) => {
      const billed = linesAsSent(job, box, { taxes }, edited(job, taxes, edits));
      const late = { id: 99, feeId: 9, name: 'Extra', cents: price, percent: null, quantity: 1 };
      const { lines } = draftBill({ ...reopen(job, billed), extras: [...job.extras, late] }, box, { taxes });
      expect(totalCents(lines)).toBe(totalCents(withTax([...billed, { kind: 'fee', cents: price }], taxes)));
    });
  });
});
