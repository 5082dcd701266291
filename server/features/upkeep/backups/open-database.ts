import { statSync } from 'node:fs';
import { AppError } from '#shared/errors.ts';
import type { DataFolder } from '#server/data-folder.ts';
import { connect, type Db } from '#server/db/connection.ts';
import { isDamage } from '#server/db/inspect.ts';
import { formatOf, migrateDatabase } from '#server/db/migrate.ts';
import { isDiskFull, systemCode } from '#server/system-errors.ts';
import { DamagedDataError, latestBackup } from './damaged-data.ts';
import { backupFailure } from './failures.ts';
import { finishRestore } from './swap-data.ts';
import { writeBackup } from './write-backup.ts';

const ALWAYS_CHECKED_BYTES = 64 * 1024 * 1024;

const bytesOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** Opens a data folder's database and brings it to this version's format. The caller holds the folder's lock. */
export async function openDatabase(folder: DataFolder) {
  let db: Db | undefined;
  try {
    await finishRestore(folder);
    const format = await examine(folder);
    if (format === 'damaged') throw new DamagedDataError(folder, await latestBackup(folder));
    if (format === 'newer') throw new AppError('data_too_new', { values: { folder: folder.root } });
    if (format === 'older') await backUpBeforeUpgrade(folder);

    db = connect(folder.database);
    if (format !== 'current') migrateDatabase(db);
    return db;
  } catch (cause) {
    db?.$client.close();
    if (isDamage(cause)) throw new DamagedDataError(folder, await latestBackup(folder), cause);
    // The second is how SQLite reports no room for the index of its write-ahead log.
    if (isDiskFull(cause) || systemCode(cause) === 'SQLITE_IOERR_SHMSIZE') {
      throw new AppError('disk_full', { reason: 'backups.noRoomToStart', cause });
    }
    if (!/^SQLITE_(READONLY|CANTOPEN|PERM)/.test(systemCode(cause) ?? '')) throw cause;
    throw new AppError('data_unwritable', { values: { folder: folder.root }, cause });
  }
}

/** Only reads, so that a database that is refused stays exactly as it was. */
async function examine(folder: DataFolder) {
  const bytes = bytesOf(folder.database);
  // Where there are backups there was a company, and a blank one must not take its place.
  if (bytes === 0) return (await latestBackup(folder)) ? 'damaged' : 'empty';

  // Reading all of a large database would hold up every start. After a clean stop, the next backup checks it.
  const needsCheck = bytes <= ALWAYS_CHECKED_BYTES || bytesOf(`${folder.database}-wal`) > 0;
  const db = connect(folder.database, { readonly: true });
  try {
    const format = formatOf(db);
    if (format === 'newer' || !needsCheck) return format;
    return db.$client.pragma('quick_check(1)', { simple: true }) === 'ok' ? format : 'damaged';
  } finally {
    db.$client.close();
  }
}

async function backUpBeforeUpgrade(folder: DataFolder) {
  try {
    await writeBackup(folder, folder.backups, { reason: 'before-upgrade', now: new Date() });
  } catch (error) {
    throw backupFailure(error, folder.backups);
  }
}
