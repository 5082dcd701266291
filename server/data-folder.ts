import { accessSync, constants, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { AppError } from '#shared/errors.ts';
import { systemCode } from './system-errors.ts';

function applicationDataDir() {
  if (process.platform === 'win32') return process.env.APPDATA ?? join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
}

export const defaultDataDir = () => process.env.HAULDESK_DATA || join(applicationDataDir(), 'Hauldesk', 'data');

export function dataFolder(dataDir: string) {
  const root = resolve(dataDir);
  return {
    root,
    database: join(root, 'hauldesk.db'),
    files: join(root, 'files'),
    backups: join(root, 'backups'),
    /** What each restore replaced, kept until someone deletes it. */
    setAside: join(root, 'set-aside'),
    tls: join(root, 'tls'),
    logs: join(root, 'logs'),
    /** What the guided set-up has opened in this PC's Tailscale. No backup holds it. */
    road: join(root, 'road.json'),
    /** Made from `files/` on demand, so safe to delete. */
    thumbnails: join(root, 'thumbnails'),
    /** Uploads on their way in. Emptied at each start. */
    temporary: join(root, 'tmp'),
  };
}
export type DataFolder = ReturnType<typeof dataFolder>;

/**
 * Makes the folder if need be and holds it until the returned function is called.
 * The lock is SQLite's on an empty file, which the operating system drops if the process dies.
 */
export function lockDataFolder({ root }: DataFolder) {
  let lock: Database.Database | undefined;
  try {
    mkdirSync(root, { recursive: true, mode: 0o700 });
    accessSync(root, constants.W_OK);
    lock = new Database(join(root, 'server.lock'), { timeout: 0 });
    lock.pragma('journal_mode = MEMORY');
    lock.exec('begin exclusive');
  } catch (cause) {
    lock?.close();
    throw new AppError(systemCode(cause) === 'SQLITE_BUSY' ? 'data_locked' : 'data_unwritable', {
      values: { folder: root },
      cause,
    });
  }
  return () => void lock.close();
}
