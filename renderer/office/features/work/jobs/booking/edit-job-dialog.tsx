import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { ClashNotice } from '#office/components/forms/clash-notice.tsx';
import { ChangeList } from '../change-list.tsx';
import { WhoAsked } from '../who-asked.tsx';
import { mustAskWhoMoved, readyDateAfter } from './moved-day.ts';
import { PlaceFields } from './place-fields.tsx';
import { ProgressFields } from './progress-fields.tsx';
import { RecurrenceFields } from './recurrence-fields.tsx';
import { SeriesFields } from './series-fields.tsx';
import { TermsFields } from './terms-fields.tsx';
import { useBoxThere } from './use-box-there.ts';
import { useEditForm } from './use-edit-form.ts';
import { WorkFields } from './work-fields.tsx';

export function EditJobDialog({ job, onClose }: { job: Job; onClose: () => void }) {
  const { t } = useTranslation();
  const { form, seen, seenValues, theirChanges } = useEditForm(job, onClose);
  const box = useBoxThere(form, seen);

  return (
    <FormDialog
      form={form}
      size={960}
      title={t('jobs.details.editTitle', { id: job.id })}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      {theirChanges && !form.isPending && (
        <ClashNotice title={t('jobs.form.stale')} message={t('jobs.form.staleHint')}>
          <ChangeList changes={theirChanges} />
        </ClashNotice>
      )}
      <PlaceFields form={form} hasFocus={false} />
      <WorkFields form={form} job={job} box={box} hasFocus>
        {mustAskWhoMoved(form.values, seenValues) && (
          <WhoAsked day={form.values.scheduledDate} {...form.getInputProps('movedBy')} />
        )}
      </WorkFields>
      <TermsFields form={form} job={seen} size={box.dumpsterSize} />
      <ProgressFields form={form} jobId={job.id} readyDate={readyDateAfter(form.values, seenValues)} />
      {seenValues.isRecurring ? (
        <SeriesFields jobId={job.id} form={form} seen={seenValues} />
      ) : (
        <RecurrenceFields form={form} />
      )}
    </FormDialog>
  );
}
