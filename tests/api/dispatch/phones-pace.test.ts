// What a sync costs, and what it does on a weak signal.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/values/durations.ts';
import { makeRescueFile } from '#driver/outbox/rescue-file.ts';
import { sendRescueFile } from '#office/features/dispatch/phones/send-rescue-file.ts';
import { browserAt, driveADay } from '#tests/support/drivers-day.ts';
import { fieldEvents, loadedPhone, networkOf, startDay } from '#tests/support/outbox.ts';
import { bookJob, photoFile } from '#tests/support/records.ts';
import { pairedDevice, startTlsProxy } from '#tests/support/tls-proxy.ts';

const upload = { path: /upload-photo$/ };

async function startOnTheRoad(jobCount) {
  const day = await startDay(jobCount);
  const proxy = await startTlsProxy(day.company);
  const browser = browserAt(proxy, (await pairedDevice(day.company, proxy, day.driver)).cookie());
  const uploads = () => proxy.requests.filter(({ path }) => upload.path.test(path));
  async function close() {
    await proxy.close();
    await day.phone.photosIdle();
    await day.company.close();
  }
  return { ...day, ...browser, proxy, uploads, [Symbol.asyncDispose]: close };
}

test("a driver's day takes about 360 requests and under 1 MB, however busy the office is", async () => {
  const day = await driveADay({ historyJobs: 2, officeWrites: 60 });
  expect(day.stopsLeft).toBe(0);
  expect(day.requests).toBeLessThanOrEqual(365);
  expect(day.bytes).toBeLessThan(1_000_000);
});

test('an unchanged day is one request with no body, and counts as a sync', async () => {
  await using day = await startOnTheRoad(3);
  const { company, phone, proxy, network } = day;
  const lastSync = async () => Date.parse((await company.admin.ok.get('/api/phones'))[0].lastSyncAt);
  const before = await lastSync();

  company.setClock(Date.now() + DAY_MS);
  proxy.requests.length = 0;
  await phone.sync(network);
  expect(proxy.requests).toMatchObject([{ method: 'GET', status: 304 }]);
  expect((await lastSync()) - before).toBeGreaterThanOrEqual(DAY_MS);
  expect(await phone.stops()).toHaveLength(3);
});

test('a changed day brings only what differs, and the whole of it once the server has forgotten that version', async () => {
  await using day = await startDay(3);
  const { company, driver, jobs } = day;
  const { version } = await driver.ok.get('/api/phones/day');
  const since = async () =>
    (await networkOf(company, driver)('/api/phones/day', { headers: { 'If-None-Match': `W/"${version}"` } })).json();
  await company.admin.ok.put(`/api/jobs/${jobs[0].id}`, { driverNotes: 'Gate code 1234' });
  await company.admin.ok.put(`/api/jobs/${jobs[1].id}`, { assignedDriverId: null });

  expect(await since()).toMatchObject({ jobs: [{ id: jobs[0].id }], droppedUuids: [jobs[1].uuid] });
  await company.restart();
  expect(await since()).toMatchObject({ jobs: [{ id: jobs[0].id }, { id: jobs[2].id }], droppedUuids: null });
});

test("a phone's stream speaks only of its own driver, and ends with the session", async () => {
  await using day = await startOnTheRoad(1);
  const { company, driver, jobs, listen } = day;
  const beto = await company.signIn('driver', 'Beto Backup');
  await loadedPhone(company, beto);
  const stream = await listen();
  let heard = '';
  stream.on('data', (chunk) => (heard += chunk));
  const ended = once(stream, 'close');

  const betos = await bookJob(company.admin, { assignedDriverId: beto.id });
  await beto.ok.post(`/api/jobs/${betos.id}/complete`, { weightLbs: 4260 });
  await company.admin.ok.put(`/api/jobs/${jobs[0].id}`, { assignedDriverId: beto.id });
  await company.admin.ok.put(`/api/jobs/${jobs[0].id}`, { driverNotes: 'No longer for Dan' });
  await company.admin.ok.delete(`/api/users/${driver.id}`);
  await ended.catch(() => undefined);
  expect(heard).toBe('data: day\n\n');
});

