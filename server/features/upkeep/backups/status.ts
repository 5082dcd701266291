import pLimit from 'p-limit';
import { AppError } from '#shared/errors.ts';
import type { PlaceStatus, Progress } from '#shared/schemas/upkeep/backups.ts';
import { readSettings } from '#server/db/settings.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { readHistory, type PlaceHistory } from './history.ts';
import type { ProgressOptions } from './recorded-files.ts';

export const placeNames = ['local', 'second'] as const;
export type PlaceName = (typeof placeNames)[number];

export const backupState = oncePer(({ folder }: Services) => ({
  history: readHistory(folder),
  progress: new Map<PlaceName, Progress>(),
  // One each, so that a slow or hanging second place never holds up this PC's backups.
  queues: { local: pLimit(1), second: pLimit(1) },
}));

/** Runs the work of one place one at a time, and keeps its progress for the screen. A restore counts as local. */
export function inTurn<Result>(services: Services, name: PlaceName, work: (watch: ProgressOptions) => Promise<Result>) {
  const { queues, progress } = backupState(services);
  return queues[name](async () => {
    try {
      if (services.stopping.aborted) throw new AppError('unavailable');
      return await work({ signal: services.stopping, onProgress: (latest) => progress.set(name, latest) });
    } finally {
      progress.delete(name);
    }
  });
}

export function currentProgress(services: Services) {
  const { progress } = backupState(services);
  return progress.get('local') ?? progress.get('second') ?? null;
}

export type Place = PlaceHistory & { name: PlaceName };

/** This PC's own place, then the second one if an admin has chosen it, each with how it last went. */
export function places(services: Services): [Place, ...Place[]] {
  const { history } = backupState(services);
  const describe = (name: PlaceName, folder: string) => ({
    lastSuccessAt: null,
    failure: null,
    ...(history[name]?.folder === folder && history[name]),
    name,
    folder,
  });
  const second = readSettings(services.db).backup.folder;
  return [describe('local', services.folder.backups), ...(second ? [describe('second', second)] : [])];
}

const toStatus = ({ folder, lastSuccessAt, failure }: Place): PlaceStatus => ({ folder, lastSuccessAt, failure });

/** Answers from memory, so also while a network folder hangs. */
export function backupStatus(services: Services) {
  const [local, second] = places(services);
  return { local: toStatus(local), second: second ? toStatus(second) : null };
}
