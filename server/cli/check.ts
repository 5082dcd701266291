import { Command } from 'commander';
import { AppError } from '#shared/errors.ts';
import type { Context } from '../context.ts';
import type { DataFolder } from '../data-folder.ts';
import { connect, inTransaction, type Db } from '../db/connection.ts';
import { inspectDatabase } from '../db/inspect.ts';
import { formatOf } from '../db/migrate.ts';
import { DamagedDataError, findLostFiles, latestBackup } from '../features/upkeep/backups/index.ts';
import { customersWithWrongLedger } from '../features/work/inventory/index.ts';
import { storedPath } from '../files/store.ts';
import { systemContext } from '../services.ts';
import { dataOption, existingData, withSharedDatabase } from './data-option.ts';
import { progressPrinter, t } from './output.ts';

const MAX_SHOWN = 20;

function report(part: string, problems: string[]) {
  const values = { part, number: problems.length };
  const line = t(problems.length === 0 ? 'backups.check.healthy' : 'backups.check.problems', values);
  console.log([line, ...problems.slice(0, MAX_SHOWN)].join('\n  '));
  return problems.length === 0 ? [] : [line];
}

async function contextFor(db: Db): Promise<Context> {
  const { hooks } = await import('../features/hooks.ts');
  return systemContext({ db, hooks, clock: () => new Date() });
}

function checkRecords(context: Context) {
  return context.hooks.checks.flatMap(({ id, damage }) => {
    if (!damage) return [];
    const labels = damage.find(context).map(({ label }) => label);
    const failures = report(t(`monitoring.checks.${id}.name`), labels);
    if (failures.length > 0) console.log(`  ${t(`monitoring.checks.${id}.fix`)}`);
    if (failures.length > 0 && damage.repair) console.log(`  ${t('backups.check.repairHint')}`);
    return failures;
  });
}

function repairRecords(context: Context) {
  for (const { id, damage } of context.hooks.checks) {
    if (!damage?.repair || damage.find(context).length === 0) continue;
    console.log(t('backups.check.repairing', { title: t(`monitoring.checks.${id}.title`) }));
    inTransaction(context.db, () => damage.repair?.(context));
  }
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
      t('backups.check.parts.files'),
      lostFiles.map((hash) => storedPath(folder.files, hash)),
    ),
    ...report(
      t('backups.check.parts.ledger'),
      customerIds.map((id) => t('backups.check.customer', { id })),
    ),
    ...checkRecords(await contextFor(db)),
  ];
}

async function check(command: Command) {
  const folder = await existingData(command);
  console.log(t('backups.progress.database'));
  const damage = report(
    t('backups.check.parts.database'),
    await inspectDatabase({ file: folder.database, withReferences: true }),
  );
  if (damage.length > 0) throw new DamagedDataError(folder, await latestBackup(folder));
  if (command.opts().repair) await withSharedDatabase(folder, async (db) => repairRecords(await contextFor(db)));

  const db = connect(folder.database, { readonly: true });
  const failures = await checkContents(db, folder).finally(() => db.$client.close());
  if (failures.length > 0) throw new Error(failures.join(' '));
  console.log(t('backups.check.whole'));
}

export const checkCommand: Command = new Command('check')
  .description(t('backups.cli.check'))
  .addOption(dataOption())
  .option('--repair', t('backups.cli.repair'))
  .action(() => check(checkCommand));
