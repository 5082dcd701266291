import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { customerChanges, type Customer, type Site } from '#shared/schemas/records/customers.ts';
import { ApiError } from '#common/api-error.ts';
import { api } from '#common/api.ts';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { missingFieldsToast, useApiForm } from '#office/lib/use-api-form.ts';
import { CustomerFields } from './customer-fields.tsx';
import { customerValues, toCustomerChanges, type CustomerValues } from './customer-values.ts';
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
  const [seen, setSeen] = useState(() => customerValues(customer, sites));
  const params = { id: customer.id };

  async function refuseClashes(typed: CustomerValues) {
    const latest = await Promise.all([
      api.get('/api/customers/:id', { params }),
      api.get('/api/customers/:id/sites', { params }),
    ]);
    const { clashes, nowSeen } = findClashes(seen, typed, customerValues(...latest));
    if (clashes.length === 0) return;

    setSeen(nowSeen);
    const fields = Object.fromEntries(clashes.map(([name, theirs]) => [name, t('customers.clash.field', { theirs })]));
    throw new ApiError(409, { code: 'stale_version', message: t('customers.clash.message'), fields });
  }

  const form = useApiForm({
    schema: customerChanges,
    initialValues: seen,
    toBody: (values) => toCustomerChanges(seen, values),
    send: (body, request, values) =>
      refuseClashes(values).then(() => api.put('/api/customers/:id', { params, body, ...request })),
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
      <CustomerFields form={form} />
    </FormDialog>
  );
}

type Fields = Record<string, unknown>;

/** The fields that the user and another desk both changed, each to something else, with the other desk's values. */
function clashesIn(seen: Fields, typed: Fields, latest: Fields) {
  return Object.entries(latest).filter(
    ([name, theirs]) => typeof theirs === 'string' && new Set([seen[name], typed[name], theirs]).size === 3,
  );
}

/** `clashes` are by the form's paths. Against `nowSeen`, the same save goes through, since the user has been told. */
function findClashes(seen: CustomerValues, typed: CustomerValues, latest: CustomerValues) {
  const own = clashesIn(seen, typed, latest);
  const clashes = [...own];

  const sites = seen.sites.map((site) => {
    const index = typed.sites.findIndex(({ rowKey }) => rowKey === site.rowKey);
    const typedSite = typed.sites[index];
    const latestSite = latest.sites.find(({ id }) => id !== undefined && id === site.id);
    const ofSite = typedSite && latestSite ? clashesIn(site, typedSite, latestSite) : [];
    for (const [name, theirs] of ofSite) clashes.push([`sites.${index}.${name}`, theirs]);
    return { ...site, ...Object.fromEntries(ofSite) };
  });

  return { clashes, nowSeen: { ...seen, ...Object.fromEntries(own), sites } };
}
