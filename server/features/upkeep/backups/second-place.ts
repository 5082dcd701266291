// A mount point stays behind as a plain folder when its disk is unplugged. A backup there would protect nothing.
import { realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { z } from 'zod';
import { invalidField } from '#shared/errors.ts';
import type { DataFolder } from '#server/data-folder.ts';
import { storedValue } from '#server/db/stored-values.ts';
import { remove } from '#server/files/held-files.ts';
import type { Services } from '#server/services.ts';
import { makeFolder } from './disk.ts';
import { failureText, unreachableError } from './failures.ts';
import { fullPath, isWithin, mountFolders } from './folders.ts';
import { PLACE_NAME } from './manifest.ts';

/** The folder that was last made ready. Release 1.0.0 did not note whether it had a disk of its own. */
export const readyPlace = storedValue(
  'secondPlace',
  z.object({ folder: z.string(), isOnOwnDisk: z.boolean() }).partial().default({}),
);

const isOnSameDisk = async (one: string, other: string) => (await stat(one)).dev === (await stat(other)).dev;

async function isOnOwnDisk({ root }: DataFolder, path: string) {
  return !(await isOnSameDisk(path, root)) && (process.platform === 'win32' || !(await isOnSameDisk(path, '/')));
}

/** Makes Hauldesk's folder in the chosen one, and proves that backups can be written there. */
export async function trySecondPlace(data: DataFolder, typed: string) {
  const chosen = fullPath('folder', typed);
  const folder = basename(chosen) === PLACE_NAME ? dirname(chosen) : chosen;
  const behindLinks = (path: string) => realpath(path).catch(() => path);
  if (isWithin(await behindLinks(data.root), await behindLinks(folder)))
    throw invalidField('folder', 'backups.folder.insideData');

  try {
    const probe = join(folder, PLACE_NAME, 'write-test');
    await makeFolder(dirname(probe));
    await writeFile(probe, 'Hauldesk', { flush: true });
    await remove(probe);
  } catch (error) {
    throw invalidField('folder', failureText(error, folder));
  }
  return { folder, isOnSameDisk: await isOnSameDisk(folder, data.root), isOnOwnDisk: await isOnOwnDisk(data, folder) };
}

/** Fails unless the disk is there. Hauldesk's folder is made only once, so that its absence means something. */
export async function requireSecondPlace({ db, folder: data, log }: Services, folder: string) {
  const place = join(folder, PLACE_NAME);
  const known = readyPlace.read(db);
  // Saved as a plain setting, it has not been through `trySecondPlace`.
  const isNew = known.folder !== folder;
  if (isNew) await makeFolder(place);

  const found = { folder, isOnOwnDisk: await isOnOwnDisk(data, place) };
  const needsOwnDisk = !isNew && (known.isOnOwnDisk ?? mountFolders().some((mounts) => isWithin(mounts, folder)));
  if (needsOwnDisk && !found.isOnOwnDisk) throw unreachableError('Its disk is not mounted');

  const isNews = isNew || (found.isOnOwnDisk && !known.isOnOwnDisk);
  try {
    // Not over a folder that was chosen meanwhile.
    if (isNews && readyPlace.read(db).folder === known.folder) readyPlace.write(db, found);
  } catch (error) {
    log.warn({ err: error }, 'The disk of the second place was not noted');
  }
}
