import { Alert, Button, NativeSelect, Stack, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { routeOf, type DayChange, type Drop } from '#shared/rules/dispatch/route-order.ts';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { earliestOf, isDay } from '#shared/values/dates.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { errorMessage } from '#office/lib/error-message.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { countJobs, idsOf, isYardDump, openTasksOf } from './tasks.ts';
import { boardQuery } from './use-board.ts';

/** The stops to ask about. `day` is the one to offer, and a hand-over is all that one driver has left. */
export type Moving = { jobIds: number[]; day?: string; isHandOver?: boolean };

type MoveDialogProps = Moving & { board: Board; onMove: (change: Drop | DayChange) => void; onClose: () => void };

/** For stops of several drivers, which go to another day each with its own. */
const SAME_DRIVERS = 'same';

/** Moves stops to a driver or to another day, without dragging. */
export function MoveDialog({ board, jobIds, day: offeredDay, isHandOver, onMove, onClose }: MoveDialogProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const moved = openTasksOf(board).filter(({ id }) => jobIds.includes(id));
  const [first] = moved;
  const ownId = first?.assignedDriverId ?? null;
  const isMixed = moved.some(({ assignedDriverId }) => assignedDriverId !== ownId);

  const [day, setDay] = useState(offeredDay ?? board.date);
  const isOtherDay = day !== board.date;
  const isAllowed = isDay(day) && (!isOtherDay || day >= today);
  const otherDay = useQuery({ ...boardQuery(day), enabled: isOtherDay && isAllowed });
  const target = isOtherDay ? otherDay.data : board;
  const there = target ? openTasksOf(target) : [];

  // A whole route has nowhere to go in its own column.
  const drivers = (target ?? board).drivers.filter(({ id }) => !isHandOver || isOtherDay || id !== ownId);
  const choices = [
    ...(isMixed && isOtherDay ? [{ value: SAME_DRIVERS, label: t('board.sameDrivers') }] : []),
    { value: '', label: t('common.unassigned') },
    ...drivers.map(({ id, name, isOff }) => ({
      value: String(id),
      label: `${name} (${isOff ? t('board.off.note') : t('board.jobs', { count: countJobs(routeOf(there, id)) })})`,
    })),
  ];
  const [wanted, setWanted] = useState(isMixed ? SAME_DRIVERS : String(ownId ?? ''));
  const choice = choices.some(({ value }) => value === wanted) ? wanted : '';
  const driverId = Number(choice) || null;
  const [place, setPlace] = useState('');
  const others = routeOf(there, driverId).filter(({ id }) => !jobIds.includes(id));

  const driverAfter = (stop: (typeof moved)[number]) => (choice === SAME_DRIVERS ? stop.assignedDriverId : driverId);
  const offDrivers = target?.drivers.filter(({ id, isOff }) => isOff && moved.some((stop) => driverAfter(stop) === id));
  const interrupted = moved.filter(
    (stop) => stop.status === 'in-progress' && (isOtherDay || driverAfter(stop) !== stop.assignedDriverId),
  );
  const hasLoadWithNoDay = isOtherDay && moved.some((stop) => isYardDump(stop) && driverAfter(stop) === null);

  function title() {
    if (isHandOver) return t('board.moveRemainingOf', { name: board.drivers.find(({ id }) => id === ownId)?.name });
    if (jobIds.length > 1) return t('board.moveMany', { count: moved.length });
    return t(first && isYardDump(first) ? 'yardDumps.board.move' : 'board.moveStop', { id: jobIds[0] });
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    const ids = idsOf(moved);
    if (isOtherDay) onMove({ jobIds: ids, day, there, ...(choice !== SAME_DRIVERS && { driverId }) });
    else onMove({ jobIds: ids, driverId, index: place === '' ? undefined : Number(place) });
    onClose();
  }

  return (
    <Dialog title={title()} size="sm" onClose={onClose}>
      <form onSubmit={submit}>
        <Stack gap="sm">
          {first && jobIds.length === 1 && !isOtherDay && (
            <Slot name="board.move" jobId={first.id} isYardDump={isYardDump(first)} onDone={onClose} />
          )}
          <NativeSelect
            data-autofocus={!offeredDay || undefined}
            label={t('board.moveTo')}
            value={choice}
            onChange={({ currentTarget }) => {
              setWanted(currentTarget.value);
              setPlace('');
            }}
            data={choices}
          />
          <TextInput
            type="date"
            data-autofocus={offeredDay}
            label={t('board.day')}
            description={isDay(day) ? format.day(day, { dateStyle: 'full' }) : <>&nbsp;</>}
            inputWrapperOrder={['label', 'input', 'description', 'error']}
            min={earliestOf(today, board.date)}
            max="2099-12-31"
            value={day}
            error={isDay(day) && !isAllowed ? t('board.pastDay') : otherDay.error && errorMessage(otherDay.error)}
            onChange={({ currentTarget }) => setDay(currentTarget.value)}
          />
          <NativeSelect
            label={t('board.place')}
            disabled={driverId === null || isOtherDay}
            value={isOtherDay ? '' : place}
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
          {offDrivers?.map(({ id, name }) => (
            <Alert key={id} color="yellow" py="xs">
              {t('board.off.warning', { name, day: format.day(day) })}
            </Alert>
          ))}
          {interrupted.map(({ id }) => (
            <Alert key={id} color="yellow" py="xs">
              {t('board.started', { id })}
            </Alert>
          ))}
          {hasLoadWithNoDay && <Alert py="xs">{t('board.loadHasNoDay')}</Alert>}
        </Stack>
        <DialogFooter>
          <Button variant="default" onClick={onClose}>
            {t('common.cancel')}
          </Button>
          <Button type="submit" disabled={!isAllowed || !target}>
            {t('board.move')}
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
