import { useTranslation } from 'react-i18next';
import type { Board, Stop } from '#shared/schemas/dispatch/board.ts';
import { dayOf } from '#shared/values/dates.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import classes from './board.module.css';
import { useDropColumn } from './dragging.ts';
import { DriverMenu } from './driver-menu.tsx';
import { LastSync } from './last-sync.tsx';
import { StopCard, type StopCommand } from './stop-card.tsx';

type DriverColumnProps = {
  /** Null for the jobs that have none. */
  driver: Board['drivers'][number] | null;
  day: string;
  stops: Stop[];
  onCommand: (jobId: number, command: StopCommand) => void;
  onHandOver: (driverId: number) => void;
};

export function DriverColumn({ driver, day, stops, onCommand, onHandOver }: DriverColumnProps) {
  const { t } = useTranslation();
  const { column, list } = useDropColumn(driver?.id ?? null);
  const name = driver?.name ?? t('common.unassigned');
  const open = stops.filter(isOpen);
  const finished = stops.filter((stop) => !isOpen(stop));

  return (
    <section ref={column} aria-label={name} className={classes.column} data-unassigned={driver ? undefined : true}>
      <header>
        <div>
          <h2>{name}</h2>
          <p>
            {driver
              ? t('board.progress', { open: open.length, done: finished.length })
              : t('board.jobs', { count: open.length })}
          </p>
          {driver && <LastSync driverId={driver.id} />}
        </div>
        {driver && <DriverMenu driver={driver} day={day} hasStops={open.length > 0} onHandOver={onHandOver} />}
      </header>
      <ol ref={list}>
        {[...open, ...finished].map((stop, index) => (
          <StopCard
            key={stop.id}
            stop={stop}
            number={driver && isOpen(stop) ? index + 1 : null}
            isLate={dayOf(stop.scheduledDate) < day}
            onCommand={onCommand}
          />
        ))}
        {open.length === 0 && <li className={classes.empty}>{t(driver ? 'board.dropHere' : 'board.allAssigned')}</li>}
      </ol>
    </section>
  );
}
