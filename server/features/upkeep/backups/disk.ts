import { randomUUID } from 'node:crypto';
import { chmod, constants, copyFile, mkdir, open, stat, statfs } from 'node:fs/promises';
import { AppError } from '#shared/errors.ts';
import { move, onceLetGo, remove } from '#server/files/held-files.ts';
import { hashFile } from '#server/files/store.ts';
import { systemCode } from '#server/system-errors.ts';

const WARN_BELOW_BYTES = 2 * 1024 ** 3;
const SPARE_BYTES = 100 * 1024 ** 2;

export async function diskRoom(path: string) {
  const { bavail, blocks, bsize } = await statfs(path);
  const freeBytes = bavail * bsize;
  return { freeBytes, totalBytes: blocks * bsize, isLow: freeBytes < WARN_BELOW_BYTES };
}

/** A backup or restore must not be what fills the disk that people work on. */
export async function requireRoom(path: string, bytes: number) {
  const { freeBytes, totalBytes } = await diskRoom(path);
  // Some network folders report no size at all.
  if (totalBytes > 0 && freeBytes < bytes + SPARE_BYTES) throw new AppError('disk_full');
}

/** Never makes the folders above: if those are gone, a disk was unplugged. */
export async function makeFolder(path: string) {
  await mkdir(path, { mode: 0o700 }).catch((error: unknown) => {
    if (systemCode(error) !== 'EEXIST') throw error;
  });
}

export const sizeOf = async (path: string) => (await stat(path).catch(() => undefined))?.size;

export const hasHash = async (path: string, hash: string) => (await hashFile(path).catch(() => undefined)) === hash;

export async function syncFile(path: string) {
  const file = await onceLetGo(() => open(path, 'r+'));
  await file.sync().finally(() => file.close());
}

/** The copy gets its name only once it is on the disk and has been read back. */
export async function copyChecked(source: string, destination: string, hash: string) {
  const partial = `${destination}.${randomUUID()}.partial`;
  try {
    await copyFile(source, partial, constants.COPYFILE_FICLONE);
    await chmod(partial, 0o600).catch(() => {}); // A read-only original gives a read-only copy. Some disks have no modes.
    await syncFile(partial);
    if (!(await hasHash(partial, hash))) throw new Error(`The copy of ${source} differs from the original`);
    await move(partial, destination);
  } finally {
    await remove(partial);
  }
}
