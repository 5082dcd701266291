import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { backupSummary } from '#shared/rules/upkeep/backups.ts';
import { backupFailure, PLACE_NAME, writeBackup } from '../features/upkeep/backups/index.ts';
import { dataOption, existingData } from './data-option.ts';
import { progressPrinter, t } from './output.ts';

async function backUp(command: Command) {
  const folder = await existingData(command);
  const destination = resolve(command.opts<{ to: string }>().to);
  try {
    // Windows refuses to make the root of a disk, even one that is there.
    if (!existsSync(destination)) await mkdir(destination, { recursive: true });
    const options = { reason: 'command', now: new Date(), onProgress: progressPrinter() } as const;
    const backup = await writeBackup(folder, join(destination, PLACE_NAME), options);

    if (backup.lostFiles.length > 0)
      console.log(t('backups.cli.withoutLostFiles', { number: backup.lostFiles.length }));
    console.log(t('backups.summary', backupSummary(backup)));
    console.log(backup.path);
  } catch (error) {
    throw backupFailure(error, destination);
  }
}

export const backupCommand: Command = new Command('backup')
  .description(t('backups.cli.backup'))
  .addOption(dataOption())
  .requiredOption('--to <dir>', t('backups.cli.to'))
  .action(() => backUp(backupCommand));
