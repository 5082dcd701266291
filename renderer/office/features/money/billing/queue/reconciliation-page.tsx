import { Button } from '@mantine/core';
import { IconChecks, IconClockDollar, IconHourglass, IconPercentage, IconSearchOff } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { useListTotals, usePagedList } from '#office/lib/use-paged-list.ts';
import { useChangeParams, useUrlState } from '#office/lib/use-url-state.ts';
import { ReconcileDialog } from '../reconcile/reconcile-dialog.tsx';
import { TogetherDialog } from '../reconcile/together-dialog.tsx';
import { QueueTable } from './queue-table.tsx';

export default function ReconciliationPage() {
  const { t } = useTranslation();
  const [filters, setFilters] = useUrlState({ search: '' });
  const [params] = useSearchParams();
  const changeParams = useChangeParams();
  const [selectedIds, setSelectedIds] = useState<number[]>([]);
  const [isBillingTogether, setBillingTogether] = useState(false);

  const queue = usePagedList({ topic: 'billing', url: apiUrl('/api/reconciliation', { query: filters }) });
  const { data: summary } = useListTotals({
    topic: 'billing',
    url: apiUrl('/api/reconciliation/summary', { query: filters }),
    list: queue,
  });
  const selected = queue.rows.filter((job) => selectedIds.includes(job.id));
  const openJobId = Number(params.get('reconcile'));
  const goTo = (jobId: number | null) =>
    changeParams({ reconcile: jobId === null ? null : String(jobId) }, { replace: true });
  const hasEstimates = summary && fromAmount(summary.estimated) > 0;

  return (
    <Page
      title={t('billing.queue.title')}
      description={t('billing.queue.description')}
      actions={
        <>
          <ExportButton url={apiUrl('/api/exports/reconciliation.csv', { query: filters })} />
          {selected.length > 0 && (
            <Button onClick={() => setBillingTogether(true)}>
              {t('billing.queue.together', { count: selected.length })}
            </Button>
          )}
        </>
      }
    >
      <StatGrid>
        <StatCard label={t('billing.queue.awaiting')} value={summary?.jobs} icon={IconHourglass} tone="warning" />
        <StatCard
          label={t('billing.queue.pendingValue')}
          value={summary && formatAmount(summary.pendingValue)}
          hint={hasEstimates && t('billing.queue.includesEstimates', { amount: formatAmount(summary.estimated) })}
          icon={IconClockDollar}
        />
        <StatCard
          label={t('billing.queue.rate')}
          value={summary && `${summary.reconciliationRate}%`}
          hint={t('billing.queue.rateHint')}
          icon={IconPercentage}
          tone="success"
        />
      </StatGrid>
      <FilterBar>
        <SearchInput
          label={t('billing.queue.search')}
          value={filters.search}
          onChange={(search) => setFilters({ search })}
        />
      </FilterBar>
      <QueryState
        query={queue}
        empty={
          filters.search ? (
            <EmptyState icon={IconSearchOff} title={t('billing.noMatches')} hint={t('billing.noMatchesHint')} />
          ) : (
            <EmptyState icon={IconChecks} title={t('billing.queue.empty')} hint={t('billing.queue.emptyHint')} />
          )
        }
      >
        {(rows) => (
          <QueueTable
            rows={rows}
            selected={selected}
            onSelect={(jobs) => setSelectedIds(jobs.map((job) => job.id))}
            onReconcile={(job) => goTo(job.id)}
          />
        )}
      </QueryState>
      <Pager list={queue} />
      {openJobId > 0 && <ReconcileDialog key={openJobId} jobId={openJobId} filters={filters} goTo={goTo} />}
      {isBillingTogether && <TogetherDialog jobs={selected} onClose={() => setBillingTogether(false)} />}
    </Page>
  );
}
