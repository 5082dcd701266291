import { Checkbox, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { DAYS_AHEAD } from '#shared/rules/dispatch/recurrence.ts';
import { recurringFrequencies } from '#shared/values/job-kinds.ts';
import type { JobForm } from './job-values.ts';

export function RecurrenceFields({ form, isInSeries = false }: { form: JobForm; isInSeries?: boolean }) {
  const { t } = useTranslation();
  const { isRecurring, recurringFrequency } = form.values;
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
