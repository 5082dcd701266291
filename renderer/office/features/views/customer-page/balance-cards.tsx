import { IconAlertTriangle, IconCash, IconCoins, IconScale } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import { useBalance } from './use-balance.ts';

export function BalanceCards({ customerId }: { customerId: number }) {
  const { t } = useTranslation();
  const standing = useBalance(customerId);
  const shown = (figure: Figure) => standing && formatAmount(standing[figure]);
  const centsOf = (figure: Figure) => fromAmount(standing?.[figure] ?? '0');
  const isOverdue = centsOf('overdue') > 0;

  return (
    <StatGrid>
      <StatCard
        label={t('receivables.balance')}
        value={shown('balance')}
        hint={centsOf('balance') < 0 && t('receivables.inTheirFavor')}
        icon={IconScale}
      />
      <StatCard
        label={t('receivables.overdue')}
        value={isOverdue ? <span style={{ color: 'var(--tone)' }}>{shown('overdue')}</span> : shown('overdue')}
        hint={isOverdue && t('receivables.upToDaysLate', { count: standing?.daysOverdue ?? 0 })}
        icon={IconAlertTriangle}
        tone={isOverdue ? 'danger' : 'neutral'}
      />
      {centsOf('credit') > 0 && (
        <StatCard
          label={t('receivables.columns.credit')}
          value={shown('credit')}
          hint={t('receivables.creditHint')}
          icon={IconCoins}
          tone="success"
        />
      )}
      {centsOf('prepaid') > 0 && (
        <StatCard
          label={t('receivables.prepaid')}
          value={shown('prepaid')}
          hint={t('receivables.prepaidHint')}
          icon={IconCash}
          tone="info"
        />
      )}
    </StatGrid>
  );
}

type Figure = 'balance' | 'overdue' | 'credit' | 'prepaid';
