import { expect, test } from 'vitest';
import { bookEntries } from '#server/db/schema/books.ts';
import { startBooks } from '#tests/support/books.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { customerList, importFile, openInvoicesReport, rowsOf, sendFile, workbook } from '#tests/support/imports.ts';

const startMovingIn = async () => {
  const books = await startBooks();
  await importFile(books.admin, 'customers', customerList);
  return books;
};
const entriesOf = (company) => company.server.services.db.select().from(bookEntries).all();
const titlesOf = ({ examples }) => examples.map(({ title }) => title);
const messagesOf = (remarks) => remarks.map(({ row, message }) => `${row} ${message}`);
const sheet = (...rows) => ['Customer,Invoice #,Date,Open Balance', ...rows].join('\n');

test('a report comes in before invoicing is on, ages as it did, and adds nothing the second time', async () => {
  await using company = await startTestCompany({ now: '2027-03-20T18:00:00Z' });
  const { admin } = company;
  await importFile(admin, 'customers', customerList);
  const preview = await importFile(admin, 'invoices?preview=true', openInvoicesReport);
  expect(entriesOf(company)).toEqual([]);

  const result = await importFile(admin, 'invoices', openInvoicesReport);
  expect(result).toEqual({ ...preview, importId: 2 });
  expect(result).toMatchObject({ created: 4, customersCreated: 0, problems: [], warnings: [] });
  expect(result.totals).toEqual({ added: '2010.00', read: '2010.00', stated: '2010.00' });
  expect(entriesOf(company)).toMatchObject([
    { kind: 'invoice', customerId: 1, number: '701', sequence: null, reference: '0088', note: 'Elm Court bath' },
    { kind: 'credit', customerId: 1, number: '705', cents: -4000, note: 'Credit Memo' },
    { kind: 'invoice', customerId: 2, number: '703', taxCents: 0, itemCount: 0 },
    { kind: 'credit', customerId: 2, number: '2210', cents: -10_000, note: 'Payment' },
  ]);
  expect(await admin.ok.get('/api/reports/aging/summary')).toMatchObject({
    current: '1700.00',
    days31to60: '450.00',
    credit: '140.00',
    total: '2010.00',
  });

  await admin.ok.put('/api/customers/2', { name: 'Key Builders' });
  const again = await importFile(admin, 'invoices', openInvoicesReport);
  expect(again).toMatchObject({ created: 0, skipped: 4, customersCreated: 0, warnings: [] });
  const later = await importFile(admin, 'invoices', sheet('munoz tile llc,701,1/4/2027,300'));
  expect(later).toMatchObject({ created: 0, warnings: [{ message: expect.stringContaining('imported at $450.00') }] });
});

test('a row whose customer was corrected since its import is warned of', async () => {
  await using books = await startMovingIn();
  await importFile(books.admin, 'invoices', sheet('Kay Builders,7,3/1/2027,90', 'Kay Builders,8,3/1/2027,5'));
  const corrected = sheet('Quay Builders,7,3/1/2027,90', 'Quay Builders,8,3/2/2027,5');
  expect(messagesOf((await importFile(books.admin, 'invoices?preview=true', corrected)).warnings)).toEqual([
    expect.stringMatching(/^2 .*imported before, for Kay Builders/),
  ]);
});

test('groups are read from their subtotals, wherever their names stand', async () => {
  await using books = await startMovingIn();
  const read = async (file) => importFile(books.admin, 'invoices?preview=true', file);
  const online = [
    ['Sample Hauling'],
    ['Open Invoices'],
    [],
    ['', 'Date', 'Transaction type', 'Num', 'Amount', 'Open balance'],
    ['Quay Builders'],
    ['', '3/1/2027', 'Invoice', 11, 900, 100],
    ['Total for Quay Builders', '', '', '', 900, 100],
    ['   Pier 4'],
    ['', '3/2/2027', 'Invoice', 12, 200, 200],
    ['   Total for Pier 4', '', '', '', 200, 200],
    ['Total for Quay Builders with sub-customers', '', '', '', 1100, 300],
    ['Total Wrecking'],
    ['', '3/3/2027', 'Invoice', 13, 50, 50],
    ['Total for Total Wrecking', '', '', '', 50, 50],
    ['', 'TOTAL', '', '', 1150, 350],
    ['Saturday, Mar 20, 2027 10:15 AM'],
  ];
  const titles = [
    'Invoice 11 · Quay Builders · $100.00',
    'Invoice 12 · Quay Builders · $200.00',
    'Invoice 13 · Total Wrecking · $50.00',
  ];
  const withoutMargin = online.map(([first, ...cells]) => (first ? [first, ...cells.slice(1)] : cells));
  const byHand =
    'Client,No.,Date,Balance\nQuay Builders\n,11,3/1/27,100\n,12,3/2/27,200\nTotal,,,300\nTotal Wrecking,13,3/3/27,50\nTotal,,,50\nTotal,,,350';
  for (const file of [workbook({ Report: online }), workbook({ Report: withoutMargin.slice(0, -2) }), byHand]) {
    const result = await read(file);
    expect([titlesOf(result), result.problems, result.customersCreated]).toEqual([titles, [], 1]);
    expect(result.totals.stated ?? '350.00').toBe('350.00');
  }
});

