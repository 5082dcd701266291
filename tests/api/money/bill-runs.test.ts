import { expect, test } from 'vitest';
import { issuingPause } from '#server/features/money/books/index.ts';
import { startBooks } from '#tests/support/books.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { addCustomer } from '#tests/support/records.ts';

const usual = { through: '2027-03-15', extraDays: false };

async function startRuns() {
  const books = await startBooks();
  const { admin, clerk, customer } = books;
  return Object.assign(books, {
    run: (fields = {}) => clerk.ok.post('/api/bill-runs', { ...usual, ...fields }),
    preview: (fields = {}) => clerk.ok.post('/api/bill-runs?preview=true', { ...usual, ...fields }),
    setAccount: (fields) => admin.ok.put(`/api/customers/${customer.id}`, fields),
    /** A delivery of $450.00 that waits for its invoice. */
    async approved(day, fields = {}) {
      const job = await books.done('drop-off', day, fields);
      await books.approve(job);
      return job;
    },
    totals: async () => (await books.invoices()).map(({ total }) => total),
  });
}

test('a run bills what waits through its day, once, and its preview says the same and writes nothing', async () => {
  await using books = await startRuns();
  const other = await addCustomer(books.admin, { name: 'Able Paving', phone: '5125550143' });
  // As an import can leave it.
  books.server.services.db.$client.prepare('update customers set billing_address = null where id = ?').run(other.id);
  await books.approved('2027-03-01');
  await books.approved('2027-03-15');
  await books.approved('2027-03-16');
  await books.approved('2027-03-02', { customerId: other.id });

  const preview = await books.preview();
  expect(await books.clerk.ok.get('/api/bill-runs/preview?through=2027-03-15&extraDays=false')).toEqual(preview);
  expect(preview).toMatchObject({ id: null, invoices: 2, total: '1350.00', date: '2027-03-20', heldBack: [] });
  expect(preview.customers).toMatchObject([
    { customerName: 'Able Paving', total: '450.00', warnings: [{ kind: 'no-address' }] },
    { customerName: 'Sample Roofing', total: '900.00', charges: { job: 2 }, warnings: [] },
  ]);
  expect(await books.invoices()).toEqual([]);

  const run = await books.run();
  expect(run).toEqual({ ...preview, id: expect.any(Number) });
  expect(await books.invoices()).toMatchObject([{ number: '1002', total: '900.00', dueDate: '2027-04-19' }]);
  expect(await books.run()).toMatchObject({ id: null, invoices: 0, total: '0.00' });
  expect(await books.clerk.ok.get('/api/bill-runs')).toMatchObject([
    { id: run.id, status: 'finished', invoices: 2, total: '1350.00', firstNumber: '1001', lastNumber: '1002' },
  ]);
  expect(await books.run({ through: '2027-03-16' })).toMatchObject({ invoices: 1, total: '450.00' });
});

test("December's work, billed on January 3 and dated December 31, is owed in December", async () => {
  await using books = await startRuns();
  await books.approved('2026-12-18');
  books.setClock('2027-01-03T18:00:00Z');
  await books.run({ through: '2026-12-31', date: '2026-12-31' });
  expect([await books.balance('2026-12-30'), await books.balance('2026-12-31')]).toEqual(['0.00', '450.00']);
  expect(await books.invoices()).toMatchObject([{ date: '2026-12-31', dueDate: '2027-01-30' }]);
});

test.each([
  ['customer', ['1800.00']],
  ['site', ['1350.00', '450.00']],
  ['po', ['450.00', '900.00', '450.00']],
])('an account may have one invoice for each %s', async (invoiceBy, totals) => {
  await using books = await startRuns();
  await books.setAccount({ invoiceBy });
  await books.approved('2027-03-01', { poNumber: 'A-1' });
  await books.approved('2027-03-02', { poNumber: 'b-2' });
  await books.approved('2027-03-03', { poNumber: 'B-2', serviceAddress: '9 Elm St' });
  await books.approved('2027-03-04');
  expect((await books.run()).invoices).toBe(totals.length);
  expect(await books.totals()).toEqual(totals);
});

