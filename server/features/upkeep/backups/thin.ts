import { randomUUID } from 'node:crypto';
import { readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { surplusBackups } from '#shared/rules/upkeep/backups.ts';
import type { BackupReason } from '#shared/schemas/upkeep/backups.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import { move, remove } from '#server/files/held-files.ts';
import { backupsIn } from './find-backups.ts';
import type { StoredBackup } from './manifest.ts';

const ABANDONED_AFTER_MS = DAY_MS;

/** Thins the place of a backup that has just succeeded. Another company's backups are left alone. */
export async function thinAround(fresh: StoredBackup) {
  const place = dirname(fresh.path);
  const ours = (await backupsIn(place)).filter(({ companySince }) => companySince === fresh.companySince);
  for (const { path } of surplusBackups(ours)) {
    // Renamed first, so that a power cut cannot leave half a backup under a good name.
    const doomed = join(place, `unfinished-removal-${randomUUID()}`);
    await move(path, doomed);
    await remove(doomed);
  }
}

/** Clears what a crash or an unplugged disk left behind. The server and the command may be at work side by side. */
export async function removeUnfinished(place: string, reason: BackupReason) {
  for (const name of await readdir(place)) {
    if (!/^unfinished-[a-z-]+-[\da-f-]{36}$/.test(name)) continue;
    const path = join(place, name);
    const mayBeInUse = reason === 'command' || name.startsWith('unfinished-command-');
    const changedMs = (await stat(path).catch(() => undefined))?.mtimeMs ?? 0;
    if (!mayBeInUse || Math.abs(Date.now() - changedMs) > ABANDONED_AFTER_MS) await remove(path);
  }
}
