import { Button } from '@mantine/core';
import { IconClipboardList } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { jobSorts } from '#shared/schemas/work/jobs/jobs.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { StatCard, StatGrid } from '#office/components/display/stat-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { SearchInput } from '#office/components/lists/search-input.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useCan } from '#office/lib/session.ts';
import { useToday } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { NewJobButton } from '../booking/new-job-button.tsx';
import { useDrivers } from '../queries.ts';
import { DayCards } from './day-cards.tsx';
import { DeleteSelected } from './delete-selected.tsx';
import { DriverSelect, StatusSelect } from './inline-selects.tsx';
import { DayFilter, DriverFilter, RefreshButton, SortFilter, StatusFilter } from './job-filters.tsx';
import { useJobColumns } from './use-job-columns.tsx';
import { useNumbersPrompt } from './use-numbers-prompt.tsx';

const noFilters = { search: '', date: '', driverId: '', status: '', customerId: '' };

export default function JobsPage() {
  const { t } = useTranslation();
  const can = useCan();
  const today = useToday();
  const openJob = useOpenJob();
  const drivers = useDrivers();
  const columns = useJobColumns();
  const numbersPrompt = useNumbersPrompt();
  const [query, setQuery] = useUrlState({ ...noFilters, sort: 'date-desc' });
  const { sort, ...filters } = query;
  const jobs = usePagedList({ topic: 'jobs', url: apiUrl('/api/jobs', { query }) });
  const { data: everyJob } = useQuery({
    queryKey: ['jobs', 'total'],
    queryFn: () => api.readPage(apiUrl('/api/jobs'), { limit: 1, count: true }),
    enabled: jobs.data !== undefined,
  });

  // Only rows on screen count as selected, so a filter or another page never deletes what cannot be seen.
  const [selectedIds, setSelectedIds] = useState(new Set<number>());
  const selected = jobs.rows.filter(({ id }) => selectedIds.has(id));
  const selection = {
    selected,
    onChange: (rows: Job[]) => setSelectedIds(new Set(rows.map(({ id }) => id))),
    rowLabel: ({ id }: Job) => t('jobs.row.select', { id }),
  };

  const clearButton = Object.values(filters).some(Boolean) && (
    <Button variant="default" onClick={() => setQuery(noFilters)}>
      {t('jobs.filters.clear')}
    </Button>
  );

  return (
    <Page
      title={t('jobs.title')}
      backToDashboard
      actions={
        <>
          <DeleteSelected jobIds={selected.map(({ id }) => id)} />
          <Slot name="jobs.toolbar" query={query} />
          <RefreshButton />
          <NewJobButton />
        </>
      }
    >
      <StatGrid>
        <DayCards day={today} />
        <StatCard label={t('jobs.stats.total')} value={everyJob?.total} icon={IconClipboardList} />
      </StatGrid>
      <FilterBar>
        <SearchInput label={t('jobs.search')} value={query.search} onChange={(search) => setQuery({ search })} />
        <DayFilter value={query.date} onChange={(date) => setQuery({ date })} />
        <DriverFilter value={query.driverId} onChange={(driverId) => setQuery({ driverId })} />
        <StatusFilter value={query.status} onChange={(status) => setQuery({ status })} />
        <SortFilter
          value={sort}
          onChange={(chosen) => setQuery({ sort: chosen })}
          sorts={jobSorts.map((value) => ({ value, label: t(`jobs.sorts.${value}`) }))}
        />
      </FilterBar>
      <QueryState
        query={jobs}
        loading={t('jobs.loading')}
        failure={t('jobs.loadFailed')}
        empty={
          <EmptyState
            icon={IconClipboardList}
            title={t(query.search ? 'jobs.noMatch' : 'jobs.empty')}
            action={clearButton}
          />
        }
      >
        {(rows) => (
          <DataTable
            label={t('jobs.short')}
            rows={rows}
            rowKey={(job) => job.id}
            onRowClick={(job) => openJob(job.id)}
            selection={can('admin.manage') ? selection : undefined}
            columns={[
              columns.number,
              columns.customer,
              columns.type,
              columns.size,
              columns.amount,
              columns.payment,
              { ...columns.driver, cell: (job) => <DriverSelect job={job} drivers={drivers} /> },
              columns.schedule,
              { ...columns.status, cell: (job) => <StatusSelect job={job} onSaved={numbersPrompt.afterChange} /> },
              columns.actions,
            ]}
          />
        )}
      </QueryState>
      <Pager list={jobs} summary={(counts) => t('jobs.showing', counts)} />
      {numbersPrompt.dialog}
    </Page>
  );
}
