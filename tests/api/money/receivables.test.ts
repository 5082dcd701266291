import { beforeEach, expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { customersWhoOwe, statementOf } from '#server/features/money/receivables/index.ts';
import { systemContext } from '#server/services.ts';
import { readCsv } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { addCustomer } from '#tests/support/records.ts';

let books;
beforeEach(async () => {
  books = await startBooks();
  return () => books.close();
});

const get = (path) => books.clerk.ok.get(`/api${path}`);
const summary = (asOf = '') => get(`/reports/aging/summary?asOf=${asOf}`);
const context = () => systemContext(books.server.services);
const nothing = {
  current: '0.00',
  days1to30: '0.00',
  days31to60: '0.00',
  days61to90: '0.00',
  over90: '0.00',
  credit: '0.00',
  total: '0.00',
};

test('an invoice moves to the next bucket on its 1st, 31st, 61st and 91st day past due', async () => {
  await books.invoice(100, '2026-10-01', { dueDate: '2026-10-31' });
  const buckets = [
    [0, 'current'],
    [1, 'days1to30'],
    [30, 'days1to30'],
    [31, 'days31to60'],
    [60, 'days31to60'],
    [61, 'days61to90'],
    [90, 'days61to90'],
    [91, 'over90'],
  ];

  expect(await summary('2026-09-30')).toEqual(nothing);
  for (const [daysOverdue, column] of buckets) {
    const asOf = addDays('2026-10-31', daysOverdue);
    expect(await summary(asOf)).toEqual({ ...nothing, [column]: '100.00', total: '100.00' });
    expect(await get(`/reports/aging/entries?asOf=${asOf}`)).toMatchObject([{ column, daysOverdue }]);
  }
});

test('a check that bounces on February 20 leaves $200.00 as of the 19th, and $1,200.00 as of the 20th', async () => {
  await books.invoice(500, '2027-01-05');
  await books.invoice(700, '2027-01-25');
  const check = await books.pay(1000, '2027-02-10', { reference: '457' });
  await books.clerk.ok.post(`/api/payments/${check.id}/reverse`, { reason: 'NSF', date: '2027-02-20' });

  expect(await summary('2027-02-19')).toEqual({ ...nothing, current: '200.00', total: '200.00' });
  expect(await summary('2027-02-20')).toEqual({ ...nothing, current: '700.00', days1to30: '500.00', total: '1200.00' });
  expect(await get(`/customers/${books.customer.id}/ledger`)).toMatchObject([
    { kind: 'reversal', corrects: { id: check.id, reference: '457' }, change: '1000.00', balance: '1200.00' },
    { kind: 'payment', corrects: null, change: '-1000.00', balance: '200.00' },
    { number: '1002', balance: '1200.00' },
    { number: '1001', balance: '500.00' },
  ]);
});

test('$100.00 on a $70.00 invoice is $30.00 of credit in the aging and on the statement, until it is used', async () => {
  const { id } = books.customer;
  await books.invoice(70, '2027-02-25');
  await books.pay(100, '2027-03-02');
  await books.invoice(50, '2027-03-10');

  expect(await summary('2027-03-09')).toEqual({ ...nothing, credit: '30.00', total: '-30.00' });
  expect(await get(`/customers/${id}/open-entries?asOf=2027-03-09`)).toMatchObject([
    { kind: 'payment', total: '-100.00', balance: '-30.00', column: 'credit', daysOverdue: 0 },
  ]);
  expect(statementOf(context(), id, { asOf: '2027-03-09' })).toMatchObject({
    from: '2027-03-01',
    openingCents: 7000,
    entries: [{ kind: 'payment', cents: -10_000, balanceCents: -3000 }],
    closingCents: -3000,
    aging: { credit: 3000 },
  });
  expect(customersWhoOwe(context(), '2027-03-09')).toEqual([]);
  expect(await summary()).toEqual({ ...nothing, current: '20.00', total: '20.00' });
  expect(customersWhoOwe(context(), '2027-03-10')).toEqual([{ id, name: 'Sample Roofing', balanceCents: 2000 }]);
});

test("December's work, billed later and dated December 31, is in December's aging", async () => {
  await books.approve(await books.done('drop-off', '2026-12-15'));
  expect(await summary()).toEqual(nothing);
  await books.invoiceWaiting('2026-12-31');
  expect(await summary('2026-12-31')).toEqual({ ...nothing, current: '450.00', total: '450.00' });
});

test("neither a prepayment nor another customer's credit lowers what is overdue", async () => {
  const other = await addCustomer(books.admin, { name: 'Other' });
  await books.invoice(500, '2027-01-05');
  await books.pay(100, '2027-03-01', { jobId: (await books.book('drop-off', '2027-03-25')).id });
  await books.pay(40, '2027-03-01', { customerId: other.id });

  expect(await summary()).toEqual({ ...nothing, days31to60: '500.00', credit: '140.00', total: '360.00' });
  expect(await get('/reports/aging/owed')).toEqual({
    total: '360.00',
    overdue: '500.00',
    owingCustomers: 1,
    overdueCustomers: 1,
  });
});

/** Álamo owes $300.00 from long ago and $50.00 that is not due, Sample $900.00 lately, and the third has credit. */
async function threeAccounts() {
  const alamo = await addCustomer(books.admin, { name: 'Álamo Homes', phone: '(210) 555-0177' });
  const formula = await addCustomer(books.admin, { name: '=Zed(1)' });
  await books.invoice(300, '2026-10-01', { customerId: alamo.id });
  await books.invoice(50, '2027-03-15', { customerId: alamo.id });
  await books.invoice(900, '2027-03-01');
  await books.pay(25, '2027-03-01', { customerId: formula.id, reference: '=1+1' });
}

test('the aging by customer and by invoice is sorted, searched, narrowed and paged', async () => {
  await threeAccounts();
  const names = async (query) => (await get(`/reports/aging?${query}`)).map((row) => row.customerName);
  const amounts = async (query) => (await get(`/reports/aging/entries?${query}`)).map((row) => row.balance);

  expect(await names('')).toEqual(['Sample Roofing', 'Álamo Homes', '=Zed(1)']);
  expect(await names('sort=name')).toEqual(['Álamo Homes', 'Sample Roofing', '=Zed(1)']);
  expect(await names('sort=oldest&limit=1')).toEqual(['Álamo Homes']);
  expect(await names('column=credit')).toEqual(['=Zed(1)']);
  for (const search of ['alamo', '555-0177', '%231002'])
    expect(await names(`search=${search}`)).toEqual(['Álamo Homes']);
  expect(await names('search=%25')).toEqual([]);
  expect(await get('/reports/aging?column=over90')).toMatchObject([{ over90: '300.00', total: '350.00' }]);

  expect(await amounts('')).toEqual(['900.00', '300.00', '50.00', '-25.00']);
  expect(await amounts('column=current&search=alamo')).toEqual(['50.00']);
  expect(await amounts('search=1001')).toEqual(['300.00']);
  expect(await amounts(`customerId=${books.customer.id}`)).toEqual(['900.00']);
  const page = await books.clerk.get('/api/reports/aging/entries?limit=2&offset=1&count=true');
  expect([page.body.length, page.headers.get('X-Total-Count')]).toEqual([2, '4']);
});

test('the CSV files follow the filters, and typed text stays text', async () => {
  await threeAccounts();
  const file = async (path) => readCsv((await books.clerk.get(`/api/exports/${path}`)).bytes);

  expect(await file('aging.csv?asOf=2027-03-10&sort=name')).toMatchObject([
    { 'As of': '2027-03-10', Customer: 'Álamo Homes', 'Over 90 days': '300.00', Total: '300.00' },
    { 'Not due yet': '900.00' },
    { Customer: "'=Zed(1)", Credit: '25.00', Total: '-25.00' },
  ]);
  expect(await file('aging-entries.csv?column=credit')).toMatchObject([
    { Type: 'Payment', Number: "'=1+1", Due: '', Open: '-25.00' },
  ]);
});

test('an earlier aging still names a customer who has paid and was deleted', async () => {
  await books.invoice(100, '2027-01-05');
  await books.pay(100, '2027-02-01');
  await books.admin.ok.delete(`/api/customers/${books.customer.id}`);

  expect(await get('/reports/aging')).toEqual([]);
  expect(await get('/reports/aging?asOf=2027-01-31')).toMatchObject([
    { customerName: 'Sample Roofing', total: '100.00' },
  ]);
});

test.each(['asOf=2027-02-30', 'column=late', 'sort=worst'])('%s is refused by name', async (query) => {
  const { status, body } = await books.clerk.get(`/api/reports/aging?${query}`);
  expect([status, Object.keys(body.fields)]).toEqual([400, [query.split('=')[0]]]);
});

test('no list, balance or search walks the history of the books', async () => {
  const { id } = books.customer;
  await books.invoice(100, '2027-01-05');
  await books.clerk.ok.post(`/api/customers/${id}/call-notes`, { note: 'Called' });
  const paths = ['/reports/aging?asOf=2027-02-01', `/customers/${id}/ledger?count=true`, '/call-list'];

  const steps = await planSteps(books, () => Promise.all(paths.map(get)));
  expect(steps.filter((step) => /SCAN (book_entries|allocations|call_notes|customers)|_kind\b/.test(step))).toEqual([]);
  const search = await planSteps(books, () => get('/search?search=1001'));
  expect(search.filter((step) => /^SEARCH .* book_entries_(number|reference)_key/.test(step))).toHaveLength(2);
});
