import { Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '#office/lib/use-format.ts';
import type { Job } from '#shared/schemas/job-record.ts';
import { PhotoViewer } from './photo-viewer.tsx';
import classes from './photos.module.css';
import { Picture } from './picture.tsx';
import { shownPhotos } from './shown-photos.ts';

export function PhotoGrid({ job }: { job: Job }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [viewedId, setViewedId] = useState<number | null>(null);
  const photos = shownPhotos(job, t);
  if (photos.length === 0) return <Text c="dimmed">{t('photos.empty')}</Text>;

  return (
    <>
      <ul className={classes.grid}>
        {photos.map((photo) => (
          <li key={photo.id}>
            <button type="button" className={classes.tile} onClick={() => setViewedId(photo.id)}>
              <Picture source={photo.thumbnailUrl} alt="" isInDrive={photo.isInDrive} />
              <strong>{photo.label}</strong>
              <span>{format.instant(photo.timestamp)}</span>
              <span>{photo.driver}</span>
            </button>
          </li>
        ))}
      </ul>
      {viewedId !== null && (
        <PhotoViewer photos={photos} viewedId={viewedId} onView={setViewedId} onClose={() => setViewedId(null)} />
      )}
    </>
  );
}
