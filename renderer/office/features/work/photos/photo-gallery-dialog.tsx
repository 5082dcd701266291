import { IconPhoto } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useJob } from '#office/lib/use-job.ts';
import { PhotoGrid } from './photo-grid.tsx';

export function PhotoGalleryDialog({ job, onClose }: { job: { id: number }; onClose: () => void }) {
  const { t } = useTranslation();
  // A job from a list carries only the number of its photos.
  const query = useJob(job.id);
  return (
    <Dialog title={t('photos.title', { id: job.id })} size="xl" onClose={onClose}>
      <QueryState query={query}>{(loaded) => <PhotoGrid job={loaded} />}</QueryState>
    </Dialog>
  );
}

export function PhotosButton({ job }: { job: Job }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        label={t('photos.heading', { count: job.photoCount })}
        icon={IconPhoto}
        onClick={() => setOpen(true)}
      />
      {isOpen && <PhotoGalleryDialog job={job} onClose={() => setOpen(false)} />}
    </>
  );
}
