import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { countsDays } from '#shared/rules/work/ready-date.ts';
import { jobStatuses, weightRule } from '#shared/values/job-kinds.ts';
import { Slot } from '#office/components/pages/slot.tsx';
import type { JobForm } from './job-values.ts';

const timeOfStatus = {
  scheduled: undefined,
  'in-progress': { field: 'startTime', label: 'jobs.fields.startTime' },
  completed: { field: 'completionTime', label: 'jobs.fields.completionTime' },
  cancelled: { field: 'cancelledTime', label: 'jobs.details.cancelledTime' },
} as const;

/** For work that a driver phoned in, or that was recorded wrongly. A blank time means now. */
export function ProgressFields({ form, jobId, readyDate }: { form: JobForm; jobId: number; readyDate: string }) {
  const { t } = useTranslation();
  const { status, type } = form.values;
  const time = timeOfStatus[status];
  return (
    <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm">
      <NativeSelect
        label={t('jobs.fields.status')}
        data={jobStatuses.map((value) => ({ value, label: t(`common.jobStatuses.${value}`) }))}
        {...form.getInputProps('status')}
      />
      {time && (
        <TextInput
          type="datetime-local"
          label={t(time.label)}
          max="2099-12-31T23:59"
          {...form.getInputProps(time.field)}
        />
      )}
      {status === 'completed' && weightRule(type) !== 'none' && (
        <>
          <TextInput label={t('jobs.form.weight')} inputMode="decimal" {...form.getInputProps('weight')} />
          <div>
            <TextInput label={t('jobs.fields.scaleTicketNumber')} {...form.getInputProps('scaleTicketNumber')} />
            <Slot
              name="job.scaleTicket"
              number={form.values.scaleTicketNumber}
              jobId={jobId}
              dropOffSiteId={form.values.dropOffSiteId}
            />
          </div>
        </>
      )}
      {countsDays(type) && (
        <TextInput
          type="date"
          label={t('jobs.fields.readyDate')}
          max="2099-12-31"
          {...form.getInputProps('readyDate')}
          value={readyDate}
        />
      )}
    </SimpleGrid>
  );
}
