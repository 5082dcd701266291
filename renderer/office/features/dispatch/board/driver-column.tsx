import { shallowEqual } from '@mantine/hooks';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { isTakenOff } from '#shared/rules/dispatch/stop-news.ts';
import { dayOf } from '#shared/values/dates.ts';
import classes from './board.module.css';
import type { StopCommand } from './card-frame.tsx';
import { DriverHead, UnassignedHead } from './column-head.tsx';
import { CompactCard } from './compact-card.tsx';
import { useDropColumn } from './dragging.ts';
import { DepartedStop, DepartedStops } from './news-marks.tsx';
import { StopCard } from './stop-card.tsx';
import { isToDo, isYardDump, keyOfTask, type Driver, type Task } from './tasks.ts';
import { TextDriverButtons } from './text-driver.tsx';
import { useStopNews } from './use-stop-news.ts';
import { YardDumpCard } from './yard-dump-card.tsx';

export type ColumnCommand = 'toggle' | 'hand-over';

type DriverColumnProps = {
  /** Null for the jobs that have none. */
  driver: Driver | null;
  colour: string;
  day: string;
  stops: Task[];
  /** These two are keys of its stops. */
  selected: string[];
  found: string[];
  isCompact: boolean;
  onCommand: (jobId: number, command: StopCommand) => void;
  onColumnCommand: (driverId: number | null, command: ColumnCommand) => void;
};

/** Its lists are made anew at each render, and a fleet of fifty must not be redrawn for one stop. */
const looksTheSame = (before: DriverColumnProps, after: DriverColumnProps) =>
  shallowEqual({ ...before, stops: 0, selected: 0, found: 0 }, { ...after, stops: 0, selected: 0, found: 0 }) &&
  (['stops', 'selected', 'found'] as const).every((list) => shallowEqual(before[list], after[list]));

export const DriverColumn = memo(function DriverColumn(props: DriverColumnProps) {
  const { driver, colour, day, stops, selected, found, isCompact, onCommand, onColumnCommand } = props;
  const { t } = useTranslation();
  const { column, list } = useDropColumn(driver?.id ?? null);
  const open = stops.filter(isToDo);
  const finished = stops.filter((stop) => !isToDo(stop));
  const news = useStopNews(day, driver?.id);
  const unseen = news.filter(({ state }) => state !== 'seen');
  const departed = (areSeen: boolean) =>
    news
      .filter((each) => isTakenOff(each) || dayOf(each.stop.scheduledDate) > day)
      .filter(({ state }) => (state === 'seen') === areSeen);
  const departedStops = (areSeen: boolean) =>
    departed(areSeen).map((each) => <DepartedStop key={each.stop.id} news={each} />);
  const head = {
    open,
    selectedCount: selected.length,
    onCommand: (command: ColumnCommand) => onColumnCommand(driver?.id ?? null, command),
  };

  function cardOf(stop: Task, index: number) {
    const key = keyOfTask(stop);
    const card = {
      number: driver && isToDo(stop) ? index + 1 : null,
      isLate: dayOf(stop.scheduledDate) < day,
      isSelected: selected.includes(key),
      isFound: found.includes(key),
      onCommand,
    };
    const itsNews = isYardDump(stop) ? undefined : news.find((each) => each.stop.id === stop.id && !isTakenOff(each));
    if (isCompact) return <CompactCard key={key} task={stop} news={itsNews} {...card} />;
    if (isYardDump(stop)) return <YardDumpCard key={key} dump={stop} {...card} />;
    return <StopCard key={key} stop={stop} news={itsNews} {...card} />;
  }

  return (
    <section
      ref={column}
      aria-label={driver?.name ?? t('common.unassigned')}
      className={isCompact ? classes.lane : classes.column}
      style={{ borderColor: driver && !driver.isOff ? colour : undefined }}
      data-unassigned={driver ? undefined : true}
      data-off={driver?.isOff}
    >
      {driver ? (
        <DriverHead
          {...head}
          driver={driver}
          day={day}
          doneCount={finished.length}
          unseen={unseen}
          isCompact={isCompact}
        />
      ) : (
        <UnassignedHead {...head} />
      )}
      <ol ref={list}>
        {!isCompact && departedStops(false)}
        {[...open, ...finished].map(cardOf)}
        {isCompact ? <DepartedStops news={departed(false)} /> : departedStops(true)}
        {(isCompact ? stops : open).length === 0 && !driver?.isOff && (
          <li className={classes.empty}>{t(driver ? 'board.dropHere' : 'board.allAssigned')}</li>
        )}
      </ol>
      {driver && !isCompact && unseen.length > 0 && (
        <TextDriverButtons driverId={driver.id} day={day} unseen={unseen} openStops={open} />
      )}
    </section>
  );
}, looksTheSame);
