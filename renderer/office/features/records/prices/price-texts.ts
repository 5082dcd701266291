import type { TFunction } from 'i18next';
import { isPricedService } from '#shared/rules/records/rental-terms.ts';
import type { Price } from '#shared/schemas/records/prices.ts';
import { formatAmount } from '#shared/values/money.ts';

export const entryName = (t: TFunction, size: string) => (isPricedService(size) ? t(`common.jobTypes.${size}`) : size);

/** What a price includes, as a dispatcher would say it on the phone: one phrase for tons and one for days. */
export function termsPhrases(t: TFunction, { size, includedTons, perExtraTon, includedDays, perExtraDay }: Price) {
  const phrases: string[] = [];
  if (includedTons !== null) {
    const included = t('prices.terms.tons', { count: includedTons });
    phrases.push(perExtraTon ? t('prices.terms.thenPerTon', { included, rate: formatAmount(perExtraTon) }) : included);
  }
  if (includedDays !== null && !isPricedService(size)) {
    const included = t('prices.terms.days', { count: includedDays });
    phrases.push(perExtraDay ? t('prices.terms.thenPerDay', { included, rate: formatAmount(perExtraDay) }) : included);
  }
  return phrases.length > 0 ? phrases : [t('prices.terms.unlimited')];
}
