import { Group, Title } from '@mantine/core';
import { IconCalendarEvent } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { DataTable } from '#office/components/data-table.tsx';
import { EmptyState } from '#office/components/empty-state.tsx';
import { ExportButton } from '#office/components/export-button.tsx';
import { FilterBar } from '#office/components/filter-bar.tsx';
import { Page } from '#office/components/page.tsx';
import { Pager } from '#office/components/pager.tsx';
import { QueryState } from '#office/components/query-state.tsx';
import { Slot } from '#office/components/slot.tsx';
import { StatGrid } from '#office/components/stat-card.tsx';
import { useCan } from '#office/lib/session.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-open-job.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import { isDay } from '#shared/rules/dates.ts';
import type { Job } from '#shared/schemas/job-record.ts';
import { NewJobButton } from '../jobs/booking/new-job-button.tsx';
import { DayCards } from '../jobs/list/day-cards.tsx';
import { DayFilter, DriverFilter, SortFilter, StatusFilter } from '../jobs/list/job-filters.tsx';
import { RefreshButton } from '../jobs/list/refresh-button.tsx';
import { useJobColumns } from '../jobs/list/use-job-columns.tsx';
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
  const jobs = usePagedList<Job>({ topic: 'jobs', path: '/api/jobs', query });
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
        <ExportButton path="/api/exports/jobs.csv" query={query} />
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
