import type { TFunction } from 'i18next';
import type { Hold } from '#shared/schemas/work/jobs/hold.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';

function limitSentence(t: TFunction, { limit, used, uninvoiced }: NonNullable<Hold['overLimit']>) {
  const amounts = { limit: formatAmount(limit), used: formatAmount(used), uninvoiced: formatAmount(uninvoiced) };
  return fromAmount(uninvoiced) > 0 ? t('holds.overLimitWithWork', amounts) : t('holds.overLimit', amounts);
}

/** Empty for a company that keeps no books, where a hold has only one reason. */
export function holdReasons(t: TFunction, { isByHand, overLimit, overdue, balance }: Hold) {
  if (balance === null) return '';
  const hasPrepaid = overLimit && fromAmount(balance) + fromAmount(overLimit.uninvoiced) < fromAmount(overLimit.used);
  const sentences = [
    isByHand && t('holds.byHand'),
    overLimit && limitSentence(t, overLimit),
    overdue && t('holds.overdue', { count: overdue.days, amount: formatAmount(overdue.amount) }),
    balance !== overLimit?.used &&
      t(hasPrepaid ? 'holds.balanceLessPrepaid' : 'holds.balance', { balance: formatAmount(balance) }),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function holdInBrief(t: TFunction, { overLimit, overdue, balance }: Hold) {
  const phrases = [
    overLimit && t('holds.short.overLimit'),
    overdue && t('holds.short.overdue', { count: overdue.days }),
    balance && t('holds.short.balance', { balance: formatAmount(balance) }),
  ];
  return phrases.filter(Boolean).join(' · ');
}
