import { vi } from 'vitest';

/** The steps of SQLite's plan for every query that the server runs during `work`, such as `SCAN jobs`. */
export async function planSteps(company, work) {
  const sqlite = company.server.services.db.$client;
  // Watching the prototype also catches the statements that were prepared earlier.
  const statement = Object.getPrototypeOf(sqlite.prepare('select 1'));
  const spies = ['all', 'get', 'iterate'].map((method) => vi.spyOn(statement, method));
  let queries;
  try {
    await work();
    queries = spies.flatMap(({ mock }) => mock.calls.map((values, call) => [mock.contexts[call].source, values]));
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  return queries.flatMap(([source, values]) =>
    sqlite
      .prepare(`explain query plan ${source}`)
      .all(...values)
      .map((step) => step.detail),
  );
}
