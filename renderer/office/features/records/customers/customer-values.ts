import type { Customer, Site } from '#shared/schemas/records/customers.ts';
import { changedValues } from '#office/lib/use-api-form.ts';

let lastRowKey = 0;

export function siteValues(site?: Site) {
  return {
    rowKey: ++lastRowKey,
    id: site?.id,
    siteName: site?.siteName ?? '',
    address: site?.address ?? '',
    contactName: site?.contactName ?? '',
    contactPhone: site?.contactPhone ?? '',
    notes: site?.notes ?? '',
    isDefault: site?.isDefault ?? false,
  };
}

export function customerValues(customer: Partial<Customer>, sites: Site[]) {
  return {
    name: customer.name ?? '',
    phone: customer.phone ?? '',
    email: customer.email ?? '',
    billingAddress: customer.billingAddress ?? '',
    sites: sites.length > 0 ? sites.map(siteValues) : [{ ...siteValues(), isDefault: true }],
  };
}

export type CustomerValues = ReturnType<typeof customerValues>;

const siteFields = ({ rowKey: _rowKey, id: _id, ...fields }: CustomerValues['sites'][number]) => fields;

export const toCustomerInput = (values: CustomerValues) => ({ ...values, sites: values.sites.map(siteFields) });

/** Every row is sent, changed or not, so that a problem at `sites.2.address` lands on the third row. */
export function toCustomerChanges(before: CustomerValues, after: CustomerValues) {
  const keptIds = new Set(after.sites.map((row) => row.id));
  return {
    ...changedValues(before, after),
    sites: after.sites.map((row) => {
      const saved = before.sites.find((site) => site.id !== undefined && site.id === row.id);
      return saved ? { ...changedValues(saved, siteFields(row)), id: row.id } : { id: row.id, ...siteFields(row) };
    }),
    removedSiteIds: before.sites.flatMap(({ id }) => (id === undefined || keptIds.has(id) ? [] : [id])),
  };
}
