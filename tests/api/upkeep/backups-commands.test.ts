import { existsSync } from 'node:fs';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { storedPath } from '#server/files/store.ts';
import { startServer } from '#server/start.ts';
import { addWork, damageDatabase, filesIn, withDatabase } from '#tests/support/backups.ts';
import { apiClient } from '#tests/support/client.ts';
import { hauldesk, scratchFolder } from '#tests/support/command.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { bookJob } from '#tests/support/records.ts';

const lastLine = ({ stdout }) => stdout.trimEnd().split('\n').at(-1);
const rowsOf = (folder, table) =>
  withDatabase(folder, (sqlite) => sqlite.prepare(`select * from ${table} order by rowid`).all());

test('a backup taken under load, and carried away alone, restores with equal records and identical files', async () => {
  await using company = await startTestCompany();
  await using scratch = await scratchFolder();
  const [usb, carried, restored] = ['usb', 'carried', 'restored'].map((name) => join(scratch.path, name));
  await addWork(company.admin, 'Just added', 0);

  let isBusy = true;
  let count = 0;
  const desks = [1, 2].map(async () => {
    while (isBusy) await addWork(company.admin, `Customer ${++count}`, count);
  });
  const made = await hauldesk(['backup', '--data', company.dataDir, '--to', usb]);
  isBusy = false;
  await Promise.all(desks);
  await company.stop();
  expect(made).toMatchObject({ code: 0, stderr: '' });

  await cp(lastLine(made), carried, { recursive: true });
  await rm(usb, { recursive: true });
  expect(await hauldesk(['restore', carried, '--data', restored])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Sample Hauling'),
  });
  expect((await hauldesk(['check', '--data', restored])).code).toBe(0);

  // These rows never change once written, so one moment's are the first so many of the final ones.
  for (const table of ['users', 'customers', 'photos', 'files']) {
    const rows = rowsOf(restored, table);
    expect(rows.length).toBeGreaterThan(0);
    expect(rows).toEqual(rowsOf(company.dataDir, table).slice(0, rows.length));
  }
  const [photos, jobs] = [rowsOf(restored, 'photos'), rowsOf(restored, 'jobs')];
  const finishedJobs = jobs.filter((job) => photos.some((photo) => photo.job_id === job.id));
  expect(rowsOf(company.dataDir, 'jobs')).toEqual(expect.arrayContaining(finishedJobs));
  expect(jobs.reduce((sum, job) => sum + job.photo_count, 0)).toBe(photos.length);

  const files = await filesIn(join(restored, 'files'));
  expect(Object.keys(files)).toHaveLength(rowsOf(restored, 'files').length);
  expect(await filesIn(join(company.dataDir, 'files'))).toMatchObject(files);
});

test('restore refuses while a server runs, and no command makes a company out of a mistyped folder', async () => {
  await using company = await startTestCompany();
  const { path } = await company.admin.ok.post('/api/backups');
  const typo = join(company.dataDir, 'typo');
  const failure = (text) => ({ code: 1, stderr: expect.stringMatching(new RegExp(`^.*${text}.*\n$`)) });

  expect(await hauldesk(['restore', path, '--data', company.dataDir])).toMatchObject(failure('already running'));
  expect(await hauldesk(['restore', typo, '--data', typo])).toMatchObject(failure('no Hauldesk backup'));
  expect(await hauldesk(['check', '--data', typo])).toMatchObject(failure('no Hauldesk data'));
  expect(existsSync(typo)).toBe(false);
});

test('a restore killed at any step leaves all of the old data or all of the new', { timeout: 300_000 }, async () => {
  await using company = await startTestCompany();
  const early = await addWork(company.admin, 'Early', 1);
  const { path } = await company.admin.ok.post('/api/backups');
  const late = await addWork(company.admin, 'Late', 2);
  await company.stop();

  const outcomes = [];
  for (let step = 1, isKilled = true; isKilled; step++) {
    await using pc = await scratchFolder();
    await cp(company.dataDir, pc.path, { recursive: true });
    const env = {
      NODE_OPTIONS: `--import ${new URL('../../support/die-at-rename.mjs', import.meta.url).href}`,
      DIE_AT_RENAME: step,
    };
    const { code, stderr } = await hauldesk(['restore', path, '--data', pc.path], { env });
    expect(stderr).toBe('');
    isKilled = code !== 0;

    const server = await startServer({ dataDir: pc.path, host: '127.0.0.1', port: 0, httpsPort: 'off' });
    const customers = await apiClient(() => server.url, company.admin.cookie())
      .ok.get('/api/customers')
      .finally(server.close);
    const fileHashes = Object.values(await filesIn(join(pc.path, 'files')));
    outcomes.push({
      customerCount: customers.length,
      files: new Set(fileHashes),
      hasOldData: existsSync(join(pc.path, 'set-aside')),
    });
  }

  const [beforeTheSwap, ...afterItBegan] = outcomes;
  expect(beforeTheSwap).toEqual({ customerCount: 2, files: new Set([early.hash, late.hash]), hasOldData: false });
  expect(afterItBegan.length).toBeGreaterThan(5);
  for (const outcome of afterItBegan)
    expect(outcome).toEqual({ customerCount: 1, files: new Set([early.hash]), hasOldData: true });
});

test('check finds a changed photo, a wrong ledger and a damaged database', async () => {
  await using company = await startTestCompany();
  const { admin, dataDir } = company;
  const photo = storedPath(join(dataDir, 'files'), (await addWork(admin, 'Sample Roofing', 1)).hash);
  const delivery = await bookJob(admin, { type: 'drop-off' });
  await admin.ok.put(`/api/jobs/${delivery.id}`, { status: 'completed' });
  const check = () => hauldesk(['check', '--data', dataDir]);
  expect(await check()).toMatchObject({ code: 0, stderr: '' });

  await company.stop();
  await writeFile(photo, (await readFile(photo)).reverse());
  withDatabase(dataDir, (sqlite) => sqlite.exec('delete from box_stays'));
  expect(await check()).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(photo),
    stderr: 'Photos and documents: 1 missing or wrong. Container ledger: 1 missing or wrong.\n',
  });

  await damageDatabase(dataDir);
  expect(await check()).toMatchObject({ code: 1, stderr: expect.stringContaining('is damaged') });
});
