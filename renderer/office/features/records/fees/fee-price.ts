import type { FeeRecord } from '#shared/schemas/records/fees.ts';
import { formatAmount } from '#shared/values/money.ts';
import { formatPercent } from '#shared/values/percent.ts';

/** "$35.00" or "8%". */
export function feePrice({ amount, percent }: Pick<FeeRecord, 'amount' | 'percent'>) {
  return amount ? formatAmount(amount) : formatPercent(percent ?? 0);
}
