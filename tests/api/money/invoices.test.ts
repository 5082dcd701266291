import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { bookRules, findBookFaults } from '#server/features/money/books/audit-books.ts';
import { startBillingOffice, startTaxingOffice } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';
import { form } from '#tests/support/client.ts';
import { addCustomer } from '#tests/support/records.ts';

let books;
beforeEach(async () => {
  books = await startBooks(startTaxingOffice);
  return () => books.close();
});
afterEach(() => expect(findBookFaults(books.server.services.db.$client, [...bookRules, 'settledOn'])).toEqual([]));

const post = (path, fields = {}) =>
  books.clerk.post(`/api${path}`, { customerId: books.customer.id, reason: 'Because', ...fields });
const credit = async (kind, amount, fields = {}) => (await post('/credits', { kind, amount, ...fields })).body;
const reread = (invoice) => books.clerk.ok.get(`/api/invoices/${invoice.id}`);
const fieldsOf = async (reply) => Object.keys((await reply).body.fields);
const setAccount = (fields) => books.admin.ok.put(`/api/customers/${books.customer.id}`, fields);

/** $627.38, of which $45.38 is tax. */
async function invoicedDelivery() {
  const job = await books.delivery();
  await books.approve(job);
  return { job, invoice: await books.invoiceWaiting('2027-03-05') };
}

