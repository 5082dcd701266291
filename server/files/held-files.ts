import { rename, rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { systemCode } from '../system-errors.ts';

const PATIENCE_MS = 60_000;
const MAX_PAUSE_MS = 1000;
// A held file that was removed lingers on Windows, so its folder is not yet empty.
const heldCodes = process.platform === 'win32' ? ['EBUSY', 'EPERM', 'EACCES', 'ENOTEMPTY'] : ['EBUSY'];

/** Waits out a virus scanner, sync program or last reader: Windows refuses while one has a file open. */
export async function onceLetGo<Result>(work: () => Promise<Result>) {
  const giveUpAtMs = performance.now() + PATIENCE_MS;
  for (let pauseMs = 20; ; pauseMs = Math.min(pauseMs * 2, MAX_PAUSE_MS)) {
    try {
      return await work();
    } catch (error) {
      if (!heldCodes.includes(systemCode(error) ?? '') || performance.now() > giveUpAtMs) throw error;
      await sleep(pauseMs);
    }
  }
}

export const move = (from: string, to: string) => onceLetGo(() => rename(from, to));

/** A file or a whole folder, which need not be there. */
export const remove = (path: string) => onceLetGo(() => rm(path, { recursive: true, force: true }));
