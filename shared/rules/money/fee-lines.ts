import { percentOf } from '../../values/percent.ts';
import type { Extra, Fee, RuleFee } from '../records/fees.ts';
import type { BillLine } from './line-identity.ts';

export type JobFees = { fees?: RuleFee[] | null; waivedFeeIds?: number[] | null; extras?: Extra[] };

function feeLine({ feeId, name, cents, percent }: Fee, baseCents: number, quantity = 1): BillLine {
  const rateCents = cents ?? percentOf(baseCents, percent ?? 0);
  const figures = percent === null ? {} : { percent, ofCents: baseCents };
  return { kind: 'fee', cents: rateCents * quantity, description: name, feeId, quantity, rateCents, ...figures };
}

/** Fees by rule go on a price above 0. A dry run has no price, and owes only what was added on the trip. */
export function feeLines({ fees, waivedFeeIds, extras = [] }: JobFees, baseCents: number, isDryRun: boolean) {
  const byRule = baseCents > 0 ? (fees ?? []).filter(({ feeId }) => !waivedFeeIds?.includes(feeId)) : [];
  const added = extras.filter((extra) => !(isDryRun && extra.isBooked));
  return [
    ...byRule.map((fee) => feeLine(fee, baseCents)),
    ...added.map((extra) => ({ ...feeLine(extra, baseCents, extra.quantity), ...(extra.id && { extraId: extra.id }) })),
  ];
}
