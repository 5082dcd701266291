import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { findBookFaults } from './audit-books.ts';

const sqlite = new Database(workerData.file, { readonly: true });
const faults = findBookFaults(sqlite, workerData.rules);
sqlite.close();
parentPort?.postMessage(faults);
