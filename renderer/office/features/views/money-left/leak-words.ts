import type { TFunction } from 'i18next';
import { LONG_STAY_DAYS } from '#shared/rules/work/stock-levels.ts';
import type { LeakNote, LeakTotals } from '#shared/schemas/views/money-left.ts';
import { usDate } from '#shared/values/dates.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';

export function noteText(t: TFunction, { kind, amount = '0', against = '0', count = 0, day = '' }: LeakNote) {
  const amounts = { amount: formatAmount(amount), against: formatAmount(against) };
  return t(`moneyLeft.notes.${kind}`, { ...amounts, count, day: usDate(day), usualDays: LONG_STAY_DAYS });
}

/** "$450.00 + about $80.00 + 2 with no figure", with only the parts that there are. */
export function totalsText(t: TFunction, { sure, estimated, withoutFigure }: LeakTotals) {
  return [
    fromAmount(sure) > 0 && formatAmount(sure),
    fromAmount(estimated) > 0 && t('moneyLeft.about', { amount: formatAmount(estimated) }),
    withoutFigure > 0 && t('moneyLeft.someWithoutFigure', { rows: withoutFigure }),
  ]
    .filter(Boolean)
    .join(' + ');
}
