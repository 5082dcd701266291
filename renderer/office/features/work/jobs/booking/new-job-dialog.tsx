import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { jobInput } from '#shared/schemas/work/jobs/jobs.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { missingFieldsToast, useApiForm } from '#office/lib/use-api-form.ts';
import { useToday } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { LastOrder, LikelyDuplicateJobs, PastDayWarning } from './booking-hints.tsx';
import { jobProblems } from './job-problems.ts';
import { agreedPrice, blankValues, bodyOf, type JobValues } from './job-values.ts';
import { PlaceFields } from './place-fields.tsx';
import { RecurrenceFields } from './recurrence-fields.tsx';
import { TermsFields } from './terms-fields.tsx';
import { useBoxThere } from './use-box-there.ts';
import { WorkFields } from './work-fields.tsx';

type NewJobDialogProps = { initial?: Partial<JobValues>; onCreated?: (job: Job) => void; onClose: () => void };

export function NewJobDialog({ initial, onCreated, onClose }: NewJobDialogProps) {
  const { t } = useTranslation();
  const openJob = useOpenJob();
  const today = useToday();
  const [initialValues] = useState({ ...blankValues(today), ...initial });
  const isFilledIn = initialValues.serviceAddress !== '';

  const form = useApiForm({
    schema: jobInput,
    initialValues,
    // With no price at all, the server takes the price book's: the one that the field shows.
    toBody: (values) => {
      const { scope: _scope, movedBy: _movedBy, ...booking } = bodyOf(values);
      return { ...booking, jobPrice: agreedPrice(values) };
    },
    validate: (values) => jobProblems(values, t),
    invalid: missingFieldsToast,
    send: (body, request) => api.post('/api/jobs', { body, ...request }),
    refresh: ['customers'],
    success: ({ id }) => ({
      title: t('jobs.form.created'),
      message: t('jobs.form.createdMessage'),
      action: { label: t('jobs.numbered', { id }), onClick: () => openJob(id) },
    }),
    failure: t('jobs.form.createFailed'),
    onSuccess: (job) => {
      onClose();
      onCreated?.(job);
    },
  });
  const box = useBoxThere(form);

  return (
    <FormDialog
      form={form}
      size={960}
      title={t('jobs.form.createTitle')}
      submitLabel={t('jobs.form.create')}
      onClose={onClose}
    >
      <PlaceFields form={form} hasFocus={!isFilledIn} />
      {!isFilledIn && <LastOrder form={form} />}
      <WorkFields form={form} box={box} hasFocus={isFilledIn} />
      <PastDayWarning form={form} />
      <LikelyDuplicateJobs form={form} />
      <TermsFields form={form} size={box.dumpsterSize} />
      <RecurrenceFields form={form} />
    </FormDialog>
  );
}
