import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { bookJob } from '#tests/support/records.ts';

let company, desk, dan, beto;
beforeAll(async () => {
  company = await startTestCompany();
  desk = company.admin;
  dan = await company.signIn('driver');
  beto = await company.signIn('driver', 'Beto Backup');
});
afterAll(() => company.close());

const dansJob = () => bookJob(desk, { assignedDriverId: dan.id });
const giveToBeto = (job) => desk.ok.put(`/api/jobs/${job.id}`, { assignedDriverId: beto.id });
const reportsOn = async (job) => (await desk.ok.get(`/api/jobs/${job.id}/reports`)).reports;

test("one driver's start is not in the other's report", async () => {
  const job = await dansJob();
  await dan.ok.patch(`/api/jobs/${job.id}/status`, { status: 'in-progress' });
  await giveToBeto(job);
  await beto.ok.post(`/api/jobs/${job.id}/complete`, {});
  expect(await reportsOn(job)).toMatchObject([{ authorName: beto.name, startTime: null }]);
});

test("a ticket that is accepted for another's completion keeps its own driver's name", async () => {
  const job = await giveToBeto(await dansJob());
  await beto.ok.post(`/api/jobs/${job.id}/complete`, {});
  const { conflictId } = await dan.ok.post(`/api/jobs/${job.id}/scale-ticket`, { weight: 2 });
  await desk.ok.post(`/api/conflicts/${conflictId}/accept`);
  expect(await reportsOn(job)).toMatchObject([
    { state: 'on-job', authorName: beto.name, weightLbs: null },
    { state: 'on-job', authorName: dan.name, outcome: null, weightLbs: 4000 },
  ]);
});

test('the preview names a change of dump site', async () => {
  const addDump = (name) => desk.ok.post('/api/dump-sites', { name, address: `1 ${name} Rd` });
  const [north, south] = [await addDump('North'), await addDump('South')];
  const job = await giveToBeto(await dansJob());
  await beto.ok.post(`/api/jobs/${job.id}/complete`, { weight: 2, dumpSiteId: north.id });
  const { conflictId } = await dan.ok.post(`/api/jobs/${job.id}/complete`, { weight: 2, dumpSiteId: south.id });
  const { dumpSite } = await desk.ok.get(`/api/conflicts/${conflictId}/preview`);
  expect(dumpSite).toEqual({ before: 'North', after: 'South' });
});
