import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { customerInput, type Customer } from '#shared/schemas/records/customers.ts';
import { formatPhone, looksLikePhone } from '#shared/values/phone.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { missingFieldsToast } from '#office/lib/missing-fields.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { CustomerFields } from './customer-fields.tsx';
import { customerValues, toCustomerInput } from './customer-values.ts';
import { LikelyDuplicates } from './likely-duplicates.tsx';

type NewCustomerDialogProps = {
  /** What was searched for in vain. It fills in the name, or the phone when it is a number. */
  typed?: string;
  onCreated?: (customer: Customer) => void;
  /** The user took a likely duplicate instead. */
  onExisting: (customer: Customer) => void;
  /** Called whichever way the dialog ends. */
  onClose: () => void;
};

export function NewCustomerDialog({ typed = '', onCreated, onExisting, onClose }: NewCustomerDialogProps) {
  const { t } = useTranslation();
  const [initialValues] = useState(() =>
    customerValues(looksLikePhone(typed) ? { phone: formatPhone(typed) } : { name: typed }, []),
  );
  const form = useApiForm({
    schema: customerInput,
    initialValues,
    toBody: toCustomerInput,
    send: (body, request) => api.post('/api/customers', { body, ...request }),
    invalid: missingFieldsToast,
    refresh: ['customers'],
    success: { title: t('customers.created') },
    failure: t('customers.createFailed'),
    onSuccess: (customer) => {
      onCreated?.(customer);
      onClose();
    },
  });

  function takeExisting(customer: Customer) {
    onClose();
    onExisting(customer);
  }

  return (
    <FormDialog form={form} size="xl" title={t('customers.add')} submitLabel={t('customers.create')} onClose={onClose}>
      <CustomerFields form={form}>
        <LikelyDuplicates typed={form.values} onChoose={takeExisting} />
      </CustomerFields>
    </FormDialog>
  );
}
