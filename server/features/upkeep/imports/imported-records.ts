import { getTableName } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { customerRules, type TableRule } from '#server/table-rules.ts';

// What an import made, and whether anybody has changed it or built on it since.

/** In the order of their removal. */
export const importedTables = ['containers', 'book_entries', 'jobs', 'sites', 'customers'] as const;
export type ImportedTable = (typeof importedTables)[number];

/** SQL that holds when the row `record` was changed by hand, or locked. */
const wasChanged: Record<ImportedTable, string> = {
  containers: `
    exists (
      select 1 from events
      where entity = 'inventory' and entity_id = record.id and kind like 'container-%' and kind <> 'container-created')
    or exists (select 1 from container_moves where container_id = record.id and at >= record.created_at)`,
  book_entries: `record.date <= (select value ->> '$.invoicing.lockedThrough' from stored_values where key = 'settings')`,
  // Picking up an imported box is new work too.
  jobs: `
    record.version > 1
    or exists (select 1 from events where entity = 'job' and entity_id = record.id and kind <> 'imported')
    or exists (
      select 1 from box_stays join jobs other on other.id = end_move_id
      where box_stays.customer_id = record.customer_id and box_stays.started_at = record.completed_at
        and start_move_id = record.id and other.import_id is not @importId and other.updated_at >= record.created_at)`,
  sites: `record.deleted_at is not null or record.customer_id in (select value from json_each(@changedCustomerIds))`,
  customers: `
    exists (select 1 from events where entity = 'customer' and entity_id = record.id and kind not in ('created', 'site-added'))`,
};

/** The query of a table's rows `other` that name `record`, and SQL that holds when the import made such a row. */
const reference = (table: string, column: string, isImported = 'false') => ({
  rows: `select 1 from ${table} other where other.${column} = record.id`,
  isImported,
});

/** A row that names a job or an entry is somebody's work, unless its foreign key lets that go. */
function foreignKeysTo(imported: ImportedTable, db: Db) {
  return db.$client
    .prepare<[string], { table: string; column: string }>(
      `select owner.name as "table", key."from" as "column"
      from sqlite_schema owner, pragma_foreign_key_list(owner.name) key
      where owner.type = 'table' and key."table" = ? and key.on_delete in ('NO ACTION', 'RESTRICT')`,
    )
    .all(imported)
    .map(({ table, column }) => reference(table, column));
}

function referencesTo(imported: ImportedTable, db: Db, rules: TableRule[]) {
  // Whatever names a box goes with it, or lets it go.
  if (imported === 'containers') return [];
  if (imported === 'jobs' || imported === 'book_entries') return foreignKeysTo(imported, db);
  return customerRules(rules).flatMap(({ table, customerColumns, siteColumns, blocksUndo }) => {
    if (!blocksUndo) return [];
    return { sites: siteColumns, customers: customerColumns }[imported].map((column) =>
      reference(getTableName(table), toSnakeCase(column.name), blocksUndo === true ? undefined : blocksUndo.unless),
    );
  });
}

// A site's changes are logged under its customer.
const withChangedSites = `
  select distinct entity_id from events
  where entity = 'customer' and entity_id in (select customer_id from sites where import_id = @importId)
    and kind in ('site-updated', 'sites-merged', 'merged') and received_at >= (select started_at from imports where id = @importId)`;

export function importedRecords({ db, hooks }: Pick<Context, 'db' | 'hooks'>, importId: number, table: ImportedTable) {
  const select = (query: string) => db.$client.prepare<object, number>(query).pluck();
  const changedCustomerIds = JSON.stringify(table === 'sites' ? select(withChangedSites).all({ importId }) : []);
  function anyOf(conditions: string[]) {
    const statement = select(`select ${conditions.join(' or ') || 'false'} from ${table} record where id = @id`);
    return (id: number) => statement.get({ id, importId, changedCustomerIds }) === 1;
  }

  const references = referencesTo(table, db, hooks.tables);
  return {
    /** Newest first, which leaves the ledger the least to replay as they go. */
    ids: select(`select id from ${table} where import_id = @importId order by id desc`).all({ importId }),
    isTouched: anyOf([
      wasChanged[table],
      ...references.map(({ rows, isImported }) => `exists (${rows} and not (${isImported}))`),
    ]),
    /** Also by a row of the import's own, which stayed because it was touched. */
    isReferredTo: anyOf(references.map(({ rows }) => `exists (${rows})`)),
  };
}
