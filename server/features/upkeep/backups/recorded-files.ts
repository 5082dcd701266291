import { count, gt } from 'drizzle-orm';
import type { Progress } from '#shared/schemas/upkeep/backups.ts';
import type { DataFolder } from '#server/data-folder.ts';
import type { Db } from '#server/db/connection.ts';
import { files } from '#server/db/schema/system.ts';
import { storedPath } from '#server/files/store.ts';
import { hasHash, sizeOf } from './disk.ts';

const PAGE_ROWS = 500;

/** How the caller follows and stops long work. */
export type ProgressOptions = { signal?: AbortSignal; onProgress?: (progress: Progress) => void };
export type RecordedFile = { hash: string; bytes: number };

/** Every file that a database refers to, a page at a time. Await something for each, so that requests get their turn. */
export function* recordedFiles(db: Db, { signal, onProgress }: ProgressOptions): Generator<RecordedFile> {
  const total = db.select({ total: count() }).from(files).get()?.total ?? 0;
  const pageAfter = (hash: string) =>
    db
      .select({ hash: files.hash, bytes: files.bytes })
      .from(files)
      .where(gt(files.hash, hash))
      .orderBy(files.hash)
      .limit(PAGE_ROWS)
      .all();

  let done = 0;
  for (let page = pageAfter(''); page.length > 0; page = pageAfter(page.at(-1)?.hash ?? '')) {
    for (const file of page) {
      yield file;
      signal?.throwIfAborted();
      onProgress?.({ step: 'files', done: ++done, total });
    }
  }
}

export async function isWhole(store: string, { hash, bytes }: RecordedFile, { byContent }: { byContent: boolean }) {
  const path = storedPath(store, hash);
  return byContent ? hasHash(path, hash) : (await sizeOf(path)) === bytes;
}

/** The hashes of recorded files that are gone or damaged. By size is quick; by content reads every byte. */
export async function findLostFiles(
  db: Db,
  folder: DataFolder,
  { byContent = false, ...watch }: ProgressOptions & { byContent?: boolean } = {},
) {
  const lost: string[] = [];
  for (const file of recordedFiles(db, watch)) {
    if (!(await isWhole(folder.files, file, { byContent }))) lost.push(file.hash);
  }
  return lost;
}