test('cycles and lists of customers narrow a run', async () => {
  await using books = await startRuns();
  const weekly = await addCustomer(books.admin, { name: 'Weekly Co', phone: '5125550143', billingCycle: 'weekly' });
  await books.approved('2027-03-01');
  await books.approved('2027-03-01', { customerId: weekly.id });
  const billed = async (fields) => (await books.preview(fields)).customers.map(({ customerId }) => customerId);

  expect(await billed({ cycles: ['weekly'] })).toEqual([weekly.id]);
  expect(await billed({ customerIds: [weekly.id] })).toEqual([weekly.id]);
  expect(await billed({ customerIds: [] })).toEqual([]);
  await books.run({ exceptCustomerIds: [weekly.id] });
  expect(await billed({})).toEqual([weekly.id]);
});

test("work that is not approved is named, and does not stop the customer's other work", async () => {
  await using books = await startRuns();
  await books.approved('2027-03-01');
  const late = await books.done('drop-off', '2027-03-15');
  await books.done('drop-off', '2027-03-16');

  expect(await books.run()).toMatchObject({
    total: '450.00',
    heldBack: [
      {
        customerId: books.customer.id,
        reason: 'not-approved',
        jobIds: [late.id],
        message: '1 finished job is not approved yet.',
        cure: 'Approve in Reconciliation',
      },
    ],
  });
  await books.approve(late);
  expect(await books.run()).toMatchObject({ total: '450.00', heldBack: [] });
});

test('a job that lacks a required PO is held back until the clerk types one, and stays approved', async () => {
  await using books = await startRuns();
  const { clerk } = books;
  await books.setAccount({ poRequired: true });
  await books.approved('2027-03-01', { poNumber: 'A-1' });
  const job = await books.approved('2027-03-02');

  expect(await books.run()).toMatchObject({
    total: '450.00',
    heldBack: [{ reason: 'no-po', jobIds: [job.id], amount: '450.00' }],
  });
  await clerk.ok.post('/api/bill-runs/po-numbers', { jobIds: [job.id], poNumber: 'A-2' });
  const second = await clerk.post('/api/bill-runs/po-numbers', { jobIds: [job.id], poNumber: 'A-3' });
  expect(second.status).toBe(400);
  expect(await clerk.ok.get(`/api/jobs/${job.id}`)).toMatchObject({ isReconciled: true, billedAmount: '450.00' });

  expect(await books.run()).toMatchObject({ total: '450.00', heldBack: [] });
  const [, invoice] = await books.invoices();
  expect((await clerk.ok.get(`/api/invoices/${invoice.id}`)).items).toMatchObject([{ poNumber: 'A-2' }]);
});

test('work of $0.00 gets no invoice and stops waiting, and its prepayment becomes credit', async () => {
  await using books = await startRuns();
  const job = await books.done('drop-off', '2027-03-01', { jobPrice: 0 });
  await books.pay(50, '2027-03-01', { jobId: job.id });
  await books.approve(job);

  expect(await books.run()).toMatchObject({
    id: null,
    invoices: 0,
    customers: [],
    freeCustomerIds: [books.customer.id],
  });
  expect(await books.clerk.ok.get(`/api/customers/${books.customer.id}/waiting-charges`)).toEqual([]);
  expect(await books.standing()).toMatchObject({ credit: '50.00', prepaid: '0.00' });
});

test("a void's jobs are billed again, with a warning if the new invoice is dated before the void", async () => {
  await using books = await startRuns();
  await books.approved('2027-03-01');
  await books.run({ date: '2027-03-15' });
  const [first] = await books.invoices();
  await books.clerk.ok.post(`/api/invoices/${first.id}/void`, { reason: 'Wrong address' });

  expect((await books.preview({ date: '2027-03-15' })).customers[0].warnings).toMatchObject([{ kind: 'owed-twice' }]);
  expect((await books.run()).customers).toMatchObject([{ total: '450.00', warnings: [] }]);
  expect(await books.balance()).toBe('450.00');
});

const monthly = { size: '20-yard', amount: 310, period: 'month', timing: 'advance', from: '2027-03-01' };

test('rent shares the invoice of the jobs, and its unused days are credited against it', async () => {
  await using books = await startRuns();
  const { siteId } = await books.approved('2027-03-01');
  const rent = await books.admin.ok.post('/api/rents', { siteId, ...monthly });
  expect((await books.run()).customers).toMatchObject([{ invoices: 1, total: '760.00', charges: { job: 1, rent: 1 } }]);

  await books.admin.ok.put(`/api/rents/${rent.id}`, { until: '2027-03-10' });
  expect(await books.run()).toMatchObject({ invoices: 0, credits: 1, credited: '210.00' });
  expect(await books.invoices()).toMatchObject([{ balance: '550.00' }]);
  expect(await books.run()).toMatchObject({ invoices: 0, credits: 0 });
});

