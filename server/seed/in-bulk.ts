import { inTransaction, type Db } from '../db/connection.ts';

const bulkSettings = { cache_size: -262_144, temp_store: 'MEMORY', foreign_keys: 'OFF' };

/** One transaction, with SQLite set for a large load by a writer that keeps its own references right. */
export function withBulkSettings<Result>(db: Db, work: () => Result) {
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
