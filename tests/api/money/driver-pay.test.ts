import { expect, onTestFinished, test } from 'vitest';
import { payWorkNotClosed } from '#server/features/money/driver-pay/index.ts';
import { systemContext } from '#server/services.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { PAY, payOffice } from '#tests/support/driver-pay.ts';
import { importFile, rowsOf } from '#tests/support/imports.ts';
import { readPages } from '#tests/support/pdf.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { addPhoto } from '#tests/support/records.ts';

const usualRates = { pickup: 40, exchange: '25%', 'dry-run': 15 };

/** On March 31, with rates from March 1. The open period is that month's first week. */
async function start() {
  const company = await startTestCompany({ now: '2027-03-31T18:00:00Z' });
  onTestFinished(() => company.close());
  const office = await payOffice(company);
  return { company, ...office, card: await office.setRates('2027-03-01', usualRates) };
}

const grossOf = ({ sheets }) => Object.fromEntries(sheets.map(({ name, gross }) => [name, gross]));
const causesOn = ({ lines }) => lines.map(({ jobId, cause, amount }) => [jobId, cause, amount]);

test('work is paid by type, by percent, as a dry run and by exception, and what earns nothing says why', async () => {
  const { admin, dan, eva, book, done, setRates, sheet, period } = await start();
  await setRates('2027-03-03', { pickup: '$55' }, eva);
  await done(dan, '2027-02-28');
  await done(dan, '2027-03-01');
  await done(dan, '2027-03-02', { type: 'exchange', jobPrice: 450.02 });
  await done(dan, '2027-03-03', { type: 'exchange' });
  await done(dan, '2027-03-04', { type: 'drop-off', jobPrice: 450 });
  const blocked = await book(dan, '2027-03-05', { type: 'exchange', jobPrice: 450 });
  await addPhoto(dan, blocked);
  await dan.ok.post(`/api/jobs/${blocked.id}/dry-run`, { reason: 'blocked', occurredAt: '2027-03-05T10:00' });
  await book(dan, '2027-03-06', { status: 'cancelled' });
  await done(dan, '2027-03-08');
  for (const day of ['2027-03-02', '2027-03-03']) await done(eva, day);
  await done(eva, '2027-03-04', { type: 'exchange', jobPrice: 100 });
  const nobodys = await done(null, '2027-03-04');
  const adjustment = { driverId: dan.id, kind: 'deduct', amount: 20, reason: 'Advance', date: '2027-03-07' };
  await admin.ok.post(`${PAY}/adjustments`, adjustment);

  expect(await sheet(dan)).toMatchObject({
    jobs: 4,
    dryRuns: 1,
    problems: 2,
    work: '167.51',
    adjustments: '-20.00',
    gross: '147.51',
    lines: [
      { kind: 'pickup', rate: '40.00', amount: '40.00', description: 'Sample Roofing' },
      { rate: '25%', haul: '450.02', amount: '112.51' },
      { rate: '25%', problem: 'no-price' },
      { rate: null, problem: 'no-rate' },
      { kind: 'dry-run', amount: '15.00' },
      { description: 'Advance', amount: '-20.00' },
    ],
  });
  expect((await sheet(eva)).lines.map(({ amount }) => amount)).toEqual(['40.00', '55.00', '25.00']);
  expect(await period()).toMatchObject({ to: '2027-03-07', total: '267.51', jobsWithoutDriver: [nobodys.id] });
});

test('the haul is the base price as billed, without tax, fees or tons, also while its bill is reopened', async () => {
  const { admin, dan, done, sheet, close } = await start();
  const job = await done(dan, '2027-03-02', { type: 'exchange', jobPrice: 400 });
  await close();
  const lines = [
    { kind: 'base', amount: 480 },
    { kind: 'extra-tons', amount: 90 },
    { kind: 'fee', description: 'Mattress', amount: 35 },
    { kind: 'tax', amount: 30 },
  ];
  await admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'paid', lines });
  const difference = { cause: 'repriced', haul: '480.00', paidBefore: '100.00', amount: '20.00' };
  expect((await sheet(dan)).lines).toMatchObject([difference]);

  await admin.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'A gift' });
  expect((await sheet(dan)).lines).toMatchObject([difference]);
  await admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'no-charge' });
  expect((await sheet(dan)).lines).toMatchObject([
    { problem: 'no-price', amount: '-100.00' },
    { cause: 'carried-over' },
  ]);
});

