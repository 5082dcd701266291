import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { bookedLines } from '#shared/rules/money/billing.ts';
import type { Collection } from '#shared/schemas/dispatch/conflicts.ts';
import { collectionInput } from '#shared/schemas/dispatch/field-work.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { formatCents, totalCents } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';

type Props = { job: Job; wrong: Collection | undefined; onClose: () => void };

export function CollectionDialog({ job, wrong, onClose }: Props) {
  const { t } = useTranslation();
  const lines = job.status === 'completed' ? bookedLines(job) : [];
  const form = useApiForm({
    schema: collectionInput,
    initialValues: { amount: wrong?.amount ?? job.collectedAmount ?? '' },
    send: ({ amount }, request) =>
      api.post('/api/jobs/:id/collections', {
        params: { id: job.id },
        body: { amount, replacesId: wrong?.id },
        ...request,
      }),
    refresh: ['jobs'],
    success: { title: t('conflicts.collections.saved') },
    failure: t('common.error'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      size="sm"
      title={t('conflicts.collections.title')}
      submitLabel={t('common.save')}
      onClose={onClose}
    >
      <MoneyInput
        data-autofocus
        label={t('driver.work.collected')}
        description={t('conflicts.collections.hint')}
        {...form.getInputProps('amount')}
      />
      {lines.length > 1 && (
        <Text size="sm">{t('conflicts.collections.due', { amount: formatCents(totalCents(lines)) })}</Text>
      )}
    </FormDialog>
  );
}
