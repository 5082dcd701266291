import { Button, Group } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Board } from '#shared/schemas/dispatch/board.ts';
import { addDays } from '#shared/values/dates.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { DayFilter } from '#office/features/work/jobs/index.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import classes from './week-strip.module.css';

type WeekStripProps = { week: Board['week']; day: string; onChange: (day: string) => void };

export function WeekStrip({ week, day, onChange }: WeekStripProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const busiest = Math.max(1, ...week.map(({ jobs }) => jobs));

  return (
    <Group gap="xs">
      <div role="group" aria-label={t('board.week')} className={classes.week}>
        {week.map(({ date, jobs, unassigned }) => (
          <button
            key={date}
            type="button"
            className={classes.day}
            aria-pressed={date === day}
            onClick={() => onChange(date)}
          >
            <b>
              {format.day(date, { weekday: 'short' })} {Number(date.slice(-2))}
            </b>
            <span>{t('board.jobs', { count: jobs })}</span>
            <span className={classes.unassigned}>{unassigned > 0 && t('board.unassigned', { count: unassigned })}</span>
            <span className={classes.load} style={{ width: `${(jobs / busiest) * 100}%` }} />
          </button>
        ))}
      </div>
      <Group gap={4} wrap="nowrap">
        <IconButton label={t('board.previousWeek')} icon={IconChevronLeft} onClick={() => onChange(addDays(day, -7))} />
        <DayFilter value={day} onChange={onChange} />
        <IconButton label={t('board.nextWeek')} icon={IconChevronRight} onClick={() => onChange(addDays(day, 7))} />
        <Button variant="default" px="sm" onClick={() => onChange(today)}>
          {t('board.today')}
        </Button>
      </Group>
    </Group>
  );
}
