import { join } from 'node:path';
import { AppError } from '#shared/errors.ts';
import { backupTime } from '#shared/rules/upkeep/backups.ts';
import type { DataFolder } from '#server/data-folder.ts';
import { backupsIn } from './find-backups.ts';
import { readHistory } from './history.ts';
import { PLACE_NAME, type StoredBackup } from './manifest.ts';

/** The newest backup on this PC or in its second place, found without the database. */
export async function latestBackup(folder: DataFolder) {
  const second = readHistory(folder).second?.folder;
  const [onThisPc] = await backupsIn(folder.backups);
  const all = await backupsIn(folder.backups, ...(second ? [join(second, PLACE_NAME)] : []));
  return all.find(({ companySince }) => !onThisPc || companySince === onThisPc.companySince);
}

/** Its text gives the command that restores `backup`. The desktop app offers a button instead. */
export class DamagedDataError extends AppError {
  readonly folder: DataFolder;
  readonly backup: StoredBackup | undefined;

  constructor(folder: DataFolder, backup: StoredBackup | undefined, cause?: unknown) {
    const { root } = folder;
    super('data_damaged', {
      cause,
      reason: backup
        ? { key: 'backups.damaged.withBackup', values: { folder: root, time: backupTime(backup), path: backup.path } }
        : { key: 'backups.damaged.noBackup', values: { folder: root } },
    });
    this.folder = folder;
    this.backup = backup;
  }
}
