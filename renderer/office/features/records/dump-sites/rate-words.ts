import type { TFunction } from 'i18next';
import { formatAmount } from '#shared/values/money.ts';

type Rate = { costPerTon?: string | null; costPerLoad?: string | null };

/** "$45.00/ton" or "$120.00/load". */
export function rateWords({ costPerTon, costPerLoad }: Rate, t: TFunction) {
  if (costPerLoad) return t('dumpCosts.perLoad', { rate: formatAmount(costPerLoad) });
  return costPerTon ? t('dumpCosts.perTon', { rate: formatAmount(costPerTon) }) : undefined;
}

/** A rate as a form holds it: one amount, and what it is for. */
export const rateValues = ({ costPerTon, costPerLoad }: Rate = {}) => ({
  cost: costPerLoad ?? costPerTon ?? '',
  per: costPerLoad ? 'load' : 'ton',
});

export const rateOfValues = ({ cost, per }: { cost: string; per: string }): Rate =>
  per === 'load' ? { costPerLoad: cost } : { costPerTon: cost };

export const rateUnits = (t: TFunction) => [
  { value: 'ton', label: t('dumpSites.units.ton') },
  { value: 'load', label: t('dumpSites.units.load') },
];
