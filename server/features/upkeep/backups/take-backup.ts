import { isAbsolute, join } from 'node:path';
import { AppError } from '#shared/errors.ts';
import type { BackupReason } from '#shared/schemas/upkeep/backups.ts';
import type { Db } from '#server/db/connection.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import type { Services } from '#server/services.ts';
import { backupFailure, causeOf, unreachableError } from './failures.ts';
import { toBackupRecord } from './find-backups.ts';
import { writeHistory, type PlaceHistory } from './history.ts';
import { PLACE_NAME } from './manifest.ts';
import type { ProgressOptions } from './recorded-files.ts';
import { requireSecondPlace } from './second-place.ts';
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
 * A manual backup goes to the second place too, whose failure shows in the status.
 */
export async function takeBackup(services: Services, reason: BackupReason) {
  try {
    return toBackupRecord(
      await inTurn(services, 'local', (watch) => backUpTo(services, places(services)[0], reason, watch)),
    );
  } finally {
    if (reason === 'manual') await Promise.allSettled([backUpToSecond(services)]);
  }
}

function backUpToSecond(services: Services) {
  return inTurn(services, 'second', async (watch) => {
    const [, second] = places(services);
    if (second) await backUpTo(services, second, 'manual', watch);
  });
}

/** Call it in turn. */
export async function backUpTo(services: Services, place: Place, reason: BackupReason, watch: ProgressOptions) {
  const { db, folder, clock, log, stopping } = services;
  const mark = changeMark(db);
  try {
    if (!isAbsolute(place.folder)) throw unreachableError('Not a full path');
    if (place.name === 'second') await requireSecondPlace(services, place.folder);
    const backup = await writeBackup(folder, pathOf(place), { ...watch, reason, now: clock() });
    await thinAround(backup).catch((error: unknown) => log.warn({ err: error }, 'Old backups were not removed'));
    log.info({ path: backup.path }, 'A backup was made');
    remember(services, place, { lastSuccessAt: backup.createdAt, failure: null, changeMark: mark });
    return backup;
  } catch (error) {
    if (stopping.aborted) throw new AppError('unavailable');
    log.error({ err: error, folder: place.folder }, 'A backup failed');
    remember(services, place, { failure: { at: clock().toISOString(), cause: causeOf(error) } });
    throw backupFailure(error, place.folder);
  }
}

function remember(services: Services, { name, ...before }: Place, changes: Partial<PlaceHistory>) {
  const { history } = backupState(services);
  history[name] = { ...before, ...changes };
  try {
    writeHistory(services.folder, history);
  } catch (error) {
    services.log.warn({ err: error }, 'The history of backups was not saved');
  }
  if (!services.stopping.aborted) services.live.publish(['backups']);
}
