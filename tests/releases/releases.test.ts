// The two promises: what a release stored opens whole, and a program written against it keeps working.
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openPhoneDatabase } from '#driver/outbox/database.ts';
import { sendRescueFile } from '#office/features/dispatch/phones/send-rescue-file.ts';
import { version } from '#server/package-root.ts';
import { startServer } from '#server/start.ts';
import { apiClient } from '../support/client.ts';
import { hauldesk, scratchFolder } from '../support/command.ts';
import { PASSWORD, startTestCompany } from '../support/company.ts';
import { customerList, importFile, jobList } from '../support/imports.ts';
import { loadedPhone, networkOf } from '../support/outbox.ts';
import { bookJob } from '../support/records.ts';
import { apiBreaks } from './api-breaks.ts';
import { commandLine, observe, releasesFolder } from './observe.ts';
import { restorePhone } from './phone-storage.ts';

const releases = readdirSync(releasesFolder);

test('this version has been kept, with `npm run keep-release`', () => {
  expect(releases).toContain(version);
});

test('a job that a program sends back as it read it does not change', async () => {
  await using company = await startTestCompany({ now: '2027-03-20T15:00:00Z' });
  const { admin } = company;
  const material = await admin.ok.post('/api/materials', { name: 'Concrete' });
  const { id: feeId } = await admin.ok.post('/api/fees', { name: 'Mattress', amount: 25 });
  const done = (day) => ({ status: 'completed', scheduledDate: day, completionTime: `${day}T10:00`, jobPrice: 400 });
  const sold = { type: 'drop-off', material: 'Concrete', poNumber: 'P-1', extras: [{ feeId, quantity: 2 }] };
  const dropOff = await bookJob(admin, { ...sold, ...done('2027-03-01') });
  await admin.ok.post(`/api/jobs/${dropOff.id}/extras`, { feeId, quantity: 1 });
  const { customerId } = dropOff;
  const emptied = await bookJob(admin, { customerId, type: 'dump-and-return', ...done('2027-03-05') });
  await admin.ok.post(`/api/reconciliation/${emptied.id}`, { billingMethod: 'invoice', invoiceNumber: '1' });
  const pickup = await bookJob(admin, { customerId });
  await admin.ok.delete(`/api/materials/${material.id}`);

  for (const { id } of [dropOff, emptied, pickup]) {
    const job = await admin.ok.get(`/api/jobs/${id}`);
    expect(job.material).toBe('Concrete');
    await admin.ok.put(`/api/jobs/${id}`, job);
    expect(await admin.ok.get(`/api/jobs/${id}`)).toEqual(job);
  }
});

describe.each(releases)('release %s', (release) => {
  const kept = (name) => join(releasesFolder, release, name);
  const read = (name) => readFileSync(kept(name), 'utf8');
  const facts = JSON.parse(read('facts.json'));

  const copyData = (dataDir) => cp(kept('data'), dataDir, { recursive: true });
  const restoreBackup = async (dataDir) =>
    expect(await hauldesk(['restore', kept('backup'), '--data', dataDir])).toMatchObject({ code: 0 });

  /** Today's server on what the release left, at the moment it was left. */
  async function open(fill) {
    const folder = await scratchFolder();
    await fill(folder.path);
    const clock = () => new Date(facts.now);
    const server = await startServer({ dataDir: folder.path, clock, host: '127.0.0.1', port: 0, httpsPort: 'off' });
    async function signIn(username) {
      const client = apiClient(() => server.url);
      return { ...client, ...(await client.ok.post('/api/login', { username, password: PASSWORD })) };
    }
    return {
      url: server.url,
      dataDir: folder.path,
      admin: await signIn(facts.admin),
      signIn,
      [Symbol.asyncDispose]: () => server.close().then(folder[Symbol.asyncDispose]),
    };
  }

  test.each([
    ['data folder', copyData],
    ['backup', restoreBackup],
  ])('its %s opens whole, and takes new work', async (_name, fill) => {
    await using company = await open(fill);
    for (const [path, seen] of Object.entries(facts.seen))
      expect.soft({ [path]: await observe(company.admin, path) }).toMatchObject({ [path]: seen });

    await bookJob(company.admin, { type: 'drop-off', status: 'completed' });
    expect(await company.admin.ok.get('/api/jobs?search=demolicion')).not.toEqual([]);
    expect(await hauldesk(['check', '--data', company.dataDir])).toMatchObject({ code: 0 });
  });

  test.each([
    ['data folder', copyData],
    ['backup', restoreBackup],
  ])('work that waits on a phone reaches its %s', async (_name, fill) => {
    await using company = await open(fill);
    const name = randomUUID();
    await restorePhone(name, read('phone.json'));
    const phone = await loadedPhone(company, await company.signIn(facts.driver), openPhoneDatabase(name));

    expect(await phone.unsent()).toEqual([]);
    // What is new in a job's record is no change by dispatch.
    expect((await phone.stops()).flatMap(({ changes }) => changes)).toEqual([]);
    expect(await company.admin.ok.get(`/api/jobs/${facts.jobOnceSent.id}`)).toMatchObject(facts.jobOnceSent);
  });

  test('its bills and reports stay as they were once materials, fees and tax are set up', async () => {
    await using company = await open(copyData);
    const { admin } = company;
    const history = () =>
      Promise.all(
        ['reports/summary?from=2020-01-01', 'jobs/reconciled/summary'].map((path) => admin.ok.get(`/api/${path}`)),
      );
    const before = await history();
    await admin.ok.post('/api/materials', { name: 'Concrete' });
    await admin.ok.post('/api/fees', { name: 'Fuel', percent: 5, always: true });
    await admin.ok.post('/api/taxes', { name: 'State', percent: 8 });

    expect(await history()).toEqual(before);
    for (const { id } of facts.seen['/api/jobs'].filter(({ isReconciled }) => isReconciled))
      expect(await admin.ok.get(`/api/jobs/${id}/charges`)).toMatchObject(facts.seen[`/api/jobs/${id}/charges`]);
  });

  test('what it imported is not imported twice', async () => {
    await using company = await open(copyData);
    expect(await importFile(company.admin, 'customers?preview=true', customerList)).toMatchObject({
      created: 0,
      sitesCreated: 0,
    });
    expect(await importFile(company.admin, 'jobs?preview=true', jobList)).toMatchObject({ created: 0, skipped: 5 });
  });

  test("a phone's rescue file loads", async () => {
    await using company = await open(copyData);
    const loaded = await sendRescueFile(networkOf(company, company.admin), new Blob([read('rescue-file.json')]));

    expect(loaded).toMatchObject({ refusals: [] });
    expect(await company.admin.ok.get(`/api/jobs/${facts.jobOnceSent.id}`)).toMatchObject(facts.jobOnceSent);
  });

  test('its routes, fields, commands and flags are still honoured', async () => {
    await using company = await startTestCompany({ setUp: false });
    const today = await company.anonymous().ok.get('/api/openapi.json');

    expect(apiBreaks(JSON.parse(read('openapi.json')), today)).toEqual([]);
    expect(await commandLine()).toEqual(expect.arrayContaining(facts.commandLine));
  });
});
