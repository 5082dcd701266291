import { autoScrollForElements } from '@atlaskit/pragmatic-drag-and-drop-auto-scroll/element';
import { Text } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import { useEffect, useMemo, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { routeOf, type Drop } from '#shared/rules/dispatch/route-order.ts';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { searchFilter } from '#shared/values/search.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import classes from './board.module.css';
import type { Step, StopCommand } from './card-frame.tsx';
import { useDrops } from './dragging.ts';
import { driverColour } from './driver-colour.ts';
import { DriverColumn, type ColumnCommand } from './driver-column.tsx';
import type { Moving } from './move-dialog.tsx';
import { idsOf, isToDo, isYardDump, keyOfTask, tasksOf, type Task } from './tasks.ts';
import type { Selection } from './use-selection.ts';

type BoardColumnsProps = {
  board: Board;
  /** Each driver then has a lane across the screen in place of a column. */
  isCompact: boolean;
  sought: string;
  selection: Selection;
  onMove: (drop: Drop) => void;
  onAskToMove: (moving: Moving) => void;
};

export function BoardColumns({ board, isCompact, sought, selection, onMove, onAskToMove }: BoardColumnsProps) {
  const { t } = useTranslation();
  const openJob = useOpenJob();
  const frame = useRef<HTMLDivElement>(null);
  const tasks = useMemo(() => tasksOf(board), [board]);
  const openStops = tasks.filter(isToDo);
  const selected = new Set(selection.selected);
  const { found, drivers } = search(board, tasks, sought, selection.stops);

  useEffect(() => (frame.current ? autoScrollForElements({ element: frame.current }) : undefined), []);
  useDrops({
    frame,
    stops: openStops,
    groupOf: selection.groupOf,
    onDropOnDay: onAskToMove,
    onDrop(drop) {
      onMove(drop);
      selection.release(drop.jobIds);
    },
  });

  // A card that changes columns is a new element, which must take the keyboard's focus over.
  const followedId = useRef<number>(null);
  useEffect(() => {
    frame.current?.querySelector<HTMLElement>(`:not([data-finished]) > [data-stop="${followedId.current}"]`)?.focus();
    followedId.current = null;
  });

  function step(jobId: number, { along, across }: Step) {
    const jobIds = selection.groupOf(jobId);
    const ownId = openStops.find(({ id }) => id === jobId)?.assignedDriverId ?? null;
    const driverIds = [null, ...idsOf(drivers.filter(({ id, isOff }) => !isOff || id === ownId))];
    const driverId = driverIds[driverIds.indexOf(ownId) + across];
    const route = idsOf(routeOf(openStops, ownId)).filter((id) => id === jobId || !jobIds.includes(id));
    const index = route.indexOf(jobId) + along;
    if (driverId === undefined || index < 0 || index >= route.length) return;
    followedId.current = jobId;
    onMove({ jobIds, driverId, index: driverId === ownId ? index : undefined });
  }

  // These two never change, so a move redraws only the cards that it touches.
  const onCommand = useCallbackRef((jobId: number, command: StopCommand) => {
    if (command === 'open') openJob(jobId);
    else if (command === 'move') onAskToMove({ jobIds: selection.groupOf(jobId) });
    else if (command === 'toggle') selection.toggle([jobId]);
    else if (command === 'extend') selection.extendTo(jobId);
    else step(jobId, command);
  });
  const onColumnCommand = useCallbackRef((driverId: number | null, command: ColumnCommand) => {
    const jobIds = idsOf(routeOf(openStops, driverId));
    if (command === 'toggle') selection.toggle(jobIds);
    else if (jobIds.length > 0) onAskToMove({ jobIds, isHandOver: true });
  });

  return (
    <div ref={frame} className={isCompact ? classes.lanes : classes.columns}>
      {[null, ...drivers].map((driver) => {
        const stops = routeOf(tasks, driver?.id ?? null);
        const keys = stops.map(keyOfTask);
        return (
          <DriverColumn
            key={driver?.id ?? 'unassigned'}
            driver={driver}
            colour={driverColour(board, driver?.id ?? null)}
            day={board.date}
            stops={stops}
            selected={keys.filter((key) => selected.has(key))}
            found={keys.filter((key) => found.has(key))}
            isCompact={isCompact}
            onCommand={onCommand}
            onColumnCommand={onColumnCommand}
          />
        );
      })}
      {drivers.length === 0 && board.drivers.length > 0 && found.size === 0 && (
        <Text c="dimmed" p="md">
          {t('board.foundNothing')}
        </Text>
      )}
    </div>
  );
}

/** The stops that match, and the drivers who match, have such a stop or have a selected one. */
function search(board: Board, tasks: Task[], sought: string, selected: Task[]) {
  if (sought.trim() === '') return { found: new Set<string>(), drivers: board.drivers };
  const matches = searchFilter(sought);
  const stops = tasks.filter((task) =>
    matches([task.id, task.customerName, isYardDump(task) ? task.containerNumber : task.serviceAddress]),
  );
  const driverIds = new Set([...stops, ...selected].map(({ assignedDriverId }) => assignedDriverId));
  return {
    found: new Set(stops.map(keyOfTask)),
    drivers: board.drivers.filter(({ id, name }) => driverIds.has(id) || matches([name])),
  };
}
