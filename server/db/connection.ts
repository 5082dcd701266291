import Database from 'better-sqlite3';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { oncePer } from '../once-per.ts';
import { withStatementCache } from './statement-cache.ts';

export function connect(file: string, options: Database.Options = {}) {
  const sqlite = new Database(file, options);
  try {
    if (!options.readonly) sqlite.pragma('journal_mode = WAL');
    // In WAL mode the default would acknowledge a write that a power cut could still undo.
    sqlite.pragma('synchronous = FULL');
    sqlite.pragma('foreign_keys = ON');
    // 8 MB. Each sort and temporary table of a report may take as much again, and the system caches the file anyway.
    sqlite.pragma('cache_size = -8000');
  } catch (error) {
    sqlite.close();
    throw error;
  }
  // Our own SQL keeps the plain connection, since it sets modes such as `pluck` on its statements.
  return Object.assign(drizzle({ client: withStatementCache(sqlite), casing: 'snake_case' }), { $client: sqlite });
}
export type Db = ReturnType<typeof connect>;

type LastStep = () => (() => void) | undefined;

const lastSteps = oncePer((_db: Db) => new Set<LastStep>());

/** `step` ends each transaction from now on, and is part of it. What it returns is called once the commit has worked. */
export const beforeEachCommit = (db: Db, step: LastStep) => void lastSteps(db).add(step);

/** Runs synchronous work as one transaction, or as part of the one already open. A throw undoes it. */
export function inTransaction<Result>(db: Db, work: () => Result): Result {
  const steps = db.$client.inTransaction ? [] : [...lastSteps(db)];
  const { result, afterCommit } = db.$client
    .transaction(() => ({ result: work(), afterCommit: steps.map((step) => step()) }))
    .immediate();
  for (const each of afterCommit) each?.();
  return result;
}

/** Does the work and takes it back, so that a preview cannot differ from the real thing. */
export function withoutSaving<Result>({ $client: sqlite }: Db, work: () => Result): Result {
  sqlite.exec('savepoint preview');
  try {
    return work();
  } finally {
    // A full disk has already ended it.
    if (sqlite.inTransaction) sqlite.exec('rollback to preview; release preview');
  }
}

/** A statement that is built once for each database instead of at every call. */
export const prepared = <Statement>(build: (db: Db) => Statement) => oncePer(build);
