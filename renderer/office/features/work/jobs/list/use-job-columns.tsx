import { Group, Text } from '@mantine/core';
import { IconCamera, IconEye, IconNavigation } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatCents, totalCents } from '#shared/values/money.ts';
import { mapsUrl } from '#common/maps-url.ts';
import { StatusBadge, TypeBadge } from '#office/components/display/badges.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import type { Column } from '#office/components/lists/data-card.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { PhotoGalleryDialog } from '#office/features/work/photos/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { JobPrice } from '../job-price.tsx';
import { itemizedPrice, paymentOf, sizeOf } from '../job-words.ts';
import classes from './list.module.css';

function CustomerCell({ job: { customerName, serviceAddress, customerOnHold } }: { job: Job }) {
  const { t } = useTranslation();
  return (
    <div className={classes.customer} title={[customerName, serviceAddress].filter(Boolean).join('\n')}>
      <Text inherit fw={600}>
        {customerName ?? '—'}
      </Text>
      <Text size="xs" c="dimmed" fw={400}>
        {customerOnHold && (
          <Text span inherit c="red" fw={600}>
            {t('jobs.onHold')} ·{' '}
          </Text>
        )}
        {serviceAddress}
      </Text>
    </div>
  );
}

/** A cell's second line. It takes no width of its own, so a long one cannot push the row's buttons out of view. */
function Detail({ children }: { children?: string | null }) {
  if (!children) return null;
  return (
    <Text size="xs" c="dimmed" title={children} className={classes.detail}>
      {children}
    </Text>
  );
}

function AmountCell({ job }: { job: Job }) {
  const { t } = useTranslation();
  const lines = itemizedPrice(job);
  return (
    <>
      <JobPrice job={job} />
      {lines && (
        <Text size="xs" c="dimmed">
          {t('jobs.row.total', { total: formatCents(totalCents(lines)) })}
        </Text>
      )}
    </>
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
    size: {
      header: t('jobs.columns.size'),
      nowrap: true,
      cell: (job) =>
        sizeOf(job) || job.material ? (
          <>
            {sizeOf(job)}
            <Detail>{job.material}</Detail>
          </>
        ) : null,
    },
    amount: { header: t('jobs.columns.amount'), align: 'right', nowrap: true, cell: (job) => <AmountCell job={job} /> },
    payment: {
      header: t('jobs.columns.payment'),
      cell: (job) => (
        <div className={classes.payment}>
          {paymentOf(job, t)}
          <Detail>{job.poNumber && t('jobs.row.po', { number: job.poNumber })}</Detail>
        </div>
      ),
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

function RowActions({ job }: { job: Job }) {
  const { t } = useTranslation();
  const openJob = useOpenJob();
  const [showsPhotos, setShowsPhotos] = useState(false);

  return (
    <Group gap={0} wrap="nowrap" className={classes.actions}>
      <IconButton label={t('jobs.row.view')} icon={IconEye} onClick={() => openJob(job.id)} />
      <span className={classes.photos}>
        <IconButton
          label={t('jobs.row.photos', { count: job.photoCount })}
          icon={IconCamera}
          onClick={() => setShowsPhotos(true)}
        />
        {job.photoCount > 0 && <span aria-hidden>{job.photoCount}</span>}
      </span>
      {job.serviceAddress && (
        <IconButton label={t('jobs.row.directions')} icon={IconNavigation} href={mapsUrl(job.serviceAddress)} />
      )}
      <Slot name="job.actions" job={job} compact />
      {showsPhotos && <PhotoGalleryDialog job={job} onClose={() => setShowsPhotos(false)} />}
    </Group>
  );
}
