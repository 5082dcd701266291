import { link } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { HOUR_MS } from '#shared/values/durations.ts';
import type { DataFolder } from '#server/data-folder.ts';
import type { Db } from '#server/db/connection.ts';
import { storedPath } from '#server/files/store.ts';
import { copyChecked, makeFolder, requireRoom } from './disk.ts';
import { backupParts } from './manifest.ts';
import { isWhole, recordedFiles, type RecordedFile, type ProgressOptions } from './recorded-files.ts';

type Options = ProgressOptions & { now: Date; standalone: boolean };

/** Copies the files that a backup's place does not have yet. Resolves to those of which no whole copy exists. */
export async function poolFiles(snapshot: Db, folder: DataFolder, backupPath: string, options: Options) {
  const { pool, linkedFiles } = backupParts(backupPath);
  const { now, standalone } = options;
  // Earlier copies are read again in turn, a 256th each hour, so that one that has decayed gets replaced.
  const rereadPrefix = (Math.floor(now.getTime() / HOUR_MS) % 256).toString(16).padStart(2, '0');
  const originals = [folder.files, storeOfLocalBackups(folder)];

  const lost: string[] = [];
  for (const file of recordedFiles(snapshot, options)) {
    const isPooled =
      (await isWhole(pool, file, { byContent: standalone || file.hash.startsWith(rereadPrefix) })) ||
      (await copyFromFirstWhole(originals, pool, file));
    if (!isPooled) lost.push(file.hash);
    else if (standalone) await linkFile(pool, linkedFiles, file);
  }
  return lost;
}

const storeOfLocalBackups = (folder: DataFolder) => join(folder.backups, 'files');

async function makePathFor(store: string, { hash }: RecordedFile) {
  const path = storedPath(store, hash);
  await makeFolder(store);
  await makeFolder(dirname(path));
  return path;
}

export async function firstWhole(stores: string[], file: RecordedFile) {
  for (const store of stores) if (await isWhole(store, file, { byContent: true })) return store;
  return undefined;
}

export async function copyBetween(from: string, to: string, file: RecordedFile) {
  const destination = await makePathFor(to, file);
  await requireRoom(to, file.bytes);
  await copyChecked(storedPath(from, file.hash), destination, file.hash);
}

async function copyFromFirstWhole(stores: string[], to: string, file: RecordedFile) {
  const from = await firstWhole(stores, file);
  if (from) await copyBetween(from, to, file);
  return from !== undefined;
}

/** Gives a file a second name, which takes no room. Answers false on a disk that cannot, such as most USB sticks. */
export async function linkFile(from: string, to: string, file: RecordedFile) {
  return link(storedPath(from, file.hash), await makePathFor(to, file)).then(
    () => true,
    () => false,
  );
}
