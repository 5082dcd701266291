import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { backupRecord } from '#shared/schemas/upkeep/backups.ts';
import { refusal } from './failures.ts';

/** The folder that Hauldesk makes inside one that the user chose. */
export const PLACE_NAME = 'Hauldesk backups';
export const MANIFEST_FORMAT = 1;

/** The parts of one backup. Its photos and documents are in `pool`, which it shares with its neighbours. */
export const backupParts = (path: string) => ({
  manifest: join(path, 'backup.json'),
  database: join(path, 'hauldesk.db'),
  tls: join(path, 'tls'),
  pool: join(path, '..', 'files'),
  linkedFiles: join(path, 'files'),
});

export const tlsFileName = /^\w[\w.-]*$/;

const heading = z.object({ product: z.literal('hauldesk'), format: z.int(), version: z.string() });

const manifest = backupRecord.omit({ path: true }).extend({
  ...heading.shape,
  /** Higher for each later backup, whatever the clock said. Release 1.0.0 wrote none. */
  sequence: z.int().default(0),
  /** When the first user was made, which tells apart two companies that share a disk. */
  companySince: z.string().nullable(),
  databaseHash: z.string(),
  tlsHashes: z.record(z.string().regex(tlsFileName), z.string()),
  /** Files that were already lost when the backup was made. */
  lostFiles: z.array(z.string()),
});
export type Manifest = z.infer<typeof manifest>;
export type StoredBackup = Manifest & { path: string };

/** Reads a backup's description, or refuses with the reason. */
export async function readBackup(path: string): Promise<StoredBackup> {
  const text = await readFile(backupParts(path).manifest, 'utf8').catch(() => {
    throw refusal('notABackup', { path });
  });
  const content = parseJson(text);
  const head = heading.safeParse(content).data;
  if (!head) throw content === undefined ? refusal('damaged') : refusal('notABackup', { path });
  if (head.format > MANIFEST_FORMAT) throw refusal('newer', { version: head.version });

  const described = manifest.safeParse(content).data;
  if (!described) throw refusal('damaged');
  return { ...described, path };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
