import { rename } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { systemCode } from '../system-errors.ts';

const PATIENCE_MS = 60_000;
const MAX_PAUSE_MS = 1000;
const heldCodes = process.platform === 'win32' ? ['EBUSY', 'EPERM', 'EACCES'] : ['EBUSY'];

/** Renames, and waits out a virus scanner, sync program or last reader: Windows refuses while one has it open. */
export async function move(from: string, to: string) {
  const giveUpAtMs = performance.now() + PATIENCE_MS;
  for (let pauseMs = 20; ; pauseMs = Math.min(pauseMs * 2, MAX_PAUSE_MS)) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!heldCodes.includes(systemCode(error) ?? '') || performance.now() > giveUpAtMs) throw error;
      await sleep(pauseMs);
    }
  }
}
