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

/** Applies every missing migration in one transaction, which is undone if it leaves a row pointing at nothing. */
export function migrateDatabase({ $client: sqlite }: Db, shipped = readMigrationFiles(migrations)) {
  const brokenReferences = () => sqlite.prepare<[], { table: string }>('pragma foreign_key_check').all();

  function migrate() {
    sqlite.exec(
      'create table if not exists __drizzle_migrations (id SERIAL PRIMARY KEY, hash text NOT NULL, created_at numeric)',
    );
    const applied = sqlite.prepare<[], number>('select created_at from __drizzle_migrations').pluck().all();
    // Damage that was there already is Monitoring's to report. It must not lock a company out of an upgrade.
    const brokenBefore = brokenReferences().length;

    for (const { sql, hash, folderMillis } of shipped.filter((each) => !applied.includes(each.folderMillis))) {
      for (const statement of sql) sqlite.exec(statement);
      sqlite.prepare('insert into __drizzle_migrations (hash, created_at) values (?, ?)').run(hash, folderMillis);
    }

    const broken = brokenReferences();
    if (broken.length > brokenBefore) {
      throw new Error(
        `The upgrade would break references from ${[...new Set(broken.map((row) => row.table))].join(', ')}`,
      );
    }
  }

  // Changing a column rebuilds its table. With foreign keys on, dropping the old one would delete its children.
  sqlite.pragma('foreign_keys = OFF');
  try {
    sqlite.transaction(migrate)();
  } finally {
    sqlite.pragma('foreign_keys = ON');
  }
}
