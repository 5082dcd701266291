import { eq } from 'drizzle-orm';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import type { Db } from '#server/db/connection.ts';
import { containerSizes } from '#server/db/schema/inventory.ts';

export const listSizes = (db: Db) => db.select().from(containerSizes).orderBy(containerSizes.id).all();

export function findSize(db: Db, typed: string) {
  return db
    .select()
    .from(containerSizes)
    .where(eq(containerSizes.sizeKey, sizeKey(typed)))
    .get();
}

/** The inventory's own spelling of a size. One that it does not have is kept as typed. */
export const canonicalSize = (db: Db, typed: string) => findSize(db, typed)?.size ?? typed;
