import { isSamePlace } from '#shared/rules/records/address.ts';
import type { Customer, Site } from '#shared/schemas/records/customers.ts';

export function siteValues(site: Site | null) {
  return {
    siteName: site?.siteName ?? '',
    address: site?.address ?? '',
    contactName: site?.contactName ?? '',
    contactPhone: site?.contactPhone ?? '',
    notes: site?.notes ?? '',
    isDefault: site?.isDefault ?? false,
  };
}
export type SiteValues = ReturnType<typeof siteValues>;

export function customerValues(customer: Partial<Customer>) {
  return {
    name: customer.name ?? '',
    phone: customer.phone ?? '',
    email: customer.email ?? '',
    billingAddress: customer.billingAddress ?? '',
  };
}
export type CustomerValues = ReturnType<typeof customerValues>;

let lastRowKey = 0;

export const newSiteRow = () => ({ rowKey: ++lastRowKey, ...siteValues(null) });

/** A new customer is typed in together with their first sites. */
export type NewCustomerValues = CustomerValues & { sites: ReturnType<typeof newSiteRow>[] };

export function toCustomerInput({ sites, ...customer }: NewCustomerValues) {
  return { ...customer, sites: sites.map(({ rowKey: _rowKey, ...site }) => site) };
}

/** The rows that name the place of an earlier one. The server would save the two as one, with the later row's notes. */
export function repeatedRows(sites: SiteValues[]) {
  return sites.flatMap(({ address }, index) =>
    address.trim() && sites.slice(0, index).some((earlier) => isSamePlace(earlier.address, address)) ? index : [],
  );
}
