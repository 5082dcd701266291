import { Option, type Command } from 'commander';
import { AppError } from '#shared/errors.ts';
import { defaultDataDir, lockDataFolder, type DataFolder } from '../data-folder.ts';
import { connect, type Db } from '../db/connection.ts';
import { formatOf } from '../db/migrate.ts';
import { openDatabase } from '../db/open.ts';
import { t } from './output.ts';

export const dataOption = () => new Option('--data <dir>', t('cli.options.data')).default(defaultDataDir());

/** `--data` may stand before the subcommand or after it. */
export function dataDirOf(command: Command): string {
  const given = [command, command.parent].find((each) => each?.getOptionValueSource('data') === 'cli');
  return String((given ?? command).getOptionValue('data'));
}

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
