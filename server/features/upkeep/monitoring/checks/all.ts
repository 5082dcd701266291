import { phoneChecks } from '#server/features/dispatch/phones/checks.ts';
import { backupChecks } from '#server/features/upkeep/backups/checks.ts';
import { jobChecks } from '#server/features/work/jobs/checks.ts';
import { connectionChecks } from './connections.ts';
import { databaseChecks } from './database.ts';
import { fileChecks } from './files.ts';
import { serverChecks } from './server.ts';

export const allChecks = [
  ...databaseChecks,
  ...backupChecks,
  ...fileChecks,
  ...serverChecks,
  ...phoneChecks,
  ...connectionChecks,
  ...jobChecks,
];

export const quickChecks = allChecks.filter((check) => !check.isDeep);
