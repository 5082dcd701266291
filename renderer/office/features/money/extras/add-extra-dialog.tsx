import { Alert, FileInput, Group, TextInput } from '@mantine/core';
import { IconPhoto } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { bookedExtra } from '#shared/schemas/work/jobs/jobs.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { FeeSelect, useFeesToAdd } from './fee-select.tsx';

export function AddExtraDialog({ job, onClose }: { job: Job; onClose: () => void }) {
  const { t } = useTranslation();
  const [onlyFee, ...others] = useFeesToAdd();
  const form = useApiForm({
    schema: bookedExtra,
    initialValues: {
      feeId: onlyFee && others.length === 0 ? String(onlyFee.id) : '',
      quantity: '1',
      photo: null as File | null,
    },
    validate: ({ feeId }) => (feeId ? {} : { feeId: t('validation.required') }),
    send: ({ photo, ...body }, { idempotencyKey }) =>
      api.post('/api/jobs/:id/extras', { params: { id: job.id }, body, files: { photo: photo ?? [] }, idempotencyKey }),
    refresh: ['jobs'],
    failure: t('extras.addFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      title={t('extras.addTo', { id: job.id })}
      submitLabel={t('extras.add')}
      size="md"
      onClose={onClose}
    >
      {job.isLocked && <Alert color="yellow">{t('extras.willWait')}</Alert>}
      <Group gap="sm" align="flex-start" wrap="nowrap">
        <FeeSelect flex={1} data-autofocus {...form.getInputProps('feeId')} />
        <TextInput
          label={t('extras.quantity')}
          required
          inputMode="numeric"
          w={110}
          {...form.getInputProps('quantity')}
        />
      </Group>
      <FileInput
        label={t('extras.photo')}
        placeholder={t('extras.choosePhoto')}
        accept="image/*"
        leftSection={<IconPhoto size={16} />}
        {...form.getInputProps('photo')}
      />
    </FormDialog>
  );
}
