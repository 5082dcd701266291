import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Day, Entry, StoredPhoto } from './records.ts';

interface Stores extends DBSchema {
  entries: { key: string; value: Entry; indexes: { sequence: number } };
  photos: { key: string; value: StoredPhoto };
  thumbnails: { key: string; value: string };
  days: { key: number; value: Day };
}

const storeNames = ['entries', 'photos', 'thumbnails', 'days'] as const;

export type Transaction = IDBPTransaction<Stores, typeof storeNames, 'readwrite'>;
export type PhoneDatabase = ReturnType<typeof openPhoneDatabase>;

function connect(name: string) {
  return openDB<Stores>(name, 1, {
    upgrade(database) {
      database.createObjectStore('entries', { keyPath: 'key' }).createIndex('sequence', 'sequence');
      database.createObjectStore('photos');
      database.createObjectStore('thumbnails');
      database.createObjectStore('days', { keyPath: 'driverId' });
    },
  });
}

export function openPhoneDatabase(name: string) {
  let connection: Promise<IDBPDatabase<Stores>> | undefined;

  /** Browsers close the connection of an app in the background, so a failure gets one more try on a new one. */
  async function read<Result>(work: (database: IDBPDatabase<Stores>) => Promise<Result>) {
    const used = (connection ??= connect(name));
    try {
      return await work(await used);
    } catch {
      if (connection === used) connection = undefined;
      return work(await (connection ??= connect(name)));
    }
  }

  /** All or nothing, and resolved only once it is on disk. `work` may run twice. */
  function write<Result>(work: (transaction: Transaction) => Promise<Result>) {
    return read(async (database) => {
      const transaction = database.transaction(storeNames, 'readwrite', { durability: 'strict' });
      const attempt = work(transaction).catch((error: unknown) => {
        // A failed request has already aborted it; anything else thrown would let the first half commit.
        if (!transaction.error) transaction.abort();
        throw error;
      });
      const [result] = await Promise.all([attempt, transaction.done]);
      return result;
    });
  }

  return { read, write };
}
