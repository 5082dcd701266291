import { useTranslation } from 'react-i18next';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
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
