// A sheet's line in words, the same on screen and on paper.
import type { TFunction } from 'i18next';
import type { PayLine, PaySummary } from '#shared/schemas/money/driver-pay.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import type { WorkKind } from '#shared/values/pay-kinds.ts';

export const kindName = (t: TFunction, kind: WorkKind | null) =>
  kind === null ? t('driverPay.adjustment') : kind === 'dry-run' ? t('common.dryRun') : t(`common.jobTypes.${kind}`);

export const formatRate = (rate: string) => (rate.endsWith('%') ? rate : formatAmount(rate));

/** `$40.00`, `25% of $450.00`, or why there is nothing. */
export function rateWords(t: TFunction, { rate, haul, problem }: PayLine) {
  if (problem) return t(`driverPay.lineProblems.${problem}`, { rate });
  if (!rate) return '';
  return haul ? t('driverPay.percentOf', { rate, haul: formatAmount(haul) }) : formatRate(rate);
}

/** Null for plain work of the period. */
export function causeWords(t: TFunction, { cause, paidBefore }: PayLine) {
  if (!cause) return null;
  const words = t(`driverPay.causes.${cause}`);
  if (fromAmount(paidBefore) === 0) return words;
  return `${words} ${t('driverPay.paidBefore', { amount: formatAmount(paidBefore) })}`;
}

/** What a sheet's gross pay is made of. */
export const payParts = ['work', 'corrections', 'adjustments'] as const satisfies (keyof PaySummary)[];

export function partOf({ jobId, cause }: Pick<PayLine, 'jobId' | 'cause'>): (typeof payParts)[number] {
  if (jobId === null) return 'adjustments';
  return cause ? 'corrections' : 'work';
}