test('replies are compressed for a phone, and not for a desk', async () => {
  await using day = await startOnTheRoad(3);
  const { company, network } = day;
  const desk = await networkOf(company, company.admin)('/api/jobs', {});
  const phone = await network('/api/phones/day');
  expect([desk, phone].map(({ headers }) => headers.get('Content-Encoding'))).toEqual([null, 'br']);
});

test("a photo that hangs holds up neither its job's completion, nor a dry run, nor the day's list", async () => {
  await using day = await startOnTheRoad(2);
  const { company, driver, phone, jobs, show, proxy, network, uploads } = day;
  const lastSync = async () => (await company.admin.ok.get('/api/phones'))[0].lastSyncAt;
  const inTheYard = await lastSync();
  const release = proxy.stall({ ...upload, times: 1 });
  await phone.photo(jobs[0], 'arrival');
  await phone.photo(jobs[0], 'dump-site');
  await phone.round(network);
  await expect.poll(uploads).toHaveLength(1);

  await phone.complete(jobs[0]);
  await phone.photo(jobs[1], 'dry-run');
  await phone.report(jobs[1], 'dry-run', { reason: 'blocked' });
  const added = await bookJob(company.admin, { assignedDriverId: driver.id });
  await phone.round(network);
  expect(await show(jobs[0])).toMatchObject({ status: 'completed', photoCount: 0 });
  expect(await phone.news()).toMatchObject([{ kind: 'new', stop: { id: added.id } }]);
  await expect.poll(phone.unsent).toHaveLength(3);
  await phone.round(network);
  expect(await show(jobs[1])).toMatchObject({ outcome: 'dry-run', photoCount: 1 });
  expect(await lastSync()).toBe(inTheYard);

  release();
  await phone.sync(network);
  expect([await phone.unsent(), (await show(jobs[0])).photoCount]).toEqual([[], 2]);
  expect(await lastSync()).not.toBe(inTheYard);
});

test('a photo that always fails lets the next one go first', async () => {
  await using day = await startOnTheRoad(2);
  const { phone, jobs, proxy, network } = day;
  proxy.drop({ path: `/api/jobs/${jobs[0].uuid}/upload-photo` });
  for (const job of jobs) await phone.photo(job, 'arrival');
  for (let round = 0; round < 2; round++) await phone.sync(network);
  expect(await phone.unsent()).toMatchObject([{ jobId: jobs[0].id, state: 'waiting' }]);
});

test('a photo that is removed while it hangs stays off the finished job, from the phone and from a rescue file', async () => {
  await using day = await startOnTheRoad(1);
  const { company, phone, jobs, show, proxy, network, uploads } = day;
  const release = proxy.stall({ ...upload, times: 1 });
  const takenAt = await phone.photo(jobs[0], 'arrival');
  await phone.round(network);
  await expect.poll(uploads).toHaveLength(1);
  const rescueFile = await makeRescueFile(phone.database);

  await phone.report(jobs[0], 'remove-photo', { step: 'arrival', takenAt });
  const retakenAt = await phone.photo(jobs[0], 'arrival', photoFile(1).bytes);
  await phone.complete(jobs[0]);
  await phone.round(network);
  release();
  await phone.photosIdle();
  await phone.sync(network).then(() => phone.sync(network));
  await sendRescueFile(networkOf(company, company.admin), rescueFile);

  expect(await show(jobs[0])).toMatchObject({ status: 'completed', photos: [{ timestamp: retakenAt }] });
  expect([await phone.unsent(), await company.admin.ok.get('/api/conflicts')]).toEqual([[], []]);
});

test('a dry run waits for its own photo, and not for the one of the arrival', async () => {
  await using day = await startOnTheRoad(1);
  const { phone, jobs, show, proxy, network, uploads } = day;
  proxy.stall({ ...upload, times: 1 });
  await phone.photo(jobs[0], 'arrival');
  await phone.round(network);
  await expect.poll(uploads).toHaveLength(1);

  await phone.photo(jobs[0], 'dry-run');
  await phone.report(jobs[0], 'dry-run', { reason: 'blocked' });
  await phone.round(network);
  await expect.poll(phone.unsent).toHaveLength(2);
  await phone.round(network);
  expect(await show(jobs[0])).toMatchObject({ outcome: 'dry-run', photoCount: 1 });
});

