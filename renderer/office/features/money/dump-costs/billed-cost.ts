import { loadCostCents } from '#shared/rules/money/dump-cost.ts';
import type { DumpRecord } from '#shared/schemas/money/dump-costs.ts';
import { fromAmount } from '#shared/values/money.ts';

const centsOf = (amount?: string | null) => (amount ? fromAmount(amount) : null);

export const rateOfRecord = (job: DumpRecord) => ({
  centsPerTon: centsOf(job.dumpCostPerTon),
  centsPerLoad: centsOf(job.dumpCostPerLoad),
  minimumCents: centsOf(job.dumpMinimumFee),
});

/** A cost that its rate does not give was taken from the landfill's statement. Null for any other. */
export function billedCostCents(job: DumpRecord) {
  const [byRate, cents] = [loadCostCents(job.weightLbs, rateOfRecord(job)), centsOf(job.totalDumpCost)];
  return byRate === null || byRate === cents ? null : cents;
}
