import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DataFolder } from '#server/data-folder.ts';
import { backupsIn } from './find-backups.ts';

// Beside this PC's backups, which a restore leaves in place. It speaks for a second place that is unplugged.
const fileIn = (folder: DataFolder) => join(folder.backups, 'sequence.txt');

function lastSequence(folder: DataFolder) {
  try {
    return Number.parseInt(readFileSync(fileIn(folder), 'utf8')) || 0;
  } catch {
    return 0;
  }
}

/**
 * A number above that of every backup in `place`, and of every one that this PC has made or restored from.
 * It never falls below the time in milliseconds, so backups that know nothing of each other still sort by date.
 */
export async function nextSequence(folder: DataFolder, place: string, now: Date) {
  const [newest] = await backupsIn(place);
  // Synchronous from here, so that the two places cannot take the same number.
  const sequence = Math.max(now.getTime(), lastSequence(folder) + 1, (newest?.sequence ?? 0) + 1);
  try {
    writeFileSync(fileIn(folder), String(sequence));
  } catch {
    // A full or locked disk here must not stop a backup to another one.
  }
  return sequence;
}
