import { backupChecks } from './backups.ts';
import { connectionChecks } from './connections.ts';
import { databaseChecks } from './database.ts';
import { fileChecks } from './files.ts';
import { jobChecks } from './jobs.ts';
import { phoneChecks } from './phones.ts';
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
