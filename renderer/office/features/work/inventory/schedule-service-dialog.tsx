import { Alert, NativeSelect, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Deployment } from '#shared/schemas/work/inventory.ts';
import { jobInput } from '#shared/schemas/work/jobs/jobs.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useSizeNames } from '#office/features/records/prices/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { BoxSummary } from './box-summary.tsx';
import { useInventoryOutcome } from './use-inventory-outcome.ts';

export function ScheduleServiceDialog({ box, onClose }: { box: Deployment; onClose: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const sizes = useSizeNames();
  const { boxId, customerId, siteId, nextJob } = box;

  const form = useApiForm({
    schema: jobInput,
    initialValues: { scheduledDate: useToday(), dumpsterSize: box.size ?? '' },
    toBody: (values) => ({
      ...values,
      type: 'pickup',
      status: 'scheduled',
      customerId,
      siteId,
      serviceAddress: box.address,
      boxId,
      notes: t('common.pickupNote', { date: format.day(box.deployedDate) }),
      monetaryAmount: 0,
      paymentMethod: 'bill-account',
    }),
    send: (body, request) => api.post('/api/jobs', { body, ...request }),
    ...useInventoryOutcome(onClose, t('inventory.service.scheduled')),
  });

  return (
    <FormDialog
      form={form}
      size="sm"
      title={t('inventory.service.title')}
      submitLabel={t('inventory.service.submit')}
      onClose={onClose}
    >
      <BoxSummary box={box} />
      {nextJob && (
        <Alert color="orange" p="xs">
          {t('inventory.service.alreadyBooked', {
            id: nextJob.id,
            type: t(`common.jobTypes.${nextJob.type}`),
            date: format.day(nextJob.scheduledDate),
          })}
        </Alert>
      )}
      <TextInput
        type="date"
        label={t('inventory.service.date')}
        required
        data-autofocus
        {...form.getInputProps('scheduledDate')}
      />
      {!box.size && (
        <NativeSelect
          label={t('inventory.size')}
          required
          data={['', ...sizes]}
          {...form.getInputProps('dumpsterSize')}
        />
      )}
    </FormDialog>
  );
}
