import { Checkbox, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { dayOfMonth, DAYS_AHEAD, weekOfMonth } from '#shared/rules/dispatch/recurrence.ts';
import { isDay } from '#shared/values/dates.ts';
import { recurringFrequencies } from '#shared/values/job-kinds.ts';
import { useFormat } from '#office/lib/use-format.ts';
import type { JobForm, JobValues } from './job-values.ts';

const weeks = ['first', 'second', 'third', 'fourth'] as const;

/** Which day of each month the chosen date stands for. */
function useMonthlyHint({ recurringFrequency, scheduledDate: date }: JobValues) {
  const { t } = useTranslation();
  const format = useFormat();
  if (!isDay(date)) return undefined;
  if (recurringFrequency === 'monthly-date') {
    const day = dayOfMonth(date);
    return day === 31 ? t('jobs.series.onLastDay') : t('jobs.series.onDay', { day });
  }
  if (recurringFrequency !== 'monthly-weekday') return undefined;
  const week = t(`jobs.series.weeks.${weeks[weekOfMonth(date) - 1] ?? 'last'}`);
  return t('jobs.series.onWeekday', { week, weekday: format.day(date, { weekday: 'long' }) });
}

export function RecurrenceFields({ form, isInSeries = false }: { form: JobForm; isInSeries?: boolean }) {
  const { t } = useTranslation();
  const { isRecurring, recurringFrequency } = form.values;
  const monthlyHint = useMonthlyHint(form.values);
  return (
    <>
      {!isInSeries && (
        <Checkbox
          label={t('jobs.series.isRecurring')}
          description={isRecurring && t('jobs.series.hint', { days: DAYS_AHEAD })}
          {...form.getInputProps('isRecurring', { type: 'checkbox' })}
        />
      )}
      {isRecurring && (
        <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm">
          <NativeSelect
            label={t('jobs.series.frequency')}
            // In a series, the later visits are listed instead.
            description={!isInSeries && monthlyHint}
            inputWrapperOrder={['label', 'input', 'description', 'error']}
            data={recurringFrequencies.map((value) => ({ value, label: t(`common.frequencies.${value}`) }))}
            {...form.getInputProps('recurringFrequency')}
          />
          {recurringFrequency === 'custom' && (
            <TextInput
              label={t('jobs.series.customDays')}
              required
              inputMode="numeric"
              placeholder="1–365"
              {...form.getInputProps('customRecurringDays')}
            />
          )}
          <TextInput
            type="date"
            label={t('jobs.series.endDate')}
            max="2099-12-31"
            {...form.getInputProps('recurringEndDate')}
          />
        </SimpleGrid>
      )}
    </>
  );
}
