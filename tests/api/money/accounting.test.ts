import { expect, test } from 'vitest';
import { startBillingOffice, startTaxingOffice } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';
import { startCashOffice, TODAY } from '#tests/support/cash.ts';
import { exported, importFile, rowsOf, unzip } from '#tests/support/imports.ts';
import { entriesOfCsv, entriesOfIif, inWords, readJournal } from '#tests/support/journal.ts';
import { readPdf } from '#tests/support/pdf.ts';

const pathOf = (month) => `/api/accounting/months/${month}`;
const monthOf = ({ clerk }, month) => clerk.ok.get(pathOf(month));
const waitingIn = async (books, month) =>
  Object.fromEntries((await monthOf(books, month)).steps.flatMap(({ id, count }) => (count ? [[id, count]] : [])));
const packageOf = async ({ clerk }, month) => unzip(await exported(clerk, `month.zip?month=${month}`));
const lockOf = async ({ clerk }) => (await clerk.ok.get('/api/books')).lockedThrough;

test('Accounting is out of sight, and no month can be closed, until something in it is used', async () => {
  await using office = await startBillingOffice();
  expect(await office.clerk.ok.get('/api/accounting')).toEqual({ isInUse: false, seesDriverPay: false });
  expect((await office.clerk.post(`${pathOf('2027-02')}/close`)).body.code).toBe('not_configured');
  await office.admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  expect(await office.admin.ok.get('/api/accounting')).toEqual({ isInUse: true, seesDriverPay: true });
  expect((await monthOf(office, '2027-02')).steps.map(({ id }) => id)).toEqual([
    'finish',
    'late',
    'approve',
    'invoice',
  ]);
});

test('the checklist follows a job to its invoice, and takes no notice of later months', async () => {
  await using books = await startBooks();
  const job = await books.book('drop-off', '2027-02-28');
  await books.book('drop-off', '2027-03-01');
  await books.done('drop-off', '2027-03-01');
  expect(await waitingIn(books, '2027-02')).toEqual({ finish: 1 });

  await books.admin.ok.put(`/api/jobs/${job.id}`, { status: 'completed', completionTime: '2027-02-28T23:30' });
  expect(await waitingIn(books, '2027-02')).toEqual({ approve: 1 });
  await books.approve(job);
  expect(await waitingIn(books, '2027-02')).toEqual({ invoice: 1 });
  await books.clerk.ok.post('/api/bill-runs', { through: '2027-02-28', date: '2027-02-28' });
  expect(await waitingIn(books, '2027-02')).toEqual({});

  const rent = { size: '10-yard', amount: 300, period: 'month', timing: 'arrears', from: '2027-02-01' };
  await books.clerk.ok.post('/api/rents', { ...rent, siteId: job.siteId });
  expect(await waitingIn(books, '2027-02')).toEqual({ invoice: 1 });
  expect(await waitingIn(books, '2027-01')).toEqual({});
});

test("a month's cash waits for its deposit though it is counted in the next, and a refund alone does not", async () => {
  await using office = await startCashOffice();
  await office.approve(await office.collect(450), 'paid');
  office.setClock('2027-04-02T18:00:00Z');
  expect(await waitingIn(office, '2027-03')).toEqual({ cashUp: 1 });
  await office.cashUp(450);
  expect(await waitingIn(office, '2027-03')).toEqual({ deposit: 1 });
  expect(await waitingIn(office, '2027-02')).toEqual({});

  await office.pay(30, TODAY);
  await office.deposit();
  await office.clerk.ok.post('/api/refunds', {
    customerId: office.customer.id,
    amount: 30,
    method: 'cash',
    date: TODAY,
  });
  expect(await waitingIn(office, '2027-03')).toEqual({});
});

test('opening receivables and the movements make the closing aging, with imported invoices apart', async () => {
  await using books = await startBooks();
  const { admin, clerk, customer } = books;
  await books.invoice(1000, '2027-01-31');
  const rows = [`${customer.name},701,2027-02-05,300`, `${customer.name},702,2027-02-06,-45`];
  await importFile(admin, 'invoices', ['Customer,Invoice #,Date,Open Balance', ...rows].join('\n'));
  await books.invoice(500, '2027-02-01');
  const check = await books.pay(700, '2027-02-28');
  await clerk.ok.post(`/api/payments/${check.id}/reverse`, { reason: 'NSF', date: '2027-03-01' });

  const february = await monthOf(books, '2027-02');
  expect(february.receivables).toEqual({
    opening: '1000.00',
    movements: [
      { kind: 'invoices', count: 1, amount: '500.00' },
      { kind: 'payments', count: 1, amount: '-700.00' },
      { kind: 'imported-invoices', count: 1, amount: '300.00' },
      { kind: 'imported-credits', count: 1, amount: '-45.00' },
    ],
    closing: '1055.00',
    difference: '0.00',
  });
  expect(february.aging).toEqual(await clerk.ok.get('/api/reports/aging/summary?asOf=2027-02-28'));
  expect(february).toMatchObject({ totalSales: '500.00', payments: [{ method: 'check', amount: '700.00' }] });
  expect((await monthOf(books, '2027-03')).receivables).toMatchObject({ opening: '1055.00', closing: '1755.00' });

  // Damage, which the tie is there to show: it hides the $455.00 that is open of this invoice.
  books.server.services.db.$client.exec(`update book_entries set settled_on = date where number = '1002'`);
  expect((await monthOf(books, '2027-02')).receivables.difference).toBe('-455.00');
});

