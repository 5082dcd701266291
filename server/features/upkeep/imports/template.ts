import type { TFunction } from 'i18next';
import type { ImportField, ImportKind } from '#shared/schemas/upkeep/imports.ts';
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
};

/** Headings alone: an example row would end up imported. */
export function templateDownload(kind: ImportKind, t: TFunction) {
  const columns = templateFields[kind].map((field) => ({ heading: t(`imports.fields.${field}`), text: () => '' }));
  return csvDownload(`${kind}-template.csv`, columns, []);
}
