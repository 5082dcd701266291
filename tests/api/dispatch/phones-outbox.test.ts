import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { DAY_MS } from '#shared/values/durations.ts';
import { listEntries } from '#driver/outbox/entries.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import { PASSWORD } from '#tests/support/company.ts';
import { fieldEvents, loadedPhone, networkOf, startDay, wifiSignInPage } from '#tests/support/outbox.ts';
import { bookJob, photoFile } from '#tests/support/records.ts';

const wholeJob = ['started', 'photo-added', 'completed'];

afterEach(() => vi.restoreAllMocks());

test('a completion that arrives twice at once, with both replies lost, counts once', async () => {
  await using day = await startDay();
  const { company, driver, phone, jobs } = day;
  await phone.complete(jobs[0]);

  const send = networkOf(company, driver);
  await phone.sync(async (path, request) => {
    if (!path.endsWith('/complete')) return send(path, request);
    await Promise.all([send(path, request), send(path, request)]);
    throw new TypeError('Failed to fetch');
  });
  expect(await phone.unsent()).toHaveLength(1);

  await phone.sync();
  expect(await phone.unsent()).toEqual([]);
  expect(fieldEvents(company, jobs[0])).toEqual(['completed']);
});

test('a photo that the server fails to store stays on the phone, and holds up no completion', async () => {
  await using day = await startDay(2);
  const { company, phone, jobs, show } = day;
  await phone.doJob(jobs[0]);
  await phone.complete(jobs[1]);

  const filesFolder = join(company.dataDir, 'files');
  await rm(filesFolder, { recursive: true, force: true });
  await writeFile(filesFolder, 'a file where the folder should be');
  await phone.sync();
  expect(await phone.unsent()).toMatchObject([{ kind: 'photo', state: 'waiting' }]);
  for (const job of jobs) expect(await show(job)).toMatchObject({ status: 'completed' });

  await rm(filesFolder);
  await mkdir(filesFolder);
  await phone.sync();
  expect(fieldEvents(company, jobs[0])).toEqual(wholeJob);
});

test('two jobs wait through an expired session, and are sent after signing in', async () => {
  await using day = await startDay(2);
  const { company, driver, phone, jobs } = day;
  for (const job of jobs) await phone.doJob(job);

  company.setClock(Date.now() + 31 * DAY_MS);
  expect(await phone.sync()).toEqual({ kind: 'signed-out' });
  expect(await phone.unsent()).toHaveLength(6);

  await driver.ok.post('/api/auth/login', { username: driver.username, password: PASSWORD });
  await phone.sync();
  expect(jobs.map((job) => fieldEvents(company, job))).toEqual([wholeJob, wholeJob]);
});

test('nothing leaves the outbox for a Wi-Fi sign-in page that answers 200', async () => {
  await using day = await startDay();
  const { company, driver, phone, jobs } = day;
  await phone.doJob(jobs[0]);

  await phone.sync(async () => wifiSignInPage());
  await phone.sync(async (path, request) =>
    request.method === 'GET' ? networkOf(company, driver)(path, request) : wifiSignInPage(),
  );
  expect((await phone.unsent()).map((entry) => entry.state)).toEqual(['waiting', 'waiting', 'waiting']);
  expect(await phone.stops()).toMatchObject([{ status: 'completed', hasUnsentWork: true }]);
});

test("the next driver on a phone neither sees nor sends the last one's work, even if the session changes mid-sync", async () => {
  await using day = await startDay();
  const { company, driver, phone, jobs } = day;
  await phone.doJob(jobs[0]);

  const next = await company.signIn('driver', 'Nora Next');
  const samePhone = await loadedPhone(company, next, phone.database);
  expect([await samePhone.stops(), await samePhone.unsent()]).toEqual([[], []]);
  expect(await phone.sync(networkOf(company, next))).toEqual({ kind: 'signed-out' });
  const changingSession = (path, request) =>
    networkOf(company, request.method === 'GET' ? driver : next)(path, request);
  expect(await phone.sync(changingSession)).toEqual({ kind: 'signed-out' });

  expect(fieldEvents(company, jobs[0])).toEqual([]);
  expect((await phone.unsent()).map((entry) => entry.state)).toEqual(['waiting', 'waiting', 'waiting']);
});

test('files that are no photos are parked, and everything behind them still goes up', async () => {
  await using day = await startDay();
  const { phone, jobs, show } = day;
  for (const text of ['just text', '<svg xmlns="http://www.w3.org/2000/svg"/>', '']) {
    await phone.photo(jobs[0], 'arrival', Buffer.from(text));
  }
  await phone.doJob(jobs[0]);

  await phone.sync();
  expect((await phone.unsent()).map((entry) => entry.state)).toEqual(['parked', 'parked', 'parked']);
  expect(await show(jobs[0])).toMatchObject({ status: 'completed', photoCount: 1 });
});

