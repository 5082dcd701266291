import { randomUUID } from 'node:crypto';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AppError } from '#shared/errors.ts';
import type { BackupReason } from '#shared/schemas/upkeep/backups.ts';
import type { DataFolder } from '#server/data-folder.ts';
import { connect, type Db } from '#server/db/connection.ts';
import { inspectDatabase } from '#server/db/inspect.ts';
import { readSettings } from '#server/db/settings.ts';
import { move, remove } from '#server/files/held-files.ts';
import { hashBytes, hashFile, syncFolder } from '#server/files/store.ts';
import { version } from '#server/package-root.ts';
import { systemCode } from '#server/system-errors.ts';
import { makeFolder, requireRoom, syncFile } from './disk.ts';
import { backupParts, MANIFEST_FORMAT, readBackup, tlsFileName, type Manifest } from './manifest.ts';
import { poolFiles } from './pool-files.ts';
import type { ProgressOptions } from './recorded-files.ts';
import { nextSequence } from './sequence.ts';
import { removeUnfinished } from './thin.ts';

type Options = ProgressOptions & { reason: BackupReason; now: Date };

/** Makes one backup in one place. It gets its name last, so one that failed is never taken for a backup. */
export async function writeBackup(folder: DataFolder, place: string, options: Options) {
  const { reason, now } = options;
  await makeFolder(place);
  await removeUnfinished(place, reason);
  await requireRoom(place, (await stat(folder.database)).size);

  const unfinished = join(place, `unfinished-${reason}-${randomUUID()}`);
  const path = join(place, `${now.toISOString().replaceAll(/[:.]/g, '-')}-${reason}`);
  try {
    await makeFolder(unfinished);
    const sequence = await nextSequence(folder, place, now);
    const manifest: Manifest = { ...(await fill(unfinished, folder, options)), sequence };
    await writeFile(backupParts(unfinished).manifest, JSON.stringify(manifest, null, 2), { flush: true });
    await move(unfinished, path);
  } catch (error) {
    // The disk may be gone, and the first error is the one that says why.
    await remove(unfinished).catch(() => {});
    throw error;
  }
  // Network folders often refuse this, and keep their own order.
  await Promise.allSettled([path, place].map(syncFolder));
  return readBackup(path);
}

async function fill(path: string, folder: DataFolder, options: Options): Promise<Omit<Manifest, 'sequence'>> {
  const { reason, now, signal, onProgress } = options;
  const { database, tls } = backupParts(path);

  onProgress?.({ step: 'database', done: 0, total: 1 });
  const problems = await inspectDatabase({ file: folder.database, copyTo: database });
  if (problems.length > 0) throw new AppError('data_damaged', { values: { folder: folder.root }, cause: problems });
  signal?.throwIfAborted();
  await syncFile(database);

  const snapshot = connect(database, { readonly: true });
  try {
    return {
      product: 'hauldesk',
      format: MANIFEST_FORMAT,
      version,
      createdAt: now.toISOString(),
      reason,
      ...describe(snapshot),
      databaseHash: await hashFile(database),
      tlsHashes: await copyCertificates(folder.tls, tls),
      // Whoever is handed a path by the command will expect to carry that one folder away.
      lostFiles: await poolFiles(snapshot, folder, path, { ...options, standalone: reason === 'command' }),
    };
  } finally {
    snapshot.$client.close();
  }
}

/** In plain SQL, because a backup before an upgrade is of an older format than the schema describes. */
function describe(db: Db) {
  const first = <Value>(query: string) => db.$client.prepare<[], Value>(query).pluck().get();
  const count = (rows: string) => first<number>(`select count(*) from ${rows}`) ?? 0;
  const { company, timeZone } = readSettings(db);
  return {
    companyName: company.name,
    companySince: first<string>('select created_at from users order by id limit 1') ?? null,
    timeZone,
    counts: {
      jobs: count('jobs where deleted_at is null'),
      customers: count('customers where deleted_at is null'),
      files: count('files'),
    },
  };
}

async function copyCertificates(from: string, to: string) {
  const names = await readdir(from).catch((error: unknown) => {
    if (systemCode(error) === 'ENOENT') return [];
    throw error;
  });
  await makeFolder(to);

  const hashes: Record<string, string> = {};
  for (const name of names.filter((each) => tlsFileName.test(each) && !each.endsWith('.partial'))) {
    const content = await readFile(join(from, name));
    await writeFile(join(to, name), content, { flush: true, mode: 0o600 });
    hashes[name] = hashBytes(content);
  }
  return hashes;
}
