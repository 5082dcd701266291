import { existsSync } from 'node:fs';
import { Option, type Command, type OptionValues } from 'commander';
import { AppError } from '#shared/errors.ts';
import { dataFolder, defaultDataDir, lockDataFolder, type DataFolder } from '../data-folder.ts';
import { connect, type Db } from '../db/connection.ts';
import { formatOf } from '../db/migrate.ts';
import { finishRestore, isRestoreUnderWay, openDatabase } from '../features/upkeep/backups/index.ts';
import { t } from './output.ts';

export const dataOption = () => new Option('--data <dir>', t('cli.options.data')).default(defaultDataDir());

/** An option may stand before the subcommand or after it. */
export function optionsOf<Options extends OptionValues>(command: Command): Options {
  const typedOn = (each: Command | null) =>
    Object.fromEntries(
      Object.entries(each?.opts() ?? {}).filter(([name]) => each?.getOptionValueSource(name) === 'cli'),
    );
  return { ...command.opts<Options>(), ...typedOn(command.parent), ...typedOn(command) };
}

export const dataDirOf = (command: Command) => optionsOf<{ data: string }>(command).data;

/** Runs work that needs the data folder to itself. */
export async function withLockedDatabase<Result>(folder: DataFolder, work: (db: Db) => Result | Promise<Result>) {
  const unlock = lockDataFolder(folder);
  try {
    const db = await openDatabase(folder);
    return await closeAfter(db, work);
  } finally {
    unlock();
  }
}

/** Runs work whether or not a server holds the folder. Only the holder of the lock ever migrates. */
export async function withSharedDatabase<Result>(folder: DataFolder, work: (db: Db) => Result | Promise<Result>) {
  try {
    return await withLockedDatabase(folder, work);
  } catch (error) {
    if (!(error instanceof AppError && error.code === 'data_locked')) throw error;
    return closeAfter(connect(folder.database), (db) => {
      if (formatOf(db) !== 'current') throw error;
      return work(db);
    });
  }
}

async function closeAfter<Result>(db: Db, work: (db: Db) => Result | Promise<Result>) {
  try {
    return await work(db);
  } finally {
    db.$client.close();
  }
}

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
