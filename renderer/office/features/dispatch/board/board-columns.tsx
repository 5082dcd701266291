import { autoScrollForElements } from '@atlaskit/pragmatic-drag-and-drop-auto-scroll/element';
import { useCallbackRef } from '@mantine/hooks';
import { useEffect, useRef, useState } from 'react';
import { routeOf, type Drop } from '#shared/rules/dispatch/route-order.ts';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import classes from './board.module.css';
import type { StopCommand } from './card-frame.tsx';
import { useDrops } from './dragging.ts';
import { DriverColumn } from './driver-column.tsx';
import { MoveDialog } from './move-dialog.tsx';
import { isToDo, tasksOf } from './tasks.ts';

export function BoardColumns({ board, onMove }: { board: Board; onMove: (drop: Drop) => void }) {
  const openJob = useOpenJob();
  const frame = useRef<HTMLDivElement>(null);
  const [movingIds, setMovingIds] = useState<number[] | null>(null);
  const tasks = tasksOf(board);
  const openStops = tasks.filter(isToDo);
  const driverIds = [null, ...board.drivers.map(({ id }) => id)];

  useEffect(() => (frame.current ? autoScrollForElements({ element: frame.current }) : undefined), []);
  useDrops(openStops, onMove);

  // A card that changes columns is a new element, which must take the keyboard's focus over.
  const followedId = useRef<number>(null);
  useEffect(() => {
    frame.current?.querySelector<HTMLElement>(`:not([data-finished]) > [data-stop="${followedId.current}"]`)?.focus();
    followedId.current = null;
  });

  // These two never change, so a move redraws only the cards that it touches.
  const onHandOver = useCallbackRef((driverId: number) =>
    setMovingIds(routeOf(openStops, driverId).map(({ id }) => id)),
  );
  const onCommand = useCallbackRef((jobId: number, command: StopCommand) => {
    if (command === 'open') return openJob(jobId);
    if (command === 'move') return setMovingIds([jobId]);

    const ownId = openStops.find(({ id }) => id === jobId)?.assignedDriverId ?? null;
    const route = routeOf(openStops, ownId);
    const index = route.findIndex(({ id }) => id === jobId) + command.down;
    const driverId = driverIds[driverIds.indexOf(ownId) + command.right];
    if (driverId === undefined || index < 0 || index >= route.length) return;
    followedId.current = jobId;
    onMove({ jobIds: [jobId], driverId, index: driverId === ownId ? index : undefined });
  });

  return (
    <div ref={frame} className={classes.columns}>
      {[null, ...board.drivers].map((driver) => (
        <DriverColumn
          key={driver?.id ?? 'unassigned'}
          driver={driver}
          day={board.date}
          stops={routeOf(tasks, driver?.id ?? null)}
          onCommand={onCommand}
          onHandOver={onHandOver}
        />
      ))}
      {movingIds && (
        <MoveDialog
          jobIds={movingIds}
          stops={openStops}
          drivers={board.drivers}
          onMove={onMove}
          onClose={() => setMovingIds(null)}
        />
      )}
    </div>
  );
}
