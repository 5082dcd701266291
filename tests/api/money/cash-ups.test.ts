import { expect, test } from 'vitest';
import { startBooks } from '#tests/support/books.ts';
import { asSeen, startCashOffice, TODAY } from '#tests/support/cash.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { connectPrinter, startPrinter } from '#tests/support/printer.ts';
import { planSteps } from '#tests/support/query-plans.ts';

const figures = ({ expected, reported, counted, overShort }) => [expected, reported, counted, overShort];
const amounts = (lines) => lines.map(({ expected, reported }) => [expected, reported]);

test('nothing is with a driver before the first day is chosen, nor from before that day', async () => {
  await using books = await startBooks();
  const { clerk } = books;
  const dan = await books.signIn('driver');
  for (const day of ['2027-02-28', '2027-03-01']) {
    await books.done('drop-off', day, { assignedDriverId: dan.id, collectedAmount: 450 });
  }
  expect(await clerk.ok.get('/api/cash-ups/drivers')).toEqual({ from: null, drivers: [] });
  expect((await clerk.post('/api/cash-ups', { driverId: dan.id, cash: 5 })).body.code).toBe('not_configured');

  const start = async (from) => (await clerk.ok.post('/api/cash-ups/start', { from })).drivers;
  expect(await start('2027-03-01')).toMatchObject([{ since: '2027-03-01', collections: 1, reported: '450.00' }]);
  await clerk.ok.post('/api/cash-ups', { driverId: dan.id, cash: 450, collections: [{ id: 2, amount: 450 }] });
  expect(await start('2027-02-01')).toMatchObject([{ since: '2027-02-28', collections: 1 }]);
  expect((await clerk.post('/api/cash-ups/start', { from: TODAY })).body.fields).toHaveProperty('from');
});

test('a count is set against what was reported, and a shortage is never the customer’s', async () => {
  await using office = await startCashOffice();
  const paid = await office.collect(450);
  await office.collect(400, { paymentMethod: 'check' });
  await office.collect();
  await office.collect(450, { paymentMethod: 'zelle' });
  await office.collect(undefined, { paymentMethod: 'bill-account' });
  const prepaid = await office.stop();
  await office.pay(100, TODAY, { jobId: prepaid.id });
  await office.report(prepaid, 350);
  await office.approve(paid, 'paid');
  const balance = await office.balance();

  expect(amounts(await office.lines())).toEqual([
    ['450.00', '450.00'],
    ['450.00', '400.00'],
    ['350.00', '350.00'],
    ['450.00', '0.00'],
  ]);
  const cashUp = await office.cashUp(780, { checks: [{ payer: 'Sample Roofing', reference: '4417', amount: 400 }] });
  expect(figures(cashUp)).toEqual(['1700.00', '1200.00', '1180.00', '-20.00']);
  expect(await office.lines()).toEqual([]);
  expect(await office.balance()).toBe(balance);
  expect(office.moves()).toEqual([[TODAY, 'over-short', -20]]);
});

test('money in dismissed late work, and for a job that is lost, is with the driver', async () => {
  await using office = await startCashOffice({ invoicing: false });
  const job = await office.stop();
  await office.doneByAnother(job);
  const { conflictId } = await office.report(job, 450);
  await office.admin.ok.post(`/api/conflicts/${conflictId}/dismiss`);
  await office.dan.ok.post('/api/jobs/6f1c1c0e-8a55-4b6e-9d2a-3f0c5e7b9a11/complete', {
    collectedAmount: 75,
    jobSummary: 'Drop-off at 9 Elm St',
  });

  expect(await office.lines()).toMatchObject([
    { jobId: job.id, expected: '450.00', reported: '450.00' },
    { jobId: null, expected: null, reported: '75.00' },
  ]);
  expect((await office.cashUp(525)).overShort).toBe('0.00');
});

test('only what the clerk saw is counted, and only once', async () => {
  await using office = await startCashOffice();
  const { clerk, admin } = office;
  const job = await office.collect(450);
  const stale = { driverId: office.dan.id, cash: 450, ...asSeen(await office.lines()) };
  await office.correct(job, 440);
  expect((await clerk.post('/api/cash-ups', stale)).status).toBe(409);

  const body = { ...stale, ...asSeen(await office.lines()) };
  await office.collect(300);
  const twice = { ...body, collections: [...body.collections, ...body.collections] };
  expect((await clerk.post('/api/cash-ups', twice)).status).toBe(409);
  const replies = await Promise.all([clerk.post('/api/cash-ups', body), admin.post('/api/cash-ups', body)]);
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([201, 409]);
  expect(amounts(await office.lines())).toEqual([['450.00', '300.00']]);
});

test('a correction after the count changes what it is over or short, on the first open day', async () => {
  await using office = await startCashOffice();
  const job = await office.collect(540);
  const { id } = await office.cashUp(450);
  await office.lock(TODAY);
  await office.correct(job, 500);
  await office.correct(job, 450);

  expect(figures(await office.clerk.ok.get(`/api/cash-ups/${id}`))).toEqual(['450.00', '450.00', '450.00', '0.00']);
  expect(await office.lines()).toEqual([]);
  expect(office.moves()).toEqual([
    [TODAY, 'over-short', -90],
    ['2027-03-21', 'over-short', 90],
  ]);
  expect((await office.clerk.post(`/api/cash-ups/${id}/undo`)).body.message).toContain('locked');
});

