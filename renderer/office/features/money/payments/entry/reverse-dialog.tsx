import { Radio, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Entry } from '#shared/schemas/money/books.ts';
import { reversalInput } from '#shared/schemas/money/payments.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';

const causes = ['bounced', 'mistake'] as const;

export function ReverseDialog({ payment, onClose }: { payment: Entry; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: reversalInput,
    initialValues: { cause: payment.method === 'cash' ? 'mistake' : 'bounced', fee: '', date: '', reason: '' },
    toBody({ cause, fee, date, reason }) {
      const bounced = cause === 'bounced';
      const usualReason = t(bounced ? 'payments.reverse.bounced' : 'payments.reverse.mistake');
      return { bounced, fee: bounced ? fee : '', date, reason: reason.trim() || usualReason };
    },
    send: (body, request) => api.post('/api/payments/:id/reverse', { params: { id: payment.id }, body, ...request }),
    refresh: ['jobs'],
    success: { title: t('books.kinds.reversal') },
    failure: t('payments.reverse.failed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      size="md"
      title={t('payments.reverse.title')}
      submitLabel={t('payments.reverse.title')}
      onClose={onClose}
    >
      <Text>{t('payments.reverse.effect', { amount: formatAmount(payment.amount), name: payment.customerName })}</Text>
      <Radio.Group label={t('payments.reverse.why')} {...form.getInputProps('cause')}>
        <Stack gap={6} mt={4}>
          {causes.map((cause) => (
            <Radio
              key={cause}
              value={cause}
              label={t(`payments.reverse.${cause}`)}
              data-autofocus={cause === form.values.cause || undefined}
            />
          ))}
        </Stack>
      </Radio.Group>
      <SimpleGrid cols={2} spacing="sm">
        <TextInput
          type="date"
          max="2099-12-31"
          label={t('payments.fields.date')}
          description={t('payments.reverse.dateHint')}
          {...form.getInputProps('date')}
        />
        {form.values.cause === 'bounced' && (
          <MoneyInput
            label={t('payments.reverse.fee')}
            description={t('payments.reverse.feeHint')}
            {...form.getInputProps('fee')}
          />
        )}
      </SimpleGrid>
      <TextInput label={t('payments.fields.note')} {...form.getInputProps('reason')} />
    </FormDialog>
  );
}
