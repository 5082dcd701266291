// Which line of a bill is which, from its draft through the clerk's changes to its reopening.
import type { ChargeLine } from '../../schemas/money/billing/charges.ts';
import type { ChargeKind } from '../../values/charge-kinds.ts';

/** A line that was worked out also carries the figures behind its amount. A discount is negative. */
export type BillLine = Omit<ChargeLine, 'amount' | 'rate' | 'of'> & {
  cents: number;
  rateCents?: number;
  ofCents?: number;
};

/** Unique among the lines that are worked out. */
export function lineKey({ kind, feeId, extraId, taxId }: Pick<BillLine, 'kind' | 'feeId' | 'extraId' | 'taxId'>) {
  if (kind === 'fee' && extraId) return `extra-${extraId}`;
  if (kind === 'fee' && feeId) return `fee-${feeId}`;
  return kind === 'tax' && taxId ? `tax-${taxId}` : kind;
}

export const lineWithKey = (lines: BillLine[], key: string) => lines.find((line) => lineKey(line) === key);

export const lineOfKind = (lines: BillLine[], kind: ChargeKind) => lines.find((line) => line.kind === kind);

export const baseCentsOf = (lines: BillLine[]) => lineOfKind(lines, 'base')?.cents ?? 0;

/** Tax that a clerk typed belongs to no tax of the owner's. */
export const isTypedTax = (line: BillLine) => line.kind === 'tax' && line.taxId === undefined;

/**
 * A line keeps its arithmetic for as long as its amount is the one that was worked out. With another amount a fee is
 * still that fee, while tax becomes typed tax.
 */
export function withFigures(line: BillLine, drafted: BillLine[]): BillLine {
  const { kind, cents, description } = line;
  const typed = { kind, cents, ...(description && { description }) };
  const draft = lineWithKey(drafted, lineKey(line));
  if (draft?.cents === cents) return { ...draft, ...typed };
  if (!draft?.feeId) return typed;
  const { feeId, extraId, quantity } = draft;
  return { description: draft.description, ...typed, feeId, ...(extraId && { extraId }), quantity };
}

/** A program may send no ids. Its line is then the job's fee of that name and amount. */
function withFeeIds(sent: BillLine[], drafted: BillLine[]) {
  const unclaimed = new Set(drafted.filter((fee) => fee.feeId && !lineWithKey(sent, lineKey(fee))));
  return sent.map((line) => {
    if (lineKey(line) !== 'fee') return line;
    const fee = [...unclaimed].find(
      ({ description, cents }) => description === line.description && cents === line.cents,
    );
    if (fee) unclaimed.delete(fee);
    return fee ?? line;
  });
}

/** A clerk's lines with their amounts as they are. Each that was worked out is recognised once. */
export function recognisedLines(sent: BillLine[], drafted: BillLine[]) {
  const lines = withFeeIds(sent, drafted);
  const keys = lines.map(lineKey);
  return lines.map((line, position) => withFigures(line, keys.indexOf(lineKey(line)) === position ? drafted : []));
}
