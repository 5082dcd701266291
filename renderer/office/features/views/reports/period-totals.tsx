import { Alert, Anchor } from '@mantine/core';
import { IconCash, IconInfoCircle, IconRecycle, IconTrendingUp, IconTruck } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatAmount } from '#shared/values/money.ts';
import { formatTons } from '#shared/values/weight.ts';
import { api } from '#common/api.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import type { Days } from '#office/components/forms/period-inputs.tsx';
import { RevenueSteps } from './revenue-steps.tsx';

export function PeriodTotals({ days }: { days: Days }) {
  const { t } = useTranslation();
  const { data: totals } = useQuery({
    queryKey: ['billing', 'report-summary', days],
    queryFn: ({ signal }) => api.get('/api/reports/summary', { query: days, signal }),
    placeholderData: keepPreviousData,
  });

  return (
    <>
      <StatGrid>
        <StatCard
          label={t('reports.figures.revenue')}
          value={totals && formatAmount(totals.revenue)}
          hint={t('reports.revenueHint')}
          icon={IconCash}
        />
        <StatCard
          label={t('reports.figures.dumpCost')}
          value={totals && formatAmount(totals.dumpCost)}
          hint={totals && t('common.tons', { tons: formatTons(totals.weightLbs) })}
          icon={IconRecycle}
          tone="caution"
        />
        <StatCard
          label={t('reports.figures.margin')}
          value={totals && formatAmount(totals.margin)}
          hint={t('reports.marginHint')}
          icon={IconTrendingUp}
          tone="success"
        />
        <StatCard label={t('reports.figures.jobs')} value={totals?.jobs} icon={IconTruck} tone="info" />
      </StatGrid>
      {totals?.difference && <RevenueSteps totals={totals} difference={totals.difference} />}
      {totals && totals.awaitingJobs > 0 && (
        <Alert role="status" color="blue" py="xs" icon={<IconInfoCircle />}>
          {t('reports.awaiting', { count: totals.awaitingJobs })}{' '}
          <Anchor component={Link} to="/reconciliation" inherit underline="always">
            {t('reports.openQueue')}
          </Anchor>
        </Alert>
      )}
    </>
  );
}
