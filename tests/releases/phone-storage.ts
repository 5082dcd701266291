// A phone's IndexedDB as JSON and back, exactly as stored, without going through the driver app's code.
import 'fake-indexeddb/auto';
import { openDB } from 'idb';

export async function dumpPhone(name) {
  const database = await openDB(name);
  const stores = [];
  for (const storeName of database.objectStoreNames) {
    const store = database.transaction(storeName).store;
    const indexes = [...store.indexNames].map((index) => ({ name: index, keyPath: store.index(index).keyPath }));
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    stores.push({ name: storeName, keyPath: store.keyPath, indexes, keys, values });
  }
  database.close();
  return JSON.stringify({ version: database.version, stores }, (_key, value) =>
    value instanceof ArrayBuffer ? { arrayBuffer: Buffer.from(value).toString('base64') } : value,
  );
}

export async function restorePhone(name, dump) {
  const { version, stores } = JSON.parse(dump, (_key, value) =>
    value?.arrayBuffer ? new Uint8Array(Buffer.from(value.arrayBuffer, 'base64')).buffer : value,
  );
  const database = await openDB(name, version, {
    upgrade(empty) {
      for (const { name: storeName, keyPath, indexes, keys, values } of stores) {
        const store = empty.createObjectStore(storeName, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath);
        values.forEach((value, position) => void store.put(value, keyPath ? undefined : keys[position]));
      }
    },
  });
  database.close();
}
