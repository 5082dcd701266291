import { totalCents } from '../../values/money.ts';
import { percentOf } from '../../values/percent.ts';
import type { TaxRate } from '../records/tax-rates.ts';
import type { BillLine } from './reopened-bill.ts';

/** Tax that a clerk typed belongs to no tax of the owner's. */
export const isTypedTax = (line: BillLine) => line.kind === 'tax' && line.taxId === undefined;

/** One line for each rate that covers something. A discount lowers every line in proportion. */
export function taxLines(lines: BillLine[], rates: TaxRate[]): BillLine[] {
  const sales = lines.filter(({ kind }) => kind !== 'tax' && kind !== 'discount');
  const whole = totalCents(sales);
  const part = whole + totalCents(lines.filter(({ kind }) => kind === 'discount'));
  if (part <= 0) return [];

  return rates.flatMap(({ taxId, name, percent, kinds }) => {
    const covered = totalCents(sales.filter(({ kind }) => !kinds || kinds.some((each) => each === kind)));
    if (covered === 0) return [];
    const cents = percentOf(covered, percent, { part, whole });
    return { kind: 'tax', cents, description: name, taxId, percent, ofCents: percentOf(covered, 100, { part, whole }) };
  });
}

/** The lines with their tax worked out afresh. Tax that a clerk typed stands in for it. */
export function withTax(lines: BillLine[], rates: TaxRate[] = []) {
  const kept = lines.filter((line) => line.taxId === undefined);
  return rates.length === 0 || kept.some(isTypedTax) ? kept : [...kept, ...taxLines(kept, rates)];
}
