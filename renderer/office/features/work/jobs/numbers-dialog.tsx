import { useTranslation } from 'react-i18next';
import { numberFieldsOf, type NumberField } from '#shared/rules/work/job-containers.ts';
import { jobContainersInput } from '#shared/schemas/work/containers.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { changedValues, useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { BoxNumberInput } from './box-number-input.tsx';

/** `expected` is filled in as the box taken. */
type Props = { job: Job; focus?: NumberField; expected?: string; onClose: () => void };

/** Numbers are no money, so this also corrects a job that is billed. */
export function NumbersDialog({ job, focus, expected, onClose }: Props) {
  const { t } = useTranslation();
  const fields = numberFieldsOf(job);
  const numbers = { containerLeft: job.containerLeft ?? null, containerTaken: job.containerTaken ?? null };
  const form = useApiForm({
    schema: jobContainersInput,
    ...editing(numbers, (seen) => ({
      containerLeft: seen.containerLeft ?? '',
      containerTaken: seen.containerTaken ?? '',
    })),
    ...(expected && { initialValues: { containerLeft: '', containerTaken: expected } }),
    toBody: (values, saved) => (expected ? values : changedValues(saved, values)),
    send: (body, request) => api.put('/api/jobs/:id', { params: { id: job.id }, body, ...request }),
    refresh: ['jobs'],
    success: { title: t('containers.job.saved') },
    failure: t('common.error'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      size="sm"
      title={t('containers.job.dialogTitle', { id: job.id })}
      submitLabel={t('common.save')}
      onClose={onClose}
    >
      {fields.map((field) => (
        <BoxNumberInput
          key={field}
          type={job.type}
          field={field}
          data-autofocus={field === (focus ?? fields[0]) || undefined}
          {...form.getInputProps(field)}
        />
      ))}
    </FormDialog>
  );
}
