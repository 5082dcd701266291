import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { ClashNotice } from '#office/components/forms/clash-notice.tsx';
import { ChangeList } from '../change-list.tsx';
import { PlaceFields } from './place-fields.tsx';
import { ProgressFields } from './progress-fields.tsx';
import { RecurrenceFields } from './recurrence-fields.tsx';
import { SeriesFields } from './series-fields.tsx';
import { TermsFields } from './terms-fields.tsx';
import { useEditForm } from './use-edit-form.ts';
import { WorkFields } from './work-fields.tsx';

export function EditJobDialog({ job, onClose }: { job: Job; onClose: () => void }) {
  const { t } = useTranslation();
  const { form, seenValues, theirChanges } = useEditForm(job, onClose);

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
      <PlaceFields form={form} isNew={false} hasFocus={false} />
      <WorkFields form={form} job={job} hasFocus />
      <TermsFields form={form} isNew={false} />
      <ProgressFields form={form} jobId={job.id} />
      {seenValues.isRecurring ? (
        <SeriesFields jobId={job.id} form={form} seen={seenValues} />
      ) : (
        <RecurrenceFields form={form} />
      )}
    </FormDialog>
  );
}
