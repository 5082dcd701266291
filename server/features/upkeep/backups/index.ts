import type { Feature } from '#server/feature.ts';
import { backupChecks } from './checks.ts';
import { recoveryRoutes } from './recovery-routes.ts';
import { restoreRoutes } from './restore-routes.ts';
import { backupRoutes } from './routes.ts';
import { waitForBackups, scheduleBackups } from './schedule.ts';

export { DamagedDataError, latestBackup } from './damaged-data.ts';
export { diskRoom, sizeOf } from './disk.ts';
export { backupFailure } from './failures.ts';
export { backupsAt } from './find-backups.ts';
export { PLACE_NAME } from './manifest.ts';
export { openDatabase } from './open-database.ts';
export { findLostFiles } from './recorded-files.ts';
export { restoreFolder } from './restore.ts';
export { finishRestore, isRestoreUnderWay } from './swap-data.ts';
export { takeBackup } from './take-backup.ts';
export { writeBackup } from './write-backup.ts';

export const backupsFeature = {
  routes: [...backupRoutes, ...restoreRoutes, ...recoveryRoutes],
  checks: backupChecks,
  start: scheduleBackups,
  stop: waitForBackups,
} satisfies Feature;
