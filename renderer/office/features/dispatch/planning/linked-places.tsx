import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { useUrlState } from '#office/lib/use-url-state.ts';
import BestPlaces from './best-places.tsx';
import { useNames } from './use-names.ts';

/** The best places of the job that the address names, as `?place=12`. */
export function LinkedPlaces() {
  const { t } = useTranslation();
  const { board } = useBoardDesk();
  const names = useNames();
  const [{ place }, setUrl] = useUrlState({ place: '' });
  const job = board.stops.find(({ id, status }) => String(id) === place && status === 'scheduled');
  if (!job) return null;
  const close = () => setUrl({ place: null }, { replace: true });

  return (
    <Dialog title={names.stop({ jobId: job.id })} size="sm" onClose={close}>
      <BestPlaces jobId={job.id} isYardDump={false} onDone={close} />
      <DialogFooter>
        <Button variant="default" onClick={close}>
          {t('common.close')}
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
