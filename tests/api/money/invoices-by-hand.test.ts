import { expect, test } from 'vitest';
import { startTaxingOffice } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';

test('a preview gives the figures of the invoice, and uses up no number, job or credit', async () => {
  await using books = await startBooks(startTaxingOffice);
  const { clerk, customer } = books;
  const job = await books.delivery();
  await books.approve(job);
  await books.pay(100);
  const lines = [{ description: 'Permit', amount: 100, siteId: job.siteId }];
  const body = { customerId: customer.id, jobIds: [job.id], lines };

  const preview = await clerk.ok.post('/api/invoices/preview', body);
  expect(preview).toEqual({
    date: '2027-03-20',
    dueDate: '2027-04-19',
    tax: '51.63',
    total: '733.63',
    balance: '633.63',
  });
  expect(await books.invoices()).toEqual([]);
  expect((await clerk.post('/api/invoices/preview', { ...body, dueDate: '2027-01-01' })).body.fields).toHaveProperty(
    'dueDate',
  );
  expect(await clerk.ok.post('/api/invoices', body)).toMatchObject({ ...preview, number: '1001' });
});

test.each([
  ['write-off', 1, 'paid'],
  ['write-off', 400, 'written-off'],
  ['credit', 400, 'credited'],
])('an invoice of $450.00 that is settled with a %s of $%d is shown as %s', async (kind, amount, settledAs) => {
  await using books = await startBooks();
  const { clerk, customer } = books;
  const job = await books.done('drop-off', '2027-03-01');
  await books.approve(job);
  const { id } = await books.invoiceWaiting();
  await clerk.ok.post('/api/credits', { customerId: customer.id, invoiceId: id, kind, amount, reason: 'Agreed' });
  expect(await books.invoices()).toMatchObject([{ status: 'open', settledAs: null }]);
  await books.pay(450 - amount);

  expect(await books.invoices()).toMatchObject([{ status: 'paid', settledAs }]);
  expect(await clerk.ok.get(`/api/invoices/${id}`)).toMatchObject({ status: 'paid', settledAs });
  expect(await clerk.ok.get(`/api/reconciliation/in-books?ids=${job.id}`)).toMatchObject([{ entry: { settledAs } }]);
});
