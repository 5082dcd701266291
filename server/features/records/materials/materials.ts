import { desc, eq, isNull } from 'drizzle-orm';
import { AppError, invalidField } from '#shared/errors.ts';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { Material, MaterialInput } from '#shared/schemas/records/materials.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import { dumpSites } from '#server/db/schema/dump-sites.ts';
import { containerSizes } from '#server/db/schema/inventory.ts';
import { materials } from '#server/db/schema/materials.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findMaterial } from './find-materials.ts';

export function listMaterials(db: Db): Material[] {
  return db
    .select({
      id: materials.id,
      name: materials.name,
      sizes: materials.sizes,
      dumpSiteId: dumpSites.id,
      dumpSiteName: dumpSites.name,
    })
    .from(materials)
    .leftJoin(dumpSites, eq(dumpSites.id, materials.dumpSiteId))
    .where(isNull(materials.deletedAt))
    .orderBy(materials.id)
    .all();
}

export const showMaterial = (db: Db, id: number) => listMaterials(db).find((material) => material.id === id);

function requireListed(db: Db, id: number) {
  const material = showMaterial(db, id);
  if (!material) throw new AppError('material_not_found');
  return material;
}

function refuseTakenName(db: Db, name: string, ownId?: number) {
  const other = findMaterial(db, name);
  if (!other || other.id === ownId) return;
  throw new AppError('conflict', { reason: 'materials.nameTaken', fields: { name: 'materials.nameTaken' } });
}

/** In the inventory's spelling and order. A size that it has lost since may stay. */
function checkedSizes(db: Db, typed: string[] | null, kept: string[] | null) {
  if (!typed?.length) return null;
  const stocked = db.select().from(containerSizes).orderBy(containerSizes.id).all();
  const known = new Map([...stocked.map(({ size }) => size), ...(kept ?? [])].map((size) => [sizeKey(size), size]));
  const wanted = new Set(typed.map(sizeKey));
  if (![...wanted].every((key) => known.has(key))) throw invalidField('sizes', 'errors.size_not_found');
  return [...known].filter(([key]) => wanted.has(key)).map(([, size]) => size);
}

function refuseUnknownDump(db: Db, id: number | null | undefined) {
  if (!id) return;
  const site = db.select().from(dumpSites).where(eq(dumpSites.id, id)).get();
  if (!site || site.deletedAt) throw invalidField('dumpSiteId', 'errors.dump_site_not_found');
}

/** The name of a removed material brings that one back, so that its history stays in one piece. */
export function createMaterial(context: Context, { name, sizes = null, dumpSiteId = null }: MaterialInput) {
  const { db } = context;
  refuseTakenName(db, name);
  refuseUnknownDump(db, dumpSiteId);
  const columns = { name, nameKey: nameKey(name), sizes: checkedSizes(db, sizes, null), dumpSiteId, deletedAt: null };

  const removed = db
    .select({ id: materials.id })
    .from(materials)
    .where(eq(materials.nameKey, columns.nameKey))
    .orderBy(desc(materials.deletedAt))
    .get();
  const { id } = db
    .insert(materials)
    .values({ ...removed, ...columns })
    .onConflictDoUpdate({ target: materials.id, set: columns })
    .returning()
    .get();
  recordEvent(context, { entity: 'material', entityId: id, kind: removed ? 'restored' : 'created', after: columns });
  return requireListed(db, id);
}

export function updateMaterial(context: Context, id: number, { name, sizes, dumpSiteId }: Partial<MaterialInput>) {
  const { db } = context;
  const material = requireListed(db, id);
  if (name !== undefined) refuseTakenName(db, name, id);
  refuseUnknownDump(db, dumpSiteId);

  const changed = differences(material, { name, dumpSiteId, sizes: sizes && checkedSizes(db, sizes, material.sizes) });
  if (changed) {
    db.update(materials)
      .set({ ...changed.after, nameKey: nameKey(name ?? material.name) })
      .where(eq(materials.id, id))
      .run();
    recordEvent(context, { entity: 'material', entityId: id, kind: 'updated', ...changed });
  }
  return requireListed(db, id);
}

export function stopSuggestingDump(db: Db, dumpSiteId: number) {
  db.update(materials).set({ dumpSiteId: null }).where(eq(materials.dumpSiteId, dumpSiteId)).run();
}

export function deleteMaterial(context: Context, id: number) {
  const { name } = requireListed(context.db, id);
  context.db.update(materials).set({ deletedAt: context.now.toISOString() }).where(eq(materials.id, id)).run();
  recordEvent(context, { entity: 'material', entityId: id, kind: 'deleted', before: { name } });
}