describe('issuing', () => {
  test('a job on account waits, and then has the lines and tax that were approved', async () => {
    const job = await books.delivery({ poNumber: 'PO-7' });
    await books.approve(job);
    expect([await books.balance(), await books.invoices()]).toEqual(['0.00', []]);
    await books.admin.ok.post('/api/taxes', { name: 'State', percent: 20, from: '2027-01-01' });

    const invoice = await books.invoiceWaiting('2027-03-05');
    expect(invoice).toMatchObject({ number: '1001', dueDate: '2027-04-04', tax: '45.38', total: '627.38' });
    expect(invoice.lines.map(({ amount }) => amount)).toEqual(['450.00', '27.00', '105.00']);
    expect(invoice.items).toMatchObject([{ jobId: job.id, day: '2027-03-01', size: '20-yard', poNumber: 'PO-7' }]);
    expect((await post('/invoices', { jobIds: [job.id] })).body.message).toBe(
      `Job #${job.id} is already on an invoice.`,
    );
  });

  test('a customer billed per job gets the invoice at once, on the day of service and with their terms', async () => {
    await setAccount({ billingCycle: 'per-job', termsDays: 10 });
    await books.approve(await books.delivery());
    expect(await books.invoices()).toMatchObject([{ date: '2027-03-01', dueDate: '2027-03-11', balance: '627.38' }]);
  });

  test('a typed line is taxed only with a site, and a preview takes no number', async () => {
    const { siteId } = await books.delivery();
    const lines = [
      { description: 'Cleanup', amount: 100, siteId },
      { description: 'Late fee', amount: 25 },
    ];
    const expected = { tax: '6.25', total: '131.25' };
    expect((await post('/invoices/preview', { lines })).body).toMatchObject(expected);
    expect((await post('/invoices', { lines })).body).toMatchObject({ ...expected, number: '1001' });

    await setAccount({ taxExempt: true });
    expect((await post('/invoices', { lines })).body).toMatchObject({ number: '1002', total: '125.00' });
  });

  test('what cannot be invoiced is named, and takes no number', async () => {
    const job = await books.delivery();
    const other = await addCustomer(books.admin, { name: 'Other Co' });
    const line = { description: 'Cleanup', amount: 100 };
    expect(await fieldsOf(post('/invoices'))).toEqual(['lines']);
    expect(await fieldsOf(post('/invoices', { jobIds: [job.id] }))).toEqual(['jobIds']);
    expect(
      await fieldsOf(post('/invoices', { customerId: other.id, lines: [{ ...line, siteId: job.siteId }] })),
    ).toEqual(['lines.0.siteId']);
    expect(await fieldsOf(post('/invoices', { lines: [line], date: '2027-03-05', dueDate: '2027-03-04' }))).toEqual([
      'dueDate',
    ]);
    expect((await books.invoice(1)).number).toBe('1001');
  });

  test('the first number can be chosen, and then no other', async () => {
    const setNumber = (nextNumber) => books.admin.patch('/api/settings', { invoicing: { nextNumber } });
    await setNumber(5000);
    expect((await books.invoice(1)).number).toBe('5000');
    const statuses = [await setNumber(5000), await setNumber(5002), await setNumber(5001)].map(({ status }) => status);
    expect(statuses).toEqual([400, 400, 200]);
    expect((await books.admin.ok.get('/api/settings')).invoicing.nextNumber).toBe(5001);
  });

  test('jobs billed together as paid share one invoice, and one of $0 alone gets none', async () => {
    const jobs = [await books.delivery(), await books.delivery()];
    await books.clerk.ok.post('/api/reconciliation', {
      billingMethod: 'credit-card',
      creditCardReference: 'ch-1',
      jobIds: jobs.map(({ id }) => id),
    });
    await books.approve(await books.done('pickup', '2027-03-02', { jobPrice: 0, weight: 1 }), 'paid');

    expect(await books.invoices()).toMatchObject([{ total: '1254.76', status: 'paid' }]);
    expect((await books.payments())[0]).toMatchObject({ method: 'credit-card', reference: 'ch-1' });
    expect(await books.clerk.ok.get(`/api/customers/${books.customer.id}/waiting-charges`)).toEqual([]);
  });

  test.each([
    { collected: 1254.76, shortfallReceived: true, recorded: [], balance: '0.00' },
    { collected: 1000, shortfallReceived: true, recorded: ['254.76'], balance: '0.00' },
    { collected: 1000, shortfallReceived: false, recorded: [], balance: '254.76' },
  ])(
    '$collected collected at one stop goes to the whole bill, and leaves $balance',
    async ({ collected, recorded, ...wanted }) => {
      const jobs = [await books.delivery(), await books.delivery({ collectedAmount: collected })];
      const { shortfallReceived, balance } = wanted;
      await post('/reconciliation', { billingMethod: 'paid', shortfallReceived, jobIds: jobs.map(({ id }) => id) });

      const assumed = (await books.payments()).filter(({ cause }) => cause === 'approved');
      expect([assumed.map(({ amount }) => amount), await books.balance()]).toEqual([recorded, balance]);
    },
  );

  test('a job that a check had paid gets no second payment when it is reopened and billed as paid', async () => {
    const [job, other] = [await books.delivery(), await books.delivery()];
    for (const each of [job, other]) await books.approve(each);
    await books.invoiceWaiting();
    await books.pay(1254.76);
    for (const each of [job, other]) await books.reopen(each);
    expect(await books.clerk.ok.get(`/api/jobs/${job.id}/money`)).toEqual({ available: '627.38', hasPayment: true });

    for (const each of [job, other]) await books.approve(each, 'paid');
    expect([(await books.payments()).length, await books.balance()]).toEqual([1, '0.00']);
  });

  test('after invoicing is switched off, a job whose money is in the books is still invoiced against it', async () => {
    const [paid, prepaid, other] = [await books.delivery(), await books.delivery(), await books.delivery()];
    await books.approve(paid, 'paid');
    await books.pay(627.38, undefined, { jobId: prepaid.id });
    await books.admin.ok.patch('/api/settings', { invoicing: { enabled: false } });
    await books.reopen(paid);

    for (const job of [paid, prepaid, other]) await books.approve(job, 'paid');
    expect([(await books.invoices()).length, await books.balance()]).toEqual([3, '0.00']);
  });

  test('a credit on an invoice of taxed and exempt sales gives each back under its own heading', async () => {
    await books.approve(await books.delivery());
    await books.admin.ok.put(`/api/customers/${books.customer.id}`, { taxExempt: true });
    await books.approve(await books.delivery());
    const { id, total } = await books.invoiceWaiting();
    await credit('credit', total / 2, { invoiceId: id });

    const { taxes } = await books.clerk.ok.get('/api/reports/sales-tax');
    expect(taxes[0]).toMatchObject({ taxableSales: '291.00', exemptSales: '291.00', tax: '18.19' });
  });
});

