import type { FeeRecord } from '#shared/schemas/records/fees.ts';
import { formatZipList } from '#shared/values/zip-list.ts';

export const feeRules = ['by-hand', 'always', 'zone'] as const;
export const feeFigures = ['amount', 'percent'] as const;

export function ruleOf(fee: FeeRecord | null): (typeof feeRules)[number] {
  if (fee?.zips) return 'zone';
  return fee?.always ? 'always' : 'by-hand';
}

export const feeValues = (fee: FeeRecord | null) => ({
  name: fee?.name ?? '',
  figure: fee?.percent == null ? 'amount' : 'percent',
  amount: fee?.amount ?? '',
  percent: String(fee?.percent ?? ''),
  rule: ruleOf(fee),
  zips: formatZipList(fee?.zips),
});

/** What was typed under a choice that is no longer made is left out. */
export const feeBody = ({ name, figure, amount, percent, rule, zips }: ReturnType<typeof feeValues>) => ({
  name,
  ...(figure === 'amount' ? { amount } : { percent }),
  always: rule === 'always',
  zips: rule === 'zone' ? zips : null,
});
