import { eq } from 'drizzle-orm';
import type { ImportRecord } from '#shared/schemas/upkeep/imports.ts';
import type { Context } from '#server/context.ts';
import { imports } from '#server/db/schema/imports.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import type { Services } from '#server/services.ts';

/** From here on, the import's rows stay unless somebody undoes it. */
export function finishImport(
  { db, clock }: Services,
  context: Context,
  { id, kind, fileName }: Pick<ImportRecord, 'id' | 'kind' | 'fileName'>,
  counts: Pick<ImportRecord, 'created' | 'skipped'>,
) {
  db.update(imports)
    .set({ ...counts, status: 'finished', finishedAt: clock().toISOString() })
    .where(eq(imports.id, id))
    .run();
  recordEvent(context, { entity: 'import', entityId: id, kind: 'finished', after: { kind, fileName, ...counts } });
}
