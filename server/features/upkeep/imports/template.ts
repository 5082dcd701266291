import type { TFunction } from 'i18next';
import type { ImportField, ImportKind } from '#shared/schemas/upkeep/imports.ts';
import type { Db } from '#server/db/connection.ts';
import { hasRow } from '#server/db/has-row.ts';
import { contacts, customerAccounts, siteAccounts } from '#server/db/schema/accounts.ts';
import { fees } from '#server/db/schema/fees.ts';
import { materials } from '#server/db/schema/materials.ts';
import { taxRates } from '#server/db/schema/taxes.ts';
import { csvDownload } from '#server/http/csv.ts';

const templateFields: Record<ImportKind, ImportField[]> = {
  customers: ['name', 'phone', 'email', 'billingAddress', 'siteAddress', 'siteName', 'siteContact', 'sitePhone'],
  jobs: [
    'date',
    'time',
    'customer',
    'service',
    'size',
    'address',
    'status',
    'driver',
    'price',
    'payment',
    'tons',
    'invoice',
    'notes',
    'photos',
  ],
  invoices: ['customer', 'invoice', 'date', 'dueDate', 'po', 'openBalance', 'notes'],
  boxes: ['boxNumber', 'size', 'status', 'customer', 'address', 'notes'],
};

const accountFields: Record<ImportKind, ImportField[]> = {
  customers: [
    'terms',
    'usualPayment',
    'poRequired',
    'onHold',
    'taxExempt',
    'exemptReason',
    'billingEmails',
    'language',
    'alert',
    'customerNotes',
    'contactName',
    'contactRole',
    'contactPhone',
    'contactEmail',
    'sitePo',
  ],
  jobs: ['po'],
  invoices: [],
  boxes: [],
};

/** A company that has set none of this up keeps the short template. */
function optionalFields(db: Db, kind: ImportKind) {
  const isSetUp = [customerAccounts, siteAccounts, contacts, materials, fees, taxRates].some((table) =>
    hasRow(db, table),
  );
  const fields = isSetUp ? [...accountFields[kind]] : [];
  if (kind === 'customers' && hasRow(db, taxRates)) fields.push('siteTaxes');
  if (kind === 'jobs' && hasRow(db, materials)) fields.push('material');
  return fields;
}

/** Headings alone: an example row would end up imported. */
export function templateDownload(db: Db, kind: ImportKind, t: TFunction) {
  const fields = [...templateFields[kind], ...optionalFields(db, kind)];
  const columns = fields.map((field) => ({ heading: t(`imports.fields.${field}`), text: () => '' }));
  return csvDownload(`${kind}-template.csv`, columns, []);
}
