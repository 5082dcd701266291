import { Button, Checkbox } from '@mantine/core';
import { IconDeviceMobileOff } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { NewsOnBoard } from '#shared/schemas/dispatch/stop-news.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import classes from './column-head.module.css';
import type { ColumnCommand } from './driver-column.tsx';
import { DriverMenu } from './driver-menu.tsx';
import { countJobs, type Driver, type Task } from './tasks.ts';
import { TextDriverItems } from './text-driver.tsx';
import { useDriversPhone } from './use-stop-news.ts';

type HeadProps = { open: Task[]; selectedCount: number; onCommand: (command: ColumnCommand) => void };

export function UnassignedHead(props: HeadProps) {
  const { t } = useTranslation();
  const name = t('common.unassigned');
  const jobCount = countJobs(props.open);
  const inYardCount = props.open.length - jobCount;
  return (
    <header className={classes.head}>
      <div className={classes.name}>
        <SelectAll {...props} label={t('board.selection.allUnassigned')} />
        <h2>{name}</h2>
      </div>
      <p>
        {t('board.jobs', { count: jobCount })}
        {inYardCount > 0 && ` · ${t('yardDumps.board.count', { count: inYardCount })}`}
      </p>
    </header>
  );
}

type DriverHeadProps = HeadProps & {
  driver: Driver;
  day: string;
  doneCount: number;
  unseen: NewsOnBoard[];
  isCompact: boolean;
};

export function DriverHead({ driver, day, doneCount, unseen, isCompact, ...head }: DriverHeadProps) {
  const { t } = useTranslation();
  const { id: driverId, name, isOff } = driver;
  const { open, onCommand } = head;
  const sync = useLastSync(driverId);
  const progress = t('board.progress', { open: open.length, done: doneCount });

  return (
    <header className={classes.head} data-compact={isCompact || undefined}>
      <div className={classes.name}>
        <SelectAll {...head} label={t('board.selection.allOf', { name })} />
        <h2 title={name}>{name}</h2>
        {isCompact && !isOff && sync?.isStale && (
          <IconDeviceMobileOff className={classes.stale} size={13} role="img" title={sync.text} />
        )}
        <DriverMenu
          driver={driver}
          day={day}
          hasStops={open.length > 0}
          facts={isCompact ? [progress, sync?.text] : []}
          onHandOver={() => onCommand('hand-over')}
        >
          <TextDriverItems driverId={driverId} day={day} unseen={unseen} openStops={open} />
        </DriverMenu>
      </div>
      {isOff && (
        <div className={classes.off}>
          <ToneBadge tone={open.length > 0 ? 'danger' : 'outline'}>{t('board.off.badge')}</ToneBadge>
          {open.length > 0 && (
            <Button size="compact-xs" variant="default" onClick={() => onCommand('hand-over')}>
              {t('board.off.moveStops')}
            </Button>
          )}
        </div>
      )}
      {!isOff && !isCompact && (
        <>
          <p>{progress}</p>
          <p className={sync?.isStale ? classes.stale : undefined}>{sync?.text ?? <>&nbsp;</>}</p>
        </>
      )}
      {!isOff && (
        <div className={classes.widgets}>
          <Slot name="board.driver" driverId={driverId} day={day} isCompact={isCompact} />
          <Slot name="board.route" driverId={driverId} isCompact={isCompact} />
        </div>
      )}
    </header>
  );
}

function SelectAll({ open, selectedCount, label, onCommand }: HeadProps & { label: string }) {
  return (
    <Checkbox
      size="xs"
      radius="sm"
      className={classes.selectAll}
      aria-label={label}
      title={label}
      disabled={open.length === 0}
      checked={selectedCount > 0}
      indeterminate={selectedCount > 0 && selectedCount < open.length}
      onChange={() => onCommand('toggle')}
    />
  );
}

function useLastSync(driverId: number) {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const syncedAt = useDriversPhone(driverId)?.lastSyncAt;

  if (syncedAt === undefined) return undefined;
  if (syncedAt === null) return { text: t('board.neverSynced'), isStale: true };
  const isToday = format.instantDay(syncedAt) === format.day(today);
  const time = isToday ? format.instantTime(syncedAt) : format.instantDay(syncedAt);
  return { text: t('board.synced', { time }), isStale: !isToday };
}
