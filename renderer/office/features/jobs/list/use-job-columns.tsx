import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { StatusBadge, TypeBadge } from '#office/components/badges.tsx';
import type { Column } from '#office/components/data-card.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import type { Job } from '#shared/schemas/job-record.ts';
import { JobPrice } from '../job-price.tsx';
import { paymentOf, sizeOf } from '../job-words.ts';
import { RowActions } from './row-actions.tsx';

export function TwoLines({ main, detail, isBold }: { main: string; detail: string | null; isBold?: boolean }) {
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      <Text inherit fw={isBold ? 600 : undefined}>
        {main}
      </Text>
      <Text size="xs" c="dimmed" fw={400}>
        {detail}
      </Text>
    </div>
  );
}

/** The read-only columns that the dashboard and Job Management choose from. */
export function useJobColumns() {
  const { t } = useTranslation();
  const format = useFormat();
  return {
    number: { header: t('jobs.columns.number'), card: 'title', nowrap: true, cell: (job) => <b>#{job.id}</b> },
    customer: {
      header: t('jobs.fields.customerName'),
      card: 'title',
      cell: (job) => <TwoLines isBold main={job.customerName ?? '—'} detail={job.serviceAddress} />,
    },
    type: { header: t('jobs.columns.type'), cell: (job) => <TypeBadge type={job.type} /> },
    size: { header: t('jobs.columns.size'), nowrap: true, cell: sizeOf },
    amount: { header: t('jobs.columns.amount'), align: 'right', nowrap: true, cell: (job) => <JobPrice job={job} /> },
    payment: { header: t('jobs.columns.payment'), cell: (job) => paymentOf(job, t) },
    driver: { header: t('jobs.fields.driverName'), cell: (job) => job.driverName ?? t('common.unassigned') },
    schedule: {
      header: t('jobs.columns.schedule'),
      nowrap: true,
      cell: (job) => <TwoLines main={format.day(job.scheduledDate)} detail={format.scheduledTime(job)} />,
    },
    status: {
      header: t('jobs.fields.status'),
      card: 'aside',
      cell: (job) => <StatusBadge status={job.status} outcome={job.outcome} />,
    },
    actions: { header: t('common.actions'), card: 'footer', width: 1, cell: (job) => <RowActions job={job} /> },
  } satisfies Record<string, Column<Job>>;
}
