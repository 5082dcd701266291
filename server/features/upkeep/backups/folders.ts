import { readdir, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { invalidField } from '#shared/errors.ts';
import type { FolderListing } from '#shared/schemas/upkeep/backups.ts';
import type { DataFolder } from '#server/data-folder.ts';
import { makeFolder } from './disk.ts';
import { failureText } from './failures.ts';
import { PLACE_NAME } from './manifest.ts';

const MAX_LISTED = 1000;
const systemFolderName = /^([.$]|System Volume Information$)/;

/** A relative path would depend on where the server happened to be started. */
export function fullPath(field: string, typed: string) {
  // Windows Explorer's "Copy as path" adds the quotes.
  const path = typed.replace(/^"(.*)"$/, '$1');
  if (!isAbsolute(path)) throw invalidField(field, 'backups.folder.notFull');
  return resolve(path);
}

/** Through `relative`, which knows that Windows ignores case. */
function isWithin(outer: string, path: string) {
  const way = relative(outer, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

async function foldersIn(path: string) {
  const entries = await readdir(path, { withFileTypes: true });
  return entries
    .filter((entry) => entry.isDirectory() && !systemFolderName.test(entry.name))
    .map(({ name }) => ({ name, path: join(path, name) }))
    .toSorted((first, second) => first.name.localeCompare(second.name))
    .slice(0, MAX_LISTED);
}

async function disks() {
  if (process.platform === 'win32') {
    const roots = Array.from('CDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `${letter}:\\`);
    const found = await Promise.allSettled(roots.map((root) => stat(root).then(() => root)));
    return found.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  }
  const user = basename(homedir());
  const mounts = ['/Volumes', `/media/${user}`, `/run/media/${user}`, '/mnt'];
  const found = await Promise.all(mounts.map((mount) => foldersIn(mount).catch(() => [])));
  return [...found.flat().map(({ path }) => path), '/'];
}

/** The office PC's folders. The chooser may be open on another PC, whose own file dialog would show the wrong disks. */
export async function listFolders(typed?: string): Promise<FolderListing> {
  if (typed === undefined) {
    const folders = [...(await disks()), homedir()].map((path) => ({ name: path, path }));
    return { path: null, parent: null, folders };
  }
  const path = fullPath('path', typed);
  const folders = await foldersIn(path).catch(() => {
    throw invalidField('path', { key: 'backups.folder.cannotOpen', values: { folder: path } });
  });
  return { path, parent: dirname(path) === path ? null : dirname(path), folders };
}

/** Proves that backups can be written in a folder. */
export async function trySecondPlace({ root }: DataFolder, typed: string) {
  const chosen = fullPath('folder', typed);
  const folder = basename(chosen) === PLACE_NAME ? dirname(chosen) : chosen;
  if (isWithin(root, folder)) throw invalidField('folder', 'backups.folder.insideData');

  try {
    const probe = join(folder, PLACE_NAME, 'write-test');
    await makeFolder(dirname(probe));
    await writeFile(probe, 'Hauldesk', { flush: true });
    await rm(probe);
  } catch (error) {
    throw invalidField('folder', failureText(error, folder));
  }
  return { folder, isOnSameDisk: (await stat(folder)).dev === (await stat(root)).dev };
}
