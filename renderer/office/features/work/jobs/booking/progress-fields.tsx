import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { numberFieldsOf } from '#shared/rules/work/job-containers.ts';
import { countsDays } from '#shared/rules/work/ready-date.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { jobStatuses, weightRule } from '#shared/values/job-kinds.ts';
import { Slot } from '#office/components/pages/slot.tsx';
import { BoxNumberInput, useNumbersBoxes } from '../box-number-input.tsx';
import type { JobForm } from './job-values.ts';

const timeOfStatus = {
  scheduled: undefined,
  'in-progress': { field: 'startTime', label: 'jobs.fields.startTime' },
  completed: { field: 'completionTime', label: 'jobs.fields.completionTime' },
  cancelled: { field: 'cancelledTime', label: 'jobs.details.cancelledTime' },
} as const;

/** For work that a driver phoned in, or that was recorded wrongly. A blank time means now. */
export function ProgressFields({ form, job, readyDate }: { form: JobForm; job: Job; readyDate: string }) {
  const { t } = useTranslation();
  const { status, type } = form.values;
  const time = timeOfStatus[status];
  const asksNumbers = useNumbersBoxes(status === 'completed');

  /** The box that a haul is expected to find is filled in when the job is set to completed, and only for that. */
  function offerExpectedBox(next: string) {
    const expected = job.containersOnSite?.[0];
    const isSameHaul =
      type === job.type && form.values.siteId === String(job.siteId) && form.values.boxId === job.boxId;
    if (!expected || job.containerTaken) return;
    if (next !== 'completed') form.setFieldValue('containerTaken', '');
    else if (isSameHaul) form.setFieldValue('containerTaken', expected);
  }
  form.watch('status', ({ value }) => offerExpectedBox(value));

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
              jobId={job.id}
              dropOffSiteId={form.values.dropOffSiteId}
            />
          </div>
        </>
      )}
      {asksNumbers &&
        numberFieldsOf({ ...job, type }).map((field) => (
          <BoxNumberInput key={field} type={type} field={field} {...form.getInputProps(field)} />
        ))}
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
