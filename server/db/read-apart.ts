import { connect, type Db } from './connection.ts';

/** Reads one moment of the database on a connection of its own, whatever the server writes meanwhile. */
export function readApart<Result>(file: string, read: (db: Db) => Result) {
  const db = connect(file, { readonly: true });
  try {
    return db.$client.transaction(() => read(db))();
  } finally {
    db.$client.close();
  }
}
