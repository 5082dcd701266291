import { Checkbox } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { siteInput, type Site } from '#shared/schemas/records/customers.ts';
import { isBlank } from '#shared/values/blank.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { changedValues, useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { siteValues } from './customer-values.ts';
import { SiteFields } from './site-fields.tsx';

type SiteDialogProps = { customerId: number; site: Site | null; onClose: () => void };

/** Edits `site`, or adds one. Adding an address that the customer already has turns into an edit of that site. */
export function SiteDialog({ customerId: id, site, onClose }: SiteDialogProps) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: siteInput.partial(),
    ...editing(site, siteValues),
    toBody: (values, saved) => changedValues(saved, values),
    validate: ({ address }) => ({ address: isBlank(address) && t('validation.required') }),
    send: (body, request, values) =>
      request.seen
        ? api.put('/api/customers/:id/sites/:siteId', { params: { id, siteId: request.seen.id }, body, ...request })
        : api.post('/api/customers/:id/sites', { params: { id }, body: values, ...request }),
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
      <SiteFields field={form.getInputProps} isAlone />
      <Checkbox label={t('customers.sites.isDefault')} {...form.getInputProps('isDefault', { type: 'checkbox' })} />
    </FormDialog>
  );
}
