import { expect, test } from 'vitest';
import { jobStatuses, jobTypes } from '#shared/values/job-kinds.ts';
import { bookRules, findBookFaults } from '#server/features/money/books/audit-books.ts';
import { customersWithWrongLedger, pickupsWithNoBox } from '#server/features/work/inventory/check-ledger.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { seedInto } from '#tests/support/seeded.ts';

async function seeded(jobCount, now = '2027-03-17T17:00:00Z') {
  const company = await startTestCompany({ now });
  await seedInto(company, jobCount);
  return company;
}

test('the made-up company has every kind of job, with pictures, and no pickup before its delivery', async () => {
  await using company = await seeded(900);
  const jobs = await company.admin.ok.get('/api/jobs');
  const { db } = company.server.services;

  expect(jobs).toHaveLength(900);
  expect(new Set(jobs.map((job) => job.type))).toEqual(new Set(jobTypes));
  expect(new Set(jobs.map((job) => job.status))).toEqual(new Set(jobStatuses));
  expect(pickupsWithNoBox(db, '2000-01-01')).toEqual([]);
  expect(db.$client.pragma('foreign_key_check')).toEqual([]);
  expect(customersWithWrongLedger(db)).toEqual([]);
  const boxes = await company.admin.ok.get('/api/containers');
  expect(new Set(boxes.map((box) => box.status))).toEqual(new Set(['yard', 'on-site', 'repair']));
  expect(await company.admin.ok.get('/api/container-surprises')).toEqual([]);

  const billed = await company.admin.ok.get(`/api/jobs/${jobs.find((job) => job.isReconciled && job.weight).id}`);
  expect((await company.admin.get(billed.photos[0].thumbnailUrl)).status).toBe(200);
  expect((await company.admin.ok.get(`/api/jobs/${billed.id}/charges`)).total).toBe(billed.billedAmount);
});

test('the same command makes the same jobs', async () => {
  await using first = await seeded(400);
  await using second = await seeded(400);
  const jobsOf = (company) => company.admin.ok.get('/api/jobs');
  expect(await jobsOf(second)).toEqual(await jobsOf(first));
});

test('more jobs make a longer history, not a busier day', async () => {
  await using small = await seeded(500);
  await using large = await seeded(2000);
  const firstDay = async (company) => (await company.admin.ok.get('/api/jobs?sort=date-asc&limit=1'))[0].scheduledDate;

  for (const { admin, today } of [small, large]) {
    expect(await admin.ok.get(`/api/jobs?date=${today()}&limit=100`)).toHaveLength(80);
    expect((await admin.ok.get('/api/stats')).completed).toBeGreaterThan(20);
  }
  expect((await firstDay(large)) < (await firstDay(small))).toBe(true);
});

test('seeded just after midnight, nothing has happened in the future', async () => {
  await using company = await seeded(500, '2027-03-17T05:10:00Z');
  const times = (await company.admin.ok.get('/api/jobs')).flatMap((job) => [
    job.createdAt,
    job.startTime,
    job.completionTime,
    job.reconciledAt,
  ]);
  expect(times.filter((time) => time && time > company.clock().toISOString())).toEqual([]);
});

test.each([
  ['on a weekday morning', '2027-03-17T15:00:00Z'],
  ['late on a Sunday afternoon', '2027-03-21T22:30:00Z'],
])('%s, planning the made-up day saves miles and places nearly every stop', async (_when, now) => {
  await using company = await seeded(900, now);
  const { admin } = company;
  const driverIds = (await admin.ok.get('/api/users')).filter(({ role }) => role === 'driver').map(({ id }) => id);
  const plan = await admin.ok.post('/api/board/plan', {
    date: company.today(),
    driverIds,
    shareEvenly: true,
    effort: 0.2,
  });
  const milesAStop = ({ miles, routes }) => miles / routes.flatMap(({ jobIds }) => jobIds).length;
  expect(plan.unplanned.filter(({ reason }) => reason !== 'no-location').length).toBeLessThanOrEqual(1);
  expect(milesAStop(plan)).toBeLessThan(0.9 * milesAStop(plan.current));
});

test('the made-up bills have the fees, extras and tax that the product works out', async () => {
  await using company = await seeded(900);
  const { admin } = company;
  const billed = (await admin.ok.get('/api/jobs')).filter((job) => job.isReconciled);
  const sample = [
    billed.find((job) => job.extras),
    billed.find((job) => job.material === 'Concrete' && job.type === 'exchange'),
    billed.find((job) => job.taxes?.length === 2 && job.type === 'drop-off'),
    ...billed.slice(0, 20),
  ];

  for (const job of new Set(sample)) {
    const { lines } = await admin.ok.get(`/api/jobs/${job.id}/charges`);
    await admin.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'Checking' });
    expect((await admin.ok.get(`/api/jobs/${job.id}/charges`)).lines).toEqual(lines);
  }
});

test('half a year makes books that add up, with debts of every age and work for the next run', async () => {
  await using company = await seeded(11_000);
  const { admin } = company;
  const { $client: sqlite } = company.server.services.db;
  expect(findBookFaults(sqlite, [...bookRules, 'settledOn'])).toEqual([]);

  const kinds = sqlite.prepare('select distinct kind from book_entries').pluck().all();
  expect(kinds).toEqual(expect.arrayContaining(['invoice', 'payment', 'credit', 'rebate', 'void', 'reversal']));
  const aging = await admin.ok.get('/api/reports/aging/summary');
  for (const bucket of ['current', 'days1to30', 'days31to60', 'days61to90', 'over90'])
    expect(Number(aging[bucket]), bucket).toBeGreaterThan(0);

  const next = await admin.ok.post('/api/bill-runs?preview=true', { through: company.today() });
  expect(next.invoices).toBeGreaterThan(20);
  expect(next.customers.some(({ charges }) => charges.rent > 0)).toBe(true);
}, 120_000);
