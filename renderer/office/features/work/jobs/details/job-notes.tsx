import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { useIsPhone } from '#office/lib/use-is-phone.ts';
import { paymentOf } from '../job-words.ts';

export function JobNotes({ job }: { job: Job }) {
  const { t } = useTranslation();
  const format = useFormat();
  const isPhone = useIsPhone();
  const { recurringFrequency, customRecurringDays, recurringEndDate } = job;

  const rhythm = customRecurringDays
    ? t('jobs.series.every', { count: customRecurringDays })
    : recurringFrequency && t(`common.frequencies.${recurringFrequency}`);
  const frequency = recurringEndDate
    ? t('jobs.series.until', { frequency: rhythm, day: format.day(recurringEndDate) })
    : rhythm;
  const lines = [
    t('jobs.details.paymentLine', { method: paymentOf(job, t) }),
    frequency && t('jobs.details.recurringLine', { frequency }),
    job.notes,
  ];

  return (
    <Facts columns={isPhone ? 1 : 2}>
      <Fact label={t('jobs.fields.notes')}>{lines.filter(Boolean).join('\n')}</Fact>
      <Fact label={t('jobs.fields.driverNotes')}>{job.driverNotes}</Fact>
      <Fact label={t('jobs.fields.completionNotes')}>{job.completionNotes}</Fact>
      <Fact label={t('jobs.fields.officeNotes')}>{job.officeNotes}</Fact>
    </Facts>
  );
}
