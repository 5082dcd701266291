import { IconCalendarMonth, IconCamera, IconCash, IconChecks, IconFileText } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { HistorySummary } from '#shared/schemas/money/billing/billing.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';

export function HistoryTiles({ summary }: { summary: HistorySummary | undefined }) {
  const { t } = useTranslation();
  const hasTax = summary && fromAmount(summary.tax) > 0;

  return (
    <StatGrid>
      <StatCard label={t('billing.history.totalReconciled')} value={summary?.jobs} icon={IconChecks} tone="success" />
      <StatCard
        label={t('billing.history.totalRevenue')}
        value={summary && formatAmount(summary.revenue)}
        hint={hasTax && t('billing.history.plusTax', { amount: formatAmount(summary.tax) })}
        icon={IconCash}
      />
      <StatCard label={t('billing.history.withPhotos')} value={summary?.withPhotos} icon={IconCamera} tone="info" />
      <StatCard
        label={t('billing.history.withDocuments')}
        value={summary?.withDocuments}
        icon={IconFileText}
        tone="info"
      />
      <StatCard
        label={t('billing.history.thisMonth')}
        value={summary?.thisMonth}
        icon={IconCalendarMonth}
        tone="neutral"
      />
    </StatGrid>
  );
}
