import { IconCash, IconClipboardList, IconPhoto, IconReceipt2, IconScale } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api, type Query } from '#common/api.ts';
import { StatCard, StatGrid } from '#office/components/stat-card.tsx';
import { formatNumber } from '#office/lib/format.ts';
import { formatAmount } from '#shared/rules/money.ts';
import { toTons } from '#shared/rules/weight.ts';
import type { DumpSummary } from '#shared/schemas/dumps.ts';

const oneDecimal = new Intl.NumberFormat('en-US', { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export function DumpTotals({ query }: { query: Query }) {
  const { t } = useTranslation();
  const totals = useQuery({
    queryKey: ['dumps', 'summary', query],
    queryFn: ({ signal }) => api.get<DumpSummary>('/api/dump-records/summary', query, { signal }),
    placeholderData: keepPreviousData,
  }).data;

  return (
    <StatGrid>
      <StatCard label={t('dumps.totalRecords')} value={totals?.records} icon={IconClipboardList} />
      <StatCard
        label={t('dumps.totalTonnage')}
        value={totals && t('dumps.tons', { tons: oneDecimal.format(toTons(totals.weightLbs)) })}
        icon={IconScale}
        tone="info"
      />
      <StatCard
        label={t('dumps.totalRevenue')}
        value={totals && formatAmount(totals.revenue)}
        icon={IconCash}
        tone="success"
      />
      <StatCard label={t('dumps.withPhotos')} value={totals?.withPhotos} icon={IconPhoto} tone="neutral" />
      <StatCard
        label={t('dumps.dumpCosts')}
        value={totals && formatAmount(totals.dumpCost)}
        hint={
          totals?.awaitingApproval ? t('dumps.awaiting', { records: formatNumber(totals.awaitingApproval) }) : undefined
        }
        icon={IconReceipt2}
        tone="caution"
      />
    </StatGrid>
  );
}
