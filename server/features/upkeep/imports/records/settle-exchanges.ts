import { and, eq, isNull, ne, sql } from 'drizzle-orm';
import { sizeToTakeAway } from '#shared/rules/work/container-ledger.ts';
import { inTransaction, prepared } from '#server/db/connection.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { updateLedger } from '#server/features/work/inventory/index.ts';
import { expectedBoxes } from '#server/features/work/jobs/index.ts';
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
 * An exchange for another size takes the box that is there, as it does when it is booked. That is known only once the
 * ledger has all the rows. It completes the import's own jobs and is no edit, which would stand in the way of an undo.
 */
export function settleExchanges(services: Services, importId: number) {
  const { db } = services;
  const { id, customerId, siteId, dumpsterSize, scheduledAt, completedAt } = jobs;
  const isUntouched = and(eq(jobs.importId, importId), eq(jobs.version, 1));
  const exchanges = db
    .select({ id, customerId, siteId, dumpsterSize, scheduledAt, completedAt })
    .from(jobs)
    .where(and(isUntouched, eq(jobs.type, 'exchange'), ne(jobs.status, 'cancelled'), isNull(jobs.pickupSize)))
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