describe('the lock date', () => {
  test('refuses a typed day, and moves an automatic entry to the first open one', async () => {
    const invoice = await books.invoice(100, '2027-03-01');
    await books.lock('2027-03-10');
    for (const path of ['/invoices', '/payments', '/credits', `/invoices/${invoice.id}/void`]) {
      const fields = {
        date: '2027-03-10',
        amount: 5,
        method: 'cash',
        kind: 'credit',
        lines: [{ description: 'x', amount: 5 }],
      };
      expect(await fieldsOf(post(path, fields)), path).toEqual(['date']);
    }

    await books.approve(await books.delivery({ collectedAmount: 100 }), 'paid');
    const moved = { date: '2027-03-11', trueDate: '2027-03-01' };
    expect(await reread((await books.invoices())[1])).toMatchObject(moved);
    expect(await books.payments()).toMatchObject([moved]);
  });

  test('keeps a closed aging as it was when old credit is applied', async () => {
    await books.invoice(100, '2027-03-01');
    const payment = await books.pay(100, '2027-03-02', { allocations: [] });
    await books.lock('2027-03-10');
    await books.clerk.ok.post(`/api/books/entries/${payment.id}/apply`, {});
    expect([(await books.standing('2027-03-10')).credit, (await books.standing('2027-03-11')).credit]).toEqual([
      '100.00',
      '0.00',
    ]);
  });
});

describe('correcting', () => {
  test('a credit on an invoice gives tax back in proportion at its own rates, and never more than all of it', async () => {
    const { invoice } = await invoicedDelivery();
    await books.admin.ok.post('/api/taxes', { name: 'State', percent: 20, from: '2027-03-06' });
    expect(await credit('credit', 313.69, { invoiceId: invoice.id })).toMatchObject({ number: 'C-1', tax: '22.69' });
    expect(await fieldsOf(post('/credits', { kind: 'credit', amount: 313.7, invoiceId: invoice.id }))).toEqual([
      'amount',
    ]);
    expect(await credit('credit', 313.69, { invoiceId: invoice.id })).toMatchObject({ number: 'C-2', tax: '22.69' });
    expect(await books.balance()).toBe('0.00');
  });

  test.each([
    ['voided', ({ invoice }) => post(`/invoices/${invoice.id}/void`)],
    ['reopened', ({ job }) => books.reopen(job)],
  ])(
    'an invoice that was partly credited, paid and written off is %s: only the payment is left',
    async (_name, takeBack) => {
      const made = await invoicedDelivery();
      const invoiceId = made.invoice.id;
      const note = await credit('credit', 100, { invoiceId, date: '2027-03-06' });
      await books.pay(400, '2027-03-07');
      await credit('write-off', 127.38, { invoiceId, date: '2027-03-08' });

      await takeBack(made);
      expect([await books.balance('2027-03-19'), await books.balance()]).toEqual(['0.00', '-400.00']);
      expect(books.server.services.db.$client.prepare('select sum(tax_cents) from book_entries').pluck().get()).toBe(0);
      expect((await post(`/credits/${note.id}/void`)).status).toBe(409);
    },
  );

  test('a void after a reopening reverses only the other job, and frees only that one', async () => {
    const [first, second] = [await books.delivery(), await books.delivery()];
    for (const job of [first, second]) await books.approve(job);
    const invoice = await books.invoiceWaiting('2027-03-05');
    await books.pay(1254.76, '2027-03-06');
    await books.reopen(first);
    expect(await books.standing()).toMatchObject({ credit: '627.38' });

    expect(await fieldsOf(post(`/invoices/${invoice.id}/void`, { date: '2027-03-19' }))).toEqual(['date']);
    await post(`/invoices/${invoice.id}/void`);
    expect((await post(`/invoices/${invoice.id}/void`)).body.code).toBe('already_void');
    expect(await books.balance()).toBe('-1254.76');
    expect((await books.invoiceWaiting()).items).toMatchObject([{ jobId: second.id }]);
  });

  test('a write-off goes to the oldest debts, cannot become credit, and can be voided', async () => {
    const [older, newer] = [await books.invoice(100, '2027-03-01'), await books.invoice(100, '2027-03-02')];
    expect(await fieldsOf(post('/credits', { kind: 'write-off', amount: 200.01 }))).toEqual(['amount']);
    await credit('write-off', 150);
    await post(`/invoices/${older.id}/void`);
    const { balance, allocations } = await reread(newer);
    expect([balance, await books.balance()]).toEqual(['50.00', '50.00']);

    await post(`/credits/${allocations[0].entryId}/void`);
    expect(await books.balance()).toBe('100.00');
  });

  test('a rebate is credit that can be refunded once, and the refund is owed if its check bounces', async () => {
    await credit('rebate', 80);
    const check = await books.pay(20);
    expect((await post('/refunds', { amount: 100.01, method: 'check' })).body.message).toBe(
      'Only $100.00 can be refunded.',
    );
    expect((await post('/refunds', { amount: 100, method: 'check' })).status).toBe(201);
    expect((await post('/refunds', { amount: 1, method: 'check' })).status).toBe(400);

    await post(`/payments/${check.id}/reverse`, { fee: 30 });
    expect(await books.invoices()).toMatchObject([
      { total: '30.00', lines: [{ description: 'Returned payment fee' }] },
    ]);
    expect(await books.pay(50)).toMatchObject({ open: '0.00', allocations: [{ kind: 'refund' }, { kind: 'invoice' }] });
  });

  test('a customer with a balance cannot be deleted, and one whose check then bounces comes back', async () => {
    const remove = () => books.admin.delete(`/api/customers/${books.customer.id}`);
    await books.invoice(100);
    expect((await remove()).body.code).toBe('customer_has_balance');
    const check = await books.pay(100);
    expect((await remove()).status).toBe(200);

    await post(`/payments/${check.id}/reverse`);
    expect(await books.balance()).toBe('100.00');
  });
});

