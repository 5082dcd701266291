import { apiUrl } from '#common/api-request.ts';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { ImportButton } from './import-button.tsx';

export default function JobsToolbar({ query }: SlotProps['jobs.toolbar']) {
  return (
    <>
      <ImportButton kind="jobs" />
      <ExportButton url={apiUrl('/api/exports/jobs.csv', { query })} />
    </>
  );
}
