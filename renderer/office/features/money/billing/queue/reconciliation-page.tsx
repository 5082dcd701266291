import { Button } from '@mantine/core';
import { IconChecks, IconClockDollar, IconHourglass, IconPercentage, IconSearchOff } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { limits } from '#shared/limits.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useListTotals, usePagedList } from '#office/lib/use-paged-list.ts';
import { useChangeParams, useUrlState } from '#office/lib/use-url-state.ts';
import { ReconcileDialog } from '../reconcile/reconcile-dialog.tsx';
import { TogetherDialog } from '../reconcile/together-dialog.tsx';
import { useTicks } from '../use-ticks.ts';
import { BulkDialog } from './bulk-dialog.tsx';
import { QueueTable } from './queue-table.tsx';

export default function ReconciliationPage() {
  const { t } = useTranslation();
  const [filters, setFilters] = useUrlState({ search: '' });
  const [params] = useSearchParams();
  const changeParams = useChangeParams();
  const [isBillingTogether, setBillingTogether] = useState(false);
  const [isApproving, setApproving] = useState(false);

  const queue = usePagedList({ topic: 'billing', url: apiUrl('/api/reconciliation', { query: filters }) });
  const { data: summary } = useListTotals({
    topic: 'billing',
    url: apiUrl('/api/reconciliation/summary', { query: filters }),
    list: queue,
  });
  const ticks = useTicks(queue.rows);
  // Asked for by themselves, so that those out of view are up to date, and one that a colleague has billed drops out.
  const tickedQuery = { ids: ticks.ids.join(','), limit: limits.listRows };
  const ticked = useQuery({
    queryKey: ['billing', 'ticked', tickedQuery],
    queryFn: ({ signal }) => api.get('/api/reconciliation', { query: tickedQuery, signal }),
    enabled: ticks.ids.length > 0,
    placeholderData: keepPreviousData,
  });
  const known = ticked.data && !ticked.isPlaceholderData ? ticked.data : [...queue.rows, ...(ticked.data ?? [])];
  const selected = [...new Map(known.map((job) => [job.id, job])).values()].filter(({ id }) => ticks.ids.includes(id));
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
            <>
              <Button variant="subtle" onClick={ticks.clear}>
                {t('billing.clearTicks')}
              </Button>
              <Button variant="default" onClick={() => setBillingTogether(true)}>
                {t('billing.queue.together', { count: selected.length })}
              </Button>
            </>
          )}
          {(selected.length > 0 || queue.rows.length > 0) && (
            <Button leftSection={<IconChecks size={16} />} onClick={() => setApproving(true)}>
              {t(selected.length > 0 ? 'billing.bulk.openTicked' : 'billing.bulk.open')}
            </Button>
          )}
        </>
      }
    >
      <Slot name="reconciliation.top" />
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
          <QueueTable rows={rows} selected={selected} onSelect={ticks.onSelect} onReconcile={(job) => goTo(job.id)} />
        )}
      </QueryState>
      <Pager list={queue} />
      {openJobId > 0 && <ReconcileDialog key={openJobId} jobId={openJobId} filters={filters} goTo={goTo} />}
      {isBillingTogether && (
        <TogetherDialog jobs={selected} onBilled={ticks.clear} onClose={() => setBillingTogether(false)} />
      )}
      {isApproving && (
        <BulkDialog
          among={selected.length > 0 ? { ids: tickedQuery.ids } : filters}
          onOpenJob={(jobId) => {
            setApproving(false);
            goTo(jobId);
          }}
          onApproved={() => {
            setApproving(false);
            ticks.clear();
          }}
          onClose={() => setApproving(false)}
        />
      )}
    </Page>
  );
}
