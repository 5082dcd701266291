import { Group, Radio, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { seriesPreviewInput } from '#shared/schemas/dispatch/series.ts';
import { changedValues } from '#office/lib/use-api-form.ts';
import { LaterVisits } from '../later-visits.tsx';
import { bodyOf, type JobForm, type JobValues } from './job-values.ts';
import { RecurrenceFields } from './recurrence-fields.tsx';

function datesOf(values: JobValues) {
  const { scheduledDate, recurringFrequency, customRecurringDays, recurringEndDate } = bodyOf(values);
  return { scheduledDate, recurringFrequency, customRecurringDays, recurringEndDate };
}

/** How far the edit of a recurring job reaches. `seen` is the job before any typing. */
export function SeriesFields({ jobId, form, seen }: { jobId: number; form: JobForm; seen: JobValues }) {
  const { t } = useTranslation();
  const { scope, status } = form.values;
  const isForLater = scope === 'later';
  const hasNewStatus = status !== seen.status;
  const isCancelling = hasNewStatus && status === 'cancelled';
  const changes = changedValues(datesOf(seen), datesOf(form.values));
  const lacksDays = form.values.recurringFrequency === 'custom' && !form.values.customRecurringDays;
  const isTyped = !lacksDays && seriesPreviewInput.safeParse(changes).success;

  function chooseScope(chosen: string) {
    const { recurringFrequency, customRecurringDays, recurringEndDate } = seen;
    // The rule belongs to the series, so "this job" takes back what was typed into it.
    form.setValues(
      chosen === 'later'
        ? { scope: 'later' }
        : { scope: 'this', recurringFrequency, customRecurringDays, recurringEndDate },
    );
  }

  return (
    <>
      <Radio.Group label={t('jobs.series.scope')} value={scope} onChange={chooseScope}>
        <Group mt={4}>
          <Radio value="this" label={t('jobs.series.this')} />
          <Radio value="later" label={t('jobs.series.later')} />
        </Group>
      </Radio.Group>
      {isForLater && isCancelling && <LaterVisits jobId={jobId} isCancelling />}
      {isForLater && !isCancelling && (
        <>
          <RecurrenceFields form={form} isInSeries />
          {isTyped && <LaterVisits jobId={jobId} changes={changes} />}
          {hasNewStatus && <Text c="orange">{t('jobs.series.statusHere')}</Text>}
        </>
      )}
    </>
  );
}
