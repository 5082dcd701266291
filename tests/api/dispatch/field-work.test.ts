import { afterAll, beforeAll, expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addPhoto, bookJob, photoFile } from '#tests/support/records.ts';

let company, driver;
beforeAll(async () => {
  company = await startTestCompany({ now: '2027-03-15T20:00:00Z' });
  driver = await company.signIn('driver');
});
afterAll(() => company.close());

const ownJob = (fields = {}) => bookJob(company.admin, { assignedDriverId: driver.id, ...fields });
const followUpsOf = async (job) =>
  (await company.admin.ok.get('/api/jobs')).filter((each) => each.followUpOfJobId === job.id);

test('the calls are taken in their JSON form', async () => {
  const path = `/api/jobs/${(await ownJob()).id}`;
  await driver.ok.patch(`${path}/status`, { status: 'in-progress', startTime: '2027-03-15T14:00:00.000Z' });
  const location = JSON.stringify({ latitude: 30.25, longitude: -97.75 });
  await driver.ok.post(`${path}/upload-photo`, form({ photo: photoFile(), step: 'Mobile Photo', location }));
  await driver.ok.post(`${path}/complete`, {
    status: 'completed',
    completionTime: '2027-03-15T15:00:00.000Z',
    tonnage: 2.5,
    notes: 'Wet load',
  });

  expect(await driver.ok.get(path)).toMatchObject({
    startTime: '2027-03-15T14:00:00.000Z',
    completionTime: '2027-03-15T15:00:00.000Z',
    weightLbs: 5000,
    completionNotes: 'Wet load',
    timeFlagged: false,
    photos: [{ step: 'Mobile Photo', gpsLocation: '30.25,-97.75' }],
  });
});

test('the multipart completion needs a photo and a weight, and keeps the instructions', async () => {
  const job = await ownJob({ driverNotes: 'Back gate' });
  const complete = (weight) =>
    driver.patch(
      `/api/jobs/${job.id}/complete`,
      form({ status: 'completed', completionTime: '14:30', weight, driverNotes: 'Done' }),
    );

  expect((await complete('2.5 tons')).body.fields).toHaveProperty('photo');
  await addPhoto(driver, job);
  expect((await complete('')).body.fields).toHaveProperty('weight');
  expect((await complete('2.5 tons')).body).toMatchObject({
    completionTime: '2027-03-15T19:30:00.000Z',
    weight: 2.5,
    driverNotes: 'Back gate',
    completionNotes: 'Done',
  });
});

test('a driver can neither cancel a job nor reopen a finished one', async () => {
  const path = `/api/jobs/${(await ownJob()).id}`;
  expect((await driver.patch(`${path}/status`, { status: 'cancelled' })).status).toBe(403);
  await driver.ok.post(`${path}/complete`, {});
  expect((await driver.patch(`${path}/status`, { status: 'in-progress' })).status).toBe(409);
  const late = await driver.ok.patch(`${path}/status`, { status: 'in-progress', startTime: '2027-03-15T14:00:00Z' });
  expect(late.status).toBe('completed');
});

test('a time in the future is kept and flagged', async () => {
  const occurredAt = '2027-03-16T20:00:00.000Z';
  const job = await driver.ok.post(`/api/jobs/${(await ownJob()).id}/complete`, { occurredAt });
  expect(job).toMatchObject({ completionTime: occurredAt, timeFlagged: true });
});

test('a location that comes late fills only a blank', async () => {
  const path = `/api/jobs/${(await ownJob()).id}`;
  await driver.ok.patch(`${path}/status`, { status: 'in-progress', gpsLocation: 'Location unavailable' });
  for (const gpsLocation of ['30.1,-97.1', '31.2,-98.2'])
    await driver.ok.post(`${path}/location`, { of: 'start', gpsLocation });
  expect((await driver.ok.get(path)).gpsLocationStart).toBe('30.1,-97.1');
});

test("a driver's dry run needs a photo, cancels the job and books one unassigned follow-up at the same price", async () => {
  const job = await ownJob({ jobPrice: '450.00' });
  const report = () => driver.post(`/api/jobs/${job.id}/dry-run`, { reason: 'blocked' });
  expect((await report()).body.fields).toHaveProperty('photo');

  await addPhoto(driver, job, { step: 'dry-run' });
  expect((await report()).body).toMatchObject({ status: 'cancelled', outcome: 'dry-run', dryRunReason: 'blocked' });
  await report();

  const tomorrow = addDays(company.today(), 1);
  expect(await followUpsOf(job)).toMatchObject([
    {
      status: 'scheduled',
      assignedDriverId: null,
      jobPrice: '450.00',
      siteId: job.siteId,
      readyDate: tomorrow,
      scheduledDate: `${tomorrow}T09:00`,
    },
  ]);
  expect(await driver.ok.get('/api/jobs/driver')).toContainEqual(expect.objectContaining({ id: job.id }));
});

