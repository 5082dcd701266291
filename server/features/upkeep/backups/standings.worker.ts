// Opening a database on a network folder can hang, which must not freeze the server's own thread.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import type { Standing } from './order.ts';

const QUERY = `select
  (select coalesce(max(received_at), '') from events where entity = 'backup' and kind = 'restored') as restoredAt,
  (select coalesce(max(id), 0) from events) as lastEventId`;

/** Null for one that cannot be read. */
function readStanding(file: string) {
  let sqlite: Database.Database | undefined;
  try {
    sqlite = new Database(file, { readonly: true });
    return sqlite.prepare<[], Standing>(QUERY).get();
  } catch {
    return null;
  } finally {
    sqlite?.close();
  }
}

const files: string[] = workerData;
parentPort?.postMessage(files.map(readStanding));
