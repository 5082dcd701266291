import { Alert, Text } from '@mantine/core';
import { IconUsers } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import type { FieldChange } from '#shared/schemas/work/jobs/timeline.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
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
      {theirChanges && <TheirChanges changes={theirChanges} />}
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

function TheirChanges({ changes }: { changes: FieldChange[] }) {
  const { t } = useTranslation();
  const alert = useRef<HTMLDivElement>(null);
  // On a phone, Save is pressed far below this.
  useEffect(() => {
    alert.current?.scrollIntoView({ block: 'center' });
  }, [changes]);

  return (
    <Alert ref={alert} color="yellow" p="sm" icon={<IconUsers />} title={t('jobs.form.stale')}>
      <ChangeList changes={changes} />
      <Text mt={4}>{t('jobs.form.staleHint')}</Text>
    </Alert>
  );
}
