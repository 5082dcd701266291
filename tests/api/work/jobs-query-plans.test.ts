// Hauldesk gathers no statistics, so SQLite plans a query the same way for one job as for 250,000.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { jobSorts } from '#shared/schemas/work/jobs/jobs.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { bookJob } from '#tests/support/records.ts';

let company;
beforeAll(async () => {
  company = await startTestCompany();
  await bookJob(company.admin);
});
afterAll(() => company.close());

const stepsOf = (path) => planSteps(company, () => company.admin.ok.get(path));
const bigScans = (steps) => steps.filter((step) => /^SCAN (jobs|customers|sites|photos|events)\b/.test(step));
const sorts = (steps) => steps.filter((step) => step.includes('TEMP B-TREE'));

test.each(['', 'status=completed', 'type=pickup'])(
  'a page of the whole history (%s) is read in order, so that it stops at its last row',
  async (filter) => {
    for (const sort of jobSorts) {
      expect({ sort, sorts: sorts(await stepsOf(`/api/jobs?limit=20&sort=${sort}&${filter}`)) }).toEqual({
        sort,
        sorts: [],
      });
    }
  },
);

test.each([
  ['date=2027-03-15', /SEARCH jobs .*scheduled_at>/],
  ['date=2027-03-15&status=completed', /SEARCH jobs .*scheduled_at>/],
  ['date=2027-03-15&driverId=2&status=scheduled', /SEARCH jobs .*scheduled_at>/],
  ['driverId=2', /SEARCH jobs .*assigned_driver_id=/],
  ['driverId=none&status=completed', /SEARCH jobs .*assigned_driver_id=/],
  ['driverId=2&status=in-progress', /SEARCH jobs .*status=/],
  ['status=scheduled', /SEARCH jobs .*status=/],
  ['status=cancelled', /SEARCH jobs .*status=/],
  ['customerId=1&status=completed', /SEARCH jobs .*customer_id=/],
  ['search=oak', /job_search VIRTUAL TABLE/],
  ['search=oak&status=in-progress', /SEARCH jobs .*status=/],
  ['search=oak&date=2027-03-15', /SEARCH jobs .*scheduled_at>/],
  ['search=1&status=completed', /job_search VIRTUAL TABLE/],
])('%s goes straight to its rows in every order, and so does its count', async (filter, wantedStep) => {
  for (const sort of jobSorts) {
    const steps = await stepsOf(`/api/jobs?limit=20&count=true&sort=${sort}&${filter}`);
    expect({ sort, steps }).toEqual({ sort, steps: expect.arrayContaining([expect.stringMatching(wantedStep)]) });
    expect({ sort, scans: bigScans(steps) }).toEqual({ sort, scans: [] });
  }
});

test.each([
  ['/api/board?date=2027-03-15', /SEARCH jobs .*status=\? AND scheduled_at</],
  ['/api/board/route-sheets?driverId=2', /SEARCH jobs .*status=\? AND scheduled_at</],
  ['/api/stats', /SEARCH jobs .*scheduled_at>/],
  ['/api/jobs/recently-completed', /SEARCH jobs .*jobs_completed/],
  ['/api/jobs/recently-completed?driverId=2', /SEARCH jobs .*jobs_driver_completed/],
  [
    '/api/jobs/similar?customerId=1&type=pickup&serviceAddress=12+Oak+St&date=2027-03-15',
    /SEARCH jobs .*scheduled_at>/,
  ],
  ['/api/jobs/expected-boxes?customerId=1&serviceAddress=12+Oak+St&date=2027-03-15', /SEARCH jobs .*site_id=/],
  ['/api/jobs/1/events', /SEARCH events .*entity_id=/],
])('%s scans no big table', async (path, wantedStep) => {
  const steps = await stepsOf(path);
  expect(steps).toContainEqual(expect.stringMatching(wantedStep));
  expect(bigScans(steps)).toEqual([]);
});

test("a phone's day, and a write to one of its stops, read no driver's whole history", async () => {
  const driver = await company.signIn('driver');
  const steps = await planSteps(company, async () => {
    await driver.ok.get('/api/phones/day');
    await bookJob(company.admin, { assignedDriverId: driver.id, scheduledDate: company.today() });
    await company.admin.ok.get('/api/stop-news');
  });
  expect(steps).toContainEqual(expect.stringContaining('told_stops'));
  expect(steps.filter((step) => /jobs_driver\w* \(assigned_driver_id=\?\)/.test(step))).toEqual([]);
  expect(bigScans(steps)).toEqual([]);
});
