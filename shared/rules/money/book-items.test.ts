import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { totalCents } from '../../values/money.ts';
import { negated, shareOf, sumByRate, taxCentsOf } from './book-items.ts';
import { taxedSales, withTax } from './sales-tax.ts';

const rate = (taxId, percent) => ({ taxId, name: `Tax ${taxId}`, percent, kinds: null, from: null, until: null });

const charge = fc
  .record({
    cents: fc.integer({ min: 1, max: 500_000 }),
    rates: fc.subarray([rate(1, 6.25), rate(2, 2)]),
    typedTax: fc.option(fc.integer({ min: 1, max: 5000 }), { freq: 1 }),
  })
  .map(({ cents, rates, typedTax }) => {
    const lines = withTax([{ kind: 'base', cents }, ...(typedTax ? [{ kind: 'tax', cents: typedTax }] : [])], rates);
    return { lines, taxes: taxedSales(lines, rates), exemptCents: 0 };
  });

const linesOf = (charges) => charges.flatMap(({ lines }) => lines);

test('credits in any parts give back exactly what was charged, tax by tax', () => {
  const parts = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 4 });
  void fc.assert(
    fc.property(fc.array(charge, { minLength: 1, maxLength: 5 }), parts, (charges, fractions) => {
      const net = [...charges];
      for (const fraction of [...fractions, 1]) {
        const cents = Math.floor(totalCents(linesOf(net)) * fraction);
        const share = shareOf(net, cents);
        expect(totalCents(share.lines)).toBe(cents);
        net.push(negated(share));
      }
      expect([totalCents(linesOf(net)), taxCentsOf(linesOf(net))]).toEqual([0, 0]);
      expect(sumByRate(net.flatMap(({ taxes }) => taxes)).filter((tax) => tax.salesCents || tax.taxCents)).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
