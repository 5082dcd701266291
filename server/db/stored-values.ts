import { eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Db } from './connection.ts';
import { storedValues } from './schema/system.ts';

const selectValue = prepared((db) =>
  db
    .select()
    .from(storedValues)
    .where(eq(storedValues.key, sql.placeholder('key')))
    .prepare(),
);

/** A single JSON value kept in the database. Give the schema a default for when nothing is stored yet. */
export function storedValue<Schema extends z.ZodType>(key: string, schema: Schema) {
  return {
    read: (db: Db) => schema.parse(selectValue(db).get({ key })?.value),
    write(db: Db, value: z.output<Schema>) {
      db.insert(storedValues)
        .values({ key, value })
        .onConflictDoUpdate({ target: storedValues.key, set: { value } })
        .run();
    },
  };
}

/** Changes with each restore, which tells the phones to send their recent work again. */
export const dataEpoch = storedValue('dataEpoch', z.string());
