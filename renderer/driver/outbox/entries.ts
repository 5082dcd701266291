import { isSameAccount } from '#shared/rules/dispatch/driver-identity.ts';
import { carriesPhoto } from '#shared/rules/dispatch/field-actions.ts';
import type { Driver } from '#shared/schemas/platform/users.ts';
import type { PhoneDatabase, Transaction } from './database.ts';
import { isUnsent, type Entry, type NewEntry, type StoredPhoto } from './records.ts';

export type EntryChange = Partial<Pick<Entry, 'driver' | 'fields' | 'state' | 'frozen' | 'problem' | 'receipt'>>;
export type NewPhoto = StoredPhoto & { thumbnail: string | null };

/** Oldest first. */
export async function listEntries(database: PhoneDatabase, driver?: Driver) {
  const entries = await database.read((stores) => stores.getAllFromIndex('entries', 'sequence'));
  return entries.filter((entry) => !driver || isSameAccount(entry.driver, driver));
}

export async function addEntry(database: PhoneDatabase, entry: NewEntry, photo?: NewPhoto) {
  async function store(transaction: Transaction) {
    const entries = transaction.objectStore('entries');
    const newest = await entries.index('sequence').openKeyCursor(null, 'prev');
    await entries.put({ ...entry, sequence: (newest?.key ?? 0) + 1, state: 'waiting', frozen: false });
    if (!photo) return;
    await transaction.objectStore('photos').put({ bytes: photo.bytes, type: photo.type }, entry.key);
    if (photo.thumbnail) await transaction.objectStore('thumbnails').put(photo.thumbnail, entry.key);
  }

  try {
    await database.write(store);
  } catch {
    // Storage may be full. Copies of photos that the office already has give way to new work.
    await removeEntries(database, (old) => carriesPhoto(old) && !isUnsent(old));
    await database.write(store);
  }
}

/** Reads and writes in one transaction, so a late location and a first send cannot cross. */
export function changeEntry(database: PhoneDatabase, key: string, change: (entry: Entry) => EntryChange) {
  return database.write(async (transaction) => {
    const entries = transaction.objectStore('entries');
    const entry = await entries.get(key);
    if (!entry) return undefined;
    const changed = { ...entry, ...change(entry) };
    await entries.put(changed);
    return changed;
  });
}

/** A phone too full to note this must still give up its work. Undefined if the entry has been discarded. */
export const freezeEntry = async (database: PhoneDatabase, entry: Entry) =>
  entry.frozen ? entry : changeEntry(database, entry.key, () => ({ frozen: true })).catch(() => entry);

export function removeEntries(database: PhoneDatabase, shouldGo: (entry: Entry) => boolean) {
  return database.write(async (transaction) => {
    for (const { key } of (await transaction.objectStore('entries').getAll()).filter(shouldGo)) {
      await transaction.objectStore('entries').delete(key);
      await transaction.objectStore('photos').delete(key);
      await transaction.objectStore('thumbnails').delete(key);
    }
  });
}

/** Undefined when the phone has lost the bytes, which must not hold up the rest of the work. */
export async function readPhoto(database: PhoneDatabase, key: string) {
  const photo = await database.read((stores) => stores.get('photos', key)).catch(() => undefined);
  return photo && new Blob([photo.bytes], { type: photo.type });
}
