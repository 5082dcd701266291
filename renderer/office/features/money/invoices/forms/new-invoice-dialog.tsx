import { Alert, SimpleGrid, TextInput } from '@mantine/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { invoiceInput, type Item } from '#shared/schemas/money/invoices.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { CustomerField } from './customer-field.tsx';
import { InvoiceTotal } from './invoice-total.tsx';
import { blankLine, choose, type InvoiceValues } from './invoice-values.ts';
import { TypedLines } from './typed-lines.tsx';
import { WaitingCharges } from './waiting-charges.tsx';

type NewInvoiceDialogProps = {
  customerId?: number;
  /** To enter again an invoice that a restore lost. `summary` is what is known of it. */
  lost?: { number: number; date?: string; summary?: string };
  onClose: () => void;
  onIssued: (id: number) => void;
};

export default function NewInvoiceDialog({ customerId: givenId, lost, onClose, onIssued }: NewInvoiceDialogProps) {
  const { t } = useTranslation();
  const isPaused = useBooks().isIssuingPaused && !lost;
  const [customerId, setCustomerId] = useState(givenId);
  const waiting = useQuery({
    queryKey: ['books', 'waiting-charges', customerId],
    queryFn: customerId
      ? () => api.get('/api/customers/:id/waiting-charges', { params: { id: customerId } })
      : skipToken,
  });
  // If a reply is lost, its jobs may no longer wait. Trying again must still send the same request, to get that reply.
  const [unanswered, setUnanswered] = useState<{ typed: string; items: Item[] }>();
  const itemsFor = (values: InvoiceValues) =>
    unanswered?.typed === JSON.stringify(values) ? unanswered.items : (waiting.data ?? []);

  const initialValues: InvoiceValues = {
    customerId: String(givenId ?? ''),
    jobIds: lost ? [] : null,
    lines: [blankLine],
    poNumber: '',
    date: lost?.date ?? '',
    dueDate: '',
  };
  const form = useApiForm({
    schema: invoiceInput,
    initialValues,
    toBody: (values) => choose(values, itemsFor(values)).body,
    send(body, request, values) {
      setUnanswered({ typed: JSON.stringify(values), items: itemsFor(values) });
      return lost
        ? api.post('/api/books/lost-invoices', { body: { ...body, number: lost.number }, ...request })
        : api.post('/api/invoices', { body, ...request });
    },
    onError(error) {
      if (error instanceof ApiError && error.status !== 0) setUnanswered(undefined);
      return false;
    },
    refresh: ['books'],
    success: ({ number }) => ({ title: t('invoices.form.done', { number }) }),
    failure: t('invoices.form.failed'),
    onSuccess: ({ id }) => onIssued(id),
  });
  const items = itemsFor(form.values);
  const { body, takesAdjustments, isEmpty } = choose(form.values, items);

  function changeCustomer(id: string) {
    setCustomerId(Number(id) || undefined);
    const lines = form.values.lines.map((line) => ({ ...line, siteId: '' }));
    form.setValues({ customerId: id, jobIds: initialValues.jobIds, lines });
  }

  const dayInput = (field: 'date' | 'dueDate', label: string, hint: string) => (
    <TextInput
      type="date"
      max="2099-12-31"
      label={label}
      description={hint}
      inputWrapperOrder={['label', 'input', 'description', 'error']}
      {...form.getInputProps(field)}
    />
  );

  return (
    <FormDialog
      form={form}
      size="xl"
      title={lost ? t('invoices.restore.enter', { number: lost.number }) : t('invoices.form.title')}
      submitLabel={t('invoices.form.submit')}
      submitDisabled={isPaused || !waiting.data || isEmpty}
      onClose={onClose}
    >
      {isPaused && (
        <Alert color="yellow" title={t('invoices.frame.paused')}>
          {t('invoices.frame.pausedHint')}
        </Alert>
      )}
      {lost?.summary && <Alert>{lost.summary}</Alert>}
      <CustomerField givenId={givenId} error={form.errors.customerId} onChange={changeCustomer} />
      {customerId && (
        <>
          <QueryState query={waiting}>
            {() => (
              <WaitingCharges
                items={items}
                jobIds={body.jobIds}
                takesAdjustments={takesAdjustments}
                error={form.errors.jobIds}
                onChange={(jobIds) => form.setFieldValue('jobIds', jobIds)}
              />
            )}
          </QueryState>
          <TypedLines form={form} customerId={customerId} />
          <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="sm">
            {dayInput('date', t('invoices.fields.date'), t('invoices.cancel.dateHint'))}
            {dayInput('dueDate', t('invoices.fields.due'), t('invoices.form.dueHint'))}
            {body.lines.length > 0 && <TextInput label={t('invoices.form.po')} {...form.getInputProps('poNumber')} />}
          </SimpleGrid>
          <InvoiceTotal body={isEmpty ? undefined : body} />
        </>
      )}
    </FormDialog>
  );
}
