import type { PhoneDatabase, Transaction } from './database.ts';
import { isUnsent, type Entry, type StoredPhoto } from './records.ts';

export type NewEntry = Omit<Entry, 'sequence' | 'state' | 'frozen'>;
export type NewPhoto = StoredPhoto & { thumbnail: string | null };

/** Oldest first. */
export async function listEntries(database: PhoneDatabase, driverId?: number) {
  const entries = await database.read((stores) => stores.getAllFromIndex('entries', 'sequence'));
  return entries.filter((entry) => driverId === undefined || entry.driver.id === driverId);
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
    await removeEntries(database, (old) => old.kind === 'photo' && !isUnsent(old));
    await database.write(store);
  }
}

/** Reads and writes in one transaction, so a late location and a first send cannot cross. */
export function changeEntry(database: PhoneDatabase, key: string, change: (entry: Entry) => Partial<Entry>) {
  return database.write(async (transaction) => {
    const entries = transaction.objectStore('entries');
    const entry = await entries.get(key);
    if (!entry) return undefined;
    const changed = { ...entry, ...change(entry) };
    await entries.put(changed);
    return changed;
  });
}

export const freezeEntry = (database: PhoneDatabase, key: string) =>
  changeEntry(database, key, () => ({ frozen: true }));

export function removeEntries(database: PhoneDatabase, shouldGo: (entry: Entry) => boolean) {
  return database.write(async (transaction) => {
    for (const { key } of (await transaction.objectStore('entries').getAll()).filter(shouldGo)) {
      await transaction.objectStore('entries').delete(key);
      await transaction.objectStore('photos').delete(key);
      await transaction.objectStore('thumbnails').delete(key);
    }
  });
}

export async function readPhoto(database: PhoneDatabase, key: string) {
  const photo = await database.read((stores) => stores.get('photos', key));
  return photo && new Blob([photo.bytes], { type: photo.type });
}
