import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { makeRescueFile } from '#driver/outbox/rescue-file.ts';
import { sendRescueFile } from '#office/features/dispatch/phones/send-rescue-file.ts';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { loadedPhone, networkOf } from '#tests/support/outbox.ts';
import { addPhoto, bookJob } from '#tests/support/records.ts';

let company, desk, dan, beto;
beforeAll(async () => {
  company = await startTestCompany();
  desk = await company.signIn('dispatcher');
  dan = await company.signIn('driver');
  beto = await company.signIn('driver', 'Beto Backup');
  await company.admin.ok.put('/api/prices/20-yard', { price: 450 });
  await company.admin.ok.put('/api/prices/40-yard', { price: 650 });
});
afterAll(() => company.close());

const dansJob = (fields = {}) => bookJob(desk, { assignedDriverId: dan.id, ...fields });
const show = (job) => desk.ok.get(`/api/jobs/${job.id}`);
const change = (job, fields) => desk.ok.put(`/api/jobs/${job.id}`, fields);
const onRecord = (job) => desk.ok.get(`/api/jobs/${job.id}/reports`);
const complete = (driver, job, fields = {}) => driver.ok.post(`/api/jobs/${job.id}/complete`, fields);
const accept = ({ conflictId }, body = {}) => desk.ok.post(`/api/conflicts/${conflictId}/accept`, body);
const dismiss = ({ conflictId }) => desk.ok.post(`/api/conflicts/${conflictId}/dismiss`);
const preview = ({ conflictId }, query = '') => desk.ok.get(`/api/conflicts/${conflictId}/preview${query}`);
const bill = (job) => company.admin.ok.post(`/api/reconciliation/${job.id}`, form({ billingMethod: 'paid' }));
const followUpsOf = async (job) =>
  (await desk.ok.get('/api/jobs')).filter(({ followUpOfJobId }) => followUpOfJobId === job.id);
const cashOf = async (job) =>
  (await onRecord(job)).collections.filter((row) => !row.reversedAt).map((row) => [row.driverName, row.amount]);

async function waitingOn(job) {
  const { id } = (await desk.ok.get('/api/conflicts')).find(({ jobId }) => jobId === job.id);
  return { conflictId: id };
}

async function givenToBeto(fields = {}) {
  return change(await dansJob(fields), { assignedDriverId: beto.id });
}

async function dryRun(driver, job, notes) {
  await addPhoto(driver, job, { step: 'dry-run' });
  return driver.ok.post(`/api/jobs/${job.id}/dry-run`, { reason: 'other', notes });
}

