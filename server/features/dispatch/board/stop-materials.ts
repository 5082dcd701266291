import type { Stop } from '#shared/schemas/dispatch/board.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { jobFacts, jobs } from '#server/db/schema/jobs.ts';
import { factsOfJob } from '#server/db/select-jobs.ts';
import { materialsById } from '#server/features/records/materials/index.ts';
import { materialsFor } from '#server/features/work/jobs/index.ts';

const { id, type, customerId, siteId, dumpsterSize, pickupSize, boxId, scheduledAt, completedAt } = jobs;
const boxColumns = { id, type, customerId, siteId, dumpsterSize, pickupSize, boxId, scheduledAt, completedAt };

const selectBookings = prepared((db) =>
  db
    .select({ ...boxColumns, materialId: jobFacts.materialId, loadMaterialId: jobFacts.loadMaterialId })
    .from(jobs)
    .leftJoin(jobFacts, factsOfJob)
    .where(inJsonList(jobs.id, 'ids'))
    .prepare(),
);

/** Names each stop's materials as its job's record does. A company with none pays nothing for it. */
export function withMaterials(db: Db, stops: Stop[]): Stop[] {
  const materials = materialsById(db);
  if (materials.size === 0) return stops;

  const nameOf = (materialId?: number | null) => materials.get(materialId ?? 0)?.name ?? null;
  const bookings = selectBookings(db).all({ ids: JSON.stringify(stops.map((stop) => stop.id)) });
  const materialsOf = materialsFor(db, bookings);
  const byJob = new Map(bookings.map((job) => [job.id, materialsOf(job)]));
  return stops.map((stop) => {
    const { materialId, loadMaterialId } = byJob.get(stop.id) ?? {};
    const loadMaterial = loadMaterialId === materialId ? null : nameOf(loadMaterialId);
    return { ...stop, material: nameOf(materialId), loadMaterial };
  });
}
