import { NativeSelect, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { needsReference, referenceFields } from '#shared/schemas/money/billing/billing.ts';
import { billingMethods } from '#shared/values/job-kinds.ts';
import { api } from '#common/api.ts';
import { useBooks } from '#office/features/money/books/index.ts';
import { bindBilling, type BillingForm } from './billing-values.ts';
import { BooksOutcome, type BilledSum } from './books-outcome.tsx';
import { DocumentPicker } from './document-picker.tsx';

const LATEST_JOBS = 20;

type BillingFieldsProps = { form: BillingForm; customerId: number | null; bills: BilledSum[]; asksForPo: boolean };

export function BillingFields({ form, customerId, bills, asksForPo }: BillingFieldsProps) {
  const { t } = useTranslation();
  const { values, errors, setValues } = form;
  const method = values.billingMethod;
  const lastInvoice = useLastInvoiceNumber();
  const hasAccount = useBooks().isEnabled && customerId !== null;
  const methods = billingMethods.filter((each) => hasAccount || each !== 'account');

  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        <NativeSelect
          label={t('billing.fields.billingMethod')}
          required
          data-autofocus
          data={[
            { value: '', label: t('billing.dialog.chooseMethod') },
            ...methods.map((value) => ({ value, label: t(`common.billingMethods.${value}`) })),
          ]}
          {...bindBilling(form, 'billingMethod')}
        />
        {needsReference(method) && (
          <TextInput
            label={t(`billing.references.${method}.label`)}
            required
            autoComplete="off"
            placeholder={
              method === 'invoice' && lastInvoice ? t('billing.dialog.lastInvoice', { number: lastInvoice }) : undefined
            }
            {...bindBilling(form, referenceFields[method])}
          />
        )}
        {(asksForPo || values.poNumber !== '') && (
          <TextInput label={t('billing.fields.poNumber')} autoComplete="off" {...bindBilling(form, 'poNumber')} />
        )}
      </SimpleGrid>
      {hasAccount && <BooksOutcome form={form} customerId={customerId} bills={bills} />}
      {method === 'invoice' && <InvoiceUses typed={values.invoiceNumber} customerId={customerId} />}
      <Textarea label={t('billing.dialog.notes')} autosize minRows={1} {...bindBilling(form, 'notes')} />
      <DocumentPicker
        files={values.reconciliationFile}
        error={errors.reconciliationFile}
        onChange={(reconciliationFile) => setValues({ reconciliationFile })}
      />
    </>
  );
}

/** Among the latest reconciled jobs, so that the clerk need not look it up to carry on the numbering. */
function useLastInvoiceNumber() {
  return useQuery({
    queryKey: ['billing', 'last-invoice'],
    queryFn: ({ signal }) => api.get('/api/jobs/reconciled', { query: { limit: LATEST_JOBS }, signal }),
    select: (jobs) => jobs.find((job) => job.invoiceNumber)?.invoiceNumber,
  }).data;
}

const TYPING_PAUSE_MS = 250;

/** Says whose jobs are on the number already, so that a slip of the finger does not join two bills. */
function InvoiceUses({ typed, customerId }: { typed: string; customerId: number | null }) {
  const { t } = useTranslation();
  const [invoiceNumber] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  const { data: uses = [] } = useQuery({
    queryKey: ['billing', 'invoice-uses', invoiceNumber],
    queryFn: ({ signal }) => api.get('/api/invoice-uses', { query: { invoiceNumber }, signal }),
    enabled: invoiceNumber !== '',
  });
  const use = uses.find((each) => each.customerId !== customerId) ?? uses[0];
  if (!use) return null;

  const isTaken = use.customerId !== customerId;
  return (
    <Text role="status" size="xs" c={isTaken || use.isExported ? 'red' : 'dimmed'}>
      {isTaken
        ? t('billing.dialog.invoiceTaken', { customer: use.customerName ?? t('billing.noCustomer') })
        : t('billing.dialog.invoiceJoins', { count: use.jobs })}{' '}
      {use.isExported && t('billing.dialog.invoiceExported')}
    </Text>
  );
}
