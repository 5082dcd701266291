import { backupSummary } from '#shared/rules/upkeep/backups.ts';
import { DamagedDataError, restoreFolder } from './features/upkeep/backups/index.ts';

/** The way out when `startServer` failed on a damaged database that has a backup. */
export function restoreOffer(error: unknown) {
  if (!(error instanceof DamagedDataError) || !error.backup) return undefined;
  const { folder, backup } = error;
  return {
    summary: backupSummary(backup),
    // With no other screen to be had, one bad photo must not stand between a company and its records.
    restore: () => restoreFolder(folder, backup, { now: new Date(), skipDamagedFiles: true }),
  };
}
