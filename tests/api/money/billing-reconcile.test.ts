import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pdfFile, readCsv, startBillingOffice } from '#tests/support/billing.ts';
import { usualTerms } from '#tests/support/boxes.ts';
import { addCustomer, photoFile } from '#tests/support/records.ts';

const ids = (jobs) => jobs.map((job) => job.id);

test('the queue holds billable work, oldest first, and its tiles cover every page', async () => {
  await using office = await startBillingOffice();
  const { clerk } = office;
  const unpriced = await office.done('drop-off', '2027-03-12', { dumpsterSize: '40-yard', serviceAddress: '9 Elm St' });
  const { dropOff, pickup } = await office.rental();
  const dryRun = await office.dryRun('2027-03-13');
  await office.dryRun('2027-03-13', 'truck-trouble');
  await office.done('inspection', '2027-03-13');

  const queue = await clerk.ok.get('/api/reconciliation');
  expect(queue.map((job) => [job.id, job.charges.total, job.estimate])).toEqual([
    [dropOff.id, '450.00', null],
    [pickup.id, '85.00', null],
    [unpriced.id, '0.00', '650.00'],
    [dryRun.id, '125.00', null],
  ]);
  expect(await clerk.ok.get('/api/reconciliation/summary')).toEqual({
    jobs: 4,
    pendingValue: '1310.00',
    estimated: '650.00',
    reconciliationRate: 0,
  });
  expect(ids(await clerk.ok.get(`/api/reconciliation?after=${pickup.id}&limit=1`))).toEqual([unpriced.id]);
  expect(readCsv((await clerk.get('/api/exports/reconciliation.csv?search=elm')).bytes)).toMatchObject([
    { Job: String(unpriced.id), 'Service date': '2027-03-12', Charges: '0.00', Estimate: '650.00' },
  ]);

  expect((await office.reconcile(unpriced)).body.billedAmount, 'an estimate is never billed').toBe('0.00');
  await office.done('drop-off', '2027-02-18');
  expect((await clerk.ok.get('/api/reconciliation/summary')).reconciliationRate, 'February 18 is day 31').toBe(25);
});

test('reconciling freezes the lines and locks the job, until it is reopened with a reason', async () => {
  await using office = await startBillingOffice();
  const { clerk, admin } = office;
  const { dropOff, pickup } = await office.rental();
  const lines = [
    { kind: 'extra-tons', amount: '40.00' },
    { kind: 'extra-days', amount: '$30' },
    { kind: 'fee', amount: 25, description: 'Mattress' },
    { kind: 'discount', amount: '5' },
    { kind: 'discount', amount: '-2.50' },
    { kind: 'tax', amount: '7.22' },
  ];
  const { body } = await office.reconcile(pickup, {
    billingMethod: 'invoice',
    invoiceNumber: '1042',
    ticketNumber: 'stray',
    lines,
  });
  expect(body).toMatchObject({
    isReconciled: true,
    billedAmount: '94.72',
    invoiceNumber: '1042',
    ticketNumber: null,
    reconciledByName: 'Olive Office',
  });

  await admin.ok.put('/api/prices/20-yard', { ...usualTerms, perExtraTon: 999 });
  await admin.ok.post('/api/jobs/bulk-delete', { jobIds: [dropOff.id] });
  expect((await office.charges(pickup)).lines).toEqual([
    { kind: 'extra-tons', amount: '40.00', rate: '80.00', weightLbs: 5000, includedLbs: 4000, extraLbs: 1000 },
    { kind: 'extra-days', amount: '30.00' },
    { kind: 'fee', amount: '25.00', description: 'Mattress' },
    { kind: 'discount', amount: '-5.00' },
    { kind: 'discount', amount: '-2.50' },
    { kind: 'tax', amount: '7.22' },
  ]);
  expect((await clerk.put(`/api/jobs/${pickup.id}`, { weight: 3 })).body.code).toBe('job_locked');
  expect((await admin.post('/api/jobs/bulk-delete', { jobIds: [pickup.id] })).body.code).toBe('job_locked');

  const reopen = (reason) => clerk.post(`/api/reconciliation/${pickup.id}/reopen`, { reason });
  expect((await reopen(' ')).body.fields).toHaveProperty('reason');
  expect((await reopen('Wrong ticket')).body).toMatchObject({ isReconciled: false, billedAmount: null });
  expect((await reopen('Again')).status).toBe(409);
  expect(JSON.stringify(await clerk.ok.get(`/api/jobs/${pickup.id}/events`))).toContain('Wrong ticket');
  const dispatcher = await office.signIn('dispatcher');
  expect(JSON.stringify(await dispatcher.ok.get(`/api/jobs/${pickup.id}/events`))).not.toMatch(
    /Wrong ticket|Mattress|1042|94\.72|9472/,
  );

  await clerk.ok.put(`/api/jobs/${pickup.id}`, { weight: 3 });
  // The tons follow the new weight, and the lines that the clerk typed come back.
  expect((await office.reconcile(pickup)).body).toMatchObject({ billedAmount: '134.72', invoiceNumber: null });
});

