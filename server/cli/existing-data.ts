import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { AppError } from '#shared/errors.ts';
import { dataFolder, lockDataFolder } from '../data-folder.ts';
import { finishRestore, isRestoreUnderWay } from '../features/upkeep/backups/index.ts';
import { dataDirOf } from './data-option.ts';

/** The data folder of a command that only reads. A mistyped path is an error, never a new and empty company. */
export async function existingData(command: Command) {
  const folder = dataFolder(dataDirOf(command));
  if (isRestoreUnderWay(folder)) {
    const unlock = lockDataFolder(folder);
    await finishRestore(folder).finally(unlock);
  }
  if (!existsSync(folder.database)) {
    throw new AppError('not_found', { reason: { key: 'backups.cli.noData', values: { folder: folder.root } } });
  }
  return folder;
}
