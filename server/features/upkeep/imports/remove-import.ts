import { eq } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { Context } from '#server/context.ts';
import { inTransaction, prepared } from '#server/db/connection.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { importProblemFiles, imports } from '#server/db/schema/imports.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { indexCustomer } from '#server/features/records/customers/index.ts';
import { deleteContainer } from '#server/features/work/containers/index.ts';
import { updateLedger, withOneLedgerUpdate } from '#server/features/work/inventory/index.ts';
import { unindexJob } from '#server/features/work/jobs/index.ts';
import { asOnlyImport } from '#server/import-turns.ts';
import { inSlices } from '#server/in-slices.ts';
import type { Services } from '#server/services.ts';
import { requireImport } from './find-imports.ts';
import { importedRecords, importedTables, type ImportedTable } from './imported-records.ts';

const statements = prepared(({ $client: sqlite }) => ({
  job: sqlite.prepare<[number], Pick<JobRow, 'id' | 'customerId' | 'scheduledAt' | 'completedAt'>>(`
    delete from jobs where id = ?
    returning id, customer_id as customerId, scheduled_at as scheduledAt, completed_at as completedAt`),
  entry: sqlite.prepare('delete from book_entries where id = ?'),
  returnsOfBox: sqlite.prepare('delete from box_entries where customer_id = ? and box_id = ?'),
  site: sqlite.prepare<[number], number>('delete from sites where id = ? returning customer_id').pluck(),
  customer: sqlite.prepare('delete from customers where id = ?'),
  events: sqlite.prepare('delete from events where entity = ? and entity_id = ?'),
}));

const removers: Record<ImportedTable, (context: Context, id: number, toIndexAgain: Set<number>) => void> = {
  containers: deleteContainer,
  book_entries({ db }, id) {
    statements(db).entry.run(id);
    statements(db).events.run('book-entry', id);
  },
  jobs({ db }, id) {
    const job = statements(db).job.get(id);
    if (!job) return;
    unindexJob(db, job);
    statements(db).events.run('job', id);
    statements(db).returnsOfBox.run(job.customerId, id);
    if (job.customerId && job.completedAt) updateLedger(db, job.customerId, job.completedAt);
  },
  sites({ db }, id, toIndexAgain) {
    const customerId = statements(db).site.get(id);
    if (customerId) toIndexAgain.add(customerId);
  },
  customers({ db }, id) {
    statements(db).customer.run(id);
    statements(db).events.run('customer', id);
    indexCustomer(db, id);
  },
};

/** Removes what the import made, except what somebody has changed or built on: their work is never lost. */
export async function removeImport(services: Services, context: Context, id: number, status: 'undone' | 'interrupted') {
  const { db } = context;
  const asTransaction = (slice: () => void) => inTransaction(db, () => withOneLedgerUpdate(db, slice));
  const toIndexAgain = new Set<number>();
  for (const table of importedTables) {
    const { ids, isTouched, isReferredTo } = importedRecords(context, id, table);
    function remove(recordId: number) {
      if (!isTouched(recordId) && !isReferredTo(recordId)) removers[table](context, recordId, toIndexAgain);
    }
    await inSlices(services, ids, remove, asTransaction);
  }
  await indexCustomersOf(services, id, toIndexAgain);

  inTransaction(db, () => {
    db.update(imports).set({ status }).where(eq(imports.id, id)).run();
    db.delete(importProblemFiles).where(eq(importProblemFiles.importId, id)).run();
    recordEvent(context, { entity: 'import', entityId: id, kind: status });
  });
}

/** An import indexes its customers and sites last, so those that an interrupted one leaves are not in the index yet. */
export function indexCustomersOf(services: Services, importId: number, customerIds = new Set<number>()) {
  const { db } = services;
  for (const { id } of db.select().from(customers).where(eq(customers.importId, importId)).all()) customerIds.add(id);
  for (const site of db.select().from(sites).where(eq(sites.importId, importId)).all())
    customerIds.add(site.customerId);
  return inSlices(
    services,
    customerIds,
    (id) => indexCustomer(db, id),
    (slice) => inTransaction(db, slice),
  );
}

export function undoImport(services: Services, context: Context, id: number) {
  const { db } = context;
  return asOnlyImport(services, async () => {
    const { status, kind } = requireImport(services, id);
    if (status !== 'finished' && status !== 'undoing')
      throw new AppError('conflict', { reason: 'imports.undo.alreadyGone' });
    if (status === 'finished' && kind === 'invoices') requireOneUntouched(services, id);
    else if (status === 'finished') await requireUntouched(services, id);

    db.update(imports).set({ status: 'undoing', finishedAt: null }).where(eq(imports.id, id)).run();
    await removeImport(services, context, id, 'undone');
  });
}

/** Invoices do not depend on each other, so one that was paid need not keep the rest. */
function requireOneUntouched(services: Services, importId: number) {
  const { ids, isTouched } = importedRecords(services, importId, 'book_entries');
  if (ids.length > 0 && ids.every(isTouched))
    throw new AppError('conflict', { reason: 'imports.undo.touched.invoices' });
}

async function requireUntouched(services: Services, importId: number) {
  const { db } = services;
  for (const table of ['containers', 'jobs', 'sites', 'customers'] as const) {
    const { ids, isTouched } = importedRecords(services, importId, table);
    await inSlices(services, ids, (id) => {
      if (!isTouched(id)) return;
      const label = { containers: 'number', jobs: 'id', sites: 'address', customers: 'name' }[table];
      const name = String(db.$client.prepare(`select ${label} from ${table} where id = ?`).pluck().get(id));
      throw new AppError('conflict', { reason: { key: `imports.undo.touched.${table}`, values: { name } } });
    });
  }
}