test('a report is still read after its columns were moved, remarks added or a name corrected', async () => {
  await using books = await startMovingIn();
  const file =
    'Open Balance,Date,,Remarks\n,,Quay Builders,slow payer\n80,3/1/2027,,called\n80,,Total Quay Builders,\n80,,TOTAL,';
  const result = await importFile(books.admin, 'invoices?preview=true', file);
  expect(result).toMatchObject({ created: 1, customersCreated: 0, problems: [], totals: { stated: '80.00' } });

  const corrected = openInvoicesReport.replace('Total Quay Builders', 'Total Key Bldrs');
  expect(await importFile(books.admin, 'invoices?preview=true', corrected)).toMatchObject({ created: 4, problems: [] });
});

test('credits are read however they are written, and what was paid is taken off', async () => {
  await using books = await startMovingIn();
  const read = (file) => importFile(books.admin, 'invoices?preview=true', file);
  const spellings = ['-75', '(75.00)', '($75.00)', '$(75.00)', '-$75', '$-75', '75-', '75 CR', '−75', '"-75,00"'];
  expect((await read(sheet(...spellings.map((each) => `Quay Builders,ACH,3/1/2027,${each}`)))).totals.added).toBe(
    '-750.00',
  );

  const typed = await read(
    'Customer,Type,Date,Total,Paid\nQuay Builders,Invoice,3/1/2027,500,120\nQuay Builders,Credit Memo,3/1/2027,30,\nQuay Builders,Estimate,3/1/2027,9,\nQuay Builders,Invoice,3/1/2027,5,5',
  );
  expect(typed).toMatchObject({ created: 2, skipped: 1, totals: { added: '350.00' }, problems: [{ row: 4 }] });
  expect(messagesOf((await read('Customer,Date,Amount\nQuay Builders,3/1/2027,5')).warnings)).toEqual([
    expect.stringContaining('wholly unpaid'),
  ]);
  const ledger = 'Customer,Date,Amount,Balance\nQuay Builders,3/1/2027,900,900\nQuay Builders,3/2/2027,100,1000';
  expect(messagesOf((await read(ledger)).warnings)).toEqual([expect.stringMatching(/^3 .*running balance/)]);
  expect((await sendFile(books.admin, 'invoices', 'Customer,Date\nQuay Builders,3/1/2027')).body.message).toContain(
    'Open Balance',
  );
});

test('the due date goes by the row, the customer or the company, and a locked day gives way', async () => {
  await using books = await startMovingIn();
  await importFile(books.admin, 'customers', 'Name,Terms\nFlint Tile,Net 10');
  await books.lock('2027-01-31');
  const file = `Customer,Num,Date,Terms,Due,Balance
Flint Tile,1,2/1/2027,Net 15,2/5/2027,1
Flint Tile,2,2/1/2027,Net 15,,1
Flint Tile,3,2/1/2027,,,1
Newcomer:Roof,4,1/1/2027,,,1`;
  expect(messagesOf((await importFile(books.admin, 'invoices', file)).warnings)).toEqual([
    '5 Newcomer is new, and is added as an incomplete customer.',
    expect.stringContaining('so it is entered on'),
  ]);
  expect(entriesOf(books)).toMatchObject([
    { dueDate: '2027-02-05' },
    { dueDate: '2027-02-16' },
    { dueDate: '2027-02-11' },
    { dueDate: '2027-01-31', date: '2027-02-01', trueDate: '2027-01-01' },
  ]);
  expect(await importFile(books.admin, 'invoices', file)).toMatchObject({ created: 0, skipped: 4 });
});

test('our numbers and imported ones never meet, and a repeated row counts once', async () => {
  await using books = await startMovingIn();
  await books.invoice(10);
  const rows = [
    '1001,3/1/2027,5',
    '1002,3/1/2027,5',
    '1002,3/1/2027,5',
    '1002,3/1/2027,6',
    '4.5E+11,3/1/2027,5',
    '1001,3/1/2027,-5',
  ];
  const result = await importFile(books.admin, 'invoices', sheet(...rows.map((row) => `Quay Builders,${row}`)));
  expect(result).toMatchObject({ created: 2, skipped: 1 });
  expect(messagesOf(result.problems)).toEqual([
    expect.stringMatching(/^2 .*issued in Hauldesk/),
    expect.stringMatching(/^5 .*another date or amount/),
    expect.stringMatching(/^6 .*rounded/),
  ]);
  expect((await books.invoice(10)).number).toBe('1003');
});

