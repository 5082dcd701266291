import { Group, Radio, SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { payAdjustmentInput, type DriverPay } from '#shared/schemas/money/driver-pay.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useToday } from '#office/lib/use-format.ts';
import { DriverSelect } from './driver-select.tsx';

type AdjustmentDialogProps = { pay: DriverPay; lastDay: string; onClose: () => void };

export function AdjustmentDialog({ pay, lastDay, onClose }: AdjustmentDialogProps) {
  const { t } = useTranslation();
  const today = useToday();
  const form = useApiForm({
    schema: payAdjustmentInput,
    // Payroll is done after its period, and the adjustment is meant for the one on screen.
    initialValues: { driverId: '', kind: 'add', amount: '', reason: '', date: lastDay < today ? lastDay : today },
    validate: ({ driverId }) => (driverId ? {} : { driverId: t('validation.required') }),
    send: (body, request) => api.post('/api/driver-pay/adjustments', { body, ...request }),
    refresh: ['accounting'],
    success: ({ amount, reason }) => ({
      title: t('driverPay.adjust.added'),
      message: `${formatAmount(amount)}: ${reason}`,
    }),
    failure: t('driverPay.saveFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      size="md"
      title={t('driverPay.adjust.add')}
      submitLabel={t('common.save')}
      onClose={onClose}
    >
      <DriverSelect drivers={pay.drivers} {...form.getInputProps('driverId')} />
      <Radio.Group aria-label={t('driverPay.adjustment')} {...form.getInputProps('kind')}>
        <Group>
          <Radio value="add" label={t('driverPay.adjust.plus')} />
          <Radio value="deduct" label={t('driverPay.adjust.minus')} />
        </Group>
      </Radio.Group>
      <SimpleGrid cols={2}>
        <MoneyInput label={t('driverPay.columns.amount')} required {...form.getInputProps('amount')} />
        <TextInput type="date" max="2099-12-31" label={t('driverPay.columns.date')} {...form.getInputProps('date')} />
      </SimpleGrid>
      <TextInput
        label={t('driverPay.adjust.reason')}
        description={t('driverPay.adjust.reasonHint')}
        required
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}
