import type { TFunction } from 'i18next';
import type { ImportField, ImportKind } from '#shared/schemas/upkeep/imports.ts';
import { protectText } from '#shared/values/csv-cells.ts';
import { csvDownload, type CsvColumn } from '#server/http/csv.ts';
import { inBatches } from '#server/in-batches.ts';
import type { previewImport } from './run-import.ts';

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

type Preview = Awaited<ReturnType<typeof previewImport>>;

/** The problem rows under their own headings, ready to be corrected and imported. */
export function problemsDownload(kind: ImportKind, { layout, problems }: Preview, t: TFunction) {
  const columns: CsvColumn<Preview['problems'][number]>[] = [
    ...layout.columns.map(({ heading }, index) => ({
      heading: protectText(heading),
      text: ({ cells }: { cells: string[] }) => cells[index],
    })),
    { heading: t('imports.originalRow'), value: ({ row }) => row },
    { heading: t('imports.problem'), text: ({ message }) => message },
  ];
  return csvDownload(
    `${kind}-problems.csv`,
    columns,
    inBatches(problems, (batch) => batch),
  );
}
