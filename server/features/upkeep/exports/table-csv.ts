import { getTableName } from 'drizzle-orm';
import type { Db } from '#server/db/connection.ts';
import { csvStream, type CsvColumn } from '#server/http/csv.ts';
import type { TableRule } from '#server/table-rules.ts';

const SECRET_COLUMN = 'password_hash';
const ROWS_PER_BATCH = 250;

type Row = Record<string, string | number | null>;

/** A table as it is stored, under the names of its columns. */
export function tableCsv({ $client: sqlite }: Db, table: string) {
  const columns = sqlite
    .prepare<[string], { name: string; type: string }>('select name, type from pragma_table_info(?)')
    .all(table)
    .filter(({ name }) => name !== SECRET_COLUMN)
    .map(({ name, type }): CsvColumn<Row> =>
      type === 'TEXT'
        ? { heading: name, text: (row) => row[name]?.toString() }
        : { heading: name, value: (row) => row[name] },
    );
  const after = sqlite.prepare<[number], Row & { row_id: number }>(
    `select rowid as row_id, * from ${table} where rowid > ? order by rowid limit ${ROWS_PER_BATCH}`,
  );

  function* batches() {
    for (let rows = after.all(0); rows.length > 0; rows = after.all(rows.at(-1)?.row_id ?? Infinity)) yield rows;
  }
  return csvStream(columns, batches());
}

export const archivedTables = (rules: TableRule[]) =>
  rules.filter((rule) => rule.isArchived).map((rule) => getTableName(rule.table));
