import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { jobInput } from '#shared/schemas/work/jobs/jobs.ts';
import { api } from '#common/api.ts';
import { Slot } from '#office/components/pages/slot.tsx';
import { missingFieldsToast, useApiForm } from '#office/lib/use-api-form.ts';
import { useToday } from '#office/lib/use-format.ts';
import { useOpenJob } from '#office/lib/use-job.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import { AccountNotices } from './account-fields.tsx';
import { LastOrder, LikelyDuplicateJobs, PastDayWarning } from './booking-hints.tsx';
import { jobProblems, newJobProblems } from './job-problems.ts';
import { blankValues, newJobBody, prepaymentBody, type JobForm, type JobValues } from './job-values.ts';
import { PlaceFields } from './place-fields.tsx';
import { QuotedDialog } from './quoted-dialog.tsx';
import { RecurrenceFields } from './recurrence-fields.tsx';
import { TermsFields } from './terms-fields.tsx';
import { useAccount } from './use-account.ts';
import { useBoxThere } from './use-box-there.ts';
import { useQuote } from './use-quote.ts';
import { WorkFields } from './work-fields.tsx';

type NewJobDialogProps = { initial?: Partial<JobValues>; onCreated?: (job: Job) => void; onClose: () => void };

export function NewJobDialog({ initial, onCreated, onClose }: NewJobDialogProps) {
  const { t } = useTranslation();
  const openJob = useOpenJob();
  const changeParams = useChangeParams();
  const today = useToday();
  const [initialValues] = useState({ ...blankValues(today), ...initial });
  const isFilledIn = initialValues.serviceAddress !== '';

  const form: JobForm = useApiForm({
    schema: jobInput,
    initialValues,
    toBody: (values) => ({ ...newJobBody(values), prepayment: prepaymentBody(values, total) }),
    validate: (values) => ({ ...jobProblems(values, account, t), ...newJobProblems(values, account, t) }),
    invalid: missingFieldsToast,
    send: (body, request) => api.post('/api/jobs', { body: { ...body, quotedTotal: quote.quotedTotal }, ...request }),
    onError: (error) => quote.takeRefusal(error),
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
      if (job.prepaid) changeParams({ prepaid: String(job.id) }, { replace: true });
    },
  });
  const box = useBoxThere(form);
  const quote = useQuote(newJobBody(form.values));
  const account = useAccount(form.values, quote);
  const total = quote.isCurrent && quote.latest?.jobPrice ? quote.latest.total : undefined;

  return (
    <QuotedDialog
      form={form}
      quote={quote}
      title={t('jobs.form.createTitle')}
      submitLabel={t('jobs.form.create')}
      onClose={onClose}
    >
      <PlaceFields form={form} hasFocus={!isFilledIn} />
      <AccountNotices form={form} account={account} />
      {!initial?.type && <LastOrder form={form} />}
      <WorkFields form={form} box={box} material={account.material} hasFocus={isFilledIn} />
      <PastDayWarning form={form} />
      <LikelyDuplicateJobs form={form} />
      <TermsFields form={form} quote={quote} account={account} />
      <RecurrenceFields form={form} />
      <Slot
        name="booking.prepayment"
        typed={form.values.prepayment}
        total={total}
        paymentMethod={account.paymentMethod}
        errors={form.errors}
        onChange={(prepayment) => form.setFieldValue('prepayment', prepayment)}
      />
    </QuotedDialog>
  );
}
