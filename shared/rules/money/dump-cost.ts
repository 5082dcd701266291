import { centsForWeight } from '../../values/weight.ts';

/** What the dump charges for a load: by the ton, but never less than its minimum fee. */
export function dumpCostCents(weightLbs: number, centsPerTon: number, minimumCents: number | null) {
  return Math.max(centsForWeight(weightLbs, centsPerTon), minimumCents ?? 0);
}
