// A landfill's figures beside ours.
import { sum } from 'es-toolkit/math';
import { fromAmount } from '../../values/money.ts';

export const AGREEING_LBS = 20;

/** Null is a figure that is not known. */
export type Figures = { weightLbs: number | null; cents: number | null };

/** From a record of the API. */
export const figuresOf = ({ weightLbs, amount }: { weightLbs: number | null; amount: string | null }): Figures => ({
  weightLbs,
  cents: amount === null ? null : fromAmount(amount),
});

function knownSum(figures: (number | null)[]) {
  const known = figures.filter((figure) => figure !== null);
  return known.length > 0 ? sum(known) : null;
}

export const addFigures = (parts: Figures[]): Figures => ({
  weightLbs: knownSum(parts.map(({ weightLbs }) => weightLbs)),
  cents: knownSum(parts.map(({ cents }) => cents)),
});

export const isCredit = ({ weightLbs, cents }: Figures) => (cents ?? 0) < 0 || (weightLbs ?? 0) < 0;

/** What the landfill does not state cannot differ. What we lack does. */
export function weightAgrees({ weightLbs }: Figures, loads: Figures[]) {
  const ours = addFigures(loads).weightLbs;
  return weightLbs === null || (ours !== null && Math.abs(ours - weightLbs) <= AGREEING_LBS);
}

export function pileOf(ticket: Figures, loads: Figures[]) {
  if (loads.length === 0) return 'onlyTheirs';
  if (!weightAgrees(ticket, loads)) return 'weightDiffers';
  return ticket.cents === null || ticket.cents === (addFigures(loads).cents ?? 0) ? 'matched' : 'costDiffers';
}

/** Whole shares that add up to the total. With nothing to go by, they are even. */
export function shareOut(total: number, sizes: number[]) {
  const parts = sum(sizes) > 0 ? sizes : sizes.map(() => 1);
  const upTo = (count: number) => Math.round((total * sum(parts.slice(0, count))) / sum(parts));
  return parts.map((_, index) => upTo(index + 1) - upTo(index));
}

/** A ticket's weight over its boxes: those that have none get what is left, or else all change in proportion. */
export function shareWeight(totalLbs: number, weights: (number | null)[]) {
  const known = weights.map((weight) => weight ?? 0);
  const restLbs = totalLbs - sum(known);
  if (!weights.includes(null) || restLbs < 0) return shareOut(totalLbs, known);
  const rest = shareOut(
    restLbs,
    weights.map((weight) => (weight === null ? 1 : 0)),
  );
  return known.map((weight, index) => weight + (rest[index] ?? 0));
}

/** `isCount` marks a weight that may be a fee's quantity, as in "Fuel surcharge, 1". */
export type TicketRow = Figures & { isCount?: boolean };

/**
 * The rows of one ticket as one. Amounts add up. So do weights, but a weight that a fee's row repeats counts once, and
 * one whose row is reversed not at all.
 */
export function addTicketRows(rows: TicketRow[]): Figures {
  const weighed = rows.filter(({ weightLbs }) => weightLbs !== null);
  const counted = weighed.some(({ isCount }) => !isCount) ? weighed.filter(({ isCount }) => !isCount) : weighed;
  const charges = new Set(counted.map(({ weightLbs, cents }) => `${weightLbs} ${cents}`));

  const timesListed = new Map<number, number>();
  for (const { weightLbs, cents } of counted) {
    const lbs = weightLbs ?? 0;
    const isReversal = lbs < 0 || (cents !== null && cents < 0 && charges.has(`${lbs} ${-cents}`));
    timesListed.set(Math.abs(lbs), (timesListed.get(Math.abs(lbs)) ?? 0) + (isReversal ? -1 : 1));
  }
  const weights = [...timesListed].map(([lbs, times]) => lbs * Math.sign(times));
  return { weightLbs: knownSum(weights), cents: addFigures(rows).cents };
}
