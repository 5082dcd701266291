import { Button, CloseButton, Tooltip } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { useSession } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import classes from './selection-bar.module.css';
import { idsOf, isYardDump, type Task } from './tasks.ts';

type SelectionBarProps = {
  stops: Task[];
  onMove: (jobIds: number[]) => void;
  onPutOff: (jobIds: number[]) => void;
  onClear: () => void;
};

export function SelectionBar({ stops, onMove, onPutOff, onClear }: SelectionBarProps) {
  const { t } = useTranslation();
  const { hasYard } = useSession().company;
  return (
    <div role="group" aria-label={t('board.selection.name')} className={classes.bar}>
      <b aria-live="polite">{t('board.selection.count', { count: stops.length })}</b>
      <Button variant="white" onClick={() => onMove(idsOf(stops))}>
        {t('board.selection.move')}
      </Button>
      <Button variant="white" onClick={() => onPutOff(idsOf(stops))}>
        {t('board.selection.anotherDay')}
      </Button>
      {(hasYard || stops.some(({ isPinned }) => isPinned)) && <PinButton stops={stops} onDone={onClear} />}
      <CloseButton variant="transparent" c="inherit" aria-label={t('board.selection.clear')} onClick={onClear} />
    </div>
  );
}

function PinButton({ stops, onDone }: { stops: Task[]; onDone: () => void }) {
  const { t } = useTranslation();
  const assigned = stops.flatMap((stop) => (stop.assignedDriverId ? { stop, driverId: stop.assignedDriverId } : []));
  const isPinned = !assigned.every(({ stop }) => stop.isPinned);
  const pin = useAction({
    run: () =>
      api.post('/api/board/pins', {
        body: {
          isPinned,
          stops: assigned.map(({ stop, driverId }) => ({ jobId: stop.id, isYardDump: isYardDump(stop), driverId })),
        },
      }),
    refresh: ['jobs'],
    failure: t('board.pin.failed'),
    onSuccess: onDone,
  });

  if (assigned.length === 0) return null;
  return (
    <Tooltip label={t('board.pin.hint')}>
      <Button variant="white" loading={pin.isPending} onClick={() => pin.mutate()}>
        {t(isPinned ? 'board.pin.add' : 'board.pin.remove')}
      </Button>
    </Tooltip>
  );
}
