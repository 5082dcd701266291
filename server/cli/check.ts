import { Command } from 'commander';
import { AppError } from '#shared/errors.ts';
import type { DataFolder } from '../data-folder.ts';
import { connect, type Db } from '../db/connection.ts';
import { inspectDatabase } from '../db/inspect.ts';
import { formatOf } from '../db/migrate.ts';
import { DamagedDataError, findLostFiles, latestBackup } from '../features/upkeep/backups/index.ts';
import { customersWithWrongLedger } from '../features/work/inventory/index.ts';
import { storedPath } from '../files/store.ts';
import { dataOption, existingData } from './data-option.ts';
import { progressPrinter, t } from './output.ts';

const MAX_SHOWN = 20;

function report(part: 'database' | 'files' | 'ledger', problems: string[]) {
  const values = { part: t(`backups.check.parts.${part}`), number: problems.length };
  const line = t(problems.length === 0 ? 'backups.check.healthy' : 'backups.check.problems', values);
  console.log([line, ...problems.slice(0, MAX_SHOWN)].join('\n  '));
  return problems.length === 0 ? [] : [line];
}

async function checkContents(db: Db, folder: DataFolder) {
  const format = formatOf(db);
  if (format === 'newer') throw new AppError('data_too_new', { values: { folder: folder.root } });
  if (format === 'empty') throw new DamagedDataError(folder, await latestBackup(folder));
  if (format === 'older') throw new Error(t('backups.check.older'));

  const lostFiles = await findLostFiles(db, folder, { byContent: true, onProgress: progressPrinter() });
  const customerIds = customersWithWrongLedger(db);
  return [
    ...report(
      'files',
      lostFiles.map((hash) => storedPath(folder.files, hash)),
    ),
    ...report(
      'ledger',
      customerIds.map((id) => t('backups.check.customer', { id })),
    ),
  ];
}

async function check(command: Command) {
  const folder = await existingData(command);
  console.log(t('backups.progress.database'));
  const damage = report('database', await inspectDatabase({ file: folder.database, withReferences: true }));
  if (damage.length > 0) throw new DamagedDataError(folder, await latestBackup(folder));

  const db = connect(folder.database, { readonly: true });
  const failures = await checkContents(db, folder).finally(() => db.$client.close());
  if (failures.length > 0) throw new Error(failures.join(' '));
  console.log(t('backups.check.whole'));
}

export const checkCommand: Command = new Command('check')
  .description(t('backups.cli.check'))
  .addOption(dataOption())
  .action(() => check(checkCommand));
