import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { placeStatus } from '#shared/schemas/backups.ts';
import type { DataFolder } from '#server/data-folder.ts';
import { writeDurably } from '#server/files/store.ts';

const placeHistory = placeStatus.extend({ changeMark: z.string().optional() });
export type PlaceHistory = z.infer<typeof placeHistory>;

/** How the last backups went. It is not in the database: a restore must not rewind it, and damage must not hide it. */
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

export const writeHistory = (folder: DataFolder, content: History) =>
  writeDurably(fileIn(folder), JSON.stringify(content));
