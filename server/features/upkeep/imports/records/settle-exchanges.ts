import { and, eq, isNull, ne, sql } from 'drizzle-orm';
import { sizeToTakeAway } from '#shared/rules/work/container-ledger.ts';
import type { Context } from '#server/context.ts';
import { inTransaction, prepared } from '#server/db/connection.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { jobFacts, jobs } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { hasMaterials } from '#server/features/records/materials/index.ts';
import { updateLedger } from '#server/features/work/inventory/index.ts';
import { boxMaterialId, expectedBoxes, priceFor } from '#server/features/work/jobs/index.ts';
import { inSlices } from '#server/in-slices.ts';
import type { Services } from '#server/services.ts';

const selectTakenBox = prepared((db) =>
  db
    .select()
    .from(boxStays)
    .where(eq(boxStays.endMoveId, sql.placeholder('id')))
    .prepare(),
);

/**
 * An exchange takes the box that is there and brings one for the same material, as it does when it is booked. That is known
 * only once the ledger has all the rows. It completes the import's own jobs and is no edit, which would stand in the way of an undo.
 */
export async function settleExchanges(services: Services, context: Context, importId: number) {
  await settleSizes(services, importId);
  if (hasMaterials(context.db)) await settleMaterials(services, context, importId);
}

const isUntouchedExchange = (importId: number) =>
  and(eq(jobs.importId, importId), eq(jobs.version, 1), eq(jobs.type, 'exchange'), ne(jobs.status, 'cancelled'));

function settleSizes(services: Services, importId: number) {
  const { db } = services;
  const { id, customerId, siteId, dumpsterSize, scheduledAt, completedAt } = jobs;
  const isUntouched = isUntouchedExchange(importId);
  const exchanges = db
    .select({ id, customerId, siteId, dumpsterSize, scheduledAt, completedAt })
    .from(jobs)
    .where(and(isUntouched, isNull(jobs.pickupSize)))
    .orderBy(id)
    .all();

  function settle(job: (typeof exchanges)[number]) {
    const pickupSize = selectTakenBox(db).get({ id: job.id })
      ? null
      : sizeToTakeAway({ size: job.dumpsterSize }, expectedBoxes(db, job));
    if (!pickupSize) return;
    db.update(jobs)
      .set({ pickupSize })
      .where(and(eq(id, job.id), isUntouched))
      .run();
    if (job.customerId && job.completedAt) updateLedger(db, job.customerId, job.completedAt);
  }
  return inSlices(services, exchanges, settle, (slice) => inTransaction(db, slice));
}

/** Oldest first, so that a material is handed down a line of exchanges. */
function settleMaterials(services: Services, context: Context, importId: number) {
  const { db } = context;
  const isUntouched = isUntouchedExchange(importId);
  const exchanges = db.select({ id: jobs.id }).from(jobs).where(isUntouched).orderBy(jobs.scheduledAt, jobs.id).all();
  const selectUnnamed = selectJobs(db)
    .where(and(eq(jobs.id, sql.placeholder('id')), isUntouched, isNull(jobFacts.materialId)))
    .prepare();

  function settle({ id }: { id: number }) {
    const job = selectUnnamed.get({ id });
    const materialId = job && boxMaterialId(db, job);
    if (!materialId) return;
    db.insert(jobFacts)
      .values({ jobId: id, materialId })
      .onConflictDoUpdate({ target: jobFacts.jobId, set: { materialId } })
      .run();
    const terms = priceFor(context, { ...job, materialId })?.terms ?? null;
    db.update(jobs).set({ terms }).where(eq(jobs.id, id)).run();
  }
  return inSlices(services, exchanges, settle, (slice) => inTransaction(db, slice));
}
