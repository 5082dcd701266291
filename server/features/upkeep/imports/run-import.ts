import { eq } from 'drizzle-orm';
import type { ImportKind } from '#shared/schemas/upkeep/imports.ts';
import { userIdOf } from '#server/context.ts';
import { inTransaction } from '#server/db/connection.ts';
import { imports } from '#server/db/schema/imports.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { takeBackup } from '#server/features/upkeep/backups/index.ts';
import { requireUpload } from '#server/http/uploads.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { readImportFile, type ImportCall } from './read-file.ts';
import { placeRows } from './records/place-rows.ts';
import { removeImport } from './remove-import.ts';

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
