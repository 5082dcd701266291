// An import, or an undo, that a full disk or a power cut ended halfway.
import { and, count, desc, eq, gt, inArray } from 'drizzle-orm';
import { inTransaction, type Db } from '#server/db/connection.ts';
import { bookEntries } from '#server/db/schema/books.ts';
import { containers } from '#server/db/schema/containers.ts';
import { customers } from '#server/db/schema/customers.ts';
import { imports } from '#server/db/schema/imports.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { asOnlyImport, isImporting } from '#server/import-turns.ts';
import { systemContext, type Services } from '#server/services.ts';
import { finishImport } from './finish-import.ts';
import { indexCustomersOf, removeImport } from './remove-import.ts';

const unfinishedImports = (db: Db) =>
  db
    .select()
    .from(imports)
    .where(inArray(imports.status, ['running', 'undoing']))
    .orderBy(desc(imports.id))
    .all();

/** Must come before another import, which would skip the rows that are here and then lose them when they are removed. */
export async function clearUnfinishedImports(services: Services) {
  const { db } = services;
  for (const record of unfinishedImports(db)) {
    const { id, kind, status } = record;
    const context = systemContext(services);
    if (mayBeReliedOn(db, record)) {
      await indexCustomersOf(services, id);
      const made = { jobs, customers, invoices: bookEntries, boxes: containers }[kind];
      const created = db.select({ total: count() }).from(made).where(eq(made.importId, id)).get()?.total ?? 0;
      inTransaction(db, () => finishImport(services, context, record, { created, skipped: 0 }));
    } else {
      await removeImport(services, context, id, status === 'running' ? 'interrupted' : 'undone');
    }
    services.live.publish(['imports', 'customers']);
  }
}

/** Hauldesk 1.0.0 let a later import run first. If that one skipped rows, they may be these, so these stay. */
function mayBeReliedOn(db: Db, { id, status, finishedAt }: typeof imports.$inferSelect) {
  // Only 1.0.0 kept the time during an undo. Without it, every later import was over before the undo began.
  if (status === 'undoing' && finishedAt === null) return false;
  const skippedLater = and(gt(imports.id, id), eq(imports.status, 'finished'), gt(imports.skipped, 0));
  return db.select().from(imports).where(skippedLater).get() !== undefined;
}

/** For the start, and before a preview. A failure can wait: the next import tries again. */
export async function clearWhenIdle(services: Services) {
  if (isImporting(services) || unfinishedImports(services.db).length === 0) return;
  await asOnlyImport(services, () => clearUnfinishedImports(services)).catch((error: unknown) =>
    services.log.error({ err: error }, 'An unfinished import was not removed'),
  );
}
