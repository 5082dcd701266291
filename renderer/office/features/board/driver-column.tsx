import { ActionIcon, Menu } from '@mantine/core';
import { IconArrowsTransferUp, IconDots, IconPrinter } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { dayOf } from '#shared/rules/dates.ts';
import { isOpen } from '#shared/rules/job-kinds.ts';
import type { Board, Stop } from '#shared/schemas/board.ts';
import classes from './board.module.css';
import { useDropColumn } from './dragging.ts';
import { LastSync } from './last-sync.tsx';
import { StopCard, type StopCommand } from './stop-card.tsx';

type DriverColumnProps = {
  /** Null for the jobs that have none. */
  driver: Board['drivers'][number] | null;
  day: string;
  stops: Stop[];
  onCommand: (jobId: number, command: StopCommand) => void;
  onHandOver: (jobIds: number[]) => void;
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
        {driver && (
          <Menu position="bottom-end">
            <Menu.Target>
              <ActionIcon aria-label={t('board.driverMenu', { name })}>
                <IconDots size={18} />
              </ActionIcon>
            </Menu.Target>
            <Menu.Dropdown>
              <Menu.Item
                leftSection={<IconArrowsTransferUp size={16} />}
                disabled={open.length === 0}
                onClick={() => onHandOver(open.map(({ id }) => id))}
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
            </Menu.Dropdown>
          </Menu>
        )}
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
