import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startServer } from '#server/start.ts';
import { startTestCompany } from '#tests/support/company.ts';

const startOn = (dataDir, port = 0) => startServer({ dataDir, host: '127.0.0.1', port, httpsPort: 'off' });

test('one server holds a folder at a time', async () => {
  await using company = await startTestCompany();
  await expect(startOn(company.dataDir)).rejects.toMatchObject({ code: 'data_locked' });
  expect((await company.admin.get('/api/user')).status).toBe(200);
});

test('a port in use is named, and the failed start leaves its folder free', async () => {
  await using company = await startTestCompany();
  const dataDir = join(company.dataDir, 'second');

  await expect(startOn(dataDir, company.server.port)).rejects.toMatchObject({ code: 'port_in_use' });
  await (await startOn(dataDir)).close();
});

test('a folder that cannot be made is named', async () => {
  await using company = await startTestCompany();
  await writeFile(join(company.dataDir, 'a-file'), '');
  await expect(startOn(join(company.dataDir, 'a-file', 'data'))).rejects.toMatchObject({ code: 'data_unwritable' });
});

test('data from a newer version is refused and left untouched', async () => {
  await using company = await startTestCompany();
  company.server.services.db.$client.exec(
    `insert into __drizzle_migrations (hash, created_at) values ('later', 9999999999999)`,
  );
  await company.stop();
  const before = await readFile(join(company.dataDir, 'hauldesk.db'));

  await expect(startOn(company.dataDir)).rejects.toMatchObject({ code: 'data_too_new' });
  expect(before.equals(await readFile(join(company.dataDir, 'hauldesk.db')))).toBe(true);
});

test('a write is on disk before it is acknowledged', async () => {
  await using company = await startTestCompany();
  const pragma = (name) => company.server.services.db.$client.pragma(name, { simple: true });
  expect([pragma('journal_mode'), pragma('synchronous'), pragma('foreign_keys')]).toEqual(['wal', 2, 1]);
});
