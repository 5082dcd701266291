// The money of rent and of extra days so far: one line and its tax.
import type { TaxableKind } from '../../values/charge-kinds.ts';
import { totalCents } from '../../values/money.ts';
import { percentOf } from '../../values/percent.ts';
import type { TaxRate } from '../records/tax-rates.ts';
import { sumByRate, type Charge } from './book-items.ts';
import type { BillLine } from './line-identity.ts';
import { taxedSales, withTax } from './sales-tax.ts';

export const coversKind = ({ kinds }: Pick<TaxRate, 'kinds'>, kind: TaxableKind) => !kinds || kinds.includes(kind);

/** A line with no job is taxed alone, by the rates that cover `kind`. */
export function taxedAs(
  kind: TaxableKind,
  line: BillLine,
  account: { taxes: TaxRate[]; isTaxExempt: boolean },
): Charge {
  const rates = account.taxes.map((rate) => ({ ...rate, kinds: coversKind(rate, kind) ? null : [] }));
  const lines = withTax([line], account.isTaxExempt ? [] : rates);
  const taxes = taxedSales(lines, rates).map(({ kinds: _kinds, ...tax }) => tax);
  return { lines, taxes, exemptCents: account.isTaxExempt ? line.cents : 0 };
}

export const salesCentsOf = (charges: Pick<Charge, 'lines'>[]) =>
  totalCents(charges.flatMap(({ lines }) => lines).filter(({ kind }) => kind !== 'tax'));

/** A line that takes back some of earlier charges, with the same share of each tax as they had. */
export function taxedLike(earlier: Charge[], line: BillLine): Charge {
  const whole = salesCentsOf(earlier);
  const ratio = { part: Math.abs(line.cents), whole: Math.abs(whole) };
  const share = (sum: number) => {
    const size = whole && percentOf(Math.abs(sum), 100, ratio);
    return size && size * Math.sign(sum * whole * line.cents);
  };
  const taxes = sumByRate(earlier.flatMap((charge) => charge.taxes)).map((tax) => ({
    ...tax,
    salesCents: share(tax.salesCents),
    taxCents: share(tax.taxCents),
  }));
  const earlierLines = earlier.flatMap(({ lines }) => lines);
  const taxLines = taxes
    .filter(({ taxCents }) => taxCents !== 0)
    .map(({ taxId, percent, salesCents: ofCents, taxCents: cents }): BillLine => {
      const description = earlierLines.find((each) => each.taxId === taxId)?.description;
      return { kind: 'tax', cents, description, taxId, percent, ofCents };
    });
  const exemptCents = share(earlier.reduce((sum, charge) => sum + charge.exemptCents, 0));
  return { lines: [line, ...taxLines], taxes, exemptCents };
}
