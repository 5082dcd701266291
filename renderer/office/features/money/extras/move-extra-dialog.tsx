import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { lateExtraChoices, type LateExtraRecord } from '#shared/schemas/money/extras.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { extraName } from './extra-words.ts';
import { FeeSelect } from './fee-select.tsx';
import { JobSelect } from './job-select.tsx';

export function MoveExtraDialog({ late, onClose }: { late: LateExtraRecord; onClose: () => void }) {
  const { t } = useTranslation();
  const needsFee = late.feeId === null;
  const form = useApiForm({
    schema: lateExtraChoices,
    initialValues: {
      jobId: late.cause === 'unknown-fee' && !late.job?.isLocked ? String(late.job?.id) : '',
      feeId: '',
    },
    validate: ({ jobId, feeId }) => ({
      jobId: !jobId && t('validation.required'),
      feeId: needsFee && !feeId && t('validation.required'),
    }),
    send: (body, { idempotencyKey }) =>
      api.post('/api/late-extras/:id/accept', {
        params: { id: late.id },
        body,
        seen: { quantity: late.quantity },
        idempotencyKey,
      }),
    refresh: ['jobs'],
    success: ({ id }) => ({ title: t('extras.late.moved', { id }) }),
    failure: t('extras.addFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog form={form} title={extraName(late)} submitLabel={t('extras.late.addToJob')} size="md" onClose={onClose}>
      <Text>{t('extras.late.moveHint')}</Text>
      <JobSelect customerId={late.job?.customerId} {...form.getInputProps('jobId')} />
      {needsFee && <FeeSelect {...form.getInputProps('feeId')} />}
    </FormDialog>
  );
}
