// What an import made, and whether anybody has changed it or built on it since.
import { prepared, type Db } from '#server/db/connection.ts';

const isOtherWork = 'other.import_id is not @importId';
const isOwnBox = 'select 1 from jobs where jobs.id = box_entries.box_id and jobs.import_id = @importId';

const touched = {
  // Marking an implied box as returned is part of the import, and goes with it. Picking one up is new work.
  jobs: `
    record.version > 1
    or exists (select 1 from events where entity = 'job' and entity_id = record.id and kind <> 'imported')
    or exists (select 1 from conflicts where job_id = record.id)
    or exists (
      select 1 from box_stays join jobs other on other.id = end_move_id
      where box_stays.customer_id = record.customer_id and box_stays.started_at = record.completed_at
        and start_move_id = record.id and ${isOtherWork} and other.updated_at >= record.created_at)`,
  sites: `
    record.deleted_at is not null
    or exists (select 1 from jobs other where site_id = record.id and ${isOtherWork})
    or exists (select 1 from jobs other where destination_site_id = record.id and ${isOtherWork})
    or exists (select 1 from box_entries where site_id = record.id and not exists (${isOwnBox}))
    or record.customer_id in (select value from json_each(@changedCustomerIds))`,
  customers: `
    exists (select 1 from events where entity = 'customer' and entity_id = record.id and kind not in ('created', 'site-added'))
    or exists (select 1 from sites other where customer_id = record.id and ${isOtherWork})
    or exists (select 1 from jobs other where customer_id = record.id and ${isOtherWork})
    or exists (select 1 from series where customer_id = record.id)
    or exists (select 1 from prices where customer_id = record.id)`,
};

export type ImportedTable = keyof typeof touched;

function statementsFor({ $client: sqlite }: Db, table: ImportedTable) {
  return {
    ids: sqlite.prepare<[number], number>(`select id from ${table} where import_id = ? order by id desc`).pluck(),
    isTouched: sqlite.prepare<object, number>(`select ${touched[table]} from ${table} record where id = @id`).pluck(),
  };
}

const statements = prepared((db) => ({
  jobs: statementsFor(db, 'jobs'),
  sites: statementsFor(db, 'sites'),
  customers: statementsFor(db, 'customers'),
  // A site's changes are logged under its customer.
  withChangedSites: db.$client
    .prepare<object, number>(
      `select distinct entity_id from events
      where entity = 'customer' and entity_id in (select customer_id from sites where import_id = @importId)
        and kind in ('site-updated', 'merged') and received_at >= (select started_at from imports where id = @importId)`,
    )
    .pluck(),
}));

/** Newest first, which leaves the ledger the least to replay as they go. */
export function importedRecords(db: Db, importId: number, table: ImportedTable) {
  const { ids, isTouched } = statements(db)[table];
  const changedCustomerIds = JSON.stringify(table === 'sites' ? statements(db).withChangedSites.all({ importId }) : []);
  return {
    ids: ids.all(importId),
    isTouched: (id: number) => isTouched.get({ id, importId, changedCustomerIds }) === 1,
  };
}
