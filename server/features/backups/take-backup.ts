import { isAbsolute, join } from 'node:path';
import { AppError } from '#shared/errors.ts';
import type { BackupReason } from '#shared/schemas/backups.ts';
import type { Db } from '#server/db/connection.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import type { Services } from '#server/services.ts';
import { backupFailure, causeOf } from './failures.ts';
import { toBackupRecord } from './find-backups.ts';
import { writeHistory, type PlaceHistory } from './history.ts';
import { PLACE_NAME } from './manifest.ts';
import type { Watch } from './recorded-files.ts';
import { backupState, inTurn, places, type Place } from './status.ts';
import { thinAround } from './thin.ts';
import { writeBackup } from './write-backup.ts';

/** Differs once anyone has saved something. Sessions and measurements do not move it. */
export function changeMark(db: Db) {
  const newestRows = ['events', 'files', 'idempotency_keys'].map((table) =>
    db.$client.prepare(`select max(rowid) from ${table}`).pluck().get(),
  );
  return JSON.stringify([dataEpoch.read(db), ...newestRows]);
}

export const pathOf = ({ name, folder }: Place) => (name === 'local' ? folder : join(folder, PLACE_NAME));

/**
 * Backs up now, and resolves to the checked backup on this PC, or fails with the cause.
 * "Back up now" includes the second place, whose failure shows in the status. Nothing else waits for a slow disk.
 */
export function takeBackup(services: Services, reason: BackupReason) {
  return inTurn(services, async (watch) => {
    const [local, second] = places(services);
    try {
      return toBackupRecord(await backUpTo(services, local, reason, watch));
    } finally {
      if (second && reason === 'manual') await Promise.allSettled([backUpTo(services, second, reason, watch)]);
    }
  });
}

/** Call it in turn. */
export async function backUpTo(services: Services, place: Place, reason: BackupReason, watch: Watch) {
  const { db, folder, clock, log, stopping } = services;
  if (stopping.aborted) throw new AppError('unavailable');

  const mark = changeMark(db);
  try {
    if (!isAbsolute(place.folder)) throw Object.assign(new Error('Not a full path'), { code: 'ENOENT' });
    const backup = await writeBackup(folder, pathOf(place), { ...watch, reason, now: clock() });
    await thinAround(backup).catch((error: unknown) => log.warn({ err: error }, 'Old backups were not removed'));
    log.info({ path: backup.path }, 'A backup was made');
    await remember(services, place, { lastSuccessAt: backup.createdAt, failure: null, changeMark: mark });
    return backup;
  } catch (error) {
    if (stopping.aborted) throw new AppError('unavailable');
    log.error({ err: error, folder: place.folder }, 'A backup failed');
    await remember(services, place, { failure: { at: clock().toISOString(), cause: causeOf(error) } });
    throw backupFailure(error, place.folder);
  }
}

async function remember(services: Services, { name, ...before }: Place, changes: Partial<PlaceHistory>) {
  const { history } = backupState(services);
  history[name] = { ...before, ...changes };
  await writeHistory(services.folder, history).catch((error: unknown) =>
    services.log.warn({ err: error }, 'The history of backups was not saved'),
  );
  if (!services.stopping.aborted) services.live.publish(['backups']);
}