/** Does the job, and sends all of it but its photo. */
async function sendAllButPhoto({ phone, jobs, proxy, network }) {
  proxy.drop({ ...upload, times: 1 });
  await phone.doJob(jobs[0]);
  await phone.sync(network);
  expect(await phone.unsent()).toMatchObject([{ kind: 'photo' }]);
}

const anotherDriver = async (company) => (await company.signIn('driver', 'Beto')).id;
const edit = ({ admin }, job, fields) => admin.ok.put(`/api/jobs/${job.id}`, fields);
const afterCompletion = {
  billed: ({ admin }, job) => admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'paid' }),
  cancelled: (company, job) => edit(company, job, { status: 'cancelled' }),
  deleted: ({ admin }, job) => admin.ok.post('/api/jobs/bulk-delete', { jobIds: [job.id] }),
  reassigned: async (company, job) => edit(company, job, { assignedDriverId: await anotherDriver(company) }),
  'reopened and changed': (company, job) => edit(company, job, { status: 'scheduled', type: 'exchange' }),
  'reopened and reassigned': async (company, job) =>
    edit(company, job, { status: 'scheduled', assignedDriverId: await anotherDriver(company) }),
};

test.for(Object.keys(afterCompletion))('a photo follows its completion onto a job that was since %s', async (what) => {
  await using day = await startOnTheRoad(1);
  const { company, phone, jobs, network } = day;
  await edit(company, jobs[0], { jobPrice: 450 });
  await sendAllButPhoto(day);

  await afterCompletion[what](company, jobs[0]);
  await phone.sync(network);
  expect(fieldEvents(company, jobs[0])).toEqual(['started', 'photo-added', 'completed']);
  expect([await phone.unsent(), await company.admin.ok.get('/api/conflicts')]).toEqual([[], []]);
});

test('a photo of a second trip is late work as ever, though its driver completed the first', async () => {
  await using day = await startDay(1);
  const { company, phone, jobs } = day;
  await phone.doJob(jobs[0]);
  await phone.sync();
  await afterCompletion['reopened and reassigned'](company, jobs[0]);
  await phone.photo(jobs[0], 'arrival');
  await phone.sync();
  expect(await company.admin.ok.get('/api/conflicts')).toMatchObject([{ photos: [{ step: 'arrival' }] }]);
});

test.for([
  { choice: 'accept', photoCount: 1, keptCount: 0, status: 'completed' },
  { choice: 'dismiss', photoCount: 0, keptCount: 1, status: 'scheduled' },
])('a photo follows late work that the office chose to $choice, and it is not asked again', async (expected) => {
  await using day = await startOnTheRoad(1);
  const { company, phone, jobs, show, network } = day;
  const { admin } = company;
  await edit(company, jobs[0], { type: 'exchange' });
  await sendAllButPhoto(day);

  const [conflict] = await admin.ok.get('/api/conflicts');
  await admin.ok.post(`/api/conflicts/${conflict.id}/${expected.choice}`, {});
  await phone.sync(network);
  expect(await phone.stops()).toMatchObject([{ status: expected.status, isWithOffice: false, hasUnsentWork: false }]);
  expect(await admin.ok.get('/api/conflicts')).toEqual([]);
  expect((await show(jobs[0])).photoCount).toBe(expected.photoCount);
  expect((await admin.ok.get('/api/conflicts?status=settled'))[0].photos).toHaveLength(expected.keptCount);
});

test('a photo of a job that the office has lost follows its completion onto the job that was chosen for it', async () => {
  await using day = await startOnTheRoad(1);
  const { company, phone, jobs, show, network } = day;
  await sendAllButPhoto({ ...day, jobs: [{ ...jobs[0], uuid: randomUUID() }] });

  const [conflict] = await company.admin.ok.get('/api/conflicts');
  await company.admin.ok.post(`/api/conflicts/${conflict.id}/accept`, { jobId: jobs[0].id });
  await phone.sync(network);
  expect([(await show(jobs[0])).photoCount, await company.admin.ok.get('/api/conflicts')]).toEqual([1, []]);
});