test("after a restore the morning's work comes back, and none of it lands on a job that got an old number", async () => {
  await using day = await startDay();
  const { company, driver, phone, jobs, show } = day;
  const assignedLater = await bookJob(company.admin);
  const [database, backup] = ['hauldesk.db', 'last-night.db'].map((name) => join(company.dataDir, name));
  await company.server.services.db.$client.backup(backup);

  await company.admin.ok.put(`/api/jobs/${assignedLater.id}`, { assignedDriverId: driver.id });
  const bookedLater = await bookJob(company.admin, { assignedDriverId: driver.id });
  await phone.sync();
  const { startTime, completionTime } = await phone.doJob(jobs[0]);
  await phone.doJob(assignedLater);
  await phone.doJob(bookedLater);
  await phone.sync();
  expect(await phone.unsent()).toEqual([]);

  await company.stop();
  await copyFile(backup, database);
  await company.restart();
  dataEpoch.write(company.server.services.db, 'after-the-restore');
  const newcomer = await bookJob(company.admin, { assignedDriverId: driver.id });
  expect(newcomer.id).toBe(bookedLater.id);
  await phone.sync();

  expect(await show(jobs[0])).toMatchObject({ status: 'completed', startTime, completionTime, photoCount: 1 });
  expect(await show(newcomer)).toMatchObject({ status: 'scheduled', photoCount: 0, weightLbs: null });
  expect(await company.admin.ok.get('/api/conflicts')).toMatchObject([
    { cause: 'lost', jobId: null, jobSummary: '#3 · Sample Roofing · 12 Oak St', weightLbs: 4260, photos: [{}] },
    { cause: 'reassigned', jobId: assignedLater.id, weightLbs: 4260, photos: [{}] },
  ]);
});

test('acknowledged work is kept for seven days, and unsent work for good', async () => {
  await using day = await startDay();
  const { phone, jobs } = day;
  await phone.doJob(jobs[0]);
  await phone.photo(jobs[0], 'arrival', Buffer.from('no photo'));
  await phone.sync();

  const sentAtMs = Date.now();
  for (const [daysLater, keptCount] of [
    [6, 4],
    [8, 1],
  ]) {
    vi.spyOn(Date, 'now').mockReturnValue(sentAtMs + daysLater * DAY_MS);
    await phone.sync();
    expect(await listEntries(phone.database)).toHaveLength(keptCount);
  }
});

test('when storage is full, copies of sent photos make room; if that is not enough, nothing half-saved remains', async () => {
  await using day = await startDay();
  const { phone, jobs } = day;
  await phone.photo(jobs[0], 'arrival');
  await phone.sync();

  const { put } = IDBObjectStore.prototype;
  let failuresLeft = 2;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (this.name === 'photos' && failuresLeft-- > 0) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, values);
  });
  await phone.photo(jobs[0], 'before-pickup', photoFile(1).bytes);
  expect(await listEntries(phone.database)).toMatchObject([{ fields: { step: 'before-pickup' } }]);

  failuresLeft = Infinity;
  await expect(phone.photo(jobs[0], 'dump-site')).rejects.toThrow('Full');
  expect(await listEntries(phone.database)).toHaveLength(1);
});

test('new, changed and withdrawn jobs stand out, in dispatch order', async () => {
  await using day = await startDay(3);
  const { company, driver, phone, jobs } = day;
  await company.admin.ok.put(`/api/jobs/${jobs[1].id}`, { driverNotes: 'Gate code 1234' });
  await company.admin.ok.put(`/api/jobs/${jobs[2].id}`, { assignedDriverId: null });
  const early = await bookJob(company.admin, { assignedDriverId: driver.id, scheduledDate: '2027-03-15T06:00' });
  await phone.sync();

  expect(await phone.stops()).toMatchObject([
    { id: early.id, news: 'new' },
    { id: jobs[0].id, news: null },
    { id: jobs[1].id, news: 'changed', changes: ['notes'] },
    { id: jobs[2].id, news: 'withdrawn' },
  ]);
});

test('the office sees when a phone last synced, and a sync that left work behind does not count', async () => {
  await using day = await startDay();
  const { company, driver, phone, jobs } = day;
  const lastSync = async () => (await company.admin.ok.get('/api/phones'))[0].lastSyncAt;
  const inTheYard = await lastSync();

  await phone.start(jobs[0]);
  company.setClock(Date.now() + DAY_MS);
  await phone.sync(async (path, request) =>
    request.method === 'PATCH' ? wifiSignInPage() : networkOf(company, driver)(path, request),
  );
  expect(await lastSync()).toBe(inTheYard);
  await phone.sync();
  expect(Date.parse(await lastSync()) - Date.parse(inTheYard)).toBeGreaterThanOrEqual(DAY_MS);
});
