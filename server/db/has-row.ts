import { sql, type SQL } from 'drizzle-orm';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Db } from './connection.ts';

export const hasRow = (db: Db, table: SQLiteTable, where?: SQL) =>
  db
    .select({ one: sql`1` })
    .from(table)
    .where(where)
    .limit(1)
    .get() !== undefined;