test('money that is handed in with no report becomes the job’s collection, even once it is billed as paid', async () => {
  await using office = await startCashOffice();
  const [open, billed] = [await office.collect(), await office.collect()];
  await office.approve(billed, 'paid');
  expect((await office.lines()).map(({ wasBilledAsPaid }) => wasBilledAsPaid)).toEqual([false, true]);

  const cashUp = await office.cashUp(900, { jobs: [open, billed].map(({ id }) => ({ id, amount: 450 })) });
  expect(cashUp.overShort).toBe('0.00');
  expect((await office.admin.ok.get(`/api/jobs/${open.id}`)).collectedAmount).toBe('450.00');
  await office.report(billed, 450);
  expect(await office.lines()).toEqual([]);
  expect((await office.deposit()).total).toBe('900.00');
  expect(await office.balance()).toBe('0.00');
});

test('money that was counted before it was reported is added to that count', async () => {
  await using office = await startCashOffice();
  const [offline, silent] = [await office.stop(), await office.collect()];
  const { id } = await office.cashUp(900);
  await office.deposit();
  await office.report(offline, 450);
  await office.approve(silent, 'paid');

  const add = (body) => office.clerk.ok.post(`/api/cash-ups/${id}/lines`, body);
  expect((await add(asSeen(await office.lines()))).overShort).toBe('450.00');
  expect(figures(await add({ jobs: [{ id: silent.id, amount: 450 }] }))).toEqual([
    '900.00',
    '900.00',
    '900.00',
    '0.00',
  ]);
  expect(await office.lines()).toEqual([]);
  expect((await office.waiting()).entries).toEqual([]);
  // The job that is not billed yet is on the list alone.
  expect(office.moves()).toEqual([[TODAY, 'deposit', 450]]);
});

test('a cash-up can be undone until it is deposited', async () => {
  await using office = await startCashOffice();
  const { clerk } = office;
  await office.collect(450);
  await office.collect();
  const before = await office.lines();
  const { id } = await office.cashUp(400);
  const deposit = await office.deposit();
  expect((await clerk.post(`/api/cash-ups/${id}/undo`)).body.message).toContain(`deposit #${deposit.id}`);

  await clerk.ok.post(`/api/deposits/${deposit.id}/undo`);
  await clerk.ok.post(`/api/cash-ups/${id}/undo`);
  expect((await clerk.post(`/api/cash-ups/${id}/undo`)).status).toBe(404);
  expect(await office.lines()).toEqual(before);
  expect(await clerk.ok.get('/api/cash-ups')).toEqual([]);
  expect(office.moves()).toEqual([]);
});

test('a refusal names its field, and records no handed-in money', async () => {
  await using office = await startCashOffice();
  const job = await office.collect();
  const jobs = [{ id: job.id, amount: 450 }];
  const fieldsOf = async (body) =>
    Object.keys((await office.clerk.post('/api/cash-ups', { driverId: office.dan.id, cash: 0, ...body })).body.fields);

  expect(await fieldsOf({})).toEqual(['cash']);
  expect(await fieldsOf({ jobs, cash: -1 })).toEqual(['cash']);
  expect(await fieldsOf({ jobs, checks: [{ amount: 0 }] })).toEqual(['checks.0.amount']);
  expect(await fieldsOf({ jobs, date: '2027-03-19' })).toEqual(['date']);
  expect(await office.lines()).toMatchObject([{ collectionId: null }]);
});

test('the slip goes to the thermal printer and into a PDF, and what was typed stays text', async () => {
  await using office = await startCashOffice();
  await using printer = await startPrinter();
  await connectPrinter(office, printer, 32);
  await office.collect(400);
  const { id } = await office.cashUp(180, {
    checks: [{ payer: 'Peña\x1dV\x00 Roofing', reference: '4417', amount: 200 }],
  });

  await office.clerk.ok.post(`/api/cash-ups/${id}/print`);
  await expect.poll(() => printer.receipts()).toHaveLength(1);
  const [{ text, commands }] = printer.receipts();
  expect(text).toMatch(
    /CASH-UP #1 03\/20\/2027.*Dan Driver.*\$450\.00 Reported \$400\.00 Counted \$380\.00 Short \$20\.00/,
  );
  expect(text).toMatch(/#4417 Peña.*\$200\.00.*SIGNATURES/);
  expect(commands.filter((name) => name === 'cut')).toHaveLength(1);
  const pdf = await readPdf((await office.clerk.get(`/api/cash-ups/${id}/slip.pdf?lang=es`)).bytes);
  expect(pdf.text).toContain('Faltan $20.00');
});

test('the lists and the writes read no history', async () => {
  await using office = await startCashOffice();
  const job = await office.collect(450);
  await office.collect();
  await office.pay(100);
  const steps = await planSteps(office, async () => {
    await office.clerk.ok.get('/api/cash-ups/drivers');
    await office.cashUp(450);
    await office.deposit();
    await office.correct(job, 440);
    await office.clerk.ok.get('/api/deposits?entryId=1');
  });
  const scans =
    /^SCAN (jobs|collections|book_entries|payment|cancellation|cash_up_lines|line|cash_moves|deposit_entries|part)\b/;
  expect(steps.filter((step) => scans.test(step))).toEqual([]);
  expect(steps).toContain('SEARCH collections USING INTEGER PRIMARY KEY (rowid>?)');
  expect(steps).toContain('SEARCH book_entries USING INTEGER PRIMARY KEY (rowid>?)');
  expect(steps.filter((step) => step.includes('book_entries_kind'))).toEqual([]);
});
