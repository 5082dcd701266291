import { Checkbox, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { siteInput, type Site } from '#shared/schemas/records/customers.ts';
import { isBlank } from '#shared/values/blank.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useCan } from '#office/lib/session.ts';
import { changedValues, useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { siteValues } from './customer-values.ts';
import { useSiteFacts } from './site-facts.ts';
import { SiteFields } from './site-fields.tsx';
import { SiteTaxFields, taxChoiceOf, taxIdsOf } from './site-tax-fields.tsx';

const valuesOf = (site: Site | null) => ({
  ...siteValues(site),
  poNumber: site?.poNumber ?? '',
  taxIds: taxChoiceOf(site?.taxIds ?? null),
});

function bodyOf<Values extends { taxIds?: string }>({ taxIds, ...values }: Values) {
  return { ...values, taxIds: taxIds === undefined ? undefined : taxIdsOf(taxIds) };
}

type SiteDialogProps = { customerId: number; site: Site | null; onClose: () => void };

/** Edits `site`, or adds one. Adding an address that the customer already has turns into an edit of that site. */
export function SiteDialog({ customerId: id, site, onClose }: SiteDialogProps) {
  const { t } = useTranslation();
  const can = useCan();
  const factsOf = useSiteFacts();
  const taxText = (choice: string) =>
    factsOf({ poNumber: null, taxIds: taxIdsOf(choice) }).tax ?? t('customers.sites.taxByZip');
  const form = useApiForm({
    schema: siteInput.partial(),
    ...editing(site, valuesOf, (field, value) => (field === 'taxIds' ? taxText(value) : value)),
    toBody: (values, saved) => bodyOf(changedValues(saved, values)),
    validate: ({ address }) => ({ address: isBlank(address) && t('validation.required') }),
    send: (body, request, values) =>
      request.seen
        ? api.put('/api/customers/:id/sites/:siteId', { params: { id, siteId: request.seen.id }, body, ...request })
        : api.post('/api/customers/:id/sites', { params: { id }, body: bodyOf(values), ...request }),
    refresh: ['customers'],
    success: { title: t('customers.sites.saved') },
    failure: t('customers.sites.saveFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      title={t(site ? 'customers.sites.edit' : 'customers.sites.add')}
      submitLabel={t('common.save')}
      onClose={onClose}
    >
      {can('dispatch.write') ? (
        <>
          <SiteFields field={form.getInputProps} isAlone />
          <Checkbox label={t('customers.sites.isDefault')} {...form.getInputProps('isDefault', { type: 'checkbox' })} />
        </>
      ) : (
        <Text fw={600}>{form.values.address}</Text>
      )}
      <TextInput
        label={t('customers.sites.poNumber')}
        description={t('customers.sites.poHint')}
        autoComplete="off"
        data-autofocus={!can('dispatch.write') || undefined}
        {...form.getInputProps('poNumber')}
      />
      {can('billing.manage') && <SiteTaxFields {...form.getInputProps('taxIds')} />}
    </FormDialog>
  );
}
