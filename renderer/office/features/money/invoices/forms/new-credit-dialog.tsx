import { NativeSelect, SegmentedControl, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { creditInput, type ListedInvoice } from '#shared/schemas/money/invoices.ts';
import { creditKinds } from '#shared/values/book-kinds.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { useEntryName } from '#office/features/money/books/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useInvoiceChoices } from '../use-invoice-choices.ts';
import { CustomerField } from './customer-field.tsx';

type NewCreditDialogProps = {
  customerId?: number;
  /** When opened from an invoice, which leaves nothing to choose. */
  against?: { invoice: ListedInvoice; kind: 'credit' | 'write-off' };
  onClose: () => void;
  onIssued: (id: number) => void;
};

export default function NewCreditDialog({ customerId, against, onClose, onIssued }: NewCreditDialogProps) {
  const { t } = useTranslation();
  const nameOf = useEntryName();
  const firstKind = creditKinds.find((each) => each === against?.kind) ?? 'credit';
  const form = useApiForm({
    schema: creditInput,
    initialValues: {
      customerId: String(customerId ?? ''),
      kind: firstKind,
      invoiceId: String(against?.invoice.id ?? ''),
      amount: against?.kind === 'write-off' ? against.invoice.balance : '',
      reason: '',
      date: '',
    },
    validate: (values) => ({ customerId: !values.customerId && t('validation.required') }),
    send: (body, request) => api.post('/api/credits', { body, ...request }),
    refresh: ['books'],
    success: (note) => ({ title: t('invoices.credit.done', { name: nameOf(note) }) }),
    failure: t('invoices.credit.failed'),
    onSuccess: ({ id }) => onIssued(id),
  });
  const { kind, invoiceId } = form.values;
  const chosenId = against ? undefined : Number(form.values.customerId);
  const invoices = useInvoiceChoices(chosenId, kind === 'credit' ? undefined : 'open') ?? [];
  const noInvoice = t(kind === 'write-off' ? 'invoices.credit.oldest' : 'invoices.credit.noInvoice');

  return (
    <FormDialog
      form={form}
      size="md"
      title={against ? t(`invoices.credit.titles.${against.kind}`, against.invoice) : t('invoices.credit.new')}
      submitLabel={t(`invoices.credit.submit.${kind}`)}
      onClose={onClose}
    >
      {!against && (
        <>
          <CustomerField
            givenId={customerId}
            error={form.errors.customerId}
            onChange={(id) => form.setValues({ customerId: id, invoiceId: '' })}
          />
          <SegmentedControl
            aria-label={t('invoices.credit.kind')}
            data={creditKinds.map((value) => ({ value, label: t(`invoices.credit.kinds.${value}`) }))}
            value={kind}
            onChange={(chosen) => form.setValues({ kind: chosen, invoiceId: '' })}
          />
        </>
      )}
      <Text c="dimmed">{t(`invoices.credit.hints.${kind === 'credit' && invoiceId ? 'onInvoice' : kind}`)}</Text>
      {against ? (
        <Text fw={600}>
          {t('invoices.credit.standing', {
            total: formatAmount(against.invoice.total),
            balance: formatAmount(against.invoice.balance),
          })}
        </Text>
      ) : (
        <NativeSelect
          label={t('books.kinds.invoice')}
          data={[{ value: '', label: noInvoice }, ...invoices.map(({ option }) => option)]}
          {...form.getInputProps('invoiceId')}
        />
      )}
      <SimpleGrid cols={2} spacing="sm">
        <MoneyInput
          label={t('invoices.fields.amount')}
          required
          data-autofocus={customerId ? true : undefined}
          {...form.getInputProps('amount')}
        />
        <TextInput
          type="date"
          max="2099-12-31"
          label={t('invoices.fields.date')}
          description={t('invoices.cancel.dateHint')}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          {...form.getInputProps('date')}
        />
      </SimpleGrid>
      <TextInput
        label={t('invoices.cancel.reason')}
        description={t('invoices.credit.reasonHint')}
        required
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}
