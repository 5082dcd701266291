import { Column, getTableColumns, is, Table } from 'drizzle-orm';

type Selection = Record<string, unknown>;
type Values = unknown[];

type SelectQuery<Row> = {
  _: { selectedFields: Selection; result: Row[] };
  prepare(): { values(placeholders?: Record<string, unknown>): Values[] };
};

/**
 * Prepares a select of many columns. Drizzle works out afresh for each cell where it goes, which for a page of jobs
 * takes longer than SQLite does. This works it out once. A nested object is null when its first column is.
 */
export function prepareWide<Row>(query: SelectQuery<Row>) {
  const statement = query.prepare();
  const { read } = readerOf(query._.selectedFields, 0);
  return { all: (placeholders?: Record<string, unknown>) => statement.values(placeholders).map(read) as Row[] };
}

function readerOf(selection: Selection, firstPosition: number) {
  let end = firstPosition;
  const fields = Object.entries(selection).map(([name, field]) => {
    const position = end;
    if (is(field, Column)) {
      end++;
      return { name, position, read: (values: Values) => field.mapFromDriverValue(values[position]) };
    }
    const nested = readerOf(is(field, Table) ? getTableColumns(field) : (field as Selection), position);
    end = nested.end;
    return { name, position, read: nested.read };
  });

  // V8 keeps a copy of a parsed object in its fast form. One that is built key by key becomes a slow dictionary.
  const blank: Selection = JSON.parse(JSON.stringify(Object.fromEntries(fields.map(({ name }) => [name, null]))));

  function read(values: Values): unknown {
    const row = { ...blank };
    for (const field of fields) if (values[field.position] !== null) row[field.name] = field.read(values);
    return row;
  }
  return { read, end };
}
