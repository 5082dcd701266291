import { Title } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { api } from '#common/api.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { EmptyState } from '#office/components/lists/empty-state.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useJobColumns } from '#office/features/work/jobs/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';

function inOrder(jobs: Job[], sort: string) {
  if (!sort.startsWith('id')) return jobs;
  return jobs.toSorted((first, second) => (sort === 'id-asc' ? first.id - second.id : second.id - first.id));
}

export function RecentlyCompleted({ driverId, status, sort }: { driverId: string; status: string; sort: string }) {
  const { t } = useTranslation();
  const format = useFormat();
  const openJob = useOpenJob();
  const { number, customer, type, size, driver, actions } = useJobColumns();
  const passesFilter = status === '' || status === 'completed';
  const query = useQuery({
    queryKey: ['jobs', 'recently-completed', driverId, passesFilter],
    queryFn: () => (passesFilter ? api.get('/api/jobs/recently-completed', { query: { driverId } }) : []),
    placeholderData: keepPreviousData,
  });
  const completed = {
    header: t('dashboard.completedAt'),
    nowrap: true,
    cell: (job: Job) => job.completionTime && format.instant(job.completionTime),
  };

  return (
    <>
      <Title order={2}>{t('dashboard.recent')}</Title>
      <QueryState
        query={query}
        failure={t('jobs.loadFailed')}
        empty={<EmptyState icon={IconCircleCheck} title={t('dashboard.noneCompleted')} />}
      >
        {(rows) => (
          <DataTable
            label={t('dashboard.recent')}
            rows={inOrder(rows, sort)}
            rowKey={(job) => job.id}
            onRowClick={(job) => openJob(job.id)}
            columns={[number, customer, type, size, driver, completed, actions]}
          />
        )}
      </QueryState>
    </>
  );
}
