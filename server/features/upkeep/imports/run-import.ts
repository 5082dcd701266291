import type { ImportKind } from '#shared/schemas/upkeep/imports.ts';
import { userIdOf } from '#server/context.ts';
import { inTransaction } from '#server/db/connection.ts';
import { importProblemFiles, imports } from '#server/db/schema/imports.ts';
import { takeBackup } from '#server/features/upkeep/backups/index.ts';
import { requireUpload } from '#server/http/uploads.ts';
import { asOnlyImport } from '#server/import-turns.ts';
import { finishImport } from './finish-import.ts';
import { findProblemFile, requestHash, writeProblemFile } from './problem-file.ts';
import { readImportFile, type ImportCall } from './read-file.ts';
import { placeRows } from './records/place-rows.ts';
import { removeImport } from './remove-import.ts';
import { clearUnfinishedImports, clearWhenIdle } from './unfinished-imports.ts';

/** Makes every decision that the import would, and saves nothing of the file. */
export async function previewImport(call: ImportCall, kind: ImportKind) {
  // Otherwise the preview of a second try would count the rows of the first as known.
  await clearWhenIdle(call.services);
  const file = await readImportFile(call, kind);
  return { file, ...(await placeRows(call, kind, file, null)) };
}

/** Once a file has been imported, its problem rows are those that the import refused. */
export async function problemFileOf(call: ImportCall, kind: ImportKind, { preview }: { preview: boolean }) {
  const kept = preview ? undefined : findProblemFile(call.context.db, await requestHash(call, kind));
  if (kept) return kept;
  const { file, problems } = await previewImport(call, kind);
  return writeProblemFile(kind, file, problems, call.t);
}

export function runImport(call: ImportCall, kind: ImportKind) {
  const { context, services } = call;
  const { db } = context;
  return asOnlyImport(services, async () => {
    await clearUnfinishedImports(services);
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
      const { created, skipped, problems } = result;
      const problemFile = problems.length > 0 && {
        importId: id,
        requestHash: await requestHash(call, kind),
        rowCount: problems.length,
        content: await writeProblemFile(kind, file, problems, call.t),
      };
      inTransaction(db, () => {
        if (problemFile) db.insert(importProblemFiles).values(problemFile).run();
        finishImport(services, context, { id, kind, fileName }, { created, skipped });
      });
      return result;
    } catch (error) {
      // What cannot be removed now, with the disk full or the server stopping, is removed before the next import.
      await removeImport(services, context, id, 'interrupted').catch((cause: unknown) =>
        services.log.warn({ err: cause }, 'An interrupted import is still to be removed'),
      );
      throw error;
    } finally {
      services.live.publish(['imports', 'customers']);
    }
  });
}
