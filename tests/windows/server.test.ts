import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { get } from 'node:https';
import { json } from 'node:stream/consumers';
import { Transformer } from '@napi-rs/image';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addWork, customerNames, photoOf, restore } from '#tests/support/backups.ts';
import { apiClient } from '#tests/support/client.ts';
import { PASSWORD } from '#tests/support/company.ts';
import { importFile, jobList, workbook } from '#tests/support/imports.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { addCustomer, addPhoto, bookJob, photoFile } from '#tests/support/records.ts';
import { HOME, newWindowsPc } from './wine.ts';

const owner = { username: '5555550100', password: PASSWORD };

const pc = newWindowsPc();
beforeAll(pc.install);
afterAll(pc.close);

/** Serves a data folder, and signs its owner in. A new folder is set up first. */
async function openCompany(folderName) {
  const dataDir = `${HOME}\\${folderName}`;
  const { url, setupToken, kill } = await pc.serve(dataDir);
  const admin = apiClient(() => url);
  if (setupToken) await admin.ok.post('/api/register', { ...owner, setupToken, name: 'Ana Peña' });
  await admin.ok.post('/api/login', owner);
  return { admin, dataDir, kill };
}

test('it is the Windows build that answers', async () => {
  const { admin, dataDir } = await openCompany('platform');

  // The server lists drive letters only where its `process.platform` is win32.
  const { folders } = await admin.ok.post('/api/backups/folders', {});
  expect(folders.map(({ path }) => path)).toContain('C:\\');
  const home = await admin.ok.post('/api/backups/folders', { path: HOME });
  expect(home).toMatchObject({
    parent: 'C:\\',
    folders: expect.arrayContaining([{ name: 'platform', path: dataDir }]),
  });
  expect(existsSync(pc.fromLinux(`${dataDir}\\hauldesk.db`))).toBe(true);
});

test('a job takes a photo, makes its thumbnail and prints as a PDF', async () => {
  const { admin } = await openCompany('job');
  const customer = await addCustomer(admin, { name: 'Muñoz Tile' });
  const job = await bookJob(admin, { customerId: customer.id, jobPrice: 450, status: 'completed', weight: 2.5 });
  const file = photoFile(1, { width: 1600, height: 1200 });
  await addPhoto(admin, job, { file });

  const [photo] = (await admin.ok.get(`/api/jobs/${job.id}`)).photos;
  expect((await admin.get(photo.url)).bytes).toEqual(file.bytes);
  const { width, height } = await new Transformer((await admin.get(photo.thumbnailUrl)).bytes).metadata();
  expect(width).toBeLessThan(800);
  expect(width / height).toBeCloseTo(4 / 3, 1);

  const { text } = await readPdf((await admin.get(`/api/jobs/${job.id}/receipt.pdf`)).bytes);
  expect(text).toContain('Muñoz Tile');
  expect(text).toContain('$450.00');
});

test('a workbook is imported', async () => {
  const { admin } = await openCompany('import');
  const result = await importFile(admin, 'jobs', workbook({ jobs: parse(jobList) }), { name: 'Año 2020.xlsx' });
  expect(result).toMatchObject({ created: 5 });
  expect(await customerNames(admin)).toEqual(['Muñoz Tile, LLC', 'Quay Builders']);
});

test("HTTPS answers with a certificate from the server's own authority", async () => {
  const { admin } = await openCompany('https');
  const { httpsPort } = await admin.ok.get('/api/phones/secure-access');
  const authority = new X509Certificate((await admin.get('/api/phones/hauldesk.crt')).bytes).toString();
  async function health(options) {
    const [response] = await once(get(`https://127.0.0.1:${httpsPort}/api/health`, options), 'response');
    return json(response);
  }

  expect(await health({ ca: authority })).toEqual({ status: 'ok' });
  await expect(health({})).rejects.toThrow(/certificate/);
});

test('a server killed in mid-write loses nothing that it acknowledged, and leaves no lock', async () => {
  const { admin, dataDir, kill } = await openCompany('kill');
  const second = await pc.hauldesk('serve', '--data', dataDir, '--host', '127.0.0.1', '--port', '0');
  expect(second).toEqual({ code: 1, output: `Hauldesk is already running on the data folder ${dataDir}.\n` });

  const saved = [];
  async function writeUntilKilled(firstVariant) {
    for (let variant = firstVariant; variant < firstVariant + 50; variant++) {
      saved.push(await addWork(admin, `Customer ${variant}`, variant));
      if (saved.length === 10) await kill();
    }
  }
  const writers = await Promise.allSettled([0, 50, 100].map(writeUntilKilled));
  expect(writers.map(({ reason }) => reason?.name)).toEqual(['TypeError', 'TypeError', 'TypeError']);
  expect(saved.length).toBeGreaterThanOrEqual(10);

  expect(await pc.hauldesk('check', '--data', dataDir)).toMatchObject({ code: 0 });
  const reopened = await openCompany('kill');
  for (const { job, bytes } of saved) expect(await photoOf(reopened.admin, job)).toEqual(bytes);
});

test('a backup restores under the running server, and into a new folder', async () => {
  const { admin, dataDir } = await openCompany('backup');
  const kept = await addWork(admin, 'Before the backup', 1);
  const disk = String.raw`C:\Copias del año`;
  expect(await pc.hauldesk('backup', '--data', dataDir, '--to', disk)).toMatchObject({ code: 0 });
  const { path } = await admin.ok.post('/api/backups');
  await addWork(admin, 'After the backup', 2);

  // Windows refuses to move a file that is open, so this needs the server to have closed them all.
  expect((await restore(admin, { path })).status).toBe(202);
  expect(await pc.hauldesk('restore', disk, '--data', `${HOME}\\restored`)).toMatchObject({ code: 0 });

  for (const desk of [admin, (await openCompany('restored')).admin]) {
    expect(await customerNames(desk)).toEqual(['Before the backup']);
    expect(await photoOf(desk, kept.job)).toEqual(kept.bytes);
  }
});
