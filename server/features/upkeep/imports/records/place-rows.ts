import { eq } from 'drizzle-orm';
import type { ImportKind } from '#shared/schemas/upkeep/imports.ts';
import { formatCents, toAmount } from '#shared/values/money.ts';
import { inTransaction } from '#server/db/connection.ts';
import { imports } from '#server/db/schema/imports.ts';
import { indexCustomer } from '#server/features/records/customers/index.ts';
import { withOneLedgerUpdate } from '#server/features/work/inventory/index.ts';
import { inSlices } from '#server/in-slices.ts';
import { unpack } from '../packs.ts';
import type { ImportCall, ReadFile } from '../read-file.ts';
import type { ReadRow } from '../rows/read-drafts.ts';
import { RowProblem, type RowRemark } from '../rows/remark.ts';
import { openCustomerBook } from './customer-book.ts';
import { boxPlacer } from './place-box.ts';
import { customerPlacer } from './place-customer.ts';
import { invoicePlacer } from './place-invoice.ts';
import { jobPlacer } from './place-job.ts';
import type { PlaceRow } from './placing.ts';
import { settleExchanges } from './settle-exchanges.ts';
import { openTally } from './tally.ts';

/** Decides what becomes of each row of a file and, given an `importId`, saves it. */
export async function placeRows(
  { context, services, body, t }: ImportCall,
  kind: ImportKind,
  file: ReadFile,
  importId: number | null,
) {
  const { db } = context;
  const tally = openTally(t, body.allSheets ? file.layout.matchingSheets : []);
  const book = openCustomerBook(context, importId);
  const placing = { context, book, importId, isOwnExport: file.isOwnExport };

  function saveSlice(slice: () => void) {
    if (!importId) return slice();
    inTransaction(db, () => {
      withOneLedgerUpdate(db, slice);
      db.update(imports).set({ rowsDone: tally.counts.rows }).where(eq(imports.id, importId)).run();
    });
  }

  function placeEach<Draft>(place: PlaceRow<Draft>) {
    function placeOne(read: ReadRow<Draft>) {
      if ('remark' in read) return tally.addProblem(read, read.remark);
      try {
        tally.addPlaced(read, place(read.draft, read.origin), read.warnings);
      } catch (error) {
        if (!(error instanceof RowProblem)) throw error;
        tally.addProblem(read, error.remark);
      }
    }
    return inSlices(services, unpack<ReadRow<Draft>>(file.packedRows), placeOne, saveSlice);
  }

  await inSlices(services, unpack<RowRemark>(file.packedWarnings), tally.addWarning);
  const sums = { added: 0, known: 0 };
  if (kind === 'customers') await placeEach(customerPlacer(placing));
  else if (kind === 'jobs') await placeEach(jobPlacer(placing));
  else if (kind === 'boxes') await placeEach(boxPlacer(placing));
  else await placeEach(invoicePlacer(placing, sums));
  if (importId && !file.isOwnExport) await settleExchanges(services, context, importId);
  if (file.statedCents !== null && file.statedCents !== sums.added + sums.known) {
    const values = { stated: formatCents(file.statedCents), read: formatCents(sums.added + sums.known) };
    tally.addWarning({ sheet: file.layout.sheet, row: 0, remark: { key: 'imports.warnings.otherTotal', values } });
  }
  await inSlices(services, book.toIndex, (id) => indexCustomer(db, id), saveSlice);

  const { created, skipped } = tally.counts;
  return {
    importId,
    created,
    skipped,
    customersCreated: book.added.customers,
    sitesCreated: book.added.sites,
    ...(kind === 'invoices' && {
      totals: {
        added: toAmount(sums.added),
        read: toAmount(sums.added + sums.known),
        stated: toAmount(file.statedCents),
      },
    }),
    ...tally.lists(),
  };
}
