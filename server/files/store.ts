import { createHash, randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, open, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Context } from '../context.ts';
import type { DataFolder } from '../data-folder.ts';
import { files } from '../db/schema/system.ts';
import { move, remove } from './held-files.ts';

export type StoredFile = { hash: string; mimeType: string; bytes: number };

export const storedPath = (filesFolder: string, hash: string) => join(filesFolder, hash.slice(0, 2), hash);

export const hashBytes = (content: Uint8Array) => createHash('sha256').update(content).digest('hex');

export async function hashFile(path: string) {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

/** Puts content in the store under its SHA-256. Storing it again repairs a copy that was lost or damaged. */
export async function storeFile(folder: DataFolder, content: Uint8Array, mimeType: string): Promise<StoredFile> {
  const hash = hashBytes(content);
  await writeDurably(storedPath(folder.files, hash), content);
  return { hash, mimeType, bytes: content.byteLength };
}

/** Call this in the transaction that first refers to the file. */
export function recordFile({ db, now }: Context, file: StoredFile) {
  db.insert(files)
    .values({ ...file, createdAt: now.toISOString() })
    .onConflictDoNothing()
    .run();
}

/** After a power cut the path holds either the whole content or what it held before. */
export async function writeDurably(path: string, content: Uint8Array | string) {
  const firstMade = await mkdir(dirname(path), { recursive: true });
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    await writeFile(partial, content, { flush: true });
    await move(partial, path);
  } catch (error) {
    await remove(partial);
    throw error;
  }
  await syncFolder(dirname(path));
  if (firstMade) await syncFolder(dirname(dirname(path)));
}

/** Makes a rename inside a folder survive a power cut. Windows has no such call. */
export async function syncFolder(path: string) {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
