// Copying or checking a large database takes seconds, which would freeze the server's own thread.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { systemCode } from '../system-errors.ts';
import type { Inspection, InspectionResult } from './inspect.ts';

async function copy(file: string, destination: string) {
  const source = new Database(file, { readonly: true });
  try {
    // An open read pins one moment. Without it, each write by the server would start the copy again.
    source.exec('begin; select 1 from sqlite_master');
    await source.backup(destination);
  } finally {
    source.close();
  }
  // Out of WAL mode the copy is one file, which opens from a read-only disk too.
  const copied = new Database(destination);
  try {
    // Otherwise leaving WAL mode needs shared memory, which a network folder may refuse.
    copied.pragma('locking_mode = EXCLUSIVE');
    copied.pragma('journal_mode = DELETE');
  } finally {
    copied.close();
  }
}

function findProblems(file: string, withReferences = false) {
  const sqlite = new Database(file, { readonly: true });
  try {
    const lines = (query: string) => sqlite.prepare<[], string>(query).pluck().all();
    const damage = lines('pragma integrity_check(20)').filter((line) => line !== 'ok');
    if (damage.length > 0 || !withReferences) return damage;
    return lines(`select printf('%s row %d refers to a missing row of %s', "table", rowid, parent)
      from pragma_foreign_key_check limit 20`);
  } finally {
    sqlite.close();
  }
}

async function inspect({ file, copyTo, withReferences }: Inspection): Promise<InspectionResult> {
  try {
    if (copyTo) await copy(file, copyTo);
    return { problems: findProblems(copyTo ?? file, withReferences) };
  } catch (error) {
    // SQLite's own errors lose their code on the way between threads.
    return { failure: { code: systemCode(error), message: String(error) } };
  }
}

parentPort?.postMessage(await inspect(workerData));
