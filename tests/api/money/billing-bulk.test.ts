import { expect, test } from 'vitest';
import { readCsv } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';
import { addCustomer } from '#tests/support/records.ts';

/** Each delivery is $450.00. */
async function startQueue() {
  const books = await startBooks();
  const { clerk } = books;
  return Object.assign(books, {
    deliver: (paymentMethod, fields = {}) => books.done('drop-off', '2027-03-01', { paymentMethod, ...fields }),
    preview: (query = 'withoutPhotos=true') => clerk.ok.get(`/api/reconciliation/bulk/preview?${query}`),
    approveAll: ({ jobs }, person = clerk) => person.ok.post('/api/reconciliation/bulk/approve', { jobs }),
  });
}

const reasonsIn = ({ reasons }) => Object.fromEntries(reasons.map(({ reason, jobIds }) => [reason, jobIds]));

test('the method follows the booking and the money, and the rest need a look', async () => {
  await using queue = await startQueue();
  const { deliver, admin } = queue;
  const other = await addCustomer(admin, { name: 'Other Builders', phone: '(512) 555-0199', billingCycle: 'per-job' });
  await deliver('bill-account');
  await deliver('bill-account', { customerId: other.id });
  await deliver('cash', { collectedAmount: 450 });
  await deliver('cash', { jobPrice: 0 });
  await queue.pay(450, undefined, { jobId: (await deliver('credit-card')).id });
  const reopened = await deliver('bill-account');
  await queue.approve(reopened);
  await queue.reopen(reopened);
  const look = {
    reopened: [reopened.id],
    'needs-reference': [(await deliver('credit-card')).id, (await deliver('rematter')).id],
    unpaid: [(await deliver('check')).id],
    short: [(await deliver('cash', { collectedAmount: 200 })).id],
    overpaid: [(await deliver('cash', { collectedAmount: 4500 })).id],
    'no-weight': [(await queue.done('pickup', '2027-03-02', { paymentMethod: 'bill-account' })).id],
  };

  const preview = await queue.preview();
  expect(reasonsIn(preview)).toEqual(look);
  expect(preview).toMatchObject({ needLook: 7, total: '1800.00' });
  expect(preview.methods).toEqual([
    { method: 'account', jobs: 2, total: '900.00' },
    { method: 'paid', jobs: 3, total: '900.00' },
  ]);

  expect(await queue.approveAll(preview)).toEqual({ approved: 5, total: '1800.00', skipped: [] });
  expect(await queue.invoices()).toMatchObject([{ status: 'paid' }, { status: 'paid' }]);
  expect(await queue.balance(undefined, other.id)).toBe('450.00');
  const { number, total, items } = await queue.invoiceWaiting();
  expect(total).toBe('450.00');
  expect(await queue.clerk.ok.get(`/api/jobs/reconciled?search=${number}`)).toMatchObject([{ id: items[0].jobId }]);
  expect(await queue.preview()).toMatchObject({ jobs: [], needLook: 7 });

  const found = readCsv((await queue.clerk.get('/api/exports/history.csv?search=on account')).bytes);
  expect(found.map((row) => row['Billing Method'])).toEqual(['On Account', 'On Account']);
});

test('a job is skipped once it has changed or been taken, so two clerks or a repeat bill nothing twice', async () => {
  await using queue = await startQueue();
  const { deliver, admin } = queue;
  const driver = await queue.signIn('driver');
  const [repriced, taken, deleted] = [
    await deliver('bill-account'),
    await deliver('bill-account'),
    await deliver('bill-account'),
  ];
  const disputed = await deliver('bill-account', { assignedDriverId: driver.id });
  await deliver('cash', { collectedAmount: 450 });
  const preview = await queue.preview();

  await admin.ok.put(`/api/jobs/${repriced.id}`, { jobPrice: 500 });
  await queue.approve(taken, 'no-charge');
  await admin.ok.post('/api/jobs/bulk-delete', { jobIds: [deleted.id] });
  await driver.ok.post(`/api/jobs/${disputed.id}/complete`, {});

  const results = await Promise.all([queue.approveAll(preview), queue.approveAll(preview, admin)]);
  expect(results.map(({ approved }) => approved).toSorted((one, other) => one - other)).toEqual([0, 1]);
  expect(results.find(({ approved }) => approved).skipped).toEqual([
    { id: repriced.id, cause: 'changed' },
    { id: taken.id, cause: 'taken' },
    { id: deleted.id, cause: 'taken' },
    { id: disputed.id, cause: 'changed' },
  ]);
  expect(await queue.invoices()).toHaveLength(1);
  expect(reasonsIn(await queue.preview())).toEqual({ 'late-work': [disputed.id] });
});

test('a missing photo stops a job unless the clerk says otherwise, and ticks narrow the choice', async () => {
  await using queue = await startQueue();
  const [first] = [await queue.deliver('bill-account'), await queue.deliver('bill-account')];
  expect(await queue.preview('')).toMatchObject({ jobs: [], needLook: 2, lackOnlyPhoto: 2 });
  expect((await queue.preview(`withoutPhotos=true&ids=${first.id}`)).jobs).toMatchObject([{ id: first.id }]);
});

test('with invoicing off, only what was collected in full is ready, and the books stay empty', async () => {
  await using queue = await startQueue();
  const onAccount = await queue.deliver('bill-account');
  await queue.deliver('cash', { collectedAmount: 450 });
  const whileOn = await queue.preview();
  await queue.admin.ok.patch('/api/settings', { invoicing: { enabled: false } });
  expect((await queue.approveAll(whileOn)).approved).toBe(0);

  const preview = await queue.preview();
  expect(reasonsIn(preview)).toEqual({ 'needs-reference': [onAccount.id] });
  expect((await queue.approveAll(preview)).approved).toBe(1);
  expect((await queue.clerk.ok.get('/api/books')).isInUse).toBe(false);
});
