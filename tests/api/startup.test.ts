import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startServer } from '#server/start.ts';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { bookJob, photoFile } from '#tests/support/records.ts';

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

test('a stop waits for a photo that is being stored, though its sender has hung up', async () => {
  await using company = await startTestCompany();
  const job = await bookJob(company.admin);
  const { services } = company.server;
  const upload = new Response(form({ photo: photoFile(), photoStep: 'arrival' }));
  const sending = request(`${company.url}/api/jobs/${job.id}/upload-photo`, {
    method: 'POST',
    headers: { 'Content-Type': upload.headers.get('Content-Type'), Cookie: company.admin.cookie() },
  });
  // The server reads its clock between taking the upload and storing it.
  vi.spyOn(services, 'clock').mockImplementation(() => {
    if (readdirSync(services.folder.temporary).length > 0) sending.destroy();
    return company.clock();
  });
  await once(sending.end(Buffer.from(await upload.arrayBuffer())), 'error');

  await company.restart();
  expect(await company.admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject({ photoCount: 1 });
});
