import { Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { errorMessage } from '#office/lib/error-message.ts';
import { useFormat } from '#office/lib/use-format.ts';

const MOST_DATES = 12;

type LaterVisitsProps = {
  jobId: number;
  /** As typed. What is left out stays as it is. */
  changes?: Partial<
    Record<'scheduledDate' | 'recurringFrequency' | 'customRecurringDays' | 'recurringEndDate', string>
  >;
  isCancelling?: boolean;
};

/** The visits that "this and later ones" reaches, on the days that they will have once it is saved. */
export function LaterVisits({ jobId, changes = {}, isCancelling = false }: LaterVisitsProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const { data, error } = useQuery({
    queryKey: ['jobs', jobId, 'series-preview', changes],
    queryFn: ({ signal }) => api.post('/api/jobs/:id/series-preview', { params: { id: jobId }, body: changes, signal }),
    placeholderData: keepPreviousData,
  });
  if (error) return <Text c="orange">{errorMessage(error)}</Text>;
  if (!data) return null;

  const { dates, endDate } = data;
  const shown = dates
    .slice(0, MOST_DATES)
    .map((date) => `${format.day(date, { weekday: 'short' })}\u00A0${format.day(date).slice(0, 5)}`);
  const listed = { count: dates.length, dates: [...shown, ...(dates.length > MOST_DATES ? ['…'] : [])].join(', ') };
  const ending = endDate ? t('jobs.series.endsOn', { day: format.day(endDate) }) : t('jobs.series.goesOn');
  return (
    <Text role="status">
      {dates.length > 0 ? t('jobs.series.laterVisits', listed) : t('jobs.series.noLaterVisits')}{' '}
      {isCancelling ? t('jobs.series.stopHint') : ending}
    </Text>
  );
}
