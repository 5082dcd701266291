// A box keeps the material that it was delivered for until it is hauled, so a job that names none asks its box.
import { sql } from 'drizzle-orm';
import { matchingBox, takesABox, type Stay } from '#shared/rules/work/container-ledger.ts';
import { weightRule, type JobType } from '#shared/values/job-kinds.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { boxStays, materialOfBox } from '#server/db/schema/inventory.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { boxesAheadOf, expectedBoxes, materialIdsOfBoxes } from './expected-boxes.ts';

type Booking = Partial<JobRow> & { type: JobType };

const selectHauled = prepared((db) =>
  db
    .select({ jobId: boxStays.endMoveId, materialId: materialOfBox(sql`box_stays.box_id`) })
    .from(boxStays)
    .where(inJsonList(boxStays.endMoveId, 'ids'))
    .prepare(),
);

function hauledBy(db: Db, jobs: Booking[]) {
  const stays = selectHauled(db).all({ ids: JSON.stringify(jobs.map((job) => job.id)) });
  return new Map(stays.map(({ jobId, materialId }) => [jobId ?? undefined, materialId]));
}

function expectedBy(db: Db, jobs: Booking[]) {
  if (jobs.length === 0) return [];
  const boxesOf = boxesAheadOf(db, jobs);
  const boxIds = jobs.map((job) => boxFor(job, boxesOf(job))?.boxId ?? 0);
  const materialIds = materialIdsOfBoxes(db, boxIds);
  return boxIds.map((boxId, index) => [jobs[index]?.id, materialIds.get(boxId) ?? null] as const);
}

/** Which of a site's boxes a job takes. */
export const boxFor = ({ boxId, pickupSize, dumpsterSize = null }: Partial<JobRow>, boxes: Stay[]) =>
  matchingBox({ boxId, pickupSize, size: dumpsterSize }, boxes);

const isHauled = (job: Booking) => Boolean(job.id && job.completedAt);

/** The material of the box that a job hauled, or is expected to find. */
export function boxMaterialId(db: Db, job: Booking, isInLedger = isHauled(job)) {
  if (!takesABox(job.type)) return null;
  if (isInLedger) return hauledBy(db, [job]).get(job.id) ?? null;
  const box = boxFor(job, expectedBoxes(db, job));
  return (box && materialIdsOfBoxes(db, [box.boxId]).get(box.boxId)) ?? null;
}

/** `materialId` is what the job is priced for, and `loadMaterialId` what goes to the dump. An exchange has both. */
export const materialsOf = (db: Db, job: Booking, isInLedger?: boolean) =>
  namedOrOfBox(job, () => boxMaterialId(db, job, isInLedger));

/** Reads for many saved jobs at once, and gives the function that answers `materialsOf` for one of them. */
export function materialsFor(db: Db, jobs: Booking[]) {
  const hauls = jobs.filter((job) => takesABox(job.type));
  const ofBox = new Map([
    ...hauledBy(db, hauls.filter(isHauled)),
    ...expectedBy(
      db,
      hauls.filter((job) => !isHauled(job)),
    ),
  ]);
  return (job: Booking) => namedOrOfBox(job, () => ofBox.get(job.id) ?? null);
}

function namedOrOfBox(job: Booking, ofBox: () => number | null) {
  const named = job.materialId ?? null;
  if (weightRule(job.type) === 'none') return { materialId: named, loadMaterialId: named };

  const reclassified = job.loadMaterialId ?? null;
  if (job.type === 'exchange') {
    return { materialId: named, loadMaterialId: reclassified ?? ofBox() ?? named };
  }
  const materialId = named ?? ofBox();
  return { materialId, loadMaterialId: reclassified ?? materialId };
}

const ofHauledBox = sql`(select ${materialOfBox(sql`box_stays.box_id`)} from box_stays where end_move_id = jobs.id)`;

/** `loadMaterialId` of `materialsOf`, for a query over finished jobs and their facts. */
export const hauledMaterialId = sql<number | null>`case
  when jobs.type in ('drop-off', 'inspection') then job_facts.material_id
  when jobs.type = 'exchange' then coalesce(job_facts.load_material_id, ${ofHauledBox}, job_facts.material_id)
  else coalesce(job_facts.load_material_id, job_facts.material_id, ${ofHauledBox}) end`;