test('switching invoicing on turns no history into debt, and switching it off keeps the books', async () => {
  await using office = await startBillingOffice();
  const { admin, customer } = office;
  const switchTo = (enabled) => admin.ok.patch('/api/settings', { invoicing: { enabled } });
  const [old, later] = [
    await office.done('drop-off', '2027-03-01', { collectedAmount: 100 }),
    await office.done('drop-off', '2027-03-02'),
  ];
  const payment = { customerId: customer.id, amount: 450, method: 'check' };
  expect((await office.reconcile(old, { billingMethod: 'account' })).status).toBe(400);
  expect((await admin.post('/api/payments', payment)).body.code).toBe('not_configured');
  await office.reconcile(old);

  await switchTo(true);
  expect([await admin.ok.get('/api/invoices'), await admin.ok.get('/api/payments')]).toEqual([[], []]);
  await office.reconcile(later, { billingMethod: 'account' });
  await switchTo(false);
  await admin.ok.post('/api/invoices', { customerId: customer.id });
  expect(await admin.ok.post('/api/payments', payment)).toMatchObject({ open: '0.00' });
});

test('a job that is imported as billed on account is history: neither a debt nor a fault', async () => {
  const rows = ['Customer,Address,Service,Size,Date,Price,Status,Billed,Billing Method'];
  rows.push('Old Co,2 Elm St,Drop-off,20-yard,2027-01-04,400,Completed,Yes,On Account');
  await books.admin.ok.post('/api/imports/jobs', form({ file: { name: 'jobs.csv', bytes: rows.join('\n') } }));

  expect(await books.admin.ok.get('/api/jobs')).toMatchObject([{ billingMethod: 'account' }]);
  expect((await books.clerk.ok.get('/api/reports/aging/summary')).total).toBe('0.00');
});
