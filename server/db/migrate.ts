import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { fromPackageRoot } from '../package-root.ts';
import type { Db } from './connection.ts';

const migrations = { migrationsFolder: fromPackageRoot('server/db/migrations') };

/** How a database's format compares with this version's. It reads, and changes nothing. */
export function formatOf({ $client: sqlite }: Db): 'empty' | 'older' | 'current' | 'newer' {
  if (!sqlite.prepare(`select 1 from sqlite_master where name = '__drizzle_migrations'`).get()) return 'empty';

  const applied = sqlite.prepare<[], number>('select created_at from __drizzle_migrations').pluck().all();
  const shipped = readMigrationFiles(migrations).map((migration) => migration.folderMillis);
  if (applied.length === 0) return 'empty';
  if (applied.some((stamp) => !shipped.includes(stamp))) return 'newer';
  return applied.length < shipped.length ? 'older' : 'current';
}

/** Applies every missing migration in one transaction. */
export function migrateDatabase(db: Db) {
  // Changing a column rebuilds its table. With foreign keys on, dropping the old one would delete its children.
  db.$client.pragma('foreign_keys = OFF');
  try {
    migrate(db, migrations);
  } finally {
    db.$client.pragma('foreign_keys = ON');
  }
}