test('of two clerks who reconcile one job, one succeeds and the other is told who did', async () => {
  await using office = await startBillingOffice();
  const job = await office.done('drop-off', '2027-03-01');
  const people = [office.clerk, await office.signIn('staff')];
  const replies = await Promise.all(
    people.map((person) => office.reconcile(job, { reconciliationFile: pdfFile(`${person.name}.pdf`) }, person)),
  );

  const [won, lost] = replies.toSorted((first, second) => first.status - second.status);
  expect([won.status, lost.status]).toEqual([200, 409]);
  expect(lost.body.message).toBe(`${won.body.reconciledByName} has already reconciled job #${job.id}.`);
  expect(await office.clerk.ok.get(`/api/jobs/${job.id}/documents`)).toMatchObject([
    { fileName: `${won.body.reconciledByName}.pdf` },
  ]);
});

test('several jobs of one customer go on one invoice: all of them, or none', async () => {
  await using office = await startBillingOffice();
  const { clerk } = office;
  const { dropOff, pickup } = await office.rental();
  const other = await addCustomer(office.admin, { name: 'Other Sample' });
  const strangers = await office.done('drop-off', '2027-03-02', { customerId: other.id });
  const open = await office.book('drop-off', '2027-03-25');
  const bill = (jobs, fields = {}) =>
    clerk.post('/api/reconciliation', { jobIds: ids(jobs), billingMethod: 'invoice', invoiceNumber: '77', ...fields });

  expect((await bill([dropOff, strangers])).body.fields).toHaveProperty('jobIds');
  expect((await bill([dropOff, open])).body.code).toBe('job_not_billable');
  expect((await bill([dropOff, pickup], { total: '450.00' })).status).toBe(409);
  expect(await clerk.ok.get('/api/jobs/reconciled')).toEqual([]);

  expect((await bill([dropOff, pickup, pickup], { total: '535.00' })).body).toMatchObject([
    { billedAmount: '450.00' },
    { billedAmount: '85.00' },
  ]);
  expect(await clerk.ok.get('/api/invoice-uses?invoiceNumber=77')).toEqual([
    { customerId: office.customer.id, customerName: 'Sample Roofing', jobs: 2, isExported: false },
  ]);
});

