import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY_MS } from '#shared/values/durations.ts';
import { counted, photoSymptoms, type Check } from '#server/checks.ts';
import { sizeOf } from '#server/features/upkeep/backups/index.ts';
import type { Services } from '#server/services.ts';
import { systemCode } from '#server/system-errors.ts';
import { remakeThumbnails, removeAll } from '../repairs.ts';

// No JPEG is smaller than its own tables.
const MIN_JPEG_BYTES = 100;

async function pathsIn(folder: string) {
  const names = await readdir(folder).catch((error: unknown) => {
    if (systemCode(error) === 'ENOENT' || systemCode(error) === 'ENOTDIR') return [];
    throw error;
  });
  return names.map((name) => join(folder, name));
}

async function emptyThumbnails({ folder, stopping }: Services) {
  const empty: string[] = [];
  for (const shelf of await pathsIn(folder.thumbnails)) {
    for (const path of await pathsIn(shelf)) {
      stopping.throwIfAborted();
      if (path.endsWith('.jpg') && ((await sizeOf(path)) ?? Infinity) < MIN_JPEG_BYTES) empty.push(path);
    }
  }
  return empty;
}

async function leftovers({ folder }: Services) {
  const old: string[] = [];
  for (const path of await pathsIn(folder.temporary)) {
    const file = await stat(path).catch(() => undefined);
    if (file && Math.abs(Date.now() - file.mtimeMs) > DAY_MS) old.push(path);
  }
  return old;
}

export const fileChecks: Check[] = [
  {
    id: 'thumbnails',
    category: 'photos',
    link: '/monitoring#autonomous',
    symptoms: photoSymptoms,
    minutesToFix: 2,
    isDeep: true,
    async measure(services) {
      const paths = await emptyThumbnails(services);
      return counted(paths.length, {
        severity: 'low',
        repair: { name: 'thumbnails', run: () => remakeThumbnails(services, paths) },
      });
    },
  },
  {
    id: 'temporaryFiles',
    category: 'photos',
    link: '/monitoring#autonomous',
    symptoms: /disk|space|temporar|disco|espacio|temporal/,
    minutesToFix: 2,
    async measure(services) {
      const paths = await leftovers(services);
      return counted(paths.length, {
        severity: 'low',
        repair: { name: 'temporaryFiles', run: () => removeAll(paths) },
      });
    },
  },
];
