// What a sync costs, and what it does on a weak signal.
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/values/durations.ts';
import { makeRescueFile } from '#driver/outbox/rescue-file.ts';
import { sendRescueFile } from '#office/features/dispatch/phones/send-rescue-file.ts';
import { browserAt, driveADay } from '#tests/support/drivers-day.ts';
import { loadedPhone, networkOf, startDay } from '#tests/support/outbox.ts';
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

test("a driver's day takes about 300 requests and under 1 MB, however busy the office is", async () => {
  const day = await driveADay({ historyJobs: 2, officeWrites: 60 });
  expect(day.stopsLeft).toBe(0);
  expect(day.requests).toBeLessThanOrEqual(305);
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

test.for(['billed', 'given to another driver'])('a photo joins its job after the completion was %s', async (what) => {
  await using day = await startOnTheRoad(1);
  const { company, phone, jobs, show, proxy, network } = day;
  const { admin } = company;
  await admin.ok.put(`/api/jobs/${jobs[0].id}`, { jobPrice: 450 });
  proxy.drop({ ...upload, times: 1 });
  await phone.doJob(jobs[0]);
  await phone.sync(network);

  if (what === 'billed') await admin.ok.post(`/api/reconciliation/${jobs[0].id}`, { billingMethod: 'paid' });
  else await admin.ok.put(`/api/jobs/${jobs[0].id}`, { assignedDriverId: (await company.signIn('driver', 'Beto')).id });
  await phone.sync(network);
  expect([(await show(jobs[0])).photoCount, await phone.unsent(), await admin.ok.get('/api/conflicts')]).toEqual([
    1,
    [],
    [],
  ]);
});

test.for([
  ['accept', 1, 0],
  ['dismiss', 0, 1],
])('a photo that arrives after the office chose to %s its late work is not lost', async ([choice, onJob, waiting]) => {
  await using day = await startOnTheRoad(1);
  const { company, phone, jobs, show, proxy, network } = day;
  const { admin } = company;
  await admin.ok.patch(`/api/jobs/${jobs[0].id}/status`, { status: 'cancelled' });
  proxy.drop({ ...upload, times: 1 });
  await phone.doJob(jobs[0]);
  await phone.sync(network);

  const [conflict] = await admin.ok.get('/api/conflicts');
  await admin.ok.post(`/api/conflicts/${conflict.id}/${choice}`, {});
  await phone.sync(network);
  expect((await show(jobs[0])).photoCount).toBe(onJob);
  expect((await admin.ok.get('/api/conflicts')).flatMap(({ photos }) => photos)).toHaveLength(waiting);
});
