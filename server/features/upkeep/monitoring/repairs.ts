// Nothing here changes a record or removes the only copy of anything.
import { basename } from 'node:path';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '#server/db/connection.ts';
import { files } from '#server/db/schema/system.ts';
import { remove } from '#server/files/held-files.ts';
import { pictureRendition } from '#server/files/pictures.ts';
import type { Services } from '#server/services.ts';

export function checkpoint(db: Db) {
  db.$client.pragma('wal_checkpoint(truncate)');
}

export function rebuildIndexes(db: Db, names: string[]) {
  for (const name of names) db.run(sql`reindex ${sql.identifier(name)}`);
}

export async function removeAll(paths: string[]) {
  for (const path of paths) await remove(path);
}

export async function remakeThumbnails({ db, folder, stopping }: Services, paths: string[]) {
  await removeAll(paths);
  for (const path of paths) {
    stopping.throwIfAborted();
    const [hash = ''] = basename(path).split('-');
    const file = db.select().from(files).where(eq(files.hash, hash)).get();
    if (file) await pictureRendition(folder, file, 'thumbnail');
  }
}
