import { useTranslation } from 'react-i18next';
import { accountInput, type Customer } from '#shared/schemas/records/customers.ts';
import type { BodyOf } from '#common/api-types.ts';
import { api } from '#common/api.ts';
import { changedValues, useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';

type Changes = BodyOf<'put', '/api/customers/:id'>;

type Options<Values> = {
  valuesOf: (customer: Customer) => Values;
  valueText?: Parameters<typeof editing>[2];
  onSuccess: () => void;
};

/** A form for some fields of a customer's account. It sends only those that were changed. */
export function useAccountForm<Values extends Changes>(
  customer: Customer,
  { valuesOf, valueText, onSuccess }: Options<Values>,
) {
  const { t } = useTranslation();
  return useApiForm({
    schema: accountInput,
    ...editing(customer, valuesOf, valueText),
    toBody: (values, saved) => changedValues(saved, values),
    send: (body: Changes, request) => api.put('/api/customers/:id', { params: { id: customer.id }, body, ...request }),
    refresh: ['customers'],
    success: { title: t('customers.updated') },
    failure: t('customers.updateFailed'),
    onSuccess,
  });
}
