import { isJobWork } from '#shared/rules/dispatch/field-actions.ts';
import type { RescuedAction, RescueFile } from '#shared/schemas/dispatch/phones.ts';
import type { Driver } from '#shared/schemas/platform/users.ts';
import { subjectTypes, subjectWorkKinds } from '#shared/values/subject-work.ts';
import type { PhoneDatabase } from './database.ts';
import { addEntry, changeEntry, freezeEntry, listEntries, readPhoto } from './entries.ts';
import { isUnsent } from './records.ts';

const CHUNK_BYTES = 0x8000;
const FORMAT = 'hauldesk-rescue-1';

/** Half-filled forms, by the names they are remembered under. Only another phone app can use them. */
type Drafts = Record<string, unknown>;
type PhoneFile = RescueFile & { drafts?: Drafts };

async function toBase64(photo: Blob) {
  const bytes = new Uint8Array(await photo.arrayBuffer());
  let text = '';
  for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES) {
    text += String.fromCharCode(...bytes.subarray(offset, offset + CHUNK_BYTES));
  }
  return btoa(text);
}

/** One driver's unsent work, or everyone's. It stays in the outbox: under the same keys, it counts once. */
export async function makeRescueFile(database: PhoneDatabase, owner?: Driver, drafts?: Drafts) {
  const actions = [];
  for (const listed of (await listEntries(database, owner)).filter(isUnsent)) {
    const { key, driver, kind, jobUuid, jobId, subject, fields } = (await freezeEntry(database, listed)) ?? listed;
    const blob = await readPhoto(database, key);
    const photo = blob && { type: blob.type, base64: await toBase64(blob) };
    actions.push({ key, driver, kind, jobUuid, jobId, subject, fields, photo });
  }
  return new Blob([JSON.stringify({ format: FORMAT, actions, drafts })], { type: 'application/json' });
}

const isText = (value: unknown) => typeof value === 'string';

/** By hand, because the schema's library would not fit the app's budget. The server checks each action again. */
function isAction(action: RescuedAction) {
  const { key, driver, fields } = action;
  const texts = [key, driver.name, driver.username, ...Object.values(fields)];
  return hasSubject(action) && texts.every(isText) && /^[\w-]{1,200}$/.test(key) && Number.isInteger(driver.id);
}

function hasSubject(action: RescuedAction) {
  if (!action.subject) return isJobWork(action.kind) && isText(action.jobUuid) && Number.isInteger(action.jobId);
  const { type, id, label } = action.subject;
  return subjectWorkKinds.includes(action.kind) && subjectTypes.includes(type) && [id, label].every(isText);
}

function toPhoto({ type, base64 }: NonNullable<RescuedAction['photo']>) {
  return { type, bytes: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer, thumbnail: null };
}

async function readRescueFile(file: Blob) {
  try {
    const { format, actions, drafts }: PhoneFile = JSON.parse(await file.text());
    if (format !== FORMAT || !actions.every(isAction)) return undefined;
    return { drafts, work: actions.map(({ photo, ...entry }) => ({ entry, photo: photo && toPhoto(photo) })) };
  } catch {
    return undefined;
  }
}

/**
 * Adds another app's work to this outbox under its own keys, so that it counts once whichever app sends it.
 * Resolves to the file's drafts, or to undefined, with nothing added, if it is not a whole rescue file.
 */
export async function loadRescueFile(database: PhoneDatabase, file: Blob): Promise<Drafts | undefined> {
  const content = await readRescueFile(file);
  if (!content) return undefined;
  const known = new Set((await listEntries(database)).map(({ key }) => key));
  for (const { entry, photo } of content.work) {
    if (known.has(entry.key)) continue;
    await addEntry(database, entry, photo);
    await changeEntry(database, entry.key, () => ({ frozen: true }));
  }
  return { ...content.drafts };
}
