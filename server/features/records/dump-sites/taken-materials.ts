import { invalidField } from '#shared/errors.ts';
import type { Db } from '#server/db/connection.ts';
import type { MaterialRow } from '#server/db/schema/materials.ts';
import { materialsById } from '#server/features/records/materials/index.ts';

/**
 * Each once and in order, or null for everything. A removed material may stay on the list: boxes still hold it, and a
 * dump that took only that must not come to take everything.
 */
export function knownMaterialIds(db: Db, ids: number[]) {
  const known = [...materialsById(db).keys()].filter((id) => ids.includes(id));
  if (known.length < new Set(ids).size) throw invalidField('materialIds', 'errors.material_not_found');
  return known.length > 0 ? known : null;
}

export function namedMaterials(materials: Map<number, MaterialRow>, ids: number[] | null) {
  return (ids ?? [])
    .flatMap((id) => materials.get(id) ?? [])
    .map(({ id, name, deletedAt }) => ({ id, name, isRemoved: deletedAt !== null }));
}