test('what was imported, even with no number, opens and prints like the rest', async () => {
  await using books = await startMovingIn();
  const { clerk } = books;
  await importFile(books.admin, 'invoices', sheet('Quay Builders,,3/1/2027,90', 'Quay Builders,,3/2/2027,-20'));
  const [invoice, credit] = entriesOf(books);
  await clerk.ok.post(`/api/books/entries/${credit.id}/apply`, {});
  expect(await clerk.ok.get(`/api/invoices/${invoice.id}`)).toMatchObject({ total: '90.00', balance: '70.00' });
  for (const path of [
    `invoices/${invoice.id}/pdf`,
    `credits/${credit.id}/pdf`,
    `customers/${invoice.customerId}/statement.pdf`,
  ])
    expect((await clerk.get(`/api/${path}`)).status, path).toBe(200);
});

test("a report's problem row keeps its customer, and the total that is missed is told", async () => {
  await using books = await startMovingIn();
  const { admin } = books;
  const { importId, warnings } = await importFile(admin, 'invoices', openInvoicesReport.replace('01/04/2027', 'soon'));
  expect(messagesOf(warnings)).toEqual([expect.stringMatching(/total of \$2,010\.00.*add up to \$1,560\.00/)]);

  const { bytes } = await admin.get(`/api/imports/${importId}/problems.csv`);
  expect(rowsOf(bytes)).toMatchObject([{ Customer: 'Muñoz Tile, LLC:Elm Court bath' }]);
  const corrected = String(bytes).replace('soon', '01/04/2027');
  expect(await importFile(admin, 'invoices', corrected)).toMatchObject({ created: 1, customersCreated: 0 });
  expect(entriesOf(books).at(-1)).toMatchObject({ number: '701', reference: '0088', dueDate: '2027-02-03' });
  expect(await importFile(admin, 'invoices', openInvoicesReport)).toMatchObject({ created: 0, warnings: [] });
});

test('undo removes what nothing has touched, and names the rest', async () => {
  await using books = await startMovingIn();
  const { admin, clerk } = books;
  const file = sheet(
    'Paid Co,1,3/1/2027,100',
    'Quay Builders,2,3/1/2027,100',
    'Quay Builders,3,1/1/2027,100',
    'Newcomer,4,3/1/2027,100',
  );
  const { importId } = await importFile(admin, 'invoices', file);
  const [paid, voided] = entriesOf(books);
  await books.pay(30, null, { customerId: paid.customerId });
  await clerk.ok.post(`/api/invoices/${voided.id}/void`, { reason: 'Not ours' });
  await books.lock('2027-01-31');

  expect(await admin.ok.post(`/api/imports/${importId}/undo`)).toMatchObject({
    status: 'undone',
    keptCount: 3,
    kept: [{ number: '1' }, { number: '2' }, { number: '3' }],
  });
  expect(await admin.ok.get('/api/customers?search=Newcomer')).toEqual([]);
  expect(await books.balance(null, paid.customerId)).toBe('70.00');

  const second = await importFile(admin, 'invoices', file);
  expect(second).toMatchObject({ created: 1, skipped: 3 });
  await books.pay(100, null, { customerId: entriesOf(books).at(-1).customerId });
  expect(await admin.post(`/api/imports/${second.importId}/undo`)).toMatchObject({ status: 409 });
});

test('an import that a full disk cut short is removed, and its file then comes in once', async () => {
  await using books = await startMovingIn();
  const sqlite = books.server.services.db.$client;
  const file = sheet(...Array.from({ length: 1500 }, (_, index) => `Quay Builders,A${index},3/1/2027,1`));
  sqlite.exec(`
    create temp trigger full before insert on book_entries when new.number = 'A1499' begin select raise(abort, 'full'); end;
    create temp trigger still_full before delete on book_entries begin select raise(abort, 'full'); end`);
  expect((await sendFile(books.admin, 'invoices', file)).status).toBe(500);
  expect(entriesOf(books).length).toBeGreaterThan(0);

  await books.restart();
  await expect
    .poll(() => books.admin.ok.get('/api/imports'), { timeout: 20_000 })
    .toContainEqual(expect.objectContaining({ status: 'interrupted', keptCount: 0 }));
  expect(await importFile(books.admin, 'invoices', file)).toMatchObject({ created: 1500 });
  expect((await books.admin.ok.get('/api/reports/aging/summary')).total).toBe('1500.00');
});
