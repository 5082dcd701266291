import { totalCents } from '../../values/money.ts';
import { percentOf } from '../../values/percent.ts';
import type { TaxRate } from '../records/tax-rates.ts';
import { isTypedTax, type BillLine } from './line-identity.ts';

const isSale = ({ kind }: Pick<BillLine, 'kind'>) => kind !== 'tax' && kind !== 'discount';

export const covers = ({ kinds }: Pick<TaxRate, 'kinds'>, line: Pick<BillLine, 'kind'>) =>
  kinds ? kinds.some((kind) => kind === line.kind) : isSale(line);

/** The sales that a rate covers, and its tax on them. A discount lowers every line in proportion. */
function taxOn(lines: BillLine[], rate: TaxRate) {
  let [covered, whole, discount] = [0, 0, 0];
  for (const line of lines) {
    if (line.kind === 'discount') discount += line.cents;
    if (isSale(line)) whole += line.cents;
    if (covers(rate, line)) covered += line.cents;
  }
  const share = { part: whole + discount, whole };
  if (covered === 0 || share.part <= 0) return undefined;
  if (discount === 0) return { cents: percentOf(covered, rate.percent), ofCents: covered };
  return { cents: percentOf(covered, rate.percent, share), ofCents: percentOf(covered, 100, share) };
}

/** One line for each rate that covers something. */
export function taxLines(lines: BillLine[], rates: TaxRate[]): BillLine[] {
  const taxes: BillLine[] = [];
  for (const rate of rates) {
    const { taxId, name, percent } = rate;
    const tax = taxOn(lines, rate);
    if (tax) taxes.push({ kind: 'tax', cents: tax.cents, description: name, taxId, percent, ofCents: tax.ofCents });
  }
  return taxes;
}

/** The lines with their tax worked out afresh. Tax that a clerk typed stands in for it. */
export function withTax(lines: BillLine[], rates: TaxRate[] = []) {
  const kept = lines.filter((line) => line.taxId === undefined);
  return rates.length === 0 || kept.some(isTypedTax) ? kept : kept.concat(taxLines(kept, rates));
}

/** For each rate in force, the sales that it covers on a finished bill and the tax billed, if any was not typed. */
export function taxedSales(lines: BillLine[], rates: TaxRate[]) {
  // Typing 0 is how a clerk leaves tax off, and the report must still show those sales.
  const hasUnassignedTax = totalCents(lines.filter(isTypedTax)) > 0;
  return rates.flatMap((rate) => {
    const { taxId, percent, kinds } = rate;
    const billed = lines.filter((line) => line.taxId === taxId);
    if (billed.length === 0 && hasUnassignedTax) return [];
    return { taxId, percent, kinds, salesCents: taxOn(lines, rate)?.ofCents ?? 0, taxCents: totalCents(billed) };
  });
}
