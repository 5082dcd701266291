import { Anchor, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { PhotoViewer } from './photo-viewer.tsx';
import classes from './photos.module.css';
import { Picture } from './picture.tsx';
import { shownPhotos, type ShownPhoto } from './shown-photos.ts';

export function PhotoGrid({ job }: { job: Job }) {
  const { t } = useTranslation();
  return <Photos photos={shownPhotos(job, t)} />;
}

/** The photos of several jobs as one series, the latest first. */
export function PhotosOfJobs({ jobs }: { jobs: Job[] }) {
  const { t } = useTranslation();
  const photos = jobs.flatMap((job) =>
    shownPhotos(job, t).map((photo) => ({ ...photo, label: `${photo.label} · #${job.id} ${job.customerName ?? ''}` })),
  );
  return <Photos photos={photos.toSorted((first, second) => second.timestamp.localeCompare(first.timestamp))} />;
}

function Photos({ photos }: { photos: ShownPhoto[] }) {
  const { t } = useTranslation();
  const [viewedId, setViewedId] = useState<number | null>(null);
  if (photos.length === 0) return <Text c="dimmed">{t('photos.empty')}</Text>;

  return (
    <>
      <ul className={classes.grid}>
        {photos.map((photo) => (
          <li key={photo.id}>
            <Tile photo={photo} onView={() => setViewedId(photo.id)} />
          </li>
        ))}
      </ul>
      {viewedId !== null && (
        <PhotoViewer photos={photos} viewedId={viewedId} onView={setViewedId} onClose={() => setViewedId(null)} />
      )}
    </>
  );
}

/** A Drive photo that does not load here would not load large either, so its tile opens Drive. */
function Tile({ photo, onView }: { photo: ShownPhoto; onView: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const [hasFailed, setFailed] = useState(false);
  const opensDrive = hasFailed && photo.isInDrive;
  return (
    <>
      <button
        type="button"
        className={classes.tile}
        onClick={opensDrive ? () => window.open(photo.url, '_blank', 'noreferrer') : onView}
      >
        <Picture source={photo.thumbnailUrl} alt="" isInDrive={photo.isInDrive} onFail={() => setFailed(true)} />
        <strong>{photo.label}</strong>
        <span>{format.instant(photo.timestamp)}</span>
        <span>{photo.driver}</span>
      </button>
      {opensDrive && (
        <Anchor href={photo.url} target="_blank" rel="noreferrer" size="xs">
          {t('photos.viewInGoogleDrive')}
        </Anchor>
      )}
    </>
  );
}
