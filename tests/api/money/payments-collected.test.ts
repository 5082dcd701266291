import { expect, test } from 'vitest';
import { dueAt } from '#driver/outbox/due.ts';
import { startBooks } from '#tests/support/books.ts';
import { loadedPhone } from '#tests/support/outbox.ts';
import { addCustomer } from '#tests/support/records.ts';

/** With today's $450.00 drop-off, for cash, on Dan's list. */
async function startStop(fields = {}) {
  const books = await startBooks();
  const { admin } = books;
  const dan = await books.signIn('driver');
  const job = await books.book('drop-off', '2027-03-20', { assignedDriverId: dan.id, ...fields });
  const path = `/api/jobs/${job.id}`;
  return Object.assign(books, {
    dan,
    job,
    complete: (collectedAmount, driver = dan) => driver.ok.post(`${path}/complete`, { collectedAmount }),
    /** Gives the job to Beto, who completes it. Whatever Dan sends is then late. */
    async doneByBeto(collectedAmount?) {
      const beto = await books.signIn('driver', 'Beto Backup');
      await admin.ok.put(path, { assignedDriverId: beto.id });
      await beto.ok.post(`${path}/complete`, { collectedAmount });
    },
    async correct(amount) {
      const { collections } = await admin.ok.get(`${path}/reports`);
      return admin.ok.post(`${path}/collections`, {
        amount,
        replacesId: collections.findLast((row) => !row.reversedAt).id,
      });
    },
    standingPayments: async () =>
      (await books.payments()).filter(({ cancellation }) => !cancellation).map(({ amount, cause }) => [amount, cause]),
  });
}

test('a collection is in no balance until its job is billed, and then one payment, however often it is sent', async () => {
  await using books = await startStop();
  await books.complete(450);
  await books.complete(450);
  expect(await books.payments()).toEqual([]);

  await books.approve(books.job, 'paid');
  await books.complete(450);
  await books.reopen(books.job);
  await books.approve(books.job, 'paid');
  expect(await books.standingPayments()).toEqual([['450.00', 'collected']]);
  expect(await books.balance()).toBe('0.00');
});

test('a correction reverses the payment and replaces it', async () => {
  await using books = await startStop();
  await books.complete(540);
  await books.approve(books.job, 'paid');
  expect(await books.balance()).toBe('-90.00');

  await books.reopen(books.job);
  await books.correct(450);
  await books.approve(books.job, 'paid');
  await books.complete(540);
  expect(await books.standingPayments()).toEqual([['450.00', 'collected']]);
  expect(await books.balance()).toBe('0.00');
});

test('money in late work pays the invoice that was issued meanwhile, even if the work is dismissed', async () => {
  await using books = await startStop();
  await books.doneByBeto();
  await books.approve(books.job);
  await books.invoiceWaiting();

  const { conflictId } = await books.complete(450);
  await books.admin.ok.post(`/api/conflicts/${conflictId}/dismiss`);
  await books.complete(450);
  expect(await books.standingPayments()).toEqual([['450.00', 'collected']]);
  expect(await books.invoices()).toMatchObject([{ status: 'paid' }]);

  await books.correct(400);
  expect(await books.invoices()).toMatchObject([{ balance: '50.00' }]);
});

test('a late report takes the place of the payment that the clerk had assumed', async () => {
  await using books = await startStop();
  await books.doneByBeto();
  await books.approve(books.job, 'paid');
  await books.complete(450);
  expect(await books.standingPayments()).toEqual([['450.00', 'collected']]);
  expect(await books.balance()).toBe('0.00');
});

test('a late amount that is corrected upwards takes the rest of the assumed payment too', async () => {
  await using books = await startStop();
  await books.doneByBeto();
  await books.approve(books.job, 'paid');
  await books.complete(45);
  await books.correct(450);
  expect(await books.standingPayments()).toEqual([['450.00', 'collected']]);
});

test('an amount entered on a reopened job is the money that was assumed, and not more', async () => {
  await using books = await startStop();
  await books.complete(undefined);
  await books.approve(books.job, 'paid');
  await books.reopen(books.job);
  await books.admin.ok.put(`/api/jobs/${books.job.id}`, { collectedAmount: 450 });
  expect(await books.clerk.ok.get(`/api/jobs/${books.job.id}/money`)).toMatchObject({ available: '450.00' });
});

test.each([450, undefined])(
  'a job billed to the wrong customer takes its money along (collected: %s)',
  async (amount) => {
    await using books = await startStop();
    const right = await addCustomer(books.admin, { name: 'Other Builders', phone: '(512) 555-0199' });
    await books.complete(amount);
    await books.approve(books.job, 'paid');
    await books.reopen(books.job);
    await books.admin.ok.put(`/api/jobs/${books.job.id}`, { customerId: right.id, serviceAddress: '9 Elm St' });
    await books.approve(books.job, 'paid');

    expect([await books.balance(), await books.balance(undefined, right.id)]).toEqual(['0.00', '0.00']);
    expect(await books.payments(right.id)).toMatchObject([
      { amount: '450.00', cause: amount ? 'collected' : 'approved' },
    ]);
  },
);

test('a bounced prepayment that the phone never heard of stays owed, unless the clerk says it came', async () => {
  await using books = await startStop({ prepayment: { amount: 450, method: 'check' } });
  const [{ id }] = await books.payments();
  await books.clerk.ok.post(`/api/payments/${id}/reverse`, { reason: 'No funds', bounced: true });
  await books.complete(undefined);
  await books.approve(books.job, 'paid');
  expect(await books.balance()).toBe('450.00');

  await books.reopen(books.job);
  await books.approve(books.job, 'paid', { shortfallReceived: true });
  expect(await books.balance()).toBe('0.00');
});

test('a job that is billed in QuickBooks has no payment here, until it is billed here again', async () => {
  await using books = await startStop();
  const inQuickBooks = () => books.approve(books.job, 'invoice', { invoiceNumber: 'QB-1' });
  await books.complete(450);
  await inQuickBooks();
  expect(await books.payments()).toEqual([]);

  for (const [bill, payments] of [
    [() => books.approve(books.job, 'paid'), [['450.00', 'collected']]],
    [inQuickBooks, []],
    [() => books.approve(books.job, 'paid'), [['450.00', 'collected']]],
  ]) {
    await books.reopen(books.job);
    await bill();
    expect([await books.standingPayments(), await books.balance()]).toEqual([payments, '0.00']);
  }
});

test('a phone learns of a prepayment and of its reversal at its next sync, as a change', async () => {
  await using books = await startStop();
  const phone = await loadedPhone(books, books.dan);
  const shown = async () => (await phone.stops()).map((stop) => [dueAt(stop, '2027-03-20').cents, stop.changes]);
  const { id } = await books.pay(450, undefined, { jobId: books.job.id });
  expect(await shown()).toEqual([[450_00, []]]);

  await phone.sync();
  expect(await shown()).toEqual([[0, ['payment']]]);

  await books.clerk.ok.post(`/api/payments/${id}/reverse`, { reason: 'No funds', bounced: true });
  await phone.sync();
  expect((await shown())[0][0]).toBe(450_00);
});

test('what a phone with no signal collected on a prepaid job is kept, as credit', async () => {
  await using books = await startStop();
  const phone = await loadedPhone(books, books.dan);
  await books.pay(450, undefined, { jobId: books.job.id });
  await phone.report(books.job, 'complete', { completionTime: '2027-03-20T17:00:00Z', collectedAmount: '450.00' });
  await phone.sync();

  await books.approve(books.job, 'paid');
  expect(await books.standing()).toMatchObject({ balance: '-450.00', credit: '450.00' });
});
