import { invalidField } from '#shared/errors.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { materials } from '#server/db/schema/materials.ts';

const selectAll = prepared((db) => db.select().from(materials).orderBy(materials.id).prepare());

/** Removed ones too: history keeps their names. */
export const materialsById = (db: Db) =>
  new Map(
    selectAll(db)
      .all()
      .map((material) => [material.id, material]),
  );

/** Whether the company has ever had one. */
export const hasMaterials = (db: Db) => selectAll(db).get() !== undefined;

export function findMaterial(db: Db, typed: string) {
  const key = nameKey(typed);
  return selectAll(db)
    .all()
    .find((material) => material.nameKey === key && material.deletedAt === null);
}

/** For a field called `material`. */
export function requireMaterial(db: Db, typed: string) {
  const material = findMaterial(db, typed);
  if (!material) throw invalidField('material', 'errors.material_not_found');
  return material;
}