describe('two people report on one job', () => {
  test('a completion accepted over a dry run cancels its follow-up, and each note keeps its author', async () => {
    const job = await givenToBeto();
    await dryRun(beto, job, 'No box here');
    await accept(await complete(dan, job));

    expect(await show(job)).toMatchObject({ status: 'completed', driverName: dan.name, completionNotes: null });
    expect(await followUpsOf(job)).toMatchObject([{ status: 'cancelled' }]);
    expect((await onRecord(job)).reports).toMatchObject([
      { state: 'on-job', authorName: dan.name, outcome: 'completed', notes: null },
      { state: 'set-aside', authorName: beto.name, outcome: 'dry-run', notes: 'No box here' },
    ]);
  });

  test('both completions are shown, one is chosen whole, and both amounts stay on record', async () => {
    const job = await givenToBeto();
    await beto.ok.patch(`/api/jobs/${job.id}/status`, { status: 'in-progress' });
    await complete(beto, job, { weight: 3, collectedAmount: 450, scaleTicketNumber: 'B-77' });
    const late = await complete(dan, job, { weight: 2, collectedAmount: 200 });
    const [card] = await desk.ok.get('/api/conflicts');
    await accept(late);

    const betos = { authorName: beto.name, weightLbs: 6000, scaleTicketNumber: 'B-77', collectedAmount: '450.00' };
    const dans = { weightLbs: 4000, scaleTicketNumber: null, collectedAmount: '200.00', startTime: null };
    expect(await show(job)).toMatchObject(dans);
    expect(card).toMatchObject({ reports: [dans], jobReport: betos });
    expect((await onRecord(job)).reports).toMatchObject([{ ...dans, authorName: dan.name }, betos]);
    expect(await cashOf(job)).toEqual([
      [beto.name, '450.00'],
      [dan.name, '200.00'],
    ]);
  });

  test('a completion stands against a late dry run, even once it is billed', async () => {
    const job = await givenToBeto();
    await complete(beto, job, { weight: 3 });
    await bill(job);
    const late = await dryRun(dan, job, 'Gate locked');
    await accept(late);

    expect(await show(job)).toMatchObject({ status: 'completed', driverName: beto.name, photoCount: 1 });
    expect(await followUpsOf(job)).toEqual([]);
    expect((await onRecord(job)).reports[1]).toMatchObject({ authorName: dan.name, notes: 'Gate locked' });
  });

  test("a job that is reopened for another driver keeps none of the first one's figures", async () => {
    const job = await dansJob();
    await complete(dan, job, { weight: 2, scaleTicketNumber: 'D-1', collectedAmount: 200, notes: 'Wrong box' });
    await change(job, { status: 'scheduled', assignedDriverId: beto.id });

    const blank = { weightLbs: null, scaleTicketNumber: null, collectedAmount: null, completionNotes: null };
    expect(await complete(beto, job)).toMatchObject(blank);
    expect((await onRecord(job)).reports[1]).toMatchObject({ authorName: dan.name, notes: 'Wrong box' });
    expect(await cashOf(job)).toEqual([[dan.name, '200.00']]);
  });

  test("a late weight does not take the number of another driver's ticket, nor a late start his time", async () => {
    const job = await givenToBeto();
    const { startTime } = await beto.ok.patch(`/api/jobs/${job.id}/status`, { status: 'in-progress' });
    await complete(beto, job, { weight: 3, scaleTicketNumber: 'B-77' });
    await dan.ok.patch(`/api/jobs/${job.id}/status`, { status: 'in-progress' });
    await accept(await dan.ok.post(`/api/jobs/${job.id}/scale-ticket`, { weight: 2 }));
    expect(await show(job)).toMatchObject({ weight: 2, scaleTicketNumber: null, startTime });
  });

  test.each([
    ['cancelled', (job) => change(job, { status: 'cancelled' })],
    ['deleted', (job) => company.admin.ok.post('/api/jobs/bulk-delete', { jobIds: [job.id] })],
  ])('a dry run accepted on a job that the office had %s books no new trip', async (_how, callOff) => {
    const job = await dansJob();
    await callOff(job);
    await dan.ok.patch(`/api/jobs/${job.id}/status`, { status: 'in-progress' });
    await accept(await dryRun(dan, job, 'Nobody home'));
    expect([(await show(job)).outcome, await followUpsOf(job)]).toEqual(['dry-run', []]);
  });

  test("a ticket follows its driver's waiting completion, though the job has come back to him", async () => {
    const job = await givenToBeto();
    const late = await complete(dan, job);
    await change(job, { assignedDriverId: dan.id });
    expect(await dan.ok.post(`/api/jobs/${job.id}/scale-ticket`, { weight: 2 })).toEqual(late);
  });
});

