import { apiUrl } from '#common/api-request.ts';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { ImportButton } from './import-button.tsx';

export default function CustomersToolbar({ query }: SlotProps['customers.toolbar']) {
  return (
    <>
      <ImportButton kind="customers" />
      <ExportButton url={apiUrl('/api/exports/customers.csv', { query })} />
    </>
  );
}
