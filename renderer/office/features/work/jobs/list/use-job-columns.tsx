import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { StatusBadge, TypeBadge } from '#office/components/display/badges.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { JobPrice } from '../job-price.tsx';
import { paymentOf, sizeOf } from '../job-words.ts';
import classes from './list.module.css';
import { RowActions } from './row-actions.tsx';

function CustomerCell({ job: { customerName, serviceAddress } }: { job: Job }) {
  return (
    <div className={classes.customer} title={[customerName, serviceAddress].filter(Boolean).join('\n')}>
      <Text inherit fw={600}>
        {customerName ?? '—'}
      </Text>
      <Text size="xs" c="dimmed" fw={400}>
        {serviceAddress}
      </Text>
    </div>
  );
}

/** The read-only columns that the dashboard and Job Management choose from. */
export function useJobColumns() {
  const { t } = useTranslation();
  const format = useFormat();
  return {
    number: { header: t('jobs.columns.number'), card: 'title', nowrap: true, cell: (job) => `#${job.id}` },
    customer: {
      header: t('jobs.fields.customerName'),
      card: 'title',
      width: '35%',
      cell: (job) => <CustomerCell job={job} />,
    },
    type: { header: t('jobs.columns.type'), cell: (job) => <TypeBadge type={job.type} /> },
    size: { header: t('jobs.columns.size'), nowrap: true, cell: sizeOf },
    amount: { header: t('jobs.columns.amount'), align: 'right', nowrap: true, cell: (job) => <JobPrice job={job} /> },
    payment: {
      header: t('jobs.columns.payment'),
      cell: (job) => <div className={classes.payment}>{paymentOf(job, t)}</div>,
    },
    driver: {
      header: t('jobs.fields.driverName'),
      nowrap: true,
      cell: (job) => job.driverName ?? t('common.unassigned'),
    },
    schedule: {
      header: t('jobs.columns.schedule'),
      nowrap: true,
      cell: (job) => (
        <>
          {format.day(job.scheduledDate)}
          <Text size="xs" c="dimmed">
            {format.scheduledTime(job)}
          </Text>
        </>
      ),
    },
    status: {
      header: t('jobs.fields.status'),
      card: 'aside',
      cell: (job) => <StatusBadge status={job.status} outcome={job.outcome} />,
    },
    actions: { header: t('common.actions'), card: 'footer', width: 1, cell: (job) => <RowActions job={job} /> },
  } satisfies Record<string, Column<Job>>;
}
