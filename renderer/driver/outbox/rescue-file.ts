import type { RescuedAction, RescueFile } from '#shared/schemas/dispatch/phones.ts';
import type { Driver } from '#shared/schemas/platform/users.ts';
import type { PhoneDatabase } from './database.ts';
import { freezeEntry, listEntries, readPhoto } from './entries.ts';
import { isUnsent } from './records.ts';

const CHUNK_BYTES = 0x8000;

async function toBase64(photo: Blob) {
  const bytes = new Uint8Array(await photo.arrayBuffer());
  let text = '';
  for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES) {
    text += String.fromCharCode(...bytes.subarray(offset, offset + CHUNK_BYTES));
  }
  return btoa(text);
}

/** One driver's unsent work, or everyone's. It stays in the outbox: under the same keys, it counts once. */
export async function makeRescueFile(database: PhoneDatabase, owner?: Driver) {
  const actions: RescuedAction[] = [];
  for (const listed of (await listEntries(database, owner)).filter(isUnsent)) {
    const { key, driver, kind, jobUuid, jobId, fields } = (await freezeEntry(database, listed)) ?? listed;
    const blob = await readPhoto(database, key);
    const photo = blob && { type: blob.type, base64: await toBase64(blob) };
    actions.push({ key, driver, kind, jobUuid, jobId, fields, photo });
  }
  const file: RescueFile = { format: 'hauldesk-rescue-1', actions };
  return new Blob([JSON.stringify(file)], { type: 'application/json' });
}
