import { eq } from 'drizzle-orm';
import { nameKey } from '#shared/rules/plain-words.ts';
import type { Db } from '#server/db/connection.ts';
import { containerSizes } from '#server/db/schema/inventory.ts';

export const listSizes = (db: Db) => db.select().from(containerSizes).orderBy(containerSizes.id).all();

/** The inventory's own spelling of a size. One that it does not have is kept as typed. */
export function canonicalSize(db: Db, typed: string) {
  return (
    db
      .select()
      .from(containerSizes)
      .where(eq(containerSizes.sizeKey, nameKey(typed)))
      .get()?.size ?? typed
  );
}
