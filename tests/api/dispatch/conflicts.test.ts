import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { fieldEvents, loadedPhone } from '#tests/support/outbox.ts';
import { bookJob } from '#tests/support/records.ts';

let company, dispatcher, driver, other;
beforeAll(async () => {
  company = await startTestCompany();
  dispatcher = await company.signIn('dispatcher');
  driver = await company.signIn('driver');
  other = await company.signIn('driver', 'Otto Other');
});
afterAll(() => company.close());

const ownJob = () => bookJob(dispatcher, { assignedDriverId: driver.id });
const show = (job) => dispatcher.ok.get(`/api/jobs/${job.id}`);
const change = (job, fields) => dispatcher.ok.put(`/api/jobs/${job.id}`, fields);
const conflictsOf = async (job) => (await dispatcher.ok.get('/api/conflicts')).filter(({ jobId }) => jobId === job.id);

test.each([
  { cause: 'reassigned', meanwhile: (job) => change(job, { assignedDriverId: other.id }) },
  { cause: 'cancelled', meanwhile: (job) => change(job, { status: 'cancelled' }) },
  { cause: 'completed', meanwhile: (job) => change(job, { status: 'completed' }) },
  { cause: 'deleted', meanwhile: (job) => company.admin.ok.post('/api/jobs/bulk-delete', { jobIds: [job.id] }) },
])(
  'work on a job that was $cause meanwhile waits, whole, until the office accepts it',
  async ({ cause, meanwhile }) => {
    const job = await ownJob();
    const phone = await loadedPhone(company, driver);
    const { startTime, photoTime, completionTime } = await phone.doJob(job);
    await meanwhile(job);
    const before = (await dispatcher.get(`/api/jobs/${job.id}`)).body;

    await phone.sync();
    expect(await phone.unsent()).toEqual([]);
    expect((await dispatcher.get(`/api/jobs/${job.id}`)).body).toEqual(before);
    const conflicts = await conflictsOf(job);
    expect(conflicts).toMatchObject([
      { cause, driver: { id: driver.id }, completionTime, weightLbs: 4260, photos: [{ step: 'dump-site' }] },
    ]);
    const [{ id, photos }] = conflicts;
    expect((await dispatcher.get(photos[0].url)).headers.get('Content-Type')).toBe('image/jpeg');

    await dispatcher.ok.post(`/api/conflicts/${id}/accept`);
    expect(await show(job)).toMatchObject({
      status: 'completed',
      assignedDriverId: driver.id,
      startTime,
      completionTime,
      weightLbs: 4260,
      photos: [{ timestamp: photoTime, driver: driver.name }],
    });
    expect((await dispatcher.post(`/api/conflicts/${id}/dismiss`)).body.code).toBe('already_settled');
  },
);

test('dismissed work leaves the job alone and stays on record', async () => {
  const job = await ownJob();
  await change(job, { assignedDriverId: other.id });
  const late = await driver.post(`/api/jobs/${job.id}/complete`, { tonnage: 2 });
  expect([late.status, Object.keys(late.body)]).toEqual([202, ['conflictId']]);

  await dispatcher.ok.post(`/api/conflicts/${late.body.conflictId}/dismiss`);
  expect(await show(job)).toMatchObject({ status: 'scheduled', assignedDriverId: other.id, weightLbs: null });
  expect(await conflictsOf(job)).toEqual([]);
  expect(await dispatcher.ok.get('/api/conflicts?status=dismissed')).toMatchObject([
    { weight: 2, settledByName: dispatcher.name },
  ]);
});

test('a job that was never theirs is not found, by number or by uuid', async () => {
  const job = await ownJob();
  for (const key of [job.id, job.uuid, 999_999]) {
    expect((await other.post(`/api/jobs/${key}/complete`, {})).status).toBe(404);
  }
  expect(await conflictsOf(job)).toEqual([]);
});

test('work on a lost job is put on the job that the office names', async () => {
  const { conflictId } = await driver.ok.post(`/api/jobs/${randomUUID()}/complete`, { weightLbs: 4260 });
  const accept = (body) => dispatcher.post(`/api/conflicts/${conflictId}/accept`, body);
  expect((await accept({})).body.fields).toHaveProperty('jobId');
  expect((await accept({ jobId: 999_999 })).status).toBe(400);

  const bookedAgain = await bookJob(dispatcher);
  expect((await accept({ jobId: bookedAgain.id })).body).toMatchObject({ status: 'accepted', jobId: bookedAgain.id });
  expect(await show(bookedAgain)).toMatchObject({ status: 'completed', weightLbs: 4260, assignedDriverId: driver.id });
});

test("accepting a late start neither reopens nor takes away another driver's finished job", async () => {
  const job = await ownJob();
  await change(job, { assignedDriverId: other.id });
  await other.ok.post(`/api/jobs/${job.id}/complete`, {});
  const { conflictId } = await driver.ok.patch(`/api/jobs/${job.id}/status`, { status: 'in-progress' });

  await dispatcher.ok.post(`/api/conflicts/${conflictId}/accept`);
  expect(await show(job)).toMatchObject({ status: 'completed', assignedDriverId: other.id });
  expect(fieldEvents(company, job)).toEqual(['completed']);
});

test("a late scale ticket fills a missing weight, and never overwrites the office's", async () => {
  const job = await ownJob();
  const { completionTime } = await driver.ok.post(`/api/jobs/${job.id}/complete`, {});
  await driver.ok.post(`/api/jobs/${job.id}/scale-ticket`, { weightLbs: 4260, scaleTicketNumber: 'T-77' });
  expect(await show(job)).toMatchObject({ completionTime, weight: 2.13, scaleTicketNumber: 'T-77' });

  await change(job, { weight: 3 });
  await driver.ok.post(`/api/jobs/${job.id}/scale-ticket`, { weightLbs: 4260 });
  expect(await conflictsOf(job)).toMatchObject([{ cause: 'weighed', weightLbs: 4260, job: { weightLbs: 6000 } }]);
});
