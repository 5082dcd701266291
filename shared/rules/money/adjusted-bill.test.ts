import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { totalCents } from '../../values/money.ts';
import { adjustedLines, chargeBetween } from './adjusted-bill.ts';
import { taxCentsOf } from './book-items.ts';
import { withTax } from './sales-tax.ts';

const rates = [
  { taxId: 1, name: 'State', percent: 6.25, kinds: null },
  { taxId: 2, name: 'City', percent: 2, kinds: ['base'] },
];
const workedOut = (tonCents) => [
  { kind: 'base', cents: 45_000 },
  ...(tonCents > 0 ? [{ kind: 'extra-tons', cents: tonCents, rateCents: 8000 }] : []),
];
const chargeOf = (lines) => ({ lines, taxes: [], exemptCents: 0 });
const sumsOf = (lines) => [totalCents(lines), taxCentsOf(lines)];

test('weight after weight, the differences add up to the bill that the last weight would have had', async () => {
  const overages = fc.array(fc.nat(30_000), { minLength: 2, maxLength: 6 });
  const property = fc.property(overages, fc.nat(45_000), ([first, ...later], discount) => {
    const billAt = (cents) => withTax([...workedOut(cents), { kind: 'discount', cents: 0 - discount }], rates);
    let [lines, before] = [billAt(first), workedOut(first)];
    const items = [chargeOf(lines)];
    for (const cents of later) {
      lines = adjustedLines(lines, { before, after: workedOut(cents) }, rates).lines;
      before = workedOut(cents);
      items.push(chargeBetween(items, chargeOf(lines)));
      expect(sumsOf(items.flatMap((item) => item.lines))).toEqual(sumsOf(billAt(cents)));
    }
  });
  await fc.assert(property, { seed: 1 });
});

test('an overage that the clerk left off stays off, and one that came up by itself since is not billed', () => {
  const approved = workedOut(0);
  const days = { kind: 'extra-days', cents: 4500, rateCents: 1500 };
  const change = { before: [...workedOut(4000), days], after: [...workedOut(8000), days] };
  expect(adjustedLines(approved, change, [])).toMatchObject({
    lines: approved,
    kept: [{ kind: 'extra-tons', cents: 0 }],
  });
});
