// A bill that is already approved, after a late weight or extra, and what that leaves to invoice or credit.
import { totalCents } from '../../values/money.ts';
import type { TaxRate } from '../records/tax-rates.ts';
import { negated, sumByRate, type Charge } from './book-items.ts';
import { isTypedTax, lineKey, lineWithKey, withFigures, type BillLine } from './line-identity.ts';
import { movedKeys } from './reopened-bill.ts';
import { withTax } from './sales-tax.ts';

type Change = { before: BillLine[]; after: BillLine[] };

/** Only a weight or an extra moves a line, and such a line has its rate unless a clerk typed it. */
const isTyped = (line: BillLine) => line.rateCents === undefined;

/**
 * The approved lines, given what the job worked out to before and after the change. Only lines that the change moves
 * are touched. `kept` are those of them that a clerk had typed or left off, which stay as they were.
 */
export function adjustedLines(approved: BillLine[], { before, after }: Change, rates: TaxRate[]) {
  let lines = approved;
  const kept: BillLine[] = [];

  for (const key of movedKeys(after, before)) {
    const [line, former, next] = [lineWithKey(lines, key), lineWithKey(before, key), lineWithKey(after, key)];
    if (!line) {
      if (former?.cents) kept.push({ ...former, cents: 0 });
      else if (next) lines = [...lines, next];
    } else if (isTyped(line) && (next || !line.extraId)) {
      kept.push(line);
      lines = lines.with(lines.indexOf(line), withFigures(line, after));
    } else {
      const { description } = line;
      const replacements = next ? [{ ...next, ...(description && { description }) }] : [];
      lines = lines.toSpliced(lines.indexOf(line), 1, ...replacements);
    }
  }

  if (lines === approved) return { lines, kept };
  const typedTax = approved.filter(isTypedTax);
  if (typedTax.length === 0) return { lines: withTax(lines, rates), kept };
  const [sales, tax] = [lines.filter(({ kind }) => kind !== 'tax'), lines.filter(({ kind }) => kind === 'tax')];
  return { lines: [...sales, ...tax], kept: [...kept, ...typedTax] };
}

const salesOf = (taxLines: BillLine[]) => taxLines.reduce((sum, { ofCents = 0 }) => sum + ofCents, 0);

/** A line that is new keeps its arithmetic. Any other names only what it is a difference of. */
function lineBetween(billed: BillLine[], wanted: BillLine[]): BillLine[] {
  const [named, cents] = [wanted[0] ?? billed[0], totalCents(wanted) - totalCents(billed)];
  if (!named || cents === 0) return [];
  if (billed.length === 0) return wanted;

  const { kind, description, feeId, extraId, taxId, percent } = named;
  if (taxId) {
    return [{ kind, cents, description, taxId, percent, ofCents: salesOf(wanted) - salesOf(billed) }];
  }
  const { rateCents } = named;
  const quantity = extraId && rateCents && cents % rateCents === 0 ? Math.abs(cents / rateCents) : undefined;
  return [{ kind, cents, description, feeId, extraId, quantity }];
}

/** What must be added to the `billed` charges to make them the `wanted` one. */
export function chargeBetween(billed: Charge[], wanted: Charge): Charge {
  const billedLines = billed.flatMap(({ lines }) => lines);
  const [from, to] = [Map.groupBy(billedLines, lineKey), Map.groupBy(wanted.lines, lineKey)];
  const lines = [...new Set([...to.keys(), ...from.keys()])].flatMap((key) =>
    lineBetween(from.get(key) ?? [], to.get(key) ?? []),
  );
  const parts = [wanted, ...billed.map(negated)];
  return {
    lines: lines.toSorted((one, other) => Number(one.kind === 'tax') - Number(other.kind === 'tax')),
    taxes: sumByRate(parts.flatMap(({ taxes }) => taxes)).filter((tax) => tax.salesCents || tax.taxCents),
    exemptCents: parts.reduce((sum, { exemptCents }) => sum + exemptCents, 0),
  };
}