describe('before Accept', () => {
  test('the preview changes nothing, and says what Accept then does', async () => {
    const job = await givenToBeto();
    await dryRun(beto, job, 'No box here');
    const late = await complete(dan, job, { weight: 2 });
    const [before, [followUp]] = [await show(job), await followUpsOf(job)];

    const promised = await preview(late);
    expect([await show(job), await followUpsOf(job)]).toEqual([before, [followUp]]);
    expect(promised.followUp).toEqual({ effect: 'withdrawn', jobId: followUp.id });
    expect(promised.changes).toContainEqual({ field: 'completionNotes', before: 'No box here', after: null });

    await accept(late, { previewed: promised.digest });
    expect(await show(job)).toMatchObject(Object.fromEntries(promised.changes.map((each) => [each.field, each.after])));
  });

  test('a desk cannot decide on a card that is out of date', async () => {
    const job = await givenToBeto();
    const late = await addPhoto(dan, job);
    const { digest } = await preview(late);
    await complete(dan, job, { collectedAmount: 200 });

    const path = `/api/conflicts/${late.conflictId}`;
    expect((await desk.post(`${path}/accept`, { previewed: digest })).body.code).toBe('stale_version');
    expect((await desk.post(`${path}/dismiss`, { workCount: 1 })).body.code).toBe('stale_version');
    expect(await show(job)).toMatchObject({ status: 'scheduled', photoCount: 0 });

    const answers = await Promise.all([desk.post(`${path}/accept`), company.admin.post(`${path}/dismiss`)]);
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 409]));
  });

  test('the preview says that a billed job must be reopened, and that a deleted one returns', async () => {
    const [billed, deleted] = [await givenToBeto(), await dansJob()];
    await complete(beto, billed, { weight: 3 });
    await bill(billed);
    await company.admin.ok.post('/api/jobs/bulk-delete', { jobIds: [deleted.id] });

    const { conflictId } = await complete(dan, billed, { weight: 2 });
    expect((await desk.get(`/api/conflicts/${conflictId}/preview`)).body.code).toBe('job_locked');
    expect(await preview(await complete(dan, deleted))).toMatchObject({ isRestored: true });
    expect((await desk.get(`/api/jobs/${deleted.id}`)).status).toBe(404);
  });
});

describe('a job that dispatch changes while the phone is away', () => {
  const elsewhere = { dumpsterSize: '40-yard', serviceAddress: '9 Elm St', jobPrice: '650.00' };
  const asTold = { dumpsterSize: '20-yard', serviceAddress: '117 Oak St', jobPrice: '450.00' };

  async function deliveredAsTold() {
    const job = await dansJob({ type: 'drop-off', serviceAddress: '117 Oak St' });
    const phone = await loadedPhone(company, dan);
    await phone.start(job);
    await phone.complete(job, { collectedAmount: '450.00' });
    await change(job, elsewhere);
    await phone.sync();
    const stop = async () => (await phone.stops()).find(({ id }) => id === job.id);
    return { job, phone, stop };
  }

  test('waits for the office, which records what the driver was told', async () => {
    const { job, stop } = await deliveredAsTold();
    expect(await show(job)).toMatchObject({ status: 'scheduled', ...elsewhere });
    expect(await stop()).toMatchObject({ status: 'completed', isWithOffice: true });
    expect(await stop()).toMatchObject({ dumpsterSize: '20-yard', serviceAddress: '117 Oak St' });
    expect((await desk.ok.get('/api/conflicts'))[0]).toMatchObject({
      cause: 'changed',
      told: { dumpsterSize: '20-yard', serviceAddress: '117 Oak St' },
    });

    await accept(await waitingOn(job));
    expect(await show(job)).toMatchObject({ status: 'completed', siteId: job.siteId, ...asTold });
  });

  test('may keep its new details instead', async () => {
    const { job } = await deliveredAsTold();
    await accept(await waitingOn(job), { keepDetails: true });
    expect(await show(job)).toMatchObject({ status: 'completed', ...elsewhere });
  });

  test('is to be done again once the work is dismissed', async () => {
    const { job, phone, stop } = await deliveredAsTold();
    await dismiss(await waitingOn(job));
    await phone.sync();
    expect(await stop()).toMatchObject({ status: 'scheduled', isWithOffice: false, ...elsewhere });
  });

  test('waits too when the change reaches the phone between the start and the last tap', async () => {
    const job = await dansJob({ type: 'drop-off', serviceAddress: '117 Oak St' });
    const phone = await loadedPhone(company, dan);
    await phone.start(job);
    await phone.sync();
    await change(job, elsewhere);
    await phone.sync();
    await phone.complete(
      (await phone.stops()).find(({ id }) => id === job.id),
      {},
    );
    await phone.sync();
    expect(await show(job)).toMatchObject({ status: 'in-progress' });
  });

  test('waits too when the driver never tapped Start, and had photographed the work by then', async () => {
    const job = await dansJob({ type: 'drop-off', serviceAddress: '117 Oak St' });
    const phone = await loadedPhone(company, dan);
    await phone.photo(job, 'arrival');
    await phone.sync();
    await change(job, elsewhere);
    await phone.sync();
    await phone.complete(
      (await phone.stops()).find(({ id }) => id === job.id),
      {},
    );
    await phone.sync();
    expect(await show(job)).toMatchObject({ status: 'scheduled' });
  });

  test('is followed up with its new details after a dry run at the old address', async () => {
    const job = await dansJob({ type: 'drop-off', serviceAddress: '117 Oak St' });
    const phone = await loadedPhone(company, dan);
    await phone.photo(job, 'dry-run');
    await phone.report(job, 'dry-run', { reason: 'other' });
    await change(job, elsewhere);
    await phone.sync();
    await accept(await waitingOn(job));
    expect(await show(job)).toMatchObject({ outcome: 'dry-run', ...asTold });
    expect(await followUpsOf(job)).toMatchObject([elsewhere]);
  });

  test('is completed as usual when only its time, notes, price or spelling changed', async () => {
    const job = await dansJob();
    const phone = await loadedPhone(company, dan);
    await phone.complete(job);
    await change(job, { scheduledDate: '2027-03-16', notes: 'Dog', jobPrice: 5, serviceAddress: '12 OAK STREET' });
    await phone.sync();
    expect(await show(job)).toMatchObject({ status: 'completed' });
  });
});

