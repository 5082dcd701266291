// An upload is stored before its row is written, and the request may still be refused in between.
import { eq } from 'drizzle-orm';
import type { DataFolder } from '../data-folder.ts';
import type { Db } from '../db/connection.ts';
import { files } from '../db/schema/system.ts';
import { oncePer } from '../once-per.ts';
import { remove } from './held-files.ts';
import { renditionPaths } from './pictures.ts';
import { storedPath } from './store.ts';

/** By hash: how many requests in flight need that content, and the removal that is under way. */
const claimsIn = oncePer((_folder: DataFolder) => new Map<string, { count: number; removal?: Promise<unknown> }>());

/** Call it before storing. Until the claim is released, no other request removes that content. */
export async function claimFile(folder: DataFolder, hash: string) {
  const claims = claimsIn(folder);
  const claim = claims.get(hash) ?? { count: 0 };
  claims.set(hash, claim);
  claim.count++;
  await Promise.allSettled([claim.removal]);

  /** The last to release removes the file and its thumbnails, unless a row has come to refer to it. */
  return async function release(db: Db) {
    if (--claim.count > 0) return;
    try {
      if (db.select({ hash: files.hash }).from(files).where(eq(files.hash, hash)).get()) return;
      claim.removal = removeInTurn([storedPath(folder.files, hash), ...renditionPaths(folder, hash)]);
      await claim.removal;
    } finally {
      if (claim.count === 0) claims.delete(hash);
    }
  };
}

async function removeInTurn(paths: string[]) {
  for (const path of paths) await remove(path);
}
