import { ActionIcon, Menu } from '@mantine/core';
import { IconArrowsTransferUp, IconDots, IconPrinter } from '@tabler/icons-react';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { keyOf } from '#shared/rules/dispatch/route-order.ts';
import { isTakenOff } from '#shared/rules/dispatch/stop-news.ts';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { dayOf } from '#shared/values/dates.ts';
import { Slot } from '#office/components/pages/slot.tsx';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import classes from './board.module.css';
import type { StopCommand } from './card-frame.tsx';
import { useDropColumn } from './dragging.ts';
import { DepartedStop } from './news-marks.tsx';
import { StopCard } from './stop-card.tsx';
import { countJobs, isToDo, isYardDump, type Task } from './tasks.ts';
import { TextDriverButtons, TextDriverItems } from './text-driver.tsx';
import { useDriversPhone, useStopNews } from './use-stop-news.ts';
import { YardDumpCard } from './yard-dump-card.tsx';

type DriverColumnProps = {
  /** Null for the jobs that have none. */
  driver: Board['drivers'][number] | null;
  day: string;
  stops: Task[];
  onCommand: (jobId: number, command: StopCommand) => void;
  onHandOver: (driverId: number) => void;
};

export function DriverColumn({ driver, day, stops, onCommand, onHandOver }: DriverColumnProps) {
  const { t } = useTranslation();
  const { column, list } = useDropColumn(driver?.id ?? null);
  const name = driver?.name ?? t('common.unassigned');
  const open = stops.filter(isToDo);
  const finished = stops.filter((stop) => !isToDo(stop));
  const news = useStopNews(day, driver?.id);
  const unseen = news.filter(({ state }) => state !== 'seen');
  const departed = news.filter((each) => isTakenOff(each) || dayOf(each.stop.scheduledDate) > day);
  const departedStops = (areSeen: boolean) =>
    departed
      .filter(({ state }) => (state === 'seen') === areSeen)
      .map((each) => <DepartedStop key={each.stop.id} news={each} />);
  const inYardCount = open.length - countJobs(open);
  const texting = driver && { driverId: driver.id, day, unseen, openStops: open };

  return (
    <section ref={column} aria-label={name} className={classes.column} data-unassigned={driver ? undefined : true}>
      <header>
        <div>
          <h2>{name}</h2>
          <p>
            {driver
              ? t('board.progress', { open: open.length, done: finished.length })
              : t('board.jobs', { count: countJobs(open) })}
            {!driver && inYardCount > 0 && ` · ${t('yardDumps.board.count', { count: inYardCount })}`}
          </p>
          {driver && <LastSync driverId={driver.id} />}
          {driver && <Slot name="board.driver" driverId={driver.id} day={day} />}
          {driver && <Slot name="board.route" driverId={driver.id} isCompact={false} />}
        </div>
        {texting && (
          <DriverMenu driver={driver} day={day} hasStops={open.length > 0} onHandOver={onHandOver}>
            <TextDriverItems {...texting} />
          </DriverMenu>
        )}
      </header>
      <ol ref={list}>
        {departedStops(false)}
        {[...open, ...finished].map((stop, index) => {
          const key = keyOf(stop.id, stop);
          const number = driver && isToDo(stop) ? index + 1 : null;
          const card = { number, isLate: dayOf(stop.scheduledDate) < day, onCommand };
          if (isYardDump(stop)) return <YardDumpCard key={key} dump={stop} {...card} />;
          const itsNews = news.find((each) => each.stop.id === stop.id && !isTakenOff(each));
          return <StopCard key={key} stop={stop} news={itsNews} {...card} />;
        })}
        {departedStops(true)}
        {open.length === 0 && <li className={classes.empty}>{t(driver ? 'board.dropHere' : 'board.allAssigned')}</li>}
      </ol>
      {texting && unseen.length > 0 && <TextDriverButtons {...texting} />}
    </section>
  );
}

const LastSync = memo(function LastSync({ driverId }: { driverId: number }) {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const syncedAt = useDriversPhone(driverId)?.lastSyncAt;

  if (syncedAt === undefined) return <p>&nbsp;</p>;
  if (syncedAt === null) return <p data-stale>{t('board.neverSynced')}</p>;
  const isToday = format.instantDay(syncedAt) === format.day(today);
  const time = isToday ? format.instantTime(syncedAt) : format.instantDay(syncedAt);
  return <p data-stale={!isToday || undefined}>{t('board.synced', { time })}</p>;
});

type DriverMenuProps = {
  driver: { id: number; name: string };
  day: string;
  hasStops: boolean;
  onHandOver: (driverId: number) => void;
  children: ReactNode;
};

function DriverMenu({ driver, day, hasStops, onHandOver, children }: DriverMenuProps) {
  const { t } = useTranslation();
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon aria-label={t('board.driverMenu', { name: driver.name })}>
          <IconDots size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item
          leftSection={<IconArrowsTransferUp size={16} />}
          disabled={!hasStops}
          onClick={() => onHandOver(driver.id)}
        >
          {t('board.moveRemaining')}
        </Menu.Item>
        <Menu.Item
          component={Link}
          to={`/board/sheets?date=${day}&driverId=${driver.id}`}
          leftSection={<IconPrinter size={16} />}
        >
          {t('board.sheets.one')}
        </Menu.Item>
        {children}
      </Menu.Dropdown>
    </Menu>
  );
}
