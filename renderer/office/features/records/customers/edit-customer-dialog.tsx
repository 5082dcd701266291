import { useTranslation } from 'react-i18next';
import { customerChanges, type Customer } from '#shared/schemas/records/customers.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { changedValues, missingFieldsToast, useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { CustomerFields } from './customer-fields.tsx';
import { customerValues } from './customer-values.ts';
import { SiteList } from './site-list.tsx';

type EditCustomerDialogProps = { customer: Customer; withSites?: boolean; onClose: () => void };

export function EditCustomerDialog({ customer, withSites, onClose }: EditCustomerDialogProps) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: customerChanges,
    ...editing(customer, customerValues),
    toBody: (values, saved) => changedValues(saved, values),
    send: (body, request) => api.put('/api/customers/:id', { params: { id: customer.id }, body, ...request }),
    invalid: missingFieldsToast,
    refresh: ['customers'],
    success: { title: t('customers.updated') },
    failure: t('customers.updateFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      size="xl"
      title={t('customers.edit')}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      <CustomerFields field={form.getInputProps} />
      {withSites && <SiteList customerId={customer.id} />}
    </FormDialog>
  );
}
