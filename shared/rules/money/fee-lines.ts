import { percentOf } from '../../values/percent.ts';
import type { Extra, Fee, RuleFee } from '../records/fees.ts';
import type { BillLine } from './line-identity.ts';

export type JobFees = { fees?: RuleFee[] | null; waivedFeeIds?: number[] | null; extras?: Extra[] };

function feeLine({ feeId, name, cents, percent }: Fee, baseCents: number, quantity = 1): BillLine {
  const rateCents = cents ?? percentOf(baseCents, percent ?? 0);
  const line: BillLine = { kind: 'fee', cents: rateCents * quantity, description: name, feeId, quantity, rateCents };
  return percent === null ? line : Object.assign(line, { percent, ofCents: baseCents });
}

/** Fees by rule go on a price above 0. A dry run has no price, and owes only what was added on the trip. */
export function feeLines({ fees, waivedFeeIds, extras = [] }: JobFees, baseCents: number, isDryRun: boolean) {
  const lines: BillLine[] = [];
  for (const fee of fees ?? []) {
    if (baseCents > 0 && !waivedFeeIds?.includes(fee.feeId)) lines.push(feeLine(fee, baseCents));
  }
  for (const extra of extras) {
    if (isDryRun && extra.isBooked) continue;
    lines.push({ ...feeLine(extra, baseCents, extra.quantity), ...(extra.id && { extraId: extra.id }) });
  }
  return lines;
}
