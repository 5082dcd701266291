// The database holds the rules of the books, and `hauldesk check` finds rows that break them.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bookRules, findBookFaults } from '#server/features/money/books/audit-books.ts';
import { startBooks } from '#tests/support/books.ts';
import { hauldesk } from '#tests/support/command.ts';
import { deepIssueOf } from '#tests/support/monitoring.ts';
import { addCustomer } from '#tests/support/records.ts';

/** Entries: 1 and 2 are a driver's $200.00 and its $450.00 invoice; 3 and 4 an invoice of $100.00 and its check; 5 is owed by another. */
async function startWithEntries() {
  const books = await startBooks();
  await books.approve(await books.done('drop-off', '2027-03-01', { collectedAmount: 200 }), 'paid');
  const invoice = await books.invoice(100, '2027-03-05');
  await books.pay(150, '2027-03-06', { allocations: [{ invoiceId: invoice.id, amount: 100 }] });
  await books.invoice(80, '2027-03-07', { customerId: (await addCustomer(books.admin, { name: 'Other Co' })).id });
  await books.lock('2027-03-01');
  return Object.assign(books, { sqlite: books.server.services.db.$client });
}

const entry = (columns, values) =>
  `insert into book_entries (customer_id, created_at, ${columns}) values (1, '2027-03-20T00:00:00Z', ${values})`;
const invoiceNumbered = (number) =>
  entry('kind, date, cents, number, sequence', `'invoice', '2027-03-10', 5, '${number}', ${number}`);
const allocation = (values) => `insert into allocations (credit_id, debit_id, cents, date) values (${values})`;
const copyOfItem = (
  place,
) => `insert into book_items (kind, job_id, customer_id, day, cents, tax_cents, exempt_cents, taxes, lines, is_waiting, entry_id, position)
  select kind, job_id, customer_id, day, cents, tax_cents, exempt_cents, taxes, lines, ${place}`;

describe('with entries in the books', () => {
  let books;
  beforeAll(async () => {
    books = await startWithEntries();
  });
  afterAll(() => books.close());

  function withoutSaving(work) {
    books.sqlite.exec('begin');
    try {
      return work();
    } finally {
      books.sqlite.exec('rollback');
    }
  }

  test.each([
    ['another amount', 'update book_entries set cents = 1 where id = 3', 'never changes'],
    ['another date', `update book_entries set date = '2027-03-09' where id = 4`, 'never changes'],
    ['another owner', 'update book_entries set customer_id = 2 where id = 3', 'Only a merge'],
    ['the removal of an entry', 'delete from book_entries where id = 5', 'only with its import'],
    ['a changed line', `update book_items set lines = '[]'`, 'never changes'],
    ['a changed fact', `update book_items set facts = '{}'`, 'that it was issued with'],
    ['a line added later', copyOfItem('0, 3, 1 from book_items where entry_id = 3'), 'that it was issued with'],
    ['a line removed', 'delete from book_items', 'never removed'],
    ['a job owed twice', copyOfItem('1, null, null from book_items where entry_id = 2'), 'UNIQUE'],
    ['a gap in the numbers', invoiceNumbered(1005), 'no gap'],
    ['a number used again', invoiceNumbered(1003), 'no gap'],
    ['a gap in the credit notes', entry('kind, date, cents, sequence', `'credit', '2027-03-10', -5, 2`), 'no gap'],
    ['an entry on a locked day', entry('kind, date, cents', `'payment', '2027-03-01', -5`), 'lock date'],
    ['a payment that raises the balance', entry('kind, date, cents', `'payment', '2027-03-10', 5`), 'CHECK'],
    [
      'a collection paid twice',
      entry('kind, date, cents, collection_id', `'payment', '2027-03-10', -5, 1`),
      'one payment',
    ],
    [
      'a reversal before its payment',
      entry('kind, date, cents, corrects_id', `'reversal', '2027-03-05', 5, 4`),
      'follows',
    ],
    ['more than the payment has', allocation(`4, 2, 5001, '2027-03-10'`), 'exceeds neither'],
    ['more than the invoice owes', allocation(`4, 3, 1, '2027-03-10'`), 'exceeds neither'],
    ["another customer's invoice", allocation(`4, 5, 1, '2027-03-10'`), 'same customer'],
    ['an allocation before its payment', allocation(`4, 2, 1, '2027-03-05'`), 'open day'],
    ['a changed allocation', 'update allocations set cents = 1', 'never changes'],
    ['an allocation undone on a locked day', `update allocations set undone_on = '2027-03-01'`, 'open day'],
    ['a removed allocation', 'delete from allocations', 'never removed'],
    ['a changed letterhead', `update letterheads set company = '{}'`, 'never changes'],
  ])('the database refuses %s', (_fault, statement, message) => {
    expect(() => withoutSaving(() => books.sqlite.exec(statement))).toThrow(message);
  });

  test('it takes the next number, and an allocation that fits', () => {
    const changes = withoutSaving(() =>
      [invoiceNumbered(1004), allocation(`4, 2, 5000, '2027-03-06'`)].map(
        (statement) => books.sqlite.prepare(statement).run().changes,
      ),
    );
    expect(changes).toEqual([1, 1]);
  });

  test.each([
    ['sums', 'update book_entries set tax_cents = 1 where id = 3', 3],
    ['numbers', `update book_entries set sequence = 1004, number = '1004' where id = 5`, 5],
    ['allocations', allocation(`4, 2, 5001, '2027-03-10'`), 4],
    ['allocations', allocation(`4, 5, 1, '2027-03-10'`), 5],
    ['corrections', entry('kind, date, cents', `'write-off', '2027-03-10', -5`), 6],
    ['collections', 'update collections set cents = 1', 1],
    ['jobs', 'update jobs set billed_cents = 1', 1],
  ])('without its triggers, the check finds a fault in the %s', (rule, statement, id) => {
    const { sqlite } = books;
    const faults = withoutSaving(() => {
      const triggers = sqlite.prepare(`select name from sqlite_master where type = 'trigger'`).pluck().all();
      sqlite.exec(triggers.map((name) => `drop trigger ${name};`).join('') + statement);
      return findBookFaults(sqlite, [rule]);
    });
    expect(faults).toEqual([{ rule, id }]);
    expect(findBookFaults(sqlite, bookRules)).toEqual([]);
  });
});

test('Monitoring and the command line report a fault, and repair which entries count as open', async () => {
  await using books = await startWithEntries();
  const check = (...flags) => hauldesk(['check', '--data', books.dataDir, ...flags]);
  expect(await deepIssueOf(books, 'books')).toBeUndefined();

  books.sqlite.exec(`update book_entries set settled_on = '2027-03-02' where id = 2`);
  expect(await books.balance()).toBe('-50.00');
  expect((await deepIssueOf(books, 'openAmounts')).subjects).toEqual([
    { label: '1001, 2027-03-01', link: '/customers/1' },
  ]);
  expect((await check('--repair')).code).toBe(0);
  expect(await books.balance()).toBe('200.00');

  books.sqlite.exec('update jobs set billed_cents = 1');
  expect((await deepIssueOf(books, 'books')).subjects).toEqual([{ label: '#1', link: '/history?job=1' }]);
  expect(await check()).toMatchObject({ code: 1, stdout: expect.stringContaining('#1') });
});
