import type { TFunction } from 'i18next';
import { isPricedService } from '#shared/rules/records/rental-terms.ts';
import type { Price } from '#shared/schemas/records/prices.ts';
import type { Terms } from '#shared/schemas/work/jobs/job-terms.ts';
import { formatAmount } from '#shared/values/money.ts';

/** A size or service, with its material if it has one. */
export function entryName(t: TFunction, size: string, material?: string | null) {
  const name = isPricedService(size) ? t(`common.jobTypes.${size}`) : size;
  return material ? t('prices.withMaterial', { name, material }) : name;
}

function tonsPhrase(t: TFunction, { includedTons, perExtraTon }: Terms) {
  if (includedTons === null) return t('prices.terms.flat');
  const included = t('prices.terms.tons', { count: includedTons });
  if (!perExtraTon) return included;
  const rate = formatAmount(perExtraTon);
  return includedTons === 0 ? t('prices.terms.haul', { rate }) : t('prices.terms.thenPerTon', { included, rate });
}

/** What a price includes, as a dispatcher would say it on the phone: one phrase for tons and one for days. */
export function termsPhrases(t: TFunction, terms: Terms & Pick<Price, 'size'> & Partial<Price>) {
  const { size, includedTons, includedDays, perExtraDay } = terms;
  const tons = tonsPhrase(t, terms);
  if (isPricedService(size)) return size === 'relocate' ? [] : [tons];
  if (includedDays === null) return [includedTons === null ? t('prices.terms.unlimited') : tons];

  const included = t('prices.terms.days', { count: includedDays });
  return [tons, perExtraDay ? t('prices.terms.thenPerDay', { included, rate: formatAmount(perExtraDay) }) : included];
}
