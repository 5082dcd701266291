import { expect, test } from 'vitest';
import { startTaxingOffice } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';
import { exported, importFile } from '#tests/support/imports.ts';
import { entriesOfIif, inWords, readJournal } from '#tests/support/journal.ts';
import { addCustomer } from '#tests/support/records.ts';

const AR = 'Accounts Receivable';
const credit = (books, kind, amount, date, fields = {}) =>
  books.clerk.ok.post('/api/credits', { customerId: books.customer.id, kind, amount, date, reason: 'Why', ...fields });

async function rename({ admin }, accounts, fields = {}) {
  const saved = await admin.ok.get('/api/settings/journal');
  return admin.put('/api/settings/journal', { accounts: { ...saved.accounts, ...accounts }, ...fields });
}

test('an invoice posts income by item and each tax, and its void the same reversed, on its own day', async () => {
  await using books = await startBooks(startTaxingOffice);
  await rename(books, { base: 'Sales:Hauls', fee: 'Sales:Fees' });
  await books.approve(await books.delivery());
  const invoice = await books.invoiceWaiting('2027-03-02');
  await books.clerk.ok.post(`/api/invoices/${invoice.id}/void`, { reason: 'Wrong', date: '2027-03-09' });

  const [issued, voided, ...others] = await readJournal(books.clerk);
  expect(others).toEqual([]);
  expect(issued.lines.map(Object.values)).toEqual([
    [AR, 62_738, books.customer.name, 'Invoice 1001'],
    ['Sales:Hauls', -45_000, '', 'Invoice 1001: Base prices'],
    ['Sales:Fees', -2700, '', 'Invoice 1001: Fuel'],
    ['Sales:Fees', -10_500, '', 'Invoice 1001: Mattress'],
    ['Sales Tax Payable', -3638, '', 'Invoice 1001: State'],
    ['Sales Tax Payable', -900, '', 'Invoice 1001: City'],
  ]);
  expect(inWords([voided])).toEqual([
    `2027-03-09 Sales:Hauls 450.00, Sales:Fees 27.00, Sales:Fees 105.00, Sales Tax Payable 36.38, Sales Tax Payable 9.00, ${AR} -627.38`,
  ]);
  expect(await readJournal(books.clerk, 'from=2027-03-03&to=2027-03-09')).toEqual([voided]);
  expect(await readJournal(books.clerk, 'to=2027-03-01')).toEqual([]);

  const desktop = entriesOfIif(await exported(books.clerk, 'journal.iif'));
  expect(inWords(desktop)).toEqual(inWords([issued, voided]));
  expect(desktop[0].lines.at(-1).name).toBe('Sales Tax Agency');
});

test('each other kind of entry goes to its own account', async () => {
  await using books = await startBooks();
  const { clerk, customer } = books;
  const invoice = await books.invoice(500, '2027-03-01');
  await credit(books, 'credit', 20, '2027-03-02', { invoiceId: invoice.id });
  const writeOff = await credit(books, 'write-off', 30, '2027-03-03');
  await clerk.ok.post(`/api/credits/${writeOff.id}/void`, { reason: 'They paid', date: '2027-03-04' });
  await credit(books, 'rebate', 40, '2027-03-05');
  const check = await books.pay(600, '2027-03-06');
  await clerk.ok.post('/api/refunds', { customerId: customer.id, amount: 50, method: 'check', date: '2027-03-07' });
  await clerk.ok.post('/api/refunds', { customerId: customer.id, amount: 10, method: 'cash', date: '2027-03-08' });
  await clerk.ok.post(`/api/payments/${check.id}/reverse`, { reason: 'NSF', bounced: true, date: '2027-03-09' });

  expect(inWords(await readJournal(clerk))).toEqual([
    `2027-03-01 ${AR} 500.00, Rental Income -500.00`,
    `2027-03-02 Rental Income 20.00, ${AR} -20.00`,
    `2027-03-03 Bad Debt 30.00, ${AR} -30.00`,
    `2027-03-04 ${AR} 30.00, Bad Debt -30.00`,
    `2027-03-05 Scrap Rebates 40.00, ${AR} -40.00`,
    `2027-03-06 Undeposited Funds 600.00, ${AR} -600.00`,
    `2027-03-07 ${AR} 50.00, Bank -50.00`,
    `2027-03-08 ${AR} 10.00, Undeposited Funds -10.00`,
    `2027-03-09 ${AR} 600.00, Undeposited Funds -600.00`,
  ]);
});

test('imported invoices and jobs invoiced in QuickBooks stay out, and what is done to an imported one comes in', async () => {
  await using books = await startBooks();
  const { admin, clerk, customer } = books;
  const rows = [`${customer.name},701,2027-01-05,300`, `${customer.name},702,2027-01-06,200`];
  await importFile(admin, 'invoices', ['Customer,Invoice #,Date,Open Balance', ...rows].join('\n'));
  await books.approve(await books.done('drop-off', '2027-03-01'), 'invoice', { invoiceNumber: 'QB-1' });
  expect(await readJournal(clerk)).toEqual([]);

  await books.pay(300, '2027-03-02');
  await clerk.ok.post(`/api/invoices/${(await books.invoices())[1].id}/void`, { reason: 'Twice', date: '2027-03-03' });
  expect(inWords(await readJournal(clerk))).toEqual([
    `2027-03-02 Undeposited Funds 300.00, ${AR} -300.00`,
    `2027-03-03 Rental Income 200.00, ${AR} -200.00`,
  ]);
});

test("a day's invoices are one entry for each customer, or one for all under a single name", async () => {
  await using books = await startBooks();
  const other = await addCustomer(books.admin, { name: '=Peña: "Roofs",\tInc' });
  await books.invoice(100, '2027-03-01');
  await books.invoice(20, '2027-03-01', { customerId: other.id });
  await books.invoice(3, '2027-03-01');
  const receivables = (entries) => entries.map(({ lines: [{ name, cents, memo }] }) => [name, cents, memo]);

  const byCustomer = [
    [books.customer.name, 10_300, 'Invoice 1001, 1003'],
    ["'=Peña 'Roofs', Inc", 2000, 'Invoice 1002'],
  ];
  expect(receivables(await readJournal(books.clerk))).toEqual(byCustomer);
  expect(receivables(entriesOfIif(await exported(books.clerk, 'journal.iif')))).toEqual(byCustomer);

  await rename(books, {}, { oneName: 'Hauldesk' });
  expect(receivables(await readJournal(books.clerk))).toEqual([['Hauldesk', 12_300, 'Invoice 1001, 1002, 1003']]);
});

test('accounts follow the QuickBooks settings until renamed, and none may share a name with receivables', async () => {
  await using books = await startBooks();
  const { admin } = books;
  await rename(books, { bank: 'Checking' });
  const quickBooks = await admin.ok.get('/api/settings/quickbooks');
  await admin.ok.put('/api/settings/quickbooks', { ...quickBooks, receivableAccount: 'A/R' });
  expect((await admin.ok.get('/api/settings/journal')).accounts).toMatchObject({ receivable: 'A/R', bank: 'Checking' });

  for (const bank of ['a/r', ' ']) {
    const refused = await rename(books, { bank });
    expect([refused.status, Object.keys(refused.body.fields)]).toEqual([400, ['accounts.bank']]);
  }
});
