// What merging, deleting, undoing and archiving do to a customer's books.
import { expect, test } from 'vitest';
import { hashBytes } from '#server/files/store.ts';
import { startBooks } from '#tests/support/books.ts';
import { form } from '#tests/support/client.ts';
import { exported, importFile, rowsOf, unzip } from '#tests/support/imports.ts';
import { addCustomer, photoFile } from '#tests/support/records.ts';

test('a merge tells what moves of the books, and then the two balances are one, on every day', async () => {
  await using books = await startBooks();
  const { admin, customer } = books;
  const kept = await addCustomer(admin, { name: 'Quay Builders', phone: '617-555-0117' });
  const preview = (id, duplicateId) => admin.ok.post(`/api/customers/${id}/merge-preview`, { duplicateId });
  expect(await preview(kept.id, customer.id)).not.toHaveProperty('books');

  await books.invoice(500, '2027-01-05');
  await books.invoice(700, '2027-02-05');
  const payment = await books.pay(1000, '2027-02-10');
  await books.invoice(40, '2027-03-01', { customerId: kept.id });
  await books.approve(await books.done('drop-off', '2027-03-02'));
  await books.lock('2027-02-28');
  expect((await preview(kept.id, customer.id)).books).toEqual({
    invoices: 2,
    credits: 0,
    payments: 1,
    balance: '200.00',
    joinedBalance: '240.00',
  });

  await admin.ok.post(`/api/customers/${kept.id}/merge`, { duplicateId: customer.id });
  expect([await books.balance('2027-02-09', kept.id), await books.balance(null, kept.id)]).toEqual([
    '1200.00',
    '240.00',
  ]);
  expect(await books.clerk.ok.post('/api/invoices', { customerId: kept.id }), 'what waited').toMatchObject({
    total: '450.00',
  });
  await books.clerk.ok.post(`/api/payments/${payment.id}/reverse`, { reason: 'Bounced' });
  expect(await books.balance(null, kept.id)).toBe('1690.00');
});

test('a customer cannot be deleted while they owe, have credit, or have a charge that waits', async () => {
  await using books = await startBooks();
  const remove = async () => (await books.admin.delete(`/api/customers/${books.customer.id}`)).body.code;
  await books.approve(await books.done('live-load', '2027-03-02', { jobPrice: 450 }));
  expect(await remove()).toBe('customer_has_unbilled_work');
  await books.invoiceWaiting();
  expect(await remove()).toBe('customer_has_balance');
  await books.pay(500);
  expect(await remove()).toBe('customer_has_balance');
  await books.clerk.ok.post('/api/refunds', { customerId: books.customer.id, amount: 50, method: 'check' });
  expect(await remove()).toBeUndefined();
  expect(await books.clerk.ok.get('/api/invoices')).toMatchObject([{ customerName: books.customer.name }]);
});

test('an import of customers or jobs cannot be undone once the books name one of its rows', async () => {
  await using books = await startBooks();
  const { admin } = books;
  const refusal = async ({ importId }) => (await admin.post(`/api/imports/${importId}/undo`)).body.message;
  const idOf = async (name) => (await admin.ok.get(`/api/customers?search=${name}`))[0].id;

  const payer = await importFile(admin, 'customers', 'Name\nFlint Tile');
  await books.pay(50, null, { customerId: await idOf('Flint') });
  expect(await refusal(payer)).toContain('Flint Tile');

  const debtor = await importFile(admin, 'customers', 'Name\nQuay Builders');
  const debts = await importFile(admin, 'invoices', 'Customer,Date,Open Balance\nQuay Builders,3/1/2027,80');
  expect(await refusal(debtor)).toContain('undo that one first');
  expect([await refusal(debts), await refusal(debtor)]).toEqual([undefined, undefined]);

  const booking = `${books.customer.name},3/25/2027,Delivery,20,5 Elm Ct`;
  const jobs = await importFile(admin, 'jobs', `Customer,Date,Service,Size,Address\n${booking}`);
  const [job] = await admin.ok.get('/api/jobs');
  await books.pay(450, null, { jobId: job.id });
  expect(await refusal(jobs)).toContain(`Job #${job.id}`);
});

test('the archive has the books in dollars, their tables, and the logo that an old invoice bears', async () => {
  await using books = await startBooks();
  const { admin } = books;
  const setLogo = (seed) => admin.ok.put('/api/receipts/logo', form({ logo: photoFile(seed) }));
  await setLogo(1);
  await books.invoice(500, '2027-01-05');
  await setLogo(2);
  await books.pay(200, '2027-02-10', { reference: '0042' });
  await books.restart();

  const entries = await unzip(await exported(admin, 'archive.zip'));
  const Customer = books.customer.name;
  expect(rowsOf(entries.get('books.csv'))).toMatchObject([
    { Customer, Type: 'Invoice', Number: '1001', 'Original Amount': '500.00', 'Open Balance': '300.00' },
    { Customer, Type: 'Payment', Reference: '="0042"', 'Original Amount': '-200.00', 'Open Balance': '0.00' },
  ]);
  expect(rowsOf(entries.get('tables/allocations.csv'))).toMatchObject([{ cents: '20000' }]);
  expect(JSON.parse(rowsOf(entries.get('tables/book_items.csv'))[0].lines)).toMatchObject([{ cents: 50_000 }]);
  const [{ logo_hash: hash }] = rowsOf(entries.get('tables/letterheads.csv'));
  expect(hashBytes([...entries].find(([name]) => name.startsWith(`files/${hash}.`))[1])).toBe(hash);
});
