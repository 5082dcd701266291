// A box keeps the material that it was delivered for until it is hauled, so a job that names none asks its box.
import { eq, sql } from 'drizzle-orm';
import { matchingBox, takesABox } from '#shared/rules/work/container-ledger.ts';
import { weightRule, type JobType } from '#shared/values/job-kinds.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { boxStays, materialOfBox } from '#server/db/schema/inventory.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { expectedBoxes, materialIdOfBox } from './expected-boxes.ts';

type Booking = Partial<JobRow> & { type: JobType };

const selectHauled = prepared((db) =>
  db
    .select({ materialId: materialOfBox(sql`box_stays.box_id`) })
    .from(boxStays)
    .where(eq(boxStays.endMoveId, sql.placeholder('id')))
    .prepare(),
);

/** The material of the box that a job hauled, or is expected to find. */
export function boxMaterialId(db: Db, job: Booking, isInLedger = Boolean(job.id && job.completedAt)) {
  if (!takesABox(job.type)) return null;
  if (isInLedger) return selectHauled(db).get({ id: job.id })?.materialId ?? null;
  const box = matchingBox({ ...job, size: job.dumpsterSize ?? null }, expectedBoxes(db, job));
  return box ? materialIdOfBox(db, box.boxId) : null;
}

/** `materialId` is what the job is priced for, and `loadMaterialId` what goes to the dump. An exchange has both. */
export function materialsOf(db: Db, job: Booking, isInLedger?: boolean) {
  const named = job.materialId ?? null;
  if (weightRule(job.type) === 'none') return { materialId: named, loadMaterialId: named };

  const reclassified = job.loadMaterialId ?? null;
  if (job.type === 'exchange') {
    return { materialId: named, loadMaterialId: reclassified ?? boxMaterialId(db, job, isInLedger) ?? named };
  }
  const materialId = named ?? boxMaterialId(db, job, isInLedger);
  return { materialId, loadMaterialId: reclassified ?? materialId };
}

const ofHauledBox = sql`(select ${materialOfBox(sql`box_stays.box_id`)} from box_stays where end_move_id = jobs.id)`;

/** `loadMaterialId` of `materialsOf`, for a query over finished jobs and their facts. */
export const hauledMaterialId = sql<number | null>`case
  when jobs.type in ('drop-off', 'inspection') then job_facts.material_id
  when jobs.type = 'exchange' then coalesce(job_facts.load_material_id, ${ofHauledBox}, job_facts.material_id)
  else coalesce(job_facts.load_material_id, job_facts.material_id, ${ofHauledBox}) end`;