describe('on one office', () => {
  let office;
  beforeAll(async () => void (office = await startBillingOffice()));
  afterAll(() => office.close());

  const fee = (amount) => ({ lines: [{ kind: 'fee', amount }] });
  test.each([
    [{ billingMethod: '' }, 'billingMethod', 'Choose one of'],
    [{ billingMethod: 'invoice', invoiceNumber: ' ' }, 'invoiceNumber', 'Please enter a QuickBooks invoice number.'],
    [{ billingMethod: 'credit-card' }, 'creditCardReference', 'Please enter a credit card confirmation number.'],
    [{ billingMethod: 'rematter' }, 'ticketNumber', 'Please enter a Rematter ticket number.'],
    [{ billingMethod: 'scraprigth' }, 'ticketNumber', 'Please enter a Scrap Right ticket number.'],
    [fee('-5'), 'lines.0.amount', 'negative'],
    [fee('1e3'), 'lines.0.amount', 'Enter an amount'],
    [fee('12.345'), 'lines.0.amount', 'two decimals'],
    [fee('12,50'), 'lines.0.amount', 'two ways'],
    [fee('1000000.01'), 'lines.0.amount', '$1,000,000'],
    [
      {
        lines: [
          { kind: 'fee', amount: 1_000_000 },
          { kind: 'tax', amount: 1 },
        ],
      },
      'lines',
      '$1,000,000',
    ],
    [
      {
        lines: [
          { kind: 'fee', amount: 5 },
          { kind: 'tax', amount: 5 },
          { kind: 'discount', amount: 6 },
        ],
      },
      'lines',
      'discount',
    ],
    [
      { reconciliationFile: [pdfFile(), { name: 'notes.pdf', bytes: Buffer.from('plain text') }] },
      'reconciliationFile',
      'notes.pdf: This kind of file',
    ],
    [
      { reconciliationFile: { name: 'empty.png', bytes: Buffer.alloc(0) } },
      'reconciliationFile',
      'empty.png: The file is empty',
    ],
  ])('refusal %# names the field and leaves the job in the queue', async (fields, field, message) => {
    const job = await office.done('drop-off', '2027-03-01');
    expect((await office.reconcile(job, fields)).body.fields[field]).toContain(message);
    expect(await office.clerk.ok.get(`/api/jobs/${job.id}`)).toMatchObject({
      isReconciled: false,
      reconciliationFiles: [],
    });
  });

  test('a job that changed since the clerk saw it is refused', async () => {
    const job = await office.done('drop-off', '2027-03-01');
    await office.admin.ok.put(`/api/jobs/${job.id}`, { jobPrice: 500 });
    expect((await office.reconcile(job, { version: job.version })).body.code).toBe('stale_version');
  });

  test('no charge bills nothing, and a load billed as scrap pays no extra tons', async () => {
    const { dropOff, pickup } = await office.rental({ serviceAddress: '5 Mill Rd' });
    expect((await office.reconcile(dropOff, { billingMethod: 'no-charge' })).body.billedAmount).toBe('0.00');
    expect((await office.reconcile(pickup, { billingMethod: 'scraprigth', ticketNumber: 'S1' })).body).toMatchObject({
      billingMethod: 'scrapright',
      billedAmount: '45.00',
    });
  });

  test('documents are for those who bill, and come off only while the job is reopened', async () => {
    const { clerk } = office;
    const job = await office.done('drop-off', '2027-03-01');
    const { body } = await office.reconcile(job, {
      reconciliationFile: [pdfFile('Peña.pdf'), photoFile(), photoFile()],
    });
    const [pdfUrl, pictureUrl, ...rest] = body.reconciliationFiles;
    expect(rest).toEqual([]);

    const pdf = await clerk.get(pdfUrl);
    expect([pdf.headers.get('Content-Type'), pdf.bytes]).toEqual(['application/pdf', pdfFile('Peña.pdf').bytes]);
    expect(pdf.headers.get('Cache-Control')).toContain('private');
    expect((await (await office.signIn('dispatcher')).get(pdfUrl)).status).toBe(403);
    expect((await clerk.delete(pdfUrl)).body.code).toBe('job_locked');

    await clerk.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'Wrong invoice attached' });
    await clerk.ok.delete(pdfUrl);
    expect((await office.reconcile(job)).body.reconciliationFiles).toEqual([pictureUrl]);
  });
});
