import type { Dirent } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { invalidField } from '#shared/errors.ts';
import type { FolderListing } from '#shared/schemas/upkeep/backups.ts';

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
export function isWithin(outer: string, path: string) {
  const way = relative(outer, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/** Follows a link, which is how Windows reports OneDrive, Dropbox and junctions. */
async function leadsToFolder(entry: Dirent) {
  if (!entry.isSymbolicLink()) return entry.isDirectory();
  return (await stat(join(entry.parentPath, entry.name)).catch(() => undefined))?.isDirectory() ?? false;
}

async function foldersIn(path: string) {
  const entries = (await readdir(path, { withFileTypes: true })).filter(({ name }) => !systemFolderName.test(name));
  const isFolder = await Promise.all(entries.map(leadsToFolder));
  return entries
    .filter((_entry, index) => isFolder[index])
    .map(({ name }) => ({ name, path: join(path, name) }))
    .toSorted((first, second) => first.name.localeCompare(second.name))
    .slice(0, MAX_LISTED);
}

/** Where macOS and Linux put their disks. */
export function mountFolders() {
  const user = basename(homedir());
  return process.platform === 'win32' ? [] : ['/Volumes', `/media/${user}`, `/run/media/${user}`, '/mnt'];
}

async function disks() {
  if (process.platform === 'win32') {
    const roots = Array.from('CDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `${letter}:\\`);
    const found = await Promise.allSettled(roots.map((root) => stat(root).then(() => root)));
    return found.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  }
  const found = await Promise.all(mountFolders().map((mount) => foldersIn(mount).catch(() => [])));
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
