import type { TFunction } from 'i18next';
import { formatTons } from '#shared/values/weight.ts';

export const tonsText = (t: TFunction, pounds: number) => t('dumpCosts.tons', { tons: formatTons(pounds) });

export const billedWeightText = (t: TFunction, pounds: number | null) =>
  pounds === null ? t('adjustments.billedUnweighed') : t('adjustments.billedAt', { weight: tonsText(t, pounds) });
