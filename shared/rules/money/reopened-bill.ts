import type { ChargeLine } from '../../schemas/money/billing/charges.ts';
// What a clerk made of a bill outlives its reopening. The lines that they left alone follow the job.
import { workedOutChargeKinds, type ChargeKind } from '../../values/charge-kinds.ts';

/** An overage also carries the figures behind its amount. A discount is negative. */
export type BillLine = Omit<ChargeLine, 'amount' | 'rate' | 'of'> & {
  cents: number;
  rateCents?: number;
  ofCents?: number;
};

export type ReopenedBill = {
  /** The amounts that the clerk typed in place of worked-out ones, one for each kind. A waived line is 0. */
  changed: BillLine[];
  added: BillLine[];
  /** What the old bill's lines had been worked out as. */
  workedOut: BillLine[];
};

export const lineOfKind = (lines: BillLine[], kind: ChargeKind) => lines.find((line) => line.kind === kind);

/** Tells the clerk's lines from the rest, given what the job worked out to when it was reopened. */
export function reopenedBill(billed: BillLine[], drafted: BillLine[]): ReopenedBill {
  const bill: ReopenedBill = { changed: [], added: billed.filter((line) => !line.feeId && !line.taxId), workedOut: [] };
  for (const kind of workedOutChargeKinds) {
    const line = lineOfKind(billed, kind);
    if (!line) {
      // It may have been waived, or have come up since. With nothing in `workedOut`, it is marked for the clerk.
      if (lineOfKind(drafted, kind)?.cents) bill.changed.push({ kind, cents: 0 });
      continue;
    }
    // Only a line that was left as worked out has its figures.
    const workedOut = line.rateCents === undefined ? lineOfKind(drafted, kind) : line;
    const { cents, description } = line;
    if (workedOut) bill.workedOut.push(workedOut);
    if (description || cents !== workedOut?.cents)
      bill.changed.push({ kind, cents, ...(description && { description }) });
    bill.added = bill.added.filter((other) => other !== line);
  }
  return bill;
}

/** A line keeps its arithmetic for as long as its amount is the one that was worked out. */
export function withFigures({ kind, cents, description }: BillLine, drafted: BillLine[]): BillLine {
  const unchanged = drafted.find((line) => line.kind === kind && line.cents === cents);
  return { ...unchanged, kind, cents, ...(description && { description }) };
}

export function withClerksLines(drafted: BillLine[], { changed, added }: ReopenedBill) {
  const lines = workedOutChargeKinds.flatMap((kind) => {
    const typed = lineOfKind(changed, kind);
    return typed ? withFigures(typed, drafted) : (lineOfKind(drafted, kind) ?? []);
  });
  return [...lines, ...added];
}

/** The kinds that work out to another amount than they did for the old bill. */
export function movedKinds(drafted: BillLine[], { workedOut }: Pick<ReopenedBill, 'workedOut'>): ChargeKind[] {
  const centsIn = (lines: BillLine[], kind: ChargeKind) => lineOfKind(lines, kind)?.cents ?? 0;
  return workedOutChargeKinds.filter((kind) => centsIn(drafted, kind) !== centsIn(workedOut, kind));
}

/** The clerk's lines that were typed for figures which no longer hold. Tax was typed for all of them. */
export function outdatedKinds(drafted: BillLine[], reopened: ReopenedBill): ChargeKind[] {
  const moved = movedKinds(drafted, reopened);
  const typed = moved.filter((kind) => lineOfKind(reopened.changed, kind));
  return moved.length > 0 && lineOfKind(reopened.added, 'tax') ? [...typed, 'tax'] : typed;
}
