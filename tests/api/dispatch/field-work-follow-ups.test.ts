import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { deepIssueOf } from '#tests/support/monitoring.ts';
import { addPhoto, bookJob } from '#tests/support/records.ts';

let company, desk, driver;
beforeAll(async () => {
  company = await startTestCompany();
  desk = company.admin;
  driver = await company.signIn('driver');
});
afterAll(() => company.close());

const change = (job, fields) => desk.ok.put(`/api/jobs/${job.id}`, fields);
const dryRun = (job) => desk.ok.post(`/api/jobs/${job.id}/dry-run`, { reason: 'blocked' });
const followUpsOf = async (job) =>
  (await desk.ok.get('/api/jobs')).filter(({ followUpOfJobId }) => followUpOfJobId === job.id);

async function failedTrip() {
  const job = await bookJob(desk, { jobPrice: '450.00' });
  await dryRun(job);
  return [job, ...(await followUpsOf(job))];
}

test('a dry run that is undone and recorded again has one follow-up, booked as the job now is', async () => {
  const [job, followUp] = await failedTrip();
  await change(followUp, { assignedDriverId: driver.id });
  await change(job, { status: 'scheduled', jobPrice: '475.00' });
  await dryRun(job);
  expect(await followUpsOf(job)).toMatchObject([{ status: 'scheduled', jobPrice: '475.00', assignedDriverId: null }]);
});

test.each([
  ['an edit', (job) => change(job, { status: 'scheduled' })],
  ['a new status', (job) => desk.ok.patch(`/api/jobs/${job.id}/status`, { status: 'in-progress' })],
  ['a completion', (job) => desk.ok.post(`/api/jobs/${job.id}/complete`, {})],
])('undoing a dry run by %s withdraws its follow-up', async (_how, undo) => {
  const [job] = await failedTrip();
  await undo(job);
  expect(await followUpsOf(job)).toMatchObject([{ status: 'cancelled' }]);
});

test.each([
  ['started', (job) => driver.ok.patch(`/api/jobs/${job.id}/status`, { status: 'in-progress' })],
  ['photographed', (job) => addPhoto(driver, job)],
  ['completed', (job) => driver.ok.post(`/api/jobs/${job.id}/complete`, {})],
  [
    'reported late',
    async (job) => {
      await change(job, { assignedDriverId: null });
      await driver.ok.post(`/api/jobs/${job.id}/complete`, {});
    },
  ],
])('a follow-up that a driver has %s stands, and no second one is booked', async (_what, work) => {
  const [job, followUp] = await failedTrip();
  await change(followUp, { assignedDriverId: driver.id });
  await work(followUp);
  const worked = await followUpsOf(job);

  await change(job, { status: 'scheduled' });
  expect((await desk.ok.get(`/api/jobs/${job.id}/events`)).at(-1).kind).toBe('follow-up-kept');
  expect(await desk.ok.get(`/api/jobs/${job.id}/follow-up`)).toEqual({ jobId: followUp.id, isWorkedOn: true });
  await dryRun(job);
  expect(await followUpsOf(job)).toEqual(worked);
});

test('where the follow-up was a dry run too, the trip that is still booked is the one withdrawn', async () => {
  const [job, second] = await failedTrip();
  await dryRun(second);
  await change(job, { status: 'scheduled' });
  expect(await followUpsOf(second)).toMatchObject([{ status: 'cancelled' }]);

  await dryRun(job);
  expect((await followUpsOf(job)).filter(({ status }) => status === 'scheduled')).toHaveLength(1);
});

test("a dry run's note stays with its author when a desk gives the job another status", async () => {
  const job = await bookJob(desk, { assignedDriverId: driver.id });
  await addPhoto(driver, job);
  await driver.ok.post(`/api/jobs/${job.id}/dry-run`, { reason: 'other', notes: 'No box', gpsLocation: '30,-97' });
  expect(await change(job, { status: 'completed' })).toMatchObject({
    completionNotes: null,
    gpsLocationComplete: null,
  });
  expect((await desk.ok.get(`/api/jobs/${job.id}/reports`)).reports).toMatchObject([
    { authorName: desk.name, notes: null },
    { authorName: driver.name, notes: 'No box' },
  ]);
});

test('follow-ups that are stored but not needed are found, and the repair cancels only those', async () => {
  await using damaged = await startTestCompany();
  const { admin } = damaged;
  const driverId = (await damaged.signIn('driver')).id;
  const link = damaged.server.services.db.$client.prepare('update jobs set follow_up_of_job_id = ? where id = ?');
  async function followUpOf(original, fields = {}) {
    const { id } = await bookJob(admin, fields);
    link.run(original.id, id);
    return id;
  }

  const failed = await bookJob(admin);
  await admin.ok.post(`/api/jobs/${failed.id}/dry-run`, { reason: 'blocked' });
  const [undone, calledOff] = [await bookJob(admin), await bookJob(admin, { status: 'cancelled' })];
  const needed = [
    await followUpOf(failed, { assignedDriverId: driverId }),
    await followUpOf(undone, { status: 'in-progress' }),
    await followUpOf(calledOff),
  ];
  const extra = [failed.id + 1, await followUpOf(undone)];

  const issue = await deepIssueOf(damaged, 'extraFollowUps');
  expect(issue.subjects.map(({ label }) => label)).toEqual(extra.map((id) => `#${id}`));
  expect(await admin.ok.post(`/api/monitoring/repair/${issue.id}`)).toEqual({ remaining: 0 });
  const isCancelled = async (id) => (await admin.ok.get(`/api/jobs/${id}`)).status === 'cancelled';
  expect(await Promise.all([...needed, ...extra].map(isCancelled))).toEqual([false, false, false, true, true]);
});
