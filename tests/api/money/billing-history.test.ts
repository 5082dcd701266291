import { afterAll, beforeAll, expect, test } from 'vitest';
import { pdfFile, readCsv, startBillingOffice } from '#tests/support/billing.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { addCustomer, addPhoto } from '#tests/support/records.ts';

let office;
const jobs = {};

// Saturday, March 20 is today. Each job is reconciled just inside or outside a range, by Chicago's clock.
beforeAll(async () => {
  office = await startBillingOffice();
  const { admin } = office;
  const driver = await office.signIn('driver');
  const pena = await addCustomer(admin, { name: '=Peña Demolición' });
  const site = await admin.ok.post('/api/dump-sites', {
    name: 'County Landfill',
    address: '1 Dump Rd',
    costPerTon: '45.50',
  });

  jobs.february = await office.done('drop-off', '2027-02-20', { paymentMethod: 'zelle', assignedDriverId: driver.id });
  jobs.month = await office.done('pickup', '2027-02-27', {
    weight: 2.01,
    dropOffSiteId: site.id,
    paymentMethod: 'custom',
    customPaymentMethod: 'Venmo',
    assignedDriverId: driver.id,
  });
  jobs.week = await office.dryRun('2027-03-13', 'blocked', { paymentMethod: 'bill-account' });
  jobs.today = await office.done('drop-off', '2027-03-19', {
    customerId: pena.id,
    dumpsterSize: '40-yard',
    serviceAddress: '9 Elm St',
  });
  await office.done('drop-off', '2027-03-19', { serviceAddress: '3 Ash St' });
  await addPhoto(admin, jobs.today);

  const lines = [
    { kind: 'base', amount: 600 },
    { kind: 'tax', amount: '49.50' },
  ];
  for (const [name, instant, fields] of [
    ['february', '2027-03-01T05:50:00Z', { reconciliationFile: pdfFile() }],
    ['month', '2027-03-14T05:50:00Z', {}],
    ['week', '2027-03-20T04:50:00Z', { billingMethod: 'credit-card', creditCardReference: 'AUTH88' }],
    ['today', '2027-03-20T05:10:00Z', { billingMethod: 'invoice', invoiceNumber: 'INV-7731', lines }],
  ]) {
    office.setClock(instant);
    expect((await office.reconcile(jobs[name], fields)).status).toBe(200);
  }
});
afterAll(() => office.close());

test.each([
  ['', ['today', 'week', 'month', 'february']],
  ['range=month', ['today', 'week', 'month']],
  ['range=week', ['today', 'week']],
  ['range=today', ['today']],
  ['from=2027-02-27&to=2027-03-13', ['week', 'month']],
  ['status=cancelled', ['week']],
  ['status=completed&range=week', ['today']],
  ['toExport=true', ['today']],
  ['search=pena', ['today']],
  ['search=elm', ['today']],
  ['search=inv-7731', ['today']],
  ['search=%232', ['month']],
  ['search=zelle', ['february']],
  ['search=bill+account', ['week']],
  ['search=credit_card', ['week']],
  ['search=venmo', ['month']],
  ['search=%25', []],
])('the history at ?%s lists, counts and exports %j', async (query, names) => {
  const { clerk } = office;
  const expected = names.map((name) => jobs[name].id);
  expect((await clerk.ok.get(`/api/jobs/reconciled?${query}`)).map((job) => job.id)).toEqual(expected);
  expect((await clerk.ok.get(`/api/jobs/reconciled/summary?${query}`)).jobs).toBe(expected.length);
  expect(readCsv((await clerk.get(`/api/exports/history.csv?${query}`)).bytes).map((row) => Number(row.Job))).toEqual(
    expected,
  );
});

