import { Group } from '@mantine/core';
import { IconCamera, IconEye, IconNavigation } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { mapsUrl } from '#common/maps-url.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { PhotoGalleryDialog } from '#office/features/work/photos/index.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import classes from './list.module.css';

export function RowActions({ job }: { job: Job }) {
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
