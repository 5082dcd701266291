import { Text } from '@mantine/core';
import { IconCash, IconHelp, IconScale } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { MoneyLeft } from '#shared/schemas/views/money-left.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';

const coverable = ['not-invoiced', 'stray-ticket', 'losing-customer'] as const;

export function LeakTotals({ left }: { left: MoneyLeft }) {
  const { t } = useTranslation();
  const countedElsewhere = coverable.flatMap((kind) => {
    const { count, amount } = left.groups.find((group) => group.kind === kind)?.countedElsewhere ?? {};
    return count && amount ? t(`moneyLeft.elsewhere.${kind}`, { count, amount: formatAmount(amount) }) : [];
  });
  const hasNoEstimate = left.withoutFigure > 0 && fromAmount(left.estimated) === 0;

  return (
    <>
      <StatGrid>
        <StatCard
          label={t('moneyLeft.sure')}
          value={formatAmount(left.sure)}
          hint={t('moneyLeft.sureHint')}
          icon={IconCash}
        />
        <StatCard
          label={t('moneyLeft.estimated')}
          value={hasNoEstimate ? t('moneyLeft.noFigure') : formatAmount(left.estimated)}
          hint={t('moneyLeft.estimatedHint')}
          icon={IconScale}
          tone="warning"
        />
        {left.withoutFigure > 0 && (
          <StatCard
            label={t('moneyLeft.withoutFigure')}
            value={left.withoutFigure}
            hint={t('moneyLeft.withoutFigureHint')}
            icon={IconHelp}
            tone="neutral"
          />
        )}
      </StatGrid>
      <Text c="dimmed">{[t('moneyLeft.countedOnce'), ...countedElsewhere].join(' ')}</Text>
    </>
  );
}
