import { resolve } from 'node:path';
import { Command } from 'commander';
import { AppError, errorText } from '#shared/errors.ts';
import { backupSummary } from '#shared/rules/upkeep/backups.ts';
import { dataFolder } from '../data-folder.ts';
import { backupsAt, restoreFolder } from '../features/upkeep/backups/index.ts';
import { dataDirOf, dataOption } from './data-option.ts';
import { progressPrinter, t } from './output.ts';

async function restore(command: Command, path: string) {
  const [backup] = await backupsAt(resolve(path));
  console.log(t('backups.summary', backupSummary(backup)));

  const { skipDamagedFiles } = command.opts<{ skipDamagedFiles?: boolean }>();
  const options = { now: new Date(), skipDamagedFiles, onProgress: progressPrinter() };
  const setAside = await restoreFolder(dataFolder(dataDirOf(command)), backup, options).catch((error: unknown) => {
    const maySkip = error instanceof AppError && error.details.fields?.skipDamagedFiles;
    throw maySkip ? new Error(`${errorText(error, t)} ${t('backups.cli.skipHint')}`) : error;
  });

  if (setAside) console.log(t('backups.cli.setAside', { folder: setAside }));
  console.log(t('backups.cli.restored'));
}

export const restoreCommand: Command = new Command('restore')
  .description(t('backups.cli.restore'))
  .argument('<path>', t('backups.cli.path'))
  .addOption(dataOption())
  .option('--skip-damaged-files', t('backups.cli.skipDamagedFiles'))
  .action((path: string) => restore(restoreCommand, path));
