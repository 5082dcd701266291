import { Button, NativeSelect, Stack } from '@mantine/core';
import { useState, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { routeOf, type Drop } from '#shared/rules/dispatch/route-order.ts';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { countJobs, isYardDump, type Task } from './tasks.ts';

type MoveDialogProps = {
  jobIds: number[];
  /** The board's open stops. */
  stops: Task[];
  drivers: Board['drivers'];
  onMove: (drop: Drop) => void;
  onClose: () => void;
};

/** Moves one stop, or all that a driver has left, without dragging. */
export function MoveDialog({ jobIds, stops, drivers, onMove, onClose }: MoveDialogProps) {
  const { t } = useTranslation();
  const moved = stops.find(({ id }) => jobIds.includes(id));
  const ownId = moved?.assignedDriverId ?? null;
  // A whole route has nowhere to go in its own column.
  const isHandOver = jobIds.length > 1;
  const [driverId, setDriverId] = useState(isHandOver ? null : ownId);
  const choices = drivers.filter(({ id }) => !isHandOver || id !== ownId);
  const [place, setPlace] = useState('');
  const others = routeOf(stops, driverId).filter(({ id }) => !jobIds.includes(id));
  const title = isHandOver
    ? t('board.moveRemainingOf', { name: drivers.find(({ id }) => id === ownId)?.name })
    : t(moved && isYardDump(moved) ? 'yardDumps.board.move' : 'board.moveStop', { id: jobIds[0] });

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    onMove({ jobIds, driverId, index: place === '' ? undefined : Number(place) });
    onClose();
  }

  return (
    <Dialog title={title} size="sm" onClose={onClose}>
      <form onSubmit={submit}>
        <Stack gap="sm">
          {moved && !isHandOver && (
            <Slot name="board.move" jobId={moved.id} isYardDump={isYardDump(moved)} onDone={onClose} />
          )}
          <NativeSelect
            data-autofocus
            label={t('board.moveTo')}
            value={driverId ?? ''}
            onChange={({ currentTarget }) => {
              setDriverId(Number(currentTarget.value) || null);
              setPlace('');
            }}
            data={[
              { value: '', label: t('common.unassigned') },
              ...choices.map(({ id, name }) => ({
                value: String(id),
                label: `${name} (${t('board.jobs', { count: countJobs(routeOf(stops, id)) })})`,
              })),
            ]}
          />
          <NativeSelect
            label={t('board.place')}
            disabled={driverId === null}
            value={place}
            onChange={({ currentTarget }) => setPlace(currentTarget.value)}
            data={[
              ...others.map((other, index) => ({
                value: String(index),
                label: t(isYardDump(other) ? 'yardDumps.board.before' : 'board.before', {
                  id: other.id,
                  name: other.customerName ?? '',
                }),
              })),
              { value: '', label: t('board.last') },
            ]}
          />
        </Stack>
        <DialogFooter>
          <Button variant="default" onClick={onClose}>
            {t('common.cancel')}
          </Button>
          <Button type="submit">{t('board.move')}</Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
