// The office says that a load was not what its box was rented for. The box, and the job's own price, stay as booked.
import { eq } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { priceBookEntryName, type RentalTerms } from '#shared/rules/records/rental-terms.ts';
import type { LoadRecord, ReclassifyInput, TonTerms } from '#shared/schemas/money/loads.ts';
import type { JobKey } from '#shared/schemas/work/jobs/jobs.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import { toAmount } from '#shared/values/money.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { toTons } from '#shared/values/weight.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { listMaterials, materialsById, requireMaterial } from '#server/features/records/materials/index.ts';
import { priceInForce } from '#server/features/records/prices/index.ts';
import { materialsOf, requireJob, requireUnlocked, saveJob } from '#server/features/work/jobs/index.ts';

/** What the book says of a material's tons, in the box that was hauled. An exchange may have left another size. */
function bookTerms(db: Db, job: JobRow, materialId: number) {
  if (weightRule(job.type) !== 'required') return null;
  const box = db.select({ size: boxStays.size }).from(boxStays).where(eq(boxStays.endMoveId, job.id)).get();
  const size = priceBookEntryName(job.type, box?.size ?? job.pickupSize ?? job.dumpsterSize);
  const entry = size && priceInForce(db, { customerId: job.customerId, siteId: job.siteId, size, materialId });
  return entry ? { includedLbs: entry.terms.includedLbs, centsPerExtraTon: entry.terms.centsPerExtraTon } : null;
}

function toTonTerms(terms: Partial<RentalTerms> | null): TonTerms | null {
  if (!terms) return null;
  const { includedLbs = null, centsPerExtraTon = null } = terms;
  return { includedTons: includedLbs === null ? null : toTons(includedLbs), perExtraTon: toAmount(centsPerExtraTon) };
}

const bookedMaterialId = (db: Db, job: JobRow) => materialsOf(db, { ...job, loadMaterialId: null }).loadMaterialId;

export function showLoad({ db }: Context, job: JobRow): LoadRecord {
  const materials = materialsById(db);
  const nameOf = (id: number | null) => materials.get(id ?? 0)?.name ?? null;
  return {
    bookedMaterial: nameOf(bookedMaterialId(db, job)),
    reclassifiedAs: nameOf(job.loadMaterialId),
    terms: job.loadMaterialId ? toTonTerms(job.loadTerms) : null,
    choices: listMaterials(db).map(({ id, name }) => ({ material: name, terms: toTonTerms(bookTerms(db, job, id)) })),
  };
}

export function reclassifyLoad(context: Context, key: JobKey, { material, useItsTerms }: ReclassifyInput) {
  const { db } = context;
  const job = requireJob(context, key);
  requireUnlocked(job);
  const takeBack = () => saveJob(context, job, { loadMaterialId: null, loadTerms: null }, { kind: 'load-restored' });
  if (material === null) return takeBack();
  if (job.status !== 'completed' || weightRule(job.type) === 'none') {
    throw new AppError('conflict', { reason: 'loads.notHauled' });
  }

  // A load may keep a material that has since been removed, and the terms that it took for it.
  const kept = materialsById(db).get(job.loadMaterialId ?? 0);
  const { id } = kept?.nameKey === nameKey(material) ? kept : requireMaterial(db, material);
  if (id === bookedMaterialId(db, job)) return takeBack();
  if (!useItsTerms)
    return saveJob(context, job, { loadMaterialId: id, loadTerms: null }, { kind: 'load-reclassified' });

  const loadTerms = (id === kept?.id && job.loadTerms) || bookTerms(db, job, id);
  if (!loadTerms) throw invalidField('useItsTerms', 'loads.noTerms');
  return saveJob(context, job, { loadMaterialId: id, loadTerms }, { kind: 'load-repriced' });
}
