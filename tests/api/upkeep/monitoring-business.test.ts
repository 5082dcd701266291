import { afterAll, beforeAll, expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { issueOf, letTimePass } from '#tests/support/monitoring.ts';
import { loadedPhone } from '#tests/support/outbox.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { bookJob } from '#tests/support/records.ts';

// Late evening in Chicago, when the date in UTC is already tomorrow's.
let company, admin, driver;
beforeAll(async () => {
  company = await startTestCompany({ now: '2027-03-16T03:00:00Z' });
  admin = company.admin;
  driver = await company.signIn('driver');
});
afterAll(() => company.close());

const day = (offset) => addDays(company.today(), offset);
const change = (job, fields) => admin.ok.put(`/api/jobs/${job.id}`, fields);
const cancel = (job) => change(job, { status: 'cancelled' });
const subjectsOf = async (check) => (await issueOf(company, check))?.subjects.map(({ label }) => label);
const isAbout = async (check, job) => (await subjectsOf(check))?.includes(`#${job.id}`) ?? false;
const remove = (...jobs) => admin.ok.post('/api/jobs/bulk-delete', { jobIds: jobs.map(({ id }) => id) });

async function doneDaysAgo(days, fields = {}) {
  const job = await bookJob(admin, { scheduledDate: day(-days), ...fields });
  return change(job, { status: 'completed', completionTime: `${day(-days)}T18:00:00Z` });
}

test('a job is overdue once its day has passed in the company’s zone, until it gets a new date', async () => {
  const job = await bookJob(admin, { scheduledDate: day(0) });
  expect(await issueOf(company, 'overdueJobs')).toBeUndefined();

  await change(job, { scheduledDate: day(-1) });
  expect(await issueOf(company, 'overdueJobs')).toMatchObject({
    severity: 'high',
    description: 'Jobs still scheduled for a day that has passed: 1.',
    subjects: [{ label: `#${job.id}`, link: `/monitoring?job=${job.id}` }],
  });

  await change(job, { scheduledDate: day(1) });
  expect(await issueOf(company, 'overdueJobs')).toBeUndefined();
  await cancel(job);
});

test('a job that is due needs a driver, and tomorrow’s does not yet', async () => {
  const [today, tomorrow] = [
    await bookJob(admin, { scheduledDate: day(0) }),
    await bookJob(admin, { scheduledDate: day(1) }),
  ];
  expect(await subjectsOf('unassignedJobs')).toEqual([`#${today.id}`]);

  await change(today, { assignedDriverId: driver.id });
  expect(await issueOf(company, 'unassignedJobs')).toBeUndefined();
  await remove(today, tomorrow);
});

test('a job in progress for a day is reported until it is finished', async () => {
  const job = await bookJob(admin, { type: 'drop-off', scheduledDate: day(0) });
  await change(job, { status: 'in-progress' });
  await letTimePass(company, 23);
  expect(await issueOf(company, 'stuckJobs')).toBeUndefined();

  await letTimePass(company, 2);
  expect(await subjectsOf('stuckJobs')).toEqual([`#${job.id}`]);

  await change(job, { status: 'completed' });
  expect(await issueOf(company, 'stuckJobs')).toBeUndefined();
});

test('a driver with work due is reported after a day without a sync, until the phone syncs', async () => {
  const job = await bookJob(admin, { scheduledDate: day(1), assignedDriverId: driver.id });
  expect(await issueOf(company, 'silentPhones')).toBeUndefined();
  const phone = await loadedPhone(company, driver);

  await letTimePass(company, 25);
  expect(await subjectsOf('silentPhones')).toEqual([driver.name]);

  await phone.sync();
  expect(await issueOf(company, 'silentPhones')).toBeUndefined();
  await cancel(job);
});

test('work that clashes with a change in the office is reported until it is settled', async () => {
  const job = await bookJob(admin, { scheduledDate: day(0), assignedDriverId: driver.id });
  const phone = await loadedPhone(company, driver);
  await phone.doJob(job);
  await cancel(job);
  await phone.sync();
  expect(await issueOf(company, 'conflicts')).toMatchObject({ link: '/conflicts' });

  const [conflict] = await admin.ok.get('/api/conflicts');
  await admin.ok.post(`/api/conflicts/${conflict.id}/dismiss`);
  expect(await issueOf(company, 'conflicts')).toBeUndefined();
});

test('a load with no weight gets a night in the yard, and is then reported until the ticket is entered', async () => {
  const others = [await doneDaysAgo(1), await doneDaysAgo(2, { type: 'drop-off' })];
  const late = [await doneDaysAgo(90), await doneDaysAgo(2)];
  expect(await subjectsOf('missingTickets')).toEqual(late.map(({ id }) => `#${id}`));

  for (const job of late) await change(job, { weight: 2.5 });
  expect(await issueOf(company, 'missingTickets')).toBeUndefined();
  await remove(...late, ...others);
});

test('a pickup where no box was known is reported until the box is put on record', async () => {
  const job = await doneDaysAgo(1);
  expect(await isAbout('pickupsWithNoBox', job)).toBe(true);

  const box = { customerId: job.customerId, address: '12 Oak St', size: '20-yard', date: day(-5) };
  await admin.ok.post('/api/inventory/boxes', box);
  expect(await issueOf(company, 'pickupsWithNoBox')).toBeUndefined();
});

test('a job left unbilled for over two weeks is reported until it is reconciled', async () => {
  await doneDaysAgo(14, { type: 'drop-off' });
  const old = await doneDaysAgo(15, { type: 'drop-off' });
  expect(await subjectsOf('unbilledJobs')).toEqual([`#${old.id}`]);

  await admin.ok.post(`/api/reconciliation/${old.id}`, { billingMethod: 'no-charge' });
  expect(await issueOf(company, 'unbilledJobs')).toBeUndefined();
});

test('the checks that run every minute never read through the jobs', async () => {
  await bookJob(admin, { scheduledDate: day(-1) });
  const steps = await planSteps(company, () => admin.ok.get('/api/monitoring/issues'));
  const onJobs = steps.filter((step) => /^\w+ jobs\b/.test(step));
  expect(onJobs.length).toBeGreaterThanOrEqual(7);
  const isNarrow = /^SEARCH jobs .*INDEX jobs_(status|open|driver|served|awaiting_billing) /;
  expect(onJobs.filter((step) => !isNarrow.test(step))).toEqual([]);
});