test('a dry run that was our fault needs no photo from the office, and adds no rental days', async () => {
  const job = await ownJob({ scheduledDate: '2027-03-12' });
  await company.admin.ok.post(`/api/jobs/${job.id}/dry-run`, { reason: 'truck-trouble' });
  expect(await followUpsOf(job)).toMatchObject([{ readyDate: '2027-03-12' }]);
  expect((await company.admin.post(`/api/jobs/${job.id}/dry-run`, { reason: 'other' })).status).toBe(409);
});

test("the office sends work in a driver's name, under the driver's key; another driver may not", async () => {
  const path = `/api/jobs/${(await ownJob()).uuid}/complete`;
  const key = { 'Idempotency-Key': 'from-a-rescue-file' };
  const onBehalf = { ...key, 'X-On-Behalf-Of': String(driver.id) };
  const other = await company.signIn('driver', 'Otto Other');
  expect((await other.post(path, { tonnage: 2 }, onBehalf)).status).toBe(403);

  const loaded = await company.admin.post(path, { tonnage: 2 }, onBehalf);
  expect((await driver.post(path, { tonnage: 2 }, key)).body).toEqual(loaded.body);
  expect((await driver.post(path, { tonnage: 3 }, key)).body.code).toBe('idempotency_conflict');
});

test("acting for a driver gives a driver's rights and no more, and is on record", async () => {
  const [dispatcher, clerk] = [await company.signIn('dispatcher'), await company.signIn('office')];
  const promoted = await company.signIn('driver', 'Pat Promoted');
  const [job, notTheirs] = [await ownJob({ assignedDriverId: promoted.id }), await ownJob()];
  const { db } = company.server.services;
  db.$client.prepare("update users set role = 'admin' where id = ?").run(promoted.id);
  const as = (user) => ({ 'X-On-Behalf-Of': String(user.id) });
  const complete = (sender, { id }, user) => sender.post(`/api/jobs/${id}/complete`, {}, as(user));

  expect((await complete(clerk, job, promoted)).status).toBe(403);
  expect((await complete(dispatcher, job, company.admin)).body.code).toBe('user_not_found');
  expect((await complete(dispatcher, notTheirs, promoted)).body.code).toBe('job_not_found');
  expect((await dispatcher.patch(`/api/jobs/${job.id}/status`, { status: 'cancelled' }, as(promoted))).status).toBe(
    403,
  );
  expect((await complete(dispatcher, job, promoted)).body.status).toBe('completed');
  const senders = db.$client.prepare("select distinct actor_id from events where kind = 'acted-for' and entity_id = ?");
  expect(senders.pluck().all(promoted.id)).toEqual([dispatcher.id]);
});

test("what the office heard by telephone first is filled in from the driver's own report", async () => {
  const path = `/api/jobs/${(await ownJob()).id}`;
  await company.admin.ok.put(path, { status: 'in-progress' });
  const startTime = '2027-03-15T14:00:00.000Z';
  const started = await driver.ok.patch(`${path}/status`, { status: 'in-progress', startTime, gpsLocation: '30,-97' });
  expect(started).toMatchObject({ startTime, gpsLocationStart: '30,-97' });

  await driver.ok.post(`${path}/complete`, {});
  await company.admin.ok.put(path, { weight: 2.13 });
  const ticketed = await driver.ok.post(`${path}/scale-ticket`, { weightLbs: 4260, scaleTicketNumber: 'T-77' });
  expect(ticketed.scaleTicketNumber).toBe('T-77');

  const dryRunPath = `/api/jobs/${(await ownJob()).id}/dry-run`;
  await company.admin.ok.post(dryRunPath, { reason: 'other' });
  const dryRun = await driver.ok.post(dryRunPath, { reason: 'blocked', notes: 'Van in the way' });
  expect(dryRun).toMatchObject({ dryRunReason: 'other', completionNotes: 'Van in the way' });
});

test('a second completion adds its weight and keeps the first time', async () => {
  const path = `/api/jobs/${(await ownJob()).id}/complete`;
  const completionTime = '2027-03-15T15:00:00.000Z';
  await driver.ok.post(path, { completionTime, notes: 'First' });
  const again = await driver.ok.post(path, { tonnage: 2, notes: 'Second' });
  expect(again).toMatchObject({ completionTime, completionNotes: 'First', weight: 2 });
});

test('a drop-off puts its site on the map, also when the location comes late', async () => {
  const latitudeOf = company.server.services.db.$client.prepare('select latitude from sites where id = ?').pluck();
  const prompt = await ownJob({ type: 'drop-off', serviceAddress: '1 Elm St' });
  await driver.ok.post(`/api/jobs/${prompt.id}/complete`, { gpsLocation: '30.1,-97.1' });

  const late = await ownJob({ type: 'drop-off', serviceAddress: '2 Elm St' });
  await driver.ok.post(`/api/jobs/${late.id}/complete`, { gpsLocation: 'Location unavailable' });
  await driver.ok.post(`/api/jobs/${late.id}/location`, { of: 'complete', gpsLocation: '30.2,-97.2' });
  expect([prompt, late].map((job) => latitudeOf.get(job.siteId))).toEqual([30.1, 30.2]);
});
