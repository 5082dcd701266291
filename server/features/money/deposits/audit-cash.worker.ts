import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { unexplainedCents } from './audit-cash.ts';

const sqlite = new Database(workerData.file, { readonly: true });
const cents = unexplainedCents(sqlite);
sqlite.close();
parentPort?.postMessage(cents);
