import { Button, Group, VisuallyHidden } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { addDays } from '#shared/values/dates.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { DayFilter } from '#office/features/work/jobs/index.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { useDropDay } from './dragging.ts';
import classes from './week-strip.module.css';

type DayChoice = { day: string; onChange: (day: string) => void };
type WeekStripProps = DayChoice & { week: Board['week']; isCompact: boolean };

export function WeekStrip({ week, isCompact, ...choice }: WeekStripProps) {
  const { t } = useTranslation();
  const busiest = Math.max(1, ...week.map(({ jobs }) => jobs));
  return (
    <div role="group" aria-label={t('board.week')} className={classes.week} data-compact={isCompact || undefined}>
      {week.map((load) => (
        <DayButton key={load.date} {...load} {...choice} busiest={busiest} isCompact={isCompact} />
      ))}
    </div>
  );
}

type DayButtonProps = DayChoice & Board['week'][number] & { busiest: number; isCompact: boolean };

function DayButton({ date, jobs, unassigned, busiest, day, isCompact, onChange }: DayButtonProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const ref = useDropDay(date, date !== day && date >= today);
  const name = `${format.day(date, { weekday: 'short' })} ${Number(date.slice(-2))}`;
  const jobsText = t('board.jobs', { count: jobs });
  const unassignedText = unassigned > 0 && t('board.unassigned', { count: unassigned });
  const inWords = isCompact ? [jobsText, unassignedText].filter(Boolean).join(', ') : undefined;

  return (
    <button
      ref={ref}
      type="button"
      className={classes.day}
      title={inWords}
      aria-pressed={date === day}
      onClick={() => onChange(date)}
    >
      <b>{name}</b>
      {isCompact ? (
        <>
          <span aria-hidden>{jobs}</span>
          <VisuallyHidden>{inWords}</VisuallyHidden>
        </>
      ) : (
        <>
          <span>{jobsText}</span>
          <span className={classes.unassigned}>{unassignedText}</span>
        </>
      )}
      <span className={classes.load} style={{ width: `${(jobs / busiest) * 100}%` }}>
        {isCompact && unassigned > 0 && <span style={{ width: `${(unassigned / jobs) * 100}%` }} />}
      </span>
    </button>
  );
}

export function DayChooser({ day, onChange }: DayChoice) {
  const { t } = useTranslation();
  const today = useToday();
  return (
    <Group gap={4} wrap="nowrap">
      <IconButton label={t('board.previousWeek')} icon={IconChevronLeft} onClick={() => onChange(addDays(day, -7))} />
      <DayFilter value={day} onChange={onChange} />
      <IconButton label={t('board.nextWeek')} icon={IconChevronRight} onClick={() => onChange(addDays(day, 7))} />
      <Button variant="default" px="sm" onClick={() => onChange(today)}>
        {t('board.today')}
      </Button>
    </Group>
  );
}
