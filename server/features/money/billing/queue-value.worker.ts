// One statement reads one moment of the database, whatever the server writes meanwhile.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import type { TaxBook } from '#shared/rules/records/tax-rates.ts';
import type { Reading } from '#server/readers.ts';
import { addUpQueue, type QueueRow } from './queue-value.ts';

export type QueueQuery = { sql: string; params: unknown[]; book: TaxBook };

function addUp({ file, sql, params, book }: Reading<QueueQuery>) {
  const sqlite = new Database(file, { readonly: true });
  try {
    return addUpQueue(
      sqlite
        .prepare<unknown[], QueueRow>(sql)
        .raw()
        .iterate(...params),
      book,
    );
  } finally {
    sqlite.close();
  }
}

parentPort?.postMessage(addUp(workerData));