test('a closed month stays as it was when late work comes, and says what was left undone', async () => {
  await using books = await startBooks();
  const { clerk } = books;
  await books.invoice(100, '2027-02-10');
  const job = await books.done('drop-off', '2027-02-27');
  expect((await clerk.post(`${pathOf('2027-03')}/close`)).body.message).toBe('This month is not over yet.');

  const closed = await clerk.ok.post(`${pathOf('2027-02')}/close`);
  expect(closed).toMatchObject({ status: 'closed', steps: [] });
  expect(closed.history).toMatchObject([{ kind: 'closed', by: clerk.name, leftOpen: [{ id: 'approve', count: 1 }] }]);
  expect(await lockOf(books)).toBe('2027-02-28');
  expect((await monthOf(books, '2027-01')).status).toBe('closed');
  for (const month of ['2027-01', '2027-02']) expect((await clerk.post(`${pathOf(month)}/close`)).status).toBe(409);
  expect(await lockOf(books)).toBe('2027-02-28');

  const files = await packageOf(books, '2027-02');
  await books.approve(job, 'paid');
  expect(await monthOf(books, '2027-02')).toEqual(closed);
  const again = await packageOf(books, '2027-02');
  for (const name of [...files.keys()].filter((each) => each !== 'summary.pdf'))
    expect(again.get(name), name).toEqual(files.get(name));
  expect((await monthOf(books, '2027-03')).totalSales).toBe('450.00');
});

test('reopening takes an admin and a reason, and Settings is no way round that', async () => {
  await using books = await startBooks();
  const { admin, clerk } = books;
  const reopen = (person, month, reason) => person.post(`${pathOf(month)}/reopen`, { reason });
  const lock = (lockedThrough) => admin.patch('/api/settings', { invoicing: { lockedThrough } });
  await clerk.ok.post(`${pathOf('2027-01')}/close`);
  await clerk.ok.post(`${pathOf('2027-02')}/close`);

  for (const day of [null, '2027-02-27'])
    expect((await lock(day)).body.fields).toHaveProperty(['invoicing.lockedThrough']);
  for (const day of ['2027-03-10', '2027-02-28']) expect((await lock(day)).status).toBe(200);
  expect((await reopen(clerk, '2027-02', 'A missed check')).status).toBe(403);
  expect((await reopen(admin, '2027-02', ' ')).body.fields).toHaveProperty('reason');
  expect((await reopen(admin, '2027-03', 'Never closed')).status).toBe(409);

  expect((await reopen(admin, '2027-02', 'A missed check')).body.status).toBe('open');
  expect(await lockOf(books)).toBe('2027-01-31');
  expect((await lock('2027-01-30')).status).toBe(400);
  await books.pay(10, '2027-02-15');
  await clerk.ok.post(`${pathOf('2027-02')}/close`);
  await reopen(admin, '2027-01', 'The year end');

  const story = async (month) => (await monthOf(books, month)).history.map(({ kind, reason }) => reason ?? kind);
  expect(await story('2027-02')).toEqual(['The year end', 'closed', 'A missed check', 'closed']);
  expect(await story('2027-01')).toEqual(['The year end', 'closed']);
  expect(await lockOf(books)).toBe('2026-12-31');
});

test("the package's files agree with each other, and keep jobs billed elsewhere apart", async () => {
  await using books = await startBooks(startTaxingOffice);
  await books.approve(await books.delivery(), 'paid', { paidBy: 'check', paymentReference: '0417' });
  await books.approve(await books.delivery(), 'invoice', { invoiceNumber: 'QB-1' });
  await books.invoice(80, '2027-03-05');
  const draft = await books.clerk.get('/api/exports/month.zip?month=2027-03');
  expect(draft.headers.get('content-disposition')).toContain('month-2027-03-draft.zip');
  expect((await readPdf((await unzip(draft.bytes)).get('summary.pdf'))).text).toContain('DRAFT');

  books.setClock('2027-04-01T18:00:00Z');
  await books.clerk.ok.post(`${pathOf('2027-03')}/close`);
  const files = await packageOf(books, '2027-03');
  const cells = (name) => rowsOf(files.get(name)).map((row) => Object.values(row).join('|'));
  expect(cells('sales-by-item.csv')).toEqual([
    'Base prices|Rental Income|450.00',
    'Fees: Mattress|Rental Income|105.00',
    'Fees: Fuel|Rental Income|27.00',
    'Other charges|Rental Income|80.00',
  ]);
  expect(cells('tax-by-rate.csv')).toEqual(
    ['In these books', 'Elsewhere'].flatMap((where) => [
      `${where}|State|6.25|582.00|0.00|0.00|36.38`,
      `${where}|City|2|450.00|0.00|0.00|9.00`,
    ]),
  );
  expect(cells('payments.csv')).toEqual([`2027-03-01|Payment|${books.customer.name}|Check|="0417"|627.38`]);
  expect(rowsOf(files.get('aging.csv'))).toMatchObject([{ Customer: books.customer.name, Total: '80.00' }]);

  const journal = await readJournal(books.clerk, 'from=2027-03-01&to=2027-03-31');
  expect(journal).toHaveLength(3);
  expect(entriesOfCsv(files.get('journal-quickbooks-online.csv'))).toEqual(journal);
  expect(inWords(entriesOfIif(files.get('journal-quickbooks-desktop.iif')))).toEqual(inWords(journal));

  const { text } = await readPdf(files.get('summary.pdf'));
  for (const words of ['This equals the aging on 03/31/2027.', '$662.00', '$45.38']) expect(text).toContain(words);
  expect(text).not.toContain('DRAFT');
});

test.each(['2027-13', '2027-3', 'March', '2027-03-01'])('%s is refused as a month', async (month) => {
  await using books = await startBooks();
  expect((await books.clerk.get(`/api/exports/month.zip?month=${month}`)).body.fields).toHaveProperty('month');
});
