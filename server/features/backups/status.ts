import pLimit from 'p-limit';
import type { PlaceStatus, Progress } from '#shared/schemas/backups.ts';
import { oncePer } from '#server/once-per.ts';
import type { Services } from '#server/services.ts';
import { readSettings } from '../settings/read-settings.ts';
import { readHistory, type PlaceHistory } from './history.ts';
import type { Watch } from './recorded-files.ts';

type PlaceName = 'local' | 'second';

export const backupState = oncePer(({ folder }: Services) => ({
  history: readHistory(folder),
  progress: null as Progress | null,
  queue: pLimit(1),
}));

/** Runs backups and restores one at a time, and keeps their progress for the screen. */
export function inTurn<Result>(services: Services, work: (watch: Watch) => Promise<Result>) {
  const state = backupState(services);
  return state.queue(async () => {
    try {
      return await work({ signal: services.stopping, onProgress: (progress) => (state.progress = progress) });
    } finally {
      state.progress = null;
    }
  });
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
