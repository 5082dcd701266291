import { IconPhoto } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { PhotoGalleryDialog } from './photo-gallery-dialog.tsx';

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