test('unused days of rent that was written off shrink the write-off, and give no credit', async () => {
  await using books = await startRuns();
  const { admin, clerk, customer } = books;
  const { siteId } = await books.approved('2027-03-01');
  const rent = await admin.ok.post('/api/rents', { siteId, ...monthly });
  await books.run({ date: '2027-03-15' });
  await clerk.ok.post('/api/credits', { customerId: customer.id, kind: 'write-off', amount: 760, reason: 'Gone' });

  await admin.ok.put(`/api/rents/${rent.id}`, { until: '2027-03-10' });
  expect(await books.run({ date: '2027-03-15' })).toMatchObject({ credited: '210.00' });
  expect(await books.standing()).toMatchObject({ balance: '0.00', credit: '0.00' });
  expect(await books.balance('2027-03-19')).toBe('550.00');
});

test('a late weight brings a deleted customer back, so that the run can show them', async () => {
  await using books = await startRuns();
  const { admin, clerk, customer } = books;
  const { dropOff, pickup } = await books.rental();
  for (const job of [dropOff, pickup]) await books.approve(job, 'paid');
  await admin.ok.delete(`/api/customers/${customer.id}`);
  await clerk.ok.get(`/api/jobs/${pickup.id}/adjustments/preview?weight=3`);
  expect(await admin.ok.get('/api/customers')).toEqual([]);

  await clerk.ok.post(`/api/jobs/${pickup.id}/adjustments`, { weight: 3 });
  expect(await admin.ok.get('/api/customers')).toMatchObject([{ id: customer.id }]);
  expect(await books.run()).toMatchObject({ total: '40.00' });
});

test('extra days so far are billed unless they are left out', async () => {
  await using books = await startRuns();
  await books.approved('2027-03-01');
  expect((await books.preview()).total).toBe('450.00');
  expect((await books.run({ extraDays: undefined })).total).toBe('555.00');
});

test('rent is held back while its site lacks a required PO, or the ZIP code that its tax goes by', async () => {
  await using books = await startRuns();
  const { siteId } = await books.approved('2027-03-01', { poNumber: 'A-1' });
  await books.admin.ok.post('/api/rents', { siteId, ...monthly });
  await books.admin.ok.post('/api/taxes', { name: 'City', percent: 10, zips: ['78001'] });
  await books.setAccount({ poRequired: true });
  expect(await books.run()).toMatchObject({
    total: '450.00',
    heldBack: [
      { reason: 'no-site-po', siteId, amount: '310.00' },
      { reason: 'no-zip', siteId },
    ],
  });

  const cured = { address: '12 Oak St, Sampleton, TX 78001', poNumber: 'R-1' };
  await books.admin.ok.put(`/api/customers/${books.customer.id}/sites/${siteId}`, cured);
  expect(await books.run()).toMatchObject({ total: '341.00', heldBack: [] });
});

test('a locked date and paused issuing are refused before anything is issued', async () => {
  await using books = await startRuns();
  await books.approved('2027-03-01');
  await books.lock('2027-03-15');
  const locked = await books.clerk.post('/api/bill-runs', { ...usual, date: '2027-03-15' });
  expect([locked.status, JSON.stringify(locked.body)]).toEqual([400, expect.stringContaining('03/15/2027')]);

  issuingPause.write(books.server.services.db, { since: '2027-03-20T00:00:00.000Z' });
  expect((await books.clerk.post('/api/bill-runs', usual)).body.code).toBe('issuing_paused');
  expect(await books.clerk.ok.get('/api/bill-runs')).toEqual([]);
});

test('neither a run nor the list of runs reads the history', async () => {
  await using books = await startRuns();
  await books.approved('2027-03-01');
  const steps = await planSteps(books, async () => {
    await books.run({ extraDays: true });
    await books.clerk.ok.get('/api/bill-runs');
  });
  const indexes = ['book_items_waiting', 'jobs_awaiting_billing', 'book_entries_bill_run', 'book_items_job (job_id=?)'];
  for (const index of indexes) expect(steps.join()).toContain(index);
  expect(steps.filter((step) => /^SCAN (jobs|allocations)\b/.test(step))).toEqual([]);
});
