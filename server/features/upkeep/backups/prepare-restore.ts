import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { AppError } from '#shared/errors.ts';
import { systemActor } from '#server/context.ts';
import { dataFolder, type DataFolder } from '#server/data-folder.ts';
import { connect, type Db } from '#server/db/connection.ts';
import { inspectDatabase } from '#server/db/inspect.ts';
import { formatOf, migrateDatabase } from '#server/db/migrate.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { remove } from '#server/files/held-files.ts';
import { syncFolder } from '#server/files/store.ts';
import { copyChecked, hasHash, makeFolder, requireRoom, sizeOf } from './disk.ts';
import { refusal } from './failures.ts';
import { backupParts, type StoredBackup } from './manifest.ts';
import { copyBetween, firstWhole, linkFile } from './pool-files.ts';
import { recordedFiles, type ProgressOptions } from './recorded-files.ts';
import { nextSequence } from './sequence.ts';
import { restoreStages } from './swap-data.ts';

export type RestoreOptions = ProgressOptions & { now: Date; skipDamagedFiles?: boolean };

/** Checks every byte of a backup while copying it next to the present data, which it leaves untouched. */
export async function prepareRestore(folder: DataFolder, backup: StoredBackup, options: RestoreOptions) {
  const prepared = dataFolder(restoreStages(folder).preparing);
  await remove(prepared.root);
  try {
    await makeFolder(prepared.root);
    options.onProgress?.({ step: 'database', done: 0, total: 1 });
    await copyDatabaseAndCertificates(backup, prepared);

    const db = connect(prepared.database);
    try {
      bringUpToDate(db, backup, options.now);
      await copyFiles(db, backup, { present: folder, prepared }, options);
    } finally {
      db.$client.close();
    }
    // A new PC must count on from the disk that it is restored from.
    await makeFolder(folder.backups);
    await nextSequence(folder, dirname(backup.path), options.now);
  } catch (error) {
    await remove(prepared.root);
    throw error;
  }
}

async function copyDatabaseAndCertificates(backup: StoredBackup, prepared: DataFolder) {
  async function copy(source: string, destination: string, hash: string) {
    if (!(await hasHash(source, hash))) throw refusal('damaged');
    await requireRoom(prepared.root, (await sizeOf(source)) ?? 0);
    await copyChecked(source, destination, hash);
  }

  const { database, tls } = backupParts(backup.path);
  await copy(database, prepared.database, backup.databaseHash);
  if ((await inspectDatabase({ file: prepared.database })).length > 0) throw refusal('damaged');

  await makeFolder(prepared.tls);
  for (const [name, hash] of Object.entries(backup.tlsHashes))
    await copy(join(tls, name), join(prepared.tls, name), hash);
  await syncFolder(prepared.tls);
}

function bringUpToDate(db: Db, { path, version, createdAt }: StoredBackup, now: Date) {
  const format = formatOf(db);
  if (format === 'newer') throw refusal('newer', { version });
  if (format === 'empty') throw refusal('notABackup', { path });
  if (format === 'older') migrateDatabase(db);

  dataEpoch.write(db, randomUUID());
  recordEvent(
    { db, actor: systemActor, now },
    { entity: 'backup', entityId: null, kind: 'restored', after: { createdAt } },
  );
}

async function copyFiles(
  db: Db,
  backup: StoredBackup,
  { present, prepared }: Record<'present' | 'prepared', DataFolder>,
  options: RestoreOptions,
) {
  const { linkedFiles, pool } = backupParts(backup.path);
  const lostBefore = new Set(backup.lostFiles);
  await makeFolder(prepared.files);

  let damagedCount = 0;
  for (const file of recordedFiles(db, options)) {
    const inBackup = await firstWhole([linkedFiles, pool], file);
    if (!inBackup && !lostBefore.has(file.hash)) damagedCount++;

    // Linking what this PC has already spares the disk a further copy of every photo.
    const onThisPc = await firstWhole([present.files], file);
    if (onThisPc && (await linkFile(onThisPc, prepared.files, file))) continue;
    const source = onThisPc ?? inBackup;
    if (source) await copyBetween(source, prepared.files, file);
  }

  if (damagedCount > 0 && !options.skipDamagedFiles) {
    throw new AppError('backup_refused', {
      reason: { key: 'backups.refused.damagedFiles', values: { number: damagedCount } },
      fields: { skipDamagedFiles: 'backups.refused.maySkip' },
    });
  }
  for (const name of ['.', ...(await readdir(prepared.files))]) await syncFolder(join(prepared.files, name));
}