test('tax is billed, and is not revenue', async () => {
  const { clerk } = office;
  expect(await clerk.ok.get('/api/jobs/reconciled/summary')).toEqual({
    jobs: 4,
    revenue: '1175.80',
    tax: '49.50',
    withPhotos: 1,
    withDocuments: 1,
    thisMonth: 3,
  });
  expect(readCsv((await clerk.get('/api/exports/history.csv?range=today')).bytes)).toMatchObject([
    {
      Customer: "'=Peña Demolición",
      Reference: 'INV-7731',
      Revenue: '600.00',
      Tax: '49.50',
      Billed: '649.50',
      Reconciled: '2027-03-20',
    },
  ]);
});

test('reports count revenue on the day of service', async () => {
  const report = (path) => office.clerk.ok.get(`/api/reports/${path}`);
  expect(await report('by-month')).toMatchObject([
    { name: '2027-02', jobs: 2, dryRuns: 0, weightLbs: 4020, revenue: '450.80', dumpCost: '91.46', margin: '359.34' },
    { name: '2027-03', jobs: 2, dryRuns: 1, weightLbs: 0, revenue: '725.00', dumpCost: '0.00', margin: '725.00' },
  ]);
  expect(await report('by-customer')).toMatchObject([
    { name: '=Peña Demolición', revenue: '600.00' },
    { name: 'Sample Roofing', revenue: '575.80' },
  ]);
  expect(await report('by-size')).toMatchObject([
    { name: '40-yard', jobs: 1 },
    { name: '20-yard', jobs: 3 },
  ]);
  expect(await report('by-dump-site')).toMatchObject([
    { name: 'County Landfill', jobs: 1, weightLbs: 4020, dumpCost: '91.46' },
  ]);
  expect(await report('by-driver?to=2027-03-13')).toMatchObject([
    { name: 'Dan Driver', jobs: 2 },
    { name: null, jobs: 0, dryRuns: 1 },
  ]);
  expect(await report('summary?from=2027-02-27&to=2027-02-27')).toMatchObject({ margin: '-90.66', awaitingJobs: 0 });
  expect(await report('summary?from=2027-03-19')).toMatchObject({ revenue: '600.00', awaitingJobs: 1 });
  expect(await report('summary?from=2030-01-01')).toMatchObject({ jobs: 0, revenue: '0.00', margin: '0.00' });
});

test('a report downloads in Spanish, and a period that runs backwards is refused', async () => {
  const { clerk } = office;
  const { bytes } = await clerk.get('/api/exports/report-by-driver.csv?from=2027-03-01', { 'Accept-Language': 'es' });
  expect(readCsv(bytes)).toMatchObject([{ Conductor: 'Sin asignar', Trabajos: '2', Ingresos: '725.00' }]);
  expect((await clerk.get('/api/reports/by-month?from=2027-03-02&to=2027-03-01')).body.fields).toHaveProperty('to');
});

test.each([
  ['/api/jobs/reconciled/summary', 'jobs_reconciled'],
  ['/api/jobs/reconciled/summary?search=zelle&status=completed', 'jobs_reconciled'],
  ['/api/reports/summary', 'jobs_served'],
  ['/api/reports/by-customer', 'jobs_served'],
  ['/api/reports/by-dump-site', 'jobs_served'],
])('%s is added up from %s alone', async (path, index) => {
  const steps = await planSteps(office, () => office.clerk.ok.get(path));
  expect(steps.join('\n')).toContain(`COVERING INDEX ${index}`);
});

test("an invoice's jobs are found by its number", async () => {
  const { clerk } = office;
  const preview = () =>
    clerk.ok.post('/api/exports/quickbooks/preview', { format: 'desktop', jobIds: [jobs.today.id] });
  expect((await planSteps(office, preview)).join('\n')).toContain('INDEX jobs_invoice');
});

test('a report follows a change at once', async () => {
  const { clerk } = office;
  const dumpCost = async () => (await clerk.ok.get('/api/reports/by-month'))[0].dumpCost;
  expect(await dumpCost()).toBe('91.46');
  await clerk.ok.patch(`/api/jobs/${jobs.month.id}/dump-cost`, { dumpCostPerTon: 100 });
  expect(await dumpCost()).toBe('201.00');
});
