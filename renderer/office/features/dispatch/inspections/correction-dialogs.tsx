import { NativeSelect, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  refilingInput,
  withdrawalInput,
  type Decision,
  type Inspection,
} from '#shared/schemas/dispatch/inspections.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useTrucks } from '#office/features/records/trucks/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';

type Props = { report: Inspection; onClose: () => void };

export function WithdrawDialog({ report: { id }, decision, onClose }: Props & { decision: Decision }) {
  const { t } = useTranslation();
  const form = useApiForm({
    initialValues: { decisionId: decision.id, note: '' },
    schema: withdrawalInput,
    send: (body, request) =>
      api.post('/api/inspections/:id/withdraw-certification', { params: { id }, body, ...request }),
    refresh: ['trucks'],
    failure: t('inspections.withdraw.failed'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('inspections.withdraw.title', { part: t(`driverInspection.parts.${decision.part ?? 'other'}`) })}
      size="md"
      form={form}
      submitLabel={t('inspections.withdraw.button')}
      onClose={onClose}
    >
      <Text>{t('inspections.withdraw.hint')}</Text>
      <TextInput label={t('inspections.reason')} withAsterisk data-autofocus {...form.getInputProps('note')} />
    </FormDialog>
  );
}

export function MoveDialog({ report: { id, truckId }, onClose }: Props) {
  const { t } = useTranslation();
  const others = useTrucks().filter((truck) => truck.id !== truckId);
  const form = useApiForm({
    initialValues: { truckId: '', note: '' },
    schema: refilingInput,
    validate: (values) => ({ truckId: values.truckId ? null : t('validation.required') }),
    send: (body, request) => api.post('/api/inspections/:id/move', { params: { id }, body, ...request }),
    refresh: ['trucks'],
    failure: t('inspections.move.failed'),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('inspections.move.title')}
      size="md"
      form={form}
      submitLabel={t('inspections.move.submit')}
      onClose={onClose}
    >
      <Text>{t('inspections.move.hint')}</Text>
      <NativeSelect
        label={t('driverInspection.form.truck')}
        withAsterisk
        data-autofocus
        data={[{ value: '', label: '' }, ...others.map((truck) => ({ value: String(truck.id), label: truck.number }))]}
        {...form.getInputProps('truckId')}
      />
      <TextInput label={t('inspections.reason')} withAsterisk {...form.getInputProps('note')} />
    </FormDialog>
  );
}
