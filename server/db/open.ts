import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { AppError } from '#shared/errors.ts';
import type { DataFolder } from '../data-folder.ts';
import { systemCode } from '../system-errors.ts';
import { connect, type Db } from './connection.ts';
import { formatOf, migrateDatabase } from './migrate.ts';

/** Opens a data folder's database and brings it to this version's format. The caller holds the folder's lock. */
export async function openDatabase(folder: DataFolder) {
  let db: Db | undefined;
  try {
    db = connect(folder.database);
    const format = formatOf(db);
    if (format === 'newer') throw new AppError('data_too_new', { values: { folder: folder.root } });
    if (format === 'older') await snapshot(db, folder);
    if (format !== 'current') migrateDatabase(db);
    return db;
  } catch (error) {
    db?.$client.close();
    throw explain(error, folder);
  }
}

async function snapshot(db: Db, folder: DataFolder) {
  mkdirSync(folder.backups, { recursive: true });
  await db.$client.backup(join(folder.backups, `before-upgrade-${Date.now()}.db`));
}

function explain(cause: unknown, folder: DataFolder) {
  const code = systemCode(cause) ?? '';
  const details = { values: { folder: folder.root }, cause };
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return new AppError('data_damaged', details);
  return /^SQLITE_(READONLY|CANTOPEN|PERM)/.test(code) ? new AppError('data_unwritable', details) : cause;
}
