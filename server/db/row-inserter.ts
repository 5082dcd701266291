import { getTableColumns, getTableName } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Db } from './connection.ts';

/** Inserts rows through one prepared statement, many times faster than building a query for each. Gives the new id. */
export function rowInserter<Table extends SQLiteTable>(db: Db, table: Table) {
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