test('late work and each change to paid work is a line of the next period, once', async () => {
  const { admin, dan, eva, book, done, setRates, sheet, period, close } = await start();
  const jobs = [];
  for (let count = 0; count < 5; count++) jobs.push(await done(dan, '2027-03-02'));
  const [reassigned, reopened, deleted, retyped, postponed] = jobs;
  const [raised, offline] = [await done(dan, '2027-03-06'), await book(dan, '2027-03-05')];
  const first = await close();
  const closedSheet = await sheet(dan, first.id);

  await dan.ok.post(`/api/jobs/${offline.id}/complete`, { completionTime: '2027-03-05T15:00', weight: 2 });
  await admin.ok.put(`/api/jobs/${reassigned.id}`, { assignedDriverId: eva.id });
  await admin.ok.put(`/api/jobs/${reopened.id}`, { status: 'scheduled' });
  await admin.ok.post('/api/jobs/bulk-delete', { jobIds: [deleted.id] });
  await admin.ok.put(`/api/jobs/${retyped.id}`, { type: 'exchange', jobPrice: 400 });
  await admin.ok.put(`/api/jobs/${postponed.id}`, { completionTime: '2027-03-16T10:00' });
  await setRates('2027-03-06', { ...usualRates, pickup: 42 });

  expect(causesOn(await sheet(dan))).toEqual([
    [reassigned.id, 'reassigned', '-40.00'],
    [reopened.id, 'reopened', '-40.00'],
    [deleted.id, 'deleted', '-40.00'],
    [retyped.id, 'retyped', '60.00'],
    [postponed.id, 'postponed', '-40.00'],
    [offline.id, 'late', '40.00'],
    [raised.id, 'rate-changed', '2.00'],
    [null, 'carried-over', '58.00'],
  ]);
  expect(causesOn(await sheet(eva))).toEqual([[reassigned.id, 'taken-over', '40.00']]);
  await close();
  await done(dan, '2027-03-16');
  expect(causesOn(await sheet(dan))).toEqual([
    [postponed.id, null, '42.00'],
    [expect.any(Number), null, '42.00'],
    [null, 'brought-forward', '-58.00'],
  ]);
  await close();
  expect(await period()).toMatchObject({ from: '2027-03-22', to: '2027-03-28', sheets: [] });
  expect(await sheet(dan, first.id)).toEqual(closedSheet);
});

test('pay below zero reaches the payroll file as zero, and is deducted until it is worked off or forgiven', async () => {
  const { admin, dan, done, close, period } = await start();
  const adjust = (kind, amount) =>
    admin.ok.post(`${PAY}/adjustments`, { driverId: dan.id, kind, amount, reason: 'Advance', date: '2027-03-01' });
  await done(dan, '2027-03-02');
  await done(dan, '2027-03-09');
  await adjust('deduct', 100);

  const { id, total } = await close();
  expect(total).toBe('0.00');
  expect(rowsOf((await admin.get(`${PAY}/periods/${id}/payroll.csv`)).bytes)).toMatchObject([{ 'Gross Pay': '0.00' }]);
  const [page] = await readPages((await admin.get(`${PAY}/periods/${id}/sheets.pdf`)).bytes);
  expect(page.text).toMatch(/\$60\.00.*The next period deducts this/);
  expect((await close()).sheets).toMatchObject([{ work: '40.00', gross: '0.00', carriedOver: '20.00' }]);
  await adjust('add', 20);
  expect((await close()).sheets).toMatchObject([{ gross: '0.00', carriedOver: '0.00' }]);
  expect((await period()).sheets).toEqual([]);
});

test('a driver who was deleted is still paid, also for a job that was then unassigned', async () => {
  const { admin, dan, book, done, period } = await start();
  await done(dan, '2027-03-02');
  const job = await book(dan, '2027-03-03');
  await dan.ok.post(`/api/jobs/${job.id}/complete`, { completionTime: '2027-03-03T15:00', weight: 2 });
  await admin.ok.delete(`/api/users/${dan.id}`);
  await admin.ok.put(`/api/jobs/${job.id}`, { assignedDriverId: null });
  await admin.ok.post(`${PAY}/adjustments`, {
    driverId: dan.id,
    kind: 'add',
    amount: 5,
    reason: 'Tolls',
    date: '2027-03-01',
  });

  expect(grossOf(await period())).toEqual({ 'Dan Driver': '85.00' });
  expect((await admin.ok.get(PAY)).drivers).toMatchObject([{ id: dan.id, isDriving: false }, { isDriving: true }]);
});

