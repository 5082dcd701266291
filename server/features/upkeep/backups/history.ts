import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { placeStatus } from '#shared/schemas/upkeep/backups.ts';
import type { DataFolder } from '#server/data-folder.ts';
import { remove } from '#server/files/held-files.ts';

const placeHistory = placeStatus.extend({ changeMark: z.string().optional() });
export type PlaceHistory = z.infer<typeof placeHistory>;

/** How the last backups went. It is not in the database, so that neither a full disk nor damage can hide it. */
const history = z.object({ local: placeHistory.optional(), second: placeHistory.optional() });
type History = z.infer<typeof history>;

const fileIn = (folder: DataFolder) => join(folder.backups, 'history.json');

export function readHistory(folder: DataFolder): History {
  try {
    return history.parse(JSON.parse(readFileSync(fileIn(folder), 'utf8')));
  } catch {
    return {}; // Which only makes the next backup due at once.
  }
}

/** Synchronous, so that the two places cannot overtake each other. */
export function writeHistory(folder: DataFolder, content: History) {
  mkdirSync(folder.backups, { recursive: true });
  writeFileSync(fileIn(folder), JSON.stringify(content));
}

/** After a restore it describes other data, and without it both places get a backup at once. */
export const forgetHistory = (folder: DataFolder) => remove(fileIn(folder));
