import { afterEach, expect, test, vi } from 'vitest';
import { DAY_MS } from '#shared/values/durations.ts';
import { makeRescueFile } from '#driver/outbox/rescue-file.ts';
import { sendRescueFile } from '#office/features/dispatch/phones/send-rescue-file.ts';
import { backUpInPlace } from '#tests/support/backups.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { fieldEvents, loadedPhone, networkOf, startDay, wifiSignInPage } from '#tests/support/outbox.ts';
import { bookJob } from '#tests/support/records.ts';

const wholeJob = ['started', 'photo-added', 'completed'];

afterEach(() => vi.restoreAllMocks());

const rescue = async (company, phone, network = networkOf(company, company.admin)) =>
  sendRescueFile(network, await makeRescueFile(phone.database));

test('a driver added again after a restore keeps their work, and whoever got their id has none of it', async () => {
  await using company = await startTestCompany();
  const job = await bookJob(company.admin);
  const restore = await backUpInPlace(company);
  const driver = await company.signIn('driver');
  await company.admin.ok.put(`/api/jobs/${job.id}`, { assignedDriverId: driver.id });
  const phone = await loadedPhone(company, driver);
  await phone.doJob(job);

  await restore();
  const next = await company.signIn('driver', 'Nora Next');
  expect(next.id).toBe(driver.id);
  const asNext = await loadedPhone(company, next, phone.database);
  expect([await asNext.stops(), await asNext.unsent()]).toEqual([[], []]);
  expect(await rescue(company, phone)).toMatchObject({ loadedCount: 0, refusals: [{}, {}, {}] });
  expect(await company.admin.ok.get('/api/conflicts')).toEqual([]);

  const { name, username } = driver;
  const { id } = await company.admin.ok.post('/api/users', { name, username, password: PASSWORD, role: 'driver' });
  expect(await rescue(company, phone)).toMatchObject({ loadedCount: 3, refusals: [] });
  const conflicts = await company.admin.ok.get('/api/conflicts');
  expect(conflicts).toMatchObject([{ driver: { id }, weightLbs: 4260, photos: [{}] }]);

  await driver.ok.post('/api/auth/login', { username, password: PASSWORD });
  await loadedPhone(company, { ...driver, id }, phone.database);
  expect(JSON.parse(await (await makeRescueFile(phone.database)).text()).actions).toEqual([]);
  expect(await company.admin.ok.get('/api/conflicts')).toEqual(conflicts);
});

test('a job whose assignment a restore lost can still be finished after the next sync', async () => {
  await using day = await startDay(0);
  const { company, driver, phone } = day;
  const job = await bookJob(company.admin);
  const restore = await backUpInPlace(company);
  await company.admin.ok.put(`/api/jobs/${job.id}`, { assignedDriverId: driver.id });
  await phone.sync();

  await restore();
  await phone.sync();
  await phone.doJob((await phone.stops())[0]);
  await phone.sync();
  expect(await phone.unsent()).toEqual([]);
  expect(await company.admin.ok.get('/api/conflicts')).toMatchObject([{ jobId: job.id, weightLbs: 4260 }]);
});

test("a sync that outlasts a change of driver does not store the next driver's jobs as the last one's", async () => {
  await using day = await startDay();
  const { company, driver, phone, jobs } = day;
  const next = await company.signIn('driver', 'Nora Next');
  await bookJob(company.admin, { assignedDriverId: next.id });
  await phone.photo(jobs[0], 'arrival');

  let signedIn = driver;
  await phone.sync(async (path, request) => {
    const response = await networkOf(company, signedIn)(path, request);
    if (path.endsWith('/upload-photo')) signedIn = next;
    return response;
  });
  expect(await phone.stops()).toMatchObject([{ id: jobs[0].id, news: null }]);
});

test('a phone too full to write still sends its work, and drops the photos that have arrived', async () => {
  await using day = await startDay();
  const { company, phone, jobs } = day;
  await phone.doJob(jobs[0]);

  const { put } = IDBObjectStore.prototype;
  let hasRoom = false;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (!hasRoom) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, values);
  });
  await expect(phone.sync()).rejects.toThrow('Full');
  expect(fieldEvents(company, jobs[0])).toEqual(wholeJob);
  expect(await phone.unsent()).toMatchObject([{ kind: 'start' }, { kind: 'complete' }]);

  hasRoom = true;
  await phone.sync();
  expect([await phone.unsent(), fieldEvents(company, jobs[0])]).toEqual([[], wholeJob]);
});

test('a photo that the phone can no longer read holds up neither the outbox nor a rescue file', async () => {
  await using day = await startDay();
  const { company, phone, jobs } = day;
  await phone.doJob(jobs[0]);

  const { get } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementation(function (key) {
    if (this.name === 'photos') throw new DOMException('Data lost', 'NotReadableError');
    return get.call(this, key);
  });
  expect(await rescue(company, phone)).toMatchObject({ loadedCount: 2, refusals: [{ action: { kind: 'photo' } }] });
  await phone.sync();
  expect(await phone.unsent()).toMatchObject([{ kind: 'photo', state: 'parked' }]);
  expect(fieldEvents(company, jobs[0])).toEqual(['started', 'completed']);
});

test('one job of a rescue file that cannot go now does not hold up the next', async () => {
  await using day = await startDay(2);
  const { company, phone, jobs } = day;
  for (const job of jobs) await phone.doJob(job);

  await rescue(company, phone, async (path, request) =>
    path.endsWith(`${jobs[0].uuid}/upload-photo`) ? wifiSignInPage() : networkOf(company, company.admin)(path, request),
  );
  expect(jobs.map((job) => fieldEvents(company, job))).toEqual([['started'], wholeJob]);
});

test('a job sent more than a week after it was done is not shown as taken away', async () => {
  await using day = await startDay();
  const { company, phone, jobs } = day;
  await phone.doJob(jobs[0]);
  company.setClock(Date.now() + 9 * DAY_MS);
  await phone.sync();
  expect([await phone.stops(), fieldEvents(company, jobs[0])]).toEqual([[], wholeJob]);
});