test('imported history is not owed, even once corrected, but an imported booking that is then done is', async () => {
  const { admin, dan, period, close } = await start();
  const list = `Date,Customer,Address,Type,Size,Driver,Status
3/2/2027,Old Co,1 Elm St,Pickup,20,Dan Driver,Completed
4/2/2027,Old Co,2 Elm St,Pickup,20,Dan Driver,Scheduled`;
  await importFile(admin, 'jobs', list);
  const [history, booked] = (await admin.ok.get('/api/jobs')).toSorted((first, second) => first.id - second.id);
  expect(history).toMatchObject({ status: 'completed', assignedDriverId: dan.id });
  expect((await close()).sheets).toEqual([]);

  await admin.ok.put(`/api/jobs/${history.id}`, { completionTime: '2027-03-03T10:00' });
  await admin.ok.put(`/api/jobs/${booked.id}`, { status: 'completed', completionTime: '2027-03-09T10:00' });
  expect(grossOf(await period())).toEqual({ 'Dan Driver': '40.00' });
});

test('closing is refused when the figures have changed, twice over, with a gap, or before the last day', async () => {
  const { company, admin, dan, done, period, close } = await start();
  const context = systemContext(company.server.services);
  const job = await done(dan, '2027-03-02');
  const shown = await period();
  await done(dan, '2027-03-03');
  await done(dan, '2027-03-20');
  expect(payWorkNotClosed(context, '2027-03-31')).toBe(3);
  const closing = ({ from, to, stamp }, changes = {}) => admin.post(`${PAY}/periods`, { from, to, stamp, ...changes });

  expect(await closing(shown)).toMatchObject({ status: 409, body: { message: expect.stringContaining('changed') } });
  const fresh = await period();
  expect((await closing(fresh, { from: '2027-03-02' })).status).toBe(409);
  await admin.ok.put(`/api/customers/${job.customerId}`, { name: 'Sample Roofs' });
  expect(await closing(fresh)).toMatchObject({ status: 201, body: { total: '80.00', closedByName: 'Ada Admin' } });
  expect((await closing(fresh)).status).toBe(409);
  expect(payWorkNotClosed(context, '2027-03-31')).toBe(1);

  expect((await closing(await period('open', '2027-04-01'))).body.fields).toHaveProperty('to');
  for (const to of ['2027-03-07', '2027-06-08'])
    expect((await admin.get(`${PAY}/periods/open?to=${to}`)).body.fields).toHaveProperty('to');
  await close('2027-03-21');
  expect((await admin.ok.get(PAY)).open).toEqual({ from: '2027-03-22', to: '2027-04-04' });
});

test('an adjustment can be removed until it is paid, and the database refuses any change to a closed period', async () => {
  const { company, admin, dan, done, close, sheet } = await start();
  const adjust = (date) =>
    admin.post(`${PAY}/adjustments`, { driverId: dan.id, kind: 'add', amount: 5, reason: 'Tolls', date });
  const [kept, mistaken] = [(await adjust('2027-03-02')).body, (await adjust('2027-03-02')).body];
  await admin.ok.delete(`${PAY}/adjustments/${mistaken.id}`);
  expect((await adjust('2028-03-02')).body.fields).toHaveProperty('date');
  await done(dan, '2027-03-02');
  expect((await close()).total).toBe('45.00');
  expect((await admin.delete(`${PAY}/adjustments/${kept.id}`)).status).toBe(409);
  await adjust('2027-03-02');
  expect((await sheet(dan)).gross).toBe('5.00');

  const sqlite = company.server.services.db.$client;
  for (const change of [
    'update pay_periods set total_cents = 0',
    'delete from pay_periods',
    'update pay_lines set cents = 0',
    'delete from pay_lines',
    'update pay_adjustments set cents = 1',
    'delete from pay_adjustments',
    `insert into pay_lines (period_id, position, driver_id, driver_name, job_id, day, description, earned_cents, cents)
      values (1, 3, ${dan.id}, '', 1, '2027-03-02', '', 1, 1)`,
    `insert into pay_periods (from_day, to_day, line_count, total_cents, closed_at) values ('2027-03-09', '2027-03-15', 0, 0, '')`,
  ]) {
    expect(() => sqlite.exec(change), change).toThrow(/pay period/);
  }
});

