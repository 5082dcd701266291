import { IconCalendarEvent, IconCircleCheck, IconTruck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { StatCard } from '#office/components/display/stat-card.tsx';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { useStats } from '../queries.ts';

export function DayCards({ day }: { day: string }) {
  const { t } = useTranslation();
  const format = useFormat();
  const isToday = day === useToday();
  const stats = useStats(day);
  const label = isToday ? t('jobs.stats.today') : t('jobs.stats.ofDay', { day: format.day(day) });
  return (
    <>
      <StatCard label={label} value={stats?.todayJobs} icon={IconCalendarEvent} tone="scheduled" />
      <StatCard label={t('jobs.stats.completed')} value={stats?.completed} icon={IconCircleCheck} tone="completed" />
      <StatCard
        label={t('common.jobStatuses.in-progress')}
        value={stats?.pending}
        icon={IconTruck}
        tone="in-progress"
      />
    </>
  );
}
