import { getTableColumns, getTableName } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import { inTransaction, type Db } from '../db/connection.ts';

/** Inserts rows through one prepared statement, many times faster than building a query for each. Gives the new id. */
export function bulkInserter<Table extends SQLiteTable>(db: Db, table: Table) {
  const columns = Object.entries(getTableColumns(table));
  const names = columns.map(([name]) => `"${toSnakeCase(name)}"`);
  const insert = db.$client.prepare(
    `insert into ${getTableName(table)} (${names.join()}) values (${names.map(() => '?').join()})`,
  );

  return (row: Table['$inferInsert']) => {
    const given: Record<string, unknown> = row;
    const values = columns.map(([name, column]) => {
      const value = given[name] ?? column.default ?? null;
      return value === null ? null : column.mapToDriverValue(value);
    });
    return Number(insert.run(values).lastInsertRowid);
  };
}

const bulkSettings = { cache_size: -262_144, temp_store: 'MEMORY', foreign_keys: 'OFF' };

/** One transaction, with SQLite set for a large load by a writer that keeps its own references right. */
export function inBulk<Result>(db: Db, work: () => Result) {
  const apply = (settings: object) =>
    Object.entries(settings).forEach(([name, value]) => db.$client.pragma(`${name} = ${value}`));
  const usual = Object.fromEntries(
    Object.keys(bulkSettings).map((name) => [name, db.$client.pragma(name, { simple: true })]),
  );
  apply(bulkSettings);
  try {
    return inTransaction(db, work);
  } finally {
    apply(usual);
  }
}
