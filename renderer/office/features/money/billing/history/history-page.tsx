import { Button } from '@mantine/core';
import { useInterval, useWindowEvent } from '@mantine/hooks';
import { IconHistory, IconSearchOff } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { apiUrl } from '#common/api-request.ts';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { refreshTopics } from '#office/lib/query-client.ts';
import { useListTotals, usePagedList } from '#office/lib/use-paged-list.ts';
import { ReopenDialog } from '../reopen-dialog.tsx';
import { useTicks } from '../use-ticks.ts';
import { ChangedInvoices } from './changed-invoices.tsx';
import { HistoryFilters, useHistoryFilters } from './history-filters.tsx';
import { HistoryTable } from './history-table.tsx';
import { HistoryTiles } from './history-tiles.tsx';

const REFRESH_MS = 30_000;
const refresh = () => void refreshTopics(['billing']);

export default function HistoryPage() {
  const { t } = useTranslation();
  const filters = useHistoryFilters();
  const { query } = filters;
  const history = usePagedList({ topic: 'billing', url: apiUrl('/api/jobs/reconciled', { query }) });
  const summary = useListTotals({
    topic: 'billing',
    url: apiUrl('/api/jobs/reconciled/summary', { query }),
    list: history,
  });
  const ticks = useTicks(history.rows);
  const [reopening, setReopening] = useState<Job>();
  const selected = history.rows.filter((job) => ticks.ids.includes(job.id));

  // Live events bring every change, but not the turn of the day that "Today" and "This Month" depend on.
  useInterval(refresh, REFRESH_MS, { autoInvoke: true });
  useWindowEvent('focus', refresh);

  return (
    <Page
      title={t('billing.history.title')}
      description={t('billing.history.description')}
      actions={
        <>
          <ExportButton url={apiUrl('/api/exports/history.csv', { query })} />
          {ticks.ids.length > 0 && (
            <Button variant="subtle" onClick={ticks.clear}>
              {t('billing.clearTicks')}
            </Button>
          )}
          <Slot name="history.toolbar" query={query} selectedIds={ticks.ids} clearSelection={ticks.clear} />
        </>
      }
    >
      <HistoryTiles summary={summary.data} />
      <ChangedInvoices />
      <HistoryFilters {...filters} />
      <QueryState
        query={history}
        loading={t('billing.history.loading')}
        empty={
          Object.values(query).some(Boolean) ? (
            <EmptyState icon={IconSearchOff} title={t('billing.noMatches')} hint={t('billing.noMatchesHint')} />
          ) : (
            <EmptyState icon={IconHistory} title={t('billing.history.empty')} hint={t('billing.history.emptyHint')} />
          )
        }
      >
        {(rows) => <HistoryTable rows={rows} selected={selected} onSelect={ticks.onSelect} onReopen={setReopening} />}
      </QueryState>
      <Pager list={history} />
      {reopening && <ReopenDialog job={reopening} onClose={() => setReopening(undefined)} />}
    </Page>
  );
}
