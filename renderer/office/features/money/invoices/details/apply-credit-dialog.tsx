import { NativeSelect, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { CreditNote } from '#shared/schemas/money/invoices.ts';
import { formatAmount, fromAmount, toAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useInvoiceChoices } from '../use-invoice-choices.ts';

export function ApplyCreditDialog({ note, onClose }: { note: CreditNote; onClose: () => void }) {
  const { t } = useTranslation();
  const invoices = useInvoiceChoices(note.customerId, 'open');

  function allocationsFor(invoiceId: string) {
    if (!invoiceId) return undefined;
    // One that has been paid meanwhile is still named, so that the server refuses it.
    const owed = invoices?.find(({ option }) => option.value === invoiceId)?.balance ?? note.open;
    return [{ invoiceId, amount: toAmount(Math.min(fromAmount(owed), fromAmount(note.open))) }];
  }

  const form = useApiForm({
    initialValues: { invoiceId: '' },
    toBody: ({ invoiceId }) => ({ allocations: allocationsFor(invoiceId) }),
    send: (body, request) => api.post('/api/books/entries/:id/apply', { params: { id: note.id }, body, ...request }),
    refresh: ['books'],
    success: { title: t('invoices.apply.done') },
    failure: t('invoices.apply.failed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      size="md"
      title={t('invoices.apply.title')}
      submitLabel={t('invoices.apply.submit')}
      submitDisabled={!invoices?.length}
      onClose={onClose}
    >
      {invoices?.length === 0 ? (
        <Text>{t('invoices.apply.noneOpen')}</Text>
      ) : (
        <NativeSelect
          label={t('invoices.apply.to', { amount: formatAmount(note.open) })}
          data-autofocus
          data={[{ value: '', label: t('invoices.credit.oldest') }, ...(invoices ?? []).map(({ option }) => option)]}
          {...form.getInputProps('invoiceId')}
        />
      )}
    </FormDialog>
  );
}
