import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/values/durations.ts';
import { importFile } from '#tests/support/imports.ts';
import { startDay } from '#tests/support/outbox.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { photoFile } from '#tests/support/records.ts';

test('a sent photo is removed with no signal, also if the office has completed the job meanwhile', async () => {
  await using day = await startDay();
  const { company, phone, jobs, show } = day;
  const takenAt = await phone.photo(jobs[0], 'arrival');
  const keptAt = await phone.photo(jobs[0], 'arrival', photoFile(1).bytes);
  await phone.sync();

  await phone.report(jobs[0], 'remove-photo', { step: 'arrival', takenAt });
  expect((await phone.stops())[0].photos).toMatchObject([{ takenAt: keptAt }]);
  await company.admin.ok.post(`/api/jobs/${jobs[0].id}/complete`, {});
  await phone.sync();
  expect(await show(jobs[0])).toMatchObject({ photoCount: 1, photos: [{ timestamp: keptAt }] });
  expect((await phone.stops())[0].photos).toMatchObject([{ takenAt: keptAt }]);
});

test('a photo that the office removes leaves the phone, and removing it there too is no error', async () => {
  await using day = await startDay(2);
  const { company, phone, jobs, show } = day;
  const takenAt = await phone.photo(jobs[0], 'arrival');
  await phone.photo(jobs[1], 'arrival');
  await phone.sync();

  for (const job of jobs) await company.admin.ok.delete(`/api/photos/${(await show(job)).photos[0].id}`);
  await phone.report(jobs[0], 'remove-photo', { step: 'arrival', takenAt });
  await phone.sync();
  expect(await phone.unsent()).toEqual([]);
  expect(await phone.stops()).toMatchObject([{ photos: [] }, { photos: [] }]);
});

test('a start that has reached the office is undone, and the job can be started again', async () => {
  await using day = await startDay();
  const { phone, jobs, show } = day;
  await phone.start(jobs[0]);
  await phone.sync();

  await phone.report(jobs[0], 'undo-start', {});
  expect(await phone.stops()).toMatchObject([{ status: 'scheduled', startTime: null }]);
  await phone.sync();
  expect(await show(jobs[0])).toMatchObject({ status: 'scheduled', startTime: null, gpsLocationStart: null });

  const startTime = await phone.start(jobs[0]);
  await phone.sync();
  expect(await show(jobs[0])).toMatchObject({ status: 'in-progress', startTime });
});

test("undoing a start leaves alone a job that is finished, or is now another driver's", async () => {
  await using day = await startDay(2);
  const { company, phone, jobs, show } = day;
  for (const job of jobs) await phone.start(job);
  await phone.sync();
  const other = await company.signIn('driver', 'Other Driver');
  await company.admin.ok.post(`/api/jobs/${jobs[0].id}/complete`, {});
  await company.admin.ok.put(`/api/jobs/${jobs[1].id}`, { assignedDriverId: other.id });
  await other.ok.patch(`/api/jobs/${jobs[1].id}/status`, { status: 'in-progress' });

  for (const job of jobs) await phone.report(job, 'undo-start', {});
  await phone.sync();
  expect(await phone.unsent()).toEqual([]);
  expect([(await show(jobs[0])).status, (await show(jobs[1])).status]).toEqual(['completed', 'in-progress']);
});

test('a load stays on the phone until it has its scale ticket or is billed, unlike imported history', async () => {
  await using day = await startDay(3);
  const { company, driver, jobs } = day;
  const completionTime = new Date(Date.now() - 30 * DAY_MS).toISOString();
  for (const job of jobs) await driver.ok.post(`/api/jobs/${job.id}/complete`, { completionTime });
  const history = `Date,Customer,Service,Size,Address,Driver\n3/3/2020,Quay,Pickup,20,1 Elm,${driver.name}`;
  await importFile(company.admin, 'jobs', history);
  expect(await company.admin.ok.get(`/api/jobs?driverId=${driver.id}&status=completed`)).toHaveLength(4);
  const listed = async () => (await driver.ok.get('/api/jobs/driver')).map(({ id }) => id);
  expect(await listed()).toEqual(jobs.map(({ id }) => id));

  await driver.ok.post(`/api/jobs/${jobs[0].id}/scale-ticket`, { weight: 2 });
  await company.admin.ok.post(`/api/reconciliation/${jobs[1].id}`, { billingMethod: 'no-charge' });
  expect(await listed()).toEqual([jobs[2].id]);
  expect(await planSteps(company, listed)).toContainEqual(expect.stringContaining('jobs_awaiting_ticket'));
});
