import { Text, Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { gapInput } from '#shared/schemas/money/invoices.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';

export function SkipNumbersDialog({ next, onClose }: { next: number; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: gapInput,
    initialValues: { through: String(next), note: '' },
    send: (body, request) => api.post('/api/books/gaps', { body, ...request }),
    refresh: ['books'],
    success: { title: t('invoices.skip.done') },
    failure: t('invoices.skip.failed'),
    onSuccess: onClose,
  });
  const count = Number(form.values.through) - next + 1;

  return (
    <FormDialog
      form={form}
      size="md"
      title={t('invoices.skip.title')}
      submitLabel={count > 0 ? t('invoices.skip.submit', { count }) : t('invoices.skip.title')}
      onClose={onClose}
    >
      <Text>{t('invoices.skip.hint')}</Text>
      <TextInput
        label={t('invoices.skip.through', { next })}
        inputMode="numeric"
        required
        data-autofocus
        {...form.getInputProps('through')}
      />
      <Textarea label={t('invoices.cancel.reason')} required {...form.getInputProps('note')} />
    </FormDialog>
  );
}