describe('cash that a driver reports', () => {
  test('is one row, though it is dismissed and comes by rescue file, by phone and with no key', async () => {
    const job = await dansJob();
    const phone = await loadedPhone(company, dan);
    await phone.complete(job, { collectedAmount: '200.00' });
    await change(job, { assignedDriverId: beto.id, paymentMethod: 'bill-account' });

    await sendRescueFile(networkOf(company, desk), await makeRescueFile(phone.database));
    await dismiss(await waitingOn(job));
    await phone.sync();
    await complete(dan, job, { collectedAmount: 200 });
    expect((await onRecord(job)).collections).toMatchObject([
      { driverName: dan.name, amount: '200.00', method: 'cash', isOnJob: false },
    ]);
  });

  test('goes with the work of a lost job to the job that the office names', async () => {
    const late = await dan.ok.post(`/api/jobs/${randomUUID()}/complete`, { collectedAmount: 200 });
    const job = await bookJob(desk);
    await accept(late, { jobId: job.id });
    expect(await cashOf(job)).toEqual([[dan.name, '200.00']]);
  });

  test('goes to the office when the job has another amount, or has been billed with none', async () => {
    const [paid, billed] = [await dansJob(), await dansJob()];
    await complete(dan, paid, { collectedAmount: 200 });
    await complete(dan, billed, { weight: 2 });
    await bill(billed);
    for (const job of [paid, billed])
      expect(await complete(dan, job, { collectedAmount: 250 })).toHaveProperty('conflictId');
  });

  test('is corrected by a reversal and a new row, on the timeline, and only once', async () => {
    const clerk = await company.signIn('office');
    const job = await dansJob();
    await complete(dan, job, { collectedAmount: 4500 });
    const [{ id: replacesId }] = (await onRecord(job)).collections;
    const correct = (body) => clerk.post(`/api/jobs/${job.id}/collections`, body);

    expect((await correct({ replacesId, amount: 'lots' })).body.fields).toHaveProperty('amount');
    expect((await correct({ replacesId, amount: 450 })).status).toBe(201);
    expect((await correct({ replacesId, amount: 45 })).body.code).toBe('stale_version');
    expect((await correct({ amount: 45 })).body.code).toBe('stale_version');
    await complete(dan, job, { collectedAmount: 4500 });

    expect((await show(job)).collectedAmount).toBe('450.00');
    expect((await onRecord(job)).collections).toMatchObject([
      { amount: '4500.00', reversedByName: clerk.name, isOnJob: false },
      { amount: '450.00', driverName: dan.name, replacesId, isOnJob: true },
    ]);
    expect((await desk.ok.get(`/api/jobs/${job.id}/events`)).at(-1)).toMatchObject({
      kind: 'collection-corrected',
      actor: { name: clerk.name },
      changes: [{ field: 'collectedAmount', before: '4500.00', after: '450.00' }],
    });
  });

  test('can be entered where the driver typed nothing, edited with the job, but not changed once billed', async () => {
    const job = await dansJob();
    await complete(dan, job, { weight: 2 });
    await desk.ok.post(`/api/jobs/${job.id}/collections`, { amount: 400 });
    await change(job, { collectedAmount: 450 });
    expect(await cashOf(job)).toEqual([[dan.name, '450.00']]);

    await bill(job);
    const replacesId = (await onRecord(job)).collections.at(-1).id;
    const refused = await desk.post(`/api/jobs/${job.id}/collections`, { replacesId, amount: 1 });
    expect(refused.body.code).toBe('job_locked');
  });

  test('counts when the job is really done, after the same amount was struck from a completion by mistake', async () => {
    const job = await dansJob();
    const occurredAt = new Date(Date.now() - 60_000).toISOString();
    await complete(dan, job, { collectedAmount: 450, occurredAt });
    const [{ id: replacesId }] = (await onRecord(job)).collections;
    await desk.ok.post(`/api/jobs/${job.id}/collections`, { replacesId, amount: 0 });
    await change(job, { status: 'scheduled' });

    await complete(dan, job, { collectedAmount: 450 });
    await complete(dan, job, { collectedAmount: 450 });
    expect((await show(job)).collectedAmount).toBe('450.00');
    expect((await cashOf(job)).map(([, amount]) => amount)).toEqual(['0.00', '450.00']);
  });

  test('is accepted as the office has corrected it', async () => {
    const job = await givenToBeto();
    const late = await complete(dan, job, { collectedAmount: 4500 });
    const [{ id: replacesId }] = (await onRecord(job)).collections;
    await desk.ok.post(`/api/jobs/${job.id}/collections`, { replacesId, amount: 450 });
    expect((await show(job)).collectedAmount).toBeNull();

    await accept(late);
    expect([(await show(job)).collectedAmount, await cashOf(job)]).toEqual(['450.00', [[dan.name, '450.00']]]);
  });
});

