import { Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { tonsAsLbs } from '#shared/schemas/fields.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { TicketPhoto } from '#office/features/work/photos/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';

const weightInput = z.object({ weight: tonsAsLbs });

export function WeightDialog({ job, onClose }: { job: Job; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: weightInput,
    ...editing({ weight: job.weight }, ({ weight }) => ({ weight: String(weight ?? '') })),
    send: (body, { seen }) => api.put('/api/jobs/:id', { params: { id: job.id }, body, seen }),
    refresh: ['jobs'],
    success: { title: t('dumpCosts.tonnageUpdated') },
    failure: t('dumpCosts.updateFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      title={t('moneyLeft.weightOf', { id: job.id })}
      submitLabel={t('common.save')}
      size="md"
      onClose={onClose}
    >
      <Text>{[job.customerName, job.serviceAddress].filter(Boolean).join(' · ')}</Text>
      <TicketPhoto job={job} />
      <TextInput
        label={t('billing.ticket.weight')}
        required
        data-autofocus
        inputMode="decimal"
        autoComplete="off"
        {...form.getInputProps('weight')}
      />
    </FormDialog>
  );
}
