import type Database from 'better-sqlite3';

const MAX_STATEMENTS = 400;

/**
 * The connection as drizzle should see it. Drizzle compiles each query's SQL anew, which on the jobs table, with its
 * many indexes, takes longer than running it.
 */
export function withStatementCache(sqlite: Database.Database): Database.Database {
  const statements = new Map<string, Database.Statement>();

  function prepare(source: string) {
    const known = statements.get(source);
    // Drizzle switches a statement to raw rows when it wants them, and expects objects otherwise.
    if (known) return known.reader ? known.raw(false) : known;

    if (statements.size >= MAX_STATEMENTS) statements.clear();
    // SQLite plans around a bare parameter in LIMIT, and so would compile the statement again at every run.
    const statement = sqlite.prepare(source.replaceAll(' limit ?', ' limit +?'));
    statements.set(source, statement);
    return statement;
  }
  return Object.assign(Object.create(sqlite), { prepare });
}
