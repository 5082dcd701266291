import { Paper, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { formatCents } from '#shared/values/money.ts';
import { centsForWeight, toTons } from '#shared/values/weight.ts';

/** With no rate per ton, the total is the rate for the whole load. */
type CostArithmeticProps = {
  weightLbs: number | null;
  centsPerTon: number | null;
  totalCents: number;
  /** What the landfill's statement says instead. */
  billedCents: number | null;
};

export function CostArithmetic({ weightLbs, centsPerTon, totalCents, billedCents }: CostArithmeticProps) {
  const { t } = useTranslation();
  const isPerLoad = weightLbs === null || centsPerTon === null;
  const cents = isPerLoad ? totalCents : centsForWeight(weightLbs, centsPerTon);
  const amount = formatCents(cents);
  return (
    <Paper role="status" p="sm" bg="var(--hd-surface-raised)" withBorder>
      <Text fw={totalCents > cents || billedCents !== null ? undefined : 600}>
        {isPerLoad
          ? t('dumpCosts.loadArithmetic', { amount })
          : t('dumpCosts.arithmetic', { tons: toTons(weightLbs), rate: formatCents(centsPerTon), amount })}
      </Text>
      {totalCents > cents && (
        <Text fw={billedCents === null ? 600 : undefined}>
          {t('dumpCosts.minimumApplies', { amount: formatCents(totalCents) })}
        </Text>
      )}
      {billedCents !== null && (
        <Text fw={600}>{t('dumpCosts.billedApplies', { amount: formatCents(billedCents) })}</Text>
      )}
    </Paper>
  );
}
