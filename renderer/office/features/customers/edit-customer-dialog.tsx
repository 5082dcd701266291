import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { Dialog } from '#office/components/dialog.tsx';
import { FormDialog } from '#office/components/form-dialog.tsx';
import { QueryState } from '#office/components/query-state.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { customerChanges, type Customer, type Site } from '#shared/schemas/customers.ts';
import { CustomerFields } from './customer-fields.tsx';
import { customerValues, missingFieldsToast, toCustomerChanges } from './customer-values.ts';
import { useSites } from './queries.ts';

type EditCustomerProps = { customer: Customer; onClose: () => void };

export function EditCustomerDialog({ customer, onClose }: EditCustomerProps) {
  const { t } = useTranslation();
  const sites = useSites(customer.id);
  // The form takes its first values once, so it waits for sites fresher than the cache's.
  const freshSites = sites.isFetchedAfterMount ? sites.data : undefined;
  if (freshSites) return <EditCustomerForm customer={customer} sites={freshSites} onClose={onClose} />;

  return (
    sites.isError && (
      <Dialog title={t('customers.edit')} onClose={onClose}>
        <QueryState query={sites}>{() => null}</QueryState>
      </Dialog>
    )
  );
}

function EditCustomerForm({ customer, sites, onClose }: EditCustomerProps & { sites: Site[] }) {
  const { t } = useTranslation();
  const [initialValues] = useState(() => customerValues(customer, sites));
  const form = useApiForm({
    schema: customerChanges,
    initialValues,
    toBody: (values) => toCustomerChanges(initialValues, values),
    send: (body, request) => api.put(`/api/customers/${customer.id}`, body, request),
    invalid: (problems) => missingFieldsToast(problems, t),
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
      <CustomerFields form={form} />
    </FormDialog>
  );
}
