import { eq } from 'drizzle-orm';
import type { ImportKind } from '#shared/schemas/imports.ts';
import { userIdOf } from '#server/context.ts';
import { inTransaction } from '#server/db/connection.ts';
import { imports } from '#server/db/schema/imports.ts';
import { requireUpload } from '#server/http/uploads.ts';
import { takeBackup } from '../backups/take-backup.ts';
import { indexCustomer } from '../customers/search-index.ts';
import { recordEvent } from '../events/record-event.ts';
import { withOneLedgerUpdate } from '../inventory/ledger.ts';
import { openCustomerBook } from './customer-book.ts';
import { inSlices } from './in-slices.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { customerPlacer } from './place-customer.ts';
import { jobPlacer } from './place-job.ts';
import type { PlaceRow } from './place-row.ts';
import { readImportFile, unpack, type ImportCall, type ReadFile } from './read-file.ts';
import { removeImport } from './remove-import.ts';
import type { DraftRow, ProblemRow } from './rows/read-drafts.ts';
import { RowProblem } from './rows/row-reader.ts';
import { openTally } from './tally.ts';

/** Makes every decision that the import would, and writes nothing. */
export async function previewImport(call: ImportCall, kind: ImportKind) {
  const file = await readImportFile(call, kind);
  return { layout: file.layout, ...(await placeRows(call, kind, file, null)) };
}

export function runImport(call: ImportCall, kind: ImportKind) {
  const { context, services } = call;
  const { db } = context;
  return oneAtATime(services, async () => {
    const file = await readImportFile(call, kind);
    await takeBackup(services, 'before-import');

    const fileName = requireUpload(call.uploads, 'file').name;
    const started = { kind, fileName, userId: userIdOf(context.actor), startedAt: context.now.toISOString() };
    const { id } = db
      .insert(imports)
      .values({ ...started, status: 'running', rowCount: file.layout.rowCount })
      .returning()
      .get();
    try {
      const result = await placeRows(call, kind, file, id);
      const counts = { created: result.created, skipped: result.skipped };
      inTransaction(db, () => {
        db.update(imports)
          .set({ ...counts, status: 'finished', finishedAt: services.clock().toISOString() })
          .where(eq(imports.id, id))
          .run();
        recordEvent(context, {
          entity: 'import',
          entityId: id,
          kind: 'finished',
          after: { kind, fileName, ...counts },
        });
      });
      return result;
    } catch (error) {
      // What cannot be removed now, with the disk full or the server stopping, is removed at the next start.
      await removeImport(services, context, id, 'interrupted').catch((cause: unknown) =>
        services.log.warn({ err: cause }, 'An interrupted import is still to be removed'),
      );
      throw error;
    } finally {
      services.live.publish(['imports', 'customers']);
    }
  });
}

async function placeRows(
  { context, services, t }: ImportCall,
  kind: ImportKind,
  file: ReadFile,
  importId: number | null,
) {
  const { db } = context;
  const tally = openTally(t);
  const book = openCustomerBook(context, importId);
  const placing = { context, book, importId, isOwnExport: file.isOwnExport };

  function saveSlice(slice: () => void) {
    if (!importId) return slice();
    inTransaction(db, () => {
      withOneLedgerUpdate(db, slice);
      db.update(imports).set({ rowsDone: tally.rowsDone() }).where(eq(imports.id, importId)).run();
    });
  }

  function placeEach<Draft>(place: PlaceRow<Draft>) {
    function placeOne({ row, cells, draft }: DraftRow<Draft>) {
      try {
        tally.addPlaced(row, place(draft));
      } catch (error) {
        if (!(error instanceof RowProblem)) throw error;
        tally.addProblem({ row, cells, remark: error.remark });
      }
    }
    return inSlices(services, unpack<DraftRow<Draft>>(file.packedDrafts), placeOne, saveSlice);
  }

  for (const warning of file.warnings) tally.addWarning(warning);
  await inSlices(services, unpack<ProblemRow>(file.packedProblems), tally.addProblem);
  await (kind === 'jobs' ? placeEach(jobPlacer(placing)) : placeEach(customerPlacer(placing)));
  await inSlices(services, book.withNewSites, (id) => indexCustomer(db, id), saveSlice);

  const { created, skipped } = tally.counts;
  return {
    importId,
    created,
    skipped,
    customersCreated: book.added.customers,
    sitesCreated: book.added.sites,
    ...tally.lists(),
  };
}
