import { beforeEach, expect, test } from 'vitest';
import { startBooks } from '#tests/support/books.ts';

let books;
beforeEach(async () => {
  books = await startBooks();
  return () => books.close();
});

async function taxedJob(fields = {}) {
  await books.admin.ok.post('/api/taxes', { name: 'Sales tax', percent: 8.25 });
  return books.done('drop-off', '2027-03-01', { jobPrice: 470, ...fields });
}

test('$470.00 at 8.25% is $508.78 on the invoice, and paying that leaves nothing', async () => {
  await books.approve(await taxedJob(), 'paid');

  expect(await books.invoices()).toMatchObject([
    { number: '1001', date: '2027-03-01', status: 'paid', tax: '38.78', total: '508.78', balance: '0.00' },
  ]);
  expect(await books.payments()).toMatchObject([{ amount: '508.78', method: 'cash', open: '0.00' }]);
  expect(await books.balance()).toBe('0.00');
});

test('a check for $1,000.00 on $500.00 and $700.00 leaves $200.00 until it bounces', async () => {
  await books.invoice(500, '2027-01-05');
  await books.invoice(700, '2027-01-20');
  const check = await books.pay(1000, '2027-02-10');
  expect((await books.invoices()).map(({ balance }) => balance)).toEqual(['0.00', '200.00']);

  await books.clerk.ok.post(`/api/payments/${check.id}/reverse`, { reason: 'NSF', date: '2027-02-20' });
  expect(await books.standing('2027-02-19')).toMatchObject({ balance: '200.00', overdue: '0.00' });
  expect(await books.standing('2027-02-20')).toMatchObject({ balance: '1200.00', overdue: '1200.00', daysOverdue: 16 });
});

test('$100.00 on a $70.00 invoice leaves $30.00 of credit, which the next invoice uses', async () => {
  await books.invoice(70, '2027-03-01');
  await books.pay(100, '2027-03-02');
  expect(await books.standing()).toMatchObject({ balance: '-30.00', credit: '30.00' });

  expect(await books.invoice(200, '2027-03-10')).toMatchObject({ total: '200.00', balance: '170.00' });
  expect(await books.standing('2027-03-09')).toMatchObject({ credit: '30.00' });
});

test('a paid invoice that is voided makes its payment credit, and its jobs wait again', async () => {
  const job = await taxedJob();
  await books.approve(job);
  const invoice = await books.invoiceWaiting('2027-03-05');
  await books.pay(508.78, '2027-03-10');

  const voided = await books.clerk.ok.post(`/api/invoices/${invoice.id}/void`, { reason: 'Wrong PO' });
  expect(voided).toMatchObject({ status: 'void', total: '508.78', balance: '0.00', allocations: [] });
  expect(await books.standing()).toMatchObject({ balance: '-508.78', credit: '508.78' });
  expect(await books.balance('2027-03-19')).toBe('0.00');
  expect(await books.invoiceWaiting()).toMatchObject({ number: '1002', status: 'paid', lines: [{ jobId: job.id }] });
});

test('a $508.78 job that is marked Paid with $200.00 collected leaves $308.78 owed', async () => {
  await books.approve(await taxedJob({ collectedAmount: 200 }), 'paid');

  expect(await books.clerk.ok.get('/api/invoices?status=open')).toMatchObject([{ balance: '308.78' }]);
  expect(await books.payments()).toMatchObject([{ amount: '200.00', cause: 'collected' }]);
});

test('an invoice keeps the address that it was issued to', async () => {
  const { id, billTo } = await books.invoice(100);
  await books.admin.ok.put(`/api/customers/${books.customer.id}`, { billingAddress: '9 New Rd, Elsewhere, TX 78002' });

  expect(billTo.address).toBe(books.customer.billingAddress);
  expect((await books.clerk.ok.get(`/api/invoices/${id}`)).billTo).toEqual(billTo);
  expect((await books.invoice(100)).billTo.address).toBe('9 New Rd, Elsewhere, TX 78002');
});

test('a reopened job is credited today, and reuses its payment when it is billed again', async () => {
  const job = await taxedJob();
  await books.approve(job, 'paid');
  await books.reopen(job);
  expect(await books.standing()).toMatchObject({ balance: '-508.78', prepaid: '508.78' });
  expect(await books.balance('2027-03-19')).toBe('0.00');

  await books.approve(job, 'paid');
  expect(await books.payments()).toMatchObject([{ allocations: [{ number: '1002', amount: '508.78' }] }]);
  expect([await books.balance('2027-03-19'), await books.balance()]).toEqual(['0.00', '0.00']);
});
