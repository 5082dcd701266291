import { QueryState } from '#office/components/lists/query-state.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import { useSettings } from '#office/features/platform/settings/index.ts';
import { AfterRestore } from './after-restore.tsx';
import { InvoiceOptions } from './invoice-options.tsx';
import { InvoicingSwitch } from './invoicing-switch.tsx';
import { SkippedNumbers } from './skipped-numbers.tsx';
import { useNumbering } from './use-numbering.ts';

export default function InvoicingSettings() {
  const settings = useSettings();
  const numbering = useNumbering();
  const { isInUse, isIssuingPaused } = useBooks();
  return (
    <QueryState query={settings}>
      {(saved) => (
        <>
          {isIssuingPaused && <AfterRestore />}
          <InvoicingSwitch saved={saved} />
          {isInUse && (
            <QueryState query={numbering}>{(data) => <InvoiceOptions saved={saved} numbering={data} />}</QueryState>
          )}
          {isInUse && <SkippedNumbers />}
        </>
      )}
    </QueryState>
  );
}
