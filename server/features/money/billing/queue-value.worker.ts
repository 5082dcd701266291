// One statement reads one moment of the database, whatever the server writes meanwhile.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { addUpQueue, type QueueRow } from './queue-value.ts';

export type QueueQuery = { file: string; sql: string; params: unknown[] };

function addUp({ file, sql, params }: QueueQuery) {
  const sqlite = new Database(file, { readonly: true });
  try {
    return addUpQueue(sqlite.prepare<unknown[], QueueRow>(sql).iterate(...params));
  } finally {
    sqlite.close();
  }
}

parentPort?.postMessage(addUp(workerData));
