import { ExportButton } from '#office/components/lists/export-button.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { ImportButton } from './import-button.tsx';

export default function JobsToolbar({ query }: SlotProps['jobs.toolbar']) {
  return (
    <>
      <ImportButton kind="jobs" />
      <ExportButton path="/api/exports/jobs.csv" query={query} />
    </>
  );
}
