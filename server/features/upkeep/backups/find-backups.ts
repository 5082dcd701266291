import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Backup } from '#shared/schemas/upkeep/backups.ts';
import { refusal } from './failures.ts';
import { PLACE_NAME, readBackup, type StoredBackup } from './manifest.ts';
import { newestFirst } from './order.ts';

const finishedName = /^\d{4}-\d\d-\d\dT[\d-]+Z-/;

const namesIn = (folder: string) => readdir(folder).catch((): string[] => []);

const readAll = async (place: string) =>
  Promise.allSettled(
    (await namesIn(place)).filter((name) => finishedName.test(name)).map((name) => readBackup(join(place, name))),
  );

const readable = (results: PromiseSettledResult<StoredBackup>[]) =>
  newestFirst(results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])));

/** The finished backups in some places, newest first. A place that is out of reach has none. */
export const backupsIn = async (...places: string[]) => readable((await Promise.all(places.map(readAll))).flat());

/** The backups at whatever someone points to: one backup, a place, the disk that holds a place, or a data folder. */
export async function backupsAt(path: string): Promise<[StoredBackup, ...StoredBackup[]]> {
  if ((await namesIn(path)).includes('backup.json')) return [await readBackup(path)];

  const results = (await Promise.all([path, join(path, PLACE_NAME), join(path, 'backups')].map(readAll))).flat();
  const [newest, ...older] = await readable(results);
  if (newest) return [newest, ...older];
  throw results.findLast((result) => result.status === 'rejected')?.reason ?? refusal('notABackup', { path });
}

export function toBackupRecord({ path, createdAt, reason, companyName, timeZone, counts }: StoredBackup): Backup {
  return { path, createdAt, reason, companyName, timeZone, counts };
}
