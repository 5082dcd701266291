import { Paper, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { formatCents } from '#shared/values/money.ts';
import { centsForWeight, toTons } from '#shared/values/weight.ts';

type CostArithmeticProps = { weightLbs: number; centsPerTon: number; totalCents: number };

export function CostArithmetic({ weightLbs, centsPerTon, totalCents }: CostArithmeticProps) {
  const { t } = useTranslation();
  const byWeight = centsForWeight(weightLbs, centsPerTon);
  const figures = { tons: toTons(weightLbs), rate: formatCents(centsPerTon), amount: formatCents(byWeight) };
  return (
    <Paper role="status" p="sm" bg="var(--hd-surface-raised)" withBorder>
      <Text fw={totalCents > byWeight ? undefined : 600}>{t('dumpCosts.arithmetic', figures)}</Text>
      {totalCents > byWeight && (
        <Text fw={600}>{t('dumpCosts.minimumApplies', { amount: formatCents(totalCents) })}</Text>
      )}
    </Paper>
  );
}