test('wrong rates name their field, and those of more than a year ago stay', async () => {
  const { company, admin, card } = await start();
  const refused = async (fields) =>
    Object.keys((await admin.post(`${PAY}/rates`, { from: '2027-03-10', rates: usualRates, ...fields })).body.fields);

  expect(await refused({ rates: { pickup: '-4', exchange: '101%' } })).toEqual(['rates.pickup', 'rates.exchange']);
  expect(await refused({ rates: { 'dry-run': '10%' } })).toEqual(['rates.dry-run']);
  expect(await refused({ rates: { pickup: '' } })).toEqual(['rates']);
  expect(await refused({ from: '2027-03-01' })).toEqual(['from']);
  expect(await refused({ from: '2017-03-10' })).toEqual(['from']);
  expect(await refused({ driverId: admin.id })).toEqual(['driverId']);

  await admin.ok.put(`${PAY}/rates/${card.id}`, { from: card.from, rates: { pickup: 41 }, seen: card });
  expect((await admin.put(`${PAY}/rates/${card.id}`, { ...card, seen: card })).body.code).toBe('stale_version');
  company.setClock('2028-03-10T18:00:00Z');
  await admin.ok.post('/api/login', { username: admin.username, password: PASSWORD });
  expect((await admin.delete(`${PAY}/rates/${card.id}`)).status).toBe(409);
});

test('the payroll file has a row for each driver of a closed period, and the PDF a page', async () => {
  const { admin, dan, eva, done, close } = await start();
  await admin.ok.patch(`/api/users/${eva.id}`, { name: '=Eva' });
  await done(dan, '2027-03-02', { type: 'exchange', jobPrice: 450 });
  await done(dan, '2027-03-03', { type: 'relocate', dropOffAddress: '9 Elm St' });
  await done(eva, '2027-03-02');
  const [draft] = await readPages((await admin.get(`${PAY}/periods/open/sheets.pdf?driverId=${dan.id}`)).bytes);
  expect(draft.text).toContain('DRAFT');
  expect((await admin.get(`${PAY}/periods/open/payroll.csv`)).status).toBe(404);

  const { id } = await close();
  await admin.ok.patch(`/api/users/${dan.id}`, { name: 'Daniel Driver' });
  await admin.ok.put(`${PAY}/drivers/${dan.id}`, { payrollId: '00417' });
  for (const payrollId of ['00417', '=1+1'])
    expect((await admin.put(`${PAY}/drivers/${eva.id}`, { payrollId })).body.fields).toHaveProperty('payrollId');

  expect(rowsOf((await admin.get(`${PAY}/periods/${id}/payroll.csv`)).bytes)).toMatchObject([
    { 'Payroll ID': '', Driver: "'=Eva", 'Gross Pay': '40.00' },
    { 'Payroll ID': '00417', Driver: 'Dan Driver', From: '2027-03-01', To: '2027-03-07', 'Gross Pay': '112.50' },
  ]);
  const pages = await readPages((await admin.get(`${PAY}/periods/${id}/sheets.pdf`)).bytes);
  expect(pages.map(({ text }) => text)).toEqual([
    expect.not.stringMatching(/Dan|DRAFT/),
    expect.stringMatching(/Dan Driver.*25% of \$450\.00 \$112\.50.*No rate.*gross piece pay only/),
  ]);
});

test('the open period and a backdated rate read no job or paid line by a scan', async () => {
  const { company, admin, dan, done, setRates, period, close } = await start();
  await done(dan, '2027-03-02');
  await close();
  const steps = await planSteps(company, async () => {
    await setRates('2027-03-02', { pickup: 50 });
    await Promise.all([admin.ok.get(PAY), period(), period(1)]);
    payWorkNotClosed(systemContext(company.server.services), '2027-03-31');
  });
  expect(steps).toContainEqual(expect.stringContaining('jobs_served (service_date>? AND service_date<?)'));
  expect(steps.filter((step) => /^SCAN (jobs|pay_lines|charge_lines|job_assignments)/.test(step))).toEqual([]);
});
