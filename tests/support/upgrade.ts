import { cp } from 'node:fs/promises';
import { startServer } from '#server/start.ts';
import { fromRoot } from '../../build/paths.mjs';
import { withDatabase } from './backups.ts';
import { apiClient } from './client.ts';
import { scratchFolder } from './command.ts';
import { PASSWORD } from './company.ts';

/** Today's server on 1.0.0's kept company. `prepare` gets its SQLite connection first, to add what a test needs. */
export async function upgradeFirstRelease(prepare, now = '2026-12-28T16:00:00Z') {
  const folder = await scratchFolder();
  await cp(fromRoot('tests/fixtures/releases/1.0.0/data'), folder.path, { recursive: true });
  const prepared = withDatabase(folder.path, prepare);

  const clock = () => new Date(now);
  const server = await startServer({ dataDir: folder.path, clock, host: '127.0.0.1', port: 0, httpsPort: 'off' });
  const admin = apiClient(() => server.url);
  await admin.ok.post('/api/login', { username: '5555550100', password: PASSWORD });
  return {
    admin,
    server,
    prepared,
    dataDir: folder.path,
    [Symbol.asyncDispose]: () => server.close().then(folder[Symbol.asyncDispose]),
  };
}
