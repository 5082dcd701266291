// A run is many transactions. Whatever happens between two of them, each job and rent is billed once.
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { bookRules, findBookFaults } from '#server/features/money/books/audit-books.ts';
import { asOnlyImport } from '#server/import-turns.ts';
import { startBooks } from '#tests/support/books.ts';
import { apiClient } from '#tests/support/client.ts';
import { serveInChildProcess } from '#tests/support/command.ts';
import { PASSWORD } from '#tests/support/company.ts';
import { addCustomer } from '#tests/support/records.ts';

const CUSTOMERS = 60;
const run = { through: '2027-03-31', date: '2027-03-31', extraDays: false };
const everyNumber = (count) => Array.from({ length: count }, (_, index) => String(1001 + index));

/** Each customer has a job of $450.00 and a month's rent of $300.00. */
async function startMonthEnd() {
  const books = await startBooks();
  const customers = [];
  for (let index = 10; index < 10 + CUSTOMERS; index++) {
    const customer = await addCustomer(books.admin, { name: `Customer ${index}`, phone: `51255501${index}` });
    const job = await books.done('drop-off', '2027-03-01', {
      customerId: customer.id,
      serviceAddress: `${index} Oak St`,
    });
    await books.approve(job);
    const rent = { size: '20-yard', amount: 300, period: 'month', timing: 'arrears', from: '2027-03-01' };
    await books.admin.ok.post('/api/rents', { siteId: job.siteId, ...rent });
    customers.push(customer);
  }
  return Object.assign(books, { customers });
}

async function untilBegun(desk) {
  while (!((await desk.ok.get('/api/bill-runs/progress')).running?.done > 0));
}

async function expectEachOnce(desk, count = CUSTOMERS) {
  const invoices = (await desk.ok.get('/api/invoices')).toReversed();
  expect(invoices.map(({ number }) => number)).toEqual(everyNumber(count));
  const lines = invoices.flatMap((invoice) => invoice.lines);
  expect(lines).toHaveLength(2 * CUSTOMERS);
  expect(new Set(lines.map(({ kind, siteId }) => `${kind} ${siteId}`)).size).toBe(2 * CUSTOMERS);
  expect(await desk.ok.get('/api/bill-runs')).toMatchObject([
    { status: 'finished', invoices: count, total: '45000.00' },
  ]);
}

test('two clerks start the same run, the server is killed halfway, and it is run again', async () => {
  await using books = await startMonthEnd();
  await books.stop();
  async function signIn(server, { username }) {
    const desk = apiClient(() => server.url);
    await desk.ok.post('/api/login', { username, password: PASSWORD });
    return desk;
  }

  await using doomed = await serveInChildProcess(books.dataDir);
  const desks = [await signIn(doomed, books.clerk), await signIn(doomed, books.admin)];
  const attempts = Promise.allSettled(desks.map((desk) => desk.post('/api/bill-runs', run)));
  await untilBegun(desks[0]);
  await doomed.stop('SIGKILL');
  expect((await attempts).map(({ status }) => status)).toEqual(['rejected', 'rejected']);

  await using server = await serveInChildProcess(books.dataDir);
  const clerk = await signIn(server, books.clerk);
  const [cutShort] = await clerk.ok.get('/api/bill-runs');
  expect(cutShort.status).toBe('interrupted');
  expect(cutShort.invoices).toBeLessThan(CUSTOMERS);

  const again = await clerk.ok.post('/api/bill-runs', run);
  expect(again).toMatchObject({ id: cutShort.id, invoices: CUSTOMERS - cutShort.invoices });
  await expectEachOnce(clerk);

  const sqlite = new Database(join(books.dataDir, 'hauldesk.db'), { readonly: true });
  const faults = findBookFaults(sqlite, bookRules);
  sqlite.close();
  expect(faults).toEqual([]);
}, 120_000);

test('of two clerks at once, one issues everything and the other nothing', async () => {
  await using books = await startMonthEnd();
  const replies = await Promise.all([books.clerk, books.admin].map((desk) => desk.ok.post('/api/bill-runs', run)));
  expect(new Set(replies.map(({ invoices }) => invoices))).toEqual(new Set([0, CUSTOMERS]));
  await expectEachOnce(books.clerk);
  expect(await books.clerk.ok.get('/api/bill-runs/progress')).toEqual({ running: null });
});

test('a customer who is merged into one that was already billed is not left out', async () => {
  await using books = await startMonthEnd();
  const [first, last] = [books.customers[0], books.customers.at(-1)];
  const running = books.clerk.ok.post('/api/bill-runs', run);
  await untilBegun(books.admin);
  await books.admin.ok.post(`/api/customers/${first.id}/merge`, { duplicateId: last.id });
  await running;
  await expectEachOnce(books.clerk);
  expect(await books.balance(undefined, first.id)).toBe('1500.00');
});

test('a run waits for an import, and stops if its day is locked meanwhile', async () => {
  await using books = await startMonthEnd();
  const { clerk, admin } = books;
  const running = clerk.post('/api/bill-runs', { ...run, date: '2027-03-15' });
  await untilBegun(admin);
  await asOnlyImport(books.server.services, async () => {
    const before = await admin.ok.get('/api/bill-runs');
    await books.lock('2027-03-15');
    expect(await admin.ok.get('/api/bill-runs')).toEqual(before);
  });
  expect((await running).status).toBe(400);
  expect(await clerk.ok.get('/api/bill-runs')).toMatchObject([{ status: 'interrupted' }]);

  await clerk.ok.post('/api/bill-runs', run);
  await expectEachOnce(clerk);
});
