import { Group, Title } from '@mantine/core';
import { IconCalendarEvent } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { isDay } from '#shared/values/dates.ts';
import { apiUrl } from '#common/api-request.ts';
import { StatGrid } from '#office/components/display/stat-card.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { FilterBar } from '#office/components/lists/filter-bar.tsx';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Page } from '#office/components/pages/page.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import {
  DayCards,
  DayFilter,
  DriverFilter,
  NewJobButton,
  RefreshButton,
  SortFilter,
  StatusFilter,
  useJobColumns,
} from '#office/features/work/jobs/index.ts';
import { useCan } from '#office/lib/session.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { RecentlyCompleted } from './recently-completed.tsx';

export default function DashboardPage() {
  const { t } = useTranslation();
  const can = useCan();
  const format = useFormat();
  const today = useToday();
  const openJob = useOpenJob();
  const { number, customer, type, size, driver, status, actions } = useJobColumns();
  const [filters, setFilters] = useUrlState({ date: today, driverId: '', status: '', sort: 'date-asc' });
  const day = isDay(filters.date) ? filters.date : today;
  const query = { ...filters, date: day };
  const jobs = usePagedList({ topic: 'jobs', url: apiUrl('/api/jobs', { query }) });
  const time = { header: t('dashboard.time'), nowrap: true, cell: format.scheduledTime };

  return (
    <Page
      title={t('dashboard.title')}
      description={format.day(day, { dateStyle: 'full' })}
      actions={
        <>
          <RefreshButton />
          {can('dispatch.write') && <NewJobButton />}
        </>
      }
    >
      <Slot name="dashboard.top" />
      <StatGrid>
        <DayCards day={day} />
        <Slot name="dashboard.cards" />
      </StatGrid>
      <Group justify="space-between">
        <Title order={2}>{t('dashboard.orders')}</Title>
        <ExportButton url={apiUrl('/api/exports/jobs.csv', { query })} />
      </Group>
      <FilterBar>
        <DayFilter value={day} onChange={(date) => setFilters({ date: date || null })} />
        <DriverFilter value={filters.driverId} onChange={(driverId) => setFilters({ driverId })} />
        <StatusFilter value={filters.status} onChange={(chosen) => setFilters({ status: chosen })} />
        <SortFilter
          value={filters.sort}
          onChange={(sort) => setFilters({ sort })}
          sorts={[
            { value: 'date-asc', label: t('dashboard.defaultSort') },
            { value: 'id-asc', label: t('jobs.sorts.id-asc') },
            { value: 'id-desc', label: t('jobs.sorts.id-desc') },
          ]}
        />
      </FilterBar>
      <QueryState
        query={jobs}
        loading={t('jobs.loading')}
        failure={t('jobs.loadFailed')}
        empty={<EmptyState icon={IconCalendarEvent} title={t('jobs.empty')} />}
      >
        {(rows) => (
          <DataTable
            label={t('dashboard.orders')}
            rows={rows}
            rowKey={(job) => job.id}
            onRowClick={(job) => openJob(job.id)}
            columns={[number, customer, type, size, driver, time, status, actions]}
          />
        )}
      </QueryState>
      <Pager list={jobs} summary={(counts) => t('jobs.showing', counts)} />
      <RecentlyCompleted {...filters} />
    </Page>
  );
}
