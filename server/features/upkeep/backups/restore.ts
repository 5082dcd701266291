import { existsSync } from 'node:fs';
import { AppError } from '#shared/errors.ts';
import { lockDataFolder, type DataFolder } from '#server/data-folder.ts';
import { needsSetup } from '#server/features/platform/auth/index.ts';
import type { Services } from '#server/services.ts';
import type { StoredBackup } from './manifest.ts';
import { prepareRestore, type RestoreOptions } from './prepare-restore.ts';
import { inTurn, places } from './status.ts';
import { finishRestore, swapInPrepared } from './swap-data.ts';
import { backUpTo } from './take-backup.ts';
import { writeBackup } from './write-backup.ts';

// Both ways back up first, and go on if that fails: the present data may be the damaged one, and is set aside anyway.

/** Restores into a folder that no server holds. Resolves to where the present data was set aside, if there was any. */
export async function restoreFolder(folder: DataFolder, backup: StoredBackup, options: RestoreOptions) {
  const unlock = lockDataFolder(folder);
  try {
    await finishRestore(folder);
    await prepareRestore(folder, backup, options);
    if (existsSync(folder.database)) {
      await Promise.allSettled([writeBackup(folder, folder.backups, { ...options, reason: 'before-restore' })]);
    }
    return await swapInPrepared(folder, options.now);
  } finally {
    unlock();
  }
}

/** People work on until the backup has passed its checks. Resolves as the server stops for the swap. */
export function restoreRunningServer(services: Services, backup: StoredBackup, skipDamagedFiles?: boolean) {
  const { db, folder, clock, log, stopping } = services;
  return inTurn(services, 'local', async (watch) => {
    try {
      await prepareRestore(folder, backup, { ...watch, now: clock(), skipDamagedFiles });
      if (!needsSetup(db)) await Promise.allSettled([backUpTo(services, places(services)[0], 'before-restore', watch)]);
      stopping.throwIfAborted();
    } catch (error) {
      throw stopping.aborted ? new AppError('unavailable') : error;
    }
    services.restartAround(async () => {
      const setAside = await swapInPrepared(folder, clock());
      log.info({ path: backup.path, setAside }, 'A backup was restored');
    });
  });
}
