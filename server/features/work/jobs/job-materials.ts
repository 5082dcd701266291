// A box keeps the material that it was delivered for until it is hauled, so a job that names none asks its box.
import { eq, sql } from 'drizzle-orm';
import { matchingBox, takesABox } from '#shared/rules/work/container-ledger.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { jobFacts, type JobRow } from '#server/db/schema/jobs.ts';
import { expectedBoxes } from './expected-boxes.ts';

type Booking = Partial<JobRow> & { type: JobType };

const statements = prepared((db) => ({
  hauledBy: db
    .select({ boxId: boxStays.boxId })
    .from(boxStays)
    .where(eq(boxStays.endMoveId, sql.placeholder('id')))
    .prepare(),
  ofBox: db
    .select({ materialId: jobFacts.materialId })
    .from(jobFacts)
    .where(eq(jobFacts.jobId, sql.placeholder('boxId')))
    .prepare(),
}));

/** The material of the box that a job hauled, or is expected to find. */
export function boxMaterialId(db: Db, job: Booking) {
  if (!takesABox(job.type)) return null;
  const box =
    job.id && job.completedAt
      ? statements(db).hauledBy.get({ id: job.id })
      : matchingBox({ ...job, size: job.dumpsterSize ?? null }, expectedBoxes(db, job));
  return (box && statements(db).ofBox.get({ boxId: box.boxId })?.materialId) ?? null;
}

/** `materialId` is what the job is priced for, and `loadMaterialId` what goes to the dump. An exchange has both. */
export function materialsOf(db: Db, job: Booking) {
  const [named, reclassified] = [job.materialId ?? null, job.loadMaterialId ?? null];
  if (job.type === 'exchange') {
    return { materialId: named, loadMaterialId: reclassified ?? boxMaterialId(db, job) ?? named };
  }
  const materialId = named ?? boxMaterialId(db, job);
  return { materialId, loadMaterialId: reclassified ?? materialId };
}