test('a job that is taken away just after its photo arrived keeps that photo on the phone', async () => {
  const job = await dansJob();
  const phone = await loadedPhone(company, dan);
  await phone.photo(job, 'arrival');
  await phone.sync(async (path, request) => {
    const reply = await networkOf(company, dan)(path, request);
    if (path.endsWith('/upload-photo')) await change(job, { assignedDriverId: beto.id });
    return reply;
  });
  const stop = (await phone.stops()).find(({ id }) => id === job.id);
  expect(stop).toMatchObject({ news: 'withdrawn', photos: [{ step: 'arrival' }] });
});

test("a driver's note is kept where the job already has the office's", async () => {
  const job = await dansJob();
  await desk.ok.post(`/api/jobs/${job.id}/dry-run`, { reason: 'blocked', notes: 'Phoned in' });
  await dryRun(dan, job, 'A van, plate ABC');
  expect((await onRecord(job)).reports).toMatchObject([
    { authorName: desk.name, notes: 'Phoned in' },
    { authorName: dan.name, notes: 'A van, plate ABC' },
  ]);
});

test('the desks and the new driver see that work waits, and the first phone learns the decision', async () => {
  const job = await givenToBeto();
  const late = await complete(dan, job);
  const briefing = (driver) => driver.ok.get('/api/phones/briefing');
  const dansNews = async () => (await briefing(dan)).lateWork.find(({ id }) => id === late.conflictId);
  const mark = { jobId: job.id, jobUuid: job.uuid, driverName: dan.name };

  expect(await desk.ok.get('/api/jobs/late-work')).toContainEqual(mark);
  expect((await briefing(beto)).othersLateWork).toContainEqual(mark);
  expect((await briefing(dan)).othersLateWork).toEqual([]);
  expect(await dansNews()).toMatchObject({ status: 'open' });

  await dismiss(late);
  expect((await briefing(beto)).othersLateWork).not.toContainEqual(mark);
  expect(await dansNews()).toMatchObject({ status: 'dismissed', jobId: job.id });
});
