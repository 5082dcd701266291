import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestCompany } from '../support/company.ts';
import { planSteps } from '../support/query-plans.ts';
import { bookJob } from '../support/records.ts';

let company;
beforeAll(async () => {
  company = await startTestCompany();
  await bookJob(company.admin, { notes: 'Left of the gate' });
});
afterAll(() => company.close());

const stepsOf = (path) => planSteps(company, () => company.admin.ok.get(path));
const bigScans = (steps) => steps.filter((step) => /^SCAN (jobs|customers|sites|photos)\b/.test(step));

test.each([
  ['/api/customers?limit=20', 'SCAN customers USING INDEX customers_name'],
  ['/api/customers/1/jobs?limit=20', 'SEARCH jobs USING INDEX jobs_customer'],
  ['/api/jobs/notes?limit=20', 'INDEX jobs_with_notes'],
  ['/api/jobs/notes/summary', 'INDEX jobs_with_notes'],
])('%s reads an index in order, and sorts nothing big', async (path, wantedStep) => {
  const steps = await stepsOf(path);
  expect(steps).toContainEqual(expect.stringContaining(wantedStep));
  expect(bigScans(steps).filter((step) => !step.includes(wantedStep))).toEqual([]);
  expect(steps).not.toContain('USE TEMP B-TREE FOR ORDER BY');
});

test.each([
  '/api/customers?search=roofing&count=true',
  '/api/customers/similar?name=Sample+Roofing&phone=5125550142&email=a@b.example',
  '/api/jobs/notes?search=gate&count=true',
  '/api/jobs/notes/summary?search=gate',
  '/api/search?search=oak',
  '/api/search?search=1',
])('%s starts from the search index and scans no big table', async (path) => {
  const steps = await stepsOf(path);
  expect(steps).toContainEqual(expect.stringMatching(/_search VIRTUAL TABLE/));
  expect(bigScans(steps)).toEqual([]);
});
