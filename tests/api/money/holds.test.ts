import { expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { startBooks } from '#tests/support/books.ts';
import { addCustomer } from '#tests/support/records.ts';

const TODAY = '2027-03-20';

async function startLimits() {
  const books = await startBooks();
  const { admin, customer } = books;
  const booking = { customerId: customer.id, type: 'drop-off', scheduledDate: TODAY, dumpsterSize: '20-yard' };
  return Object.assign(books, {
    booking: { ...booking, serviceAddress: '12 Oak St' },
    setLimit: (creditLimit) => admin.ok.put(`/api/customers/${customer.id}`, { creditLimit }),
    setDays: (holdAfterDays) => admin.ok.patch('/api/settings', { invoicing: { holdAfterDays } }),
    hold: async (id = customer.id) => (await admin.ok.get(`/api/customers/${id}/hold`)).hold,
  });
}

test('a balance past the limit holds new work until it is paid, and again when the check bounces', async () => {
  await using books = await startLimits();
  const { admin, booking } = books;
  const dispatcher = await books.signIn('dispatcher');
  await books.setLimit(500);
  await books.invoice(500);
  expect(await books.hold(), 'at the limit').toBeNull();

  await books.invoice(0.01);
  expect(await dispatcher.post('/api/jobs', booking)).toMatchObject({
    status: 409,
    body: { code: 'customer_on_hold' },
  });
  expect(await dispatcher.ok.post('/api/quotes', booking)).toMatchObject({
    problems: ['on-hold'],
    hold: { isByHand: false, balance: '500.01', overLimit: { limit: '500.00', used: '500.01' }, overdue: null },
  });
  expect((await admin.ok.get(`/api/customers/${books.customer.id}`)).onHold).toBe(false);
  await dispatcher.ok.post('/api/jobs', { ...booking, type: 'pickup' });
  await admin.ok.post('/api/jobs', { ...booking, overrideReason: 'The owner said so' });

  const payment = await books.pay(0.01);
  await dispatcher.ok.post('/api/jobs', booking);
  await books.clerk.ok.post(`/api/payments/${payment.id}/reverse`, { reason: 'Bounced' });
  expect((await dispatcher.post('/api/jobs', booking)).status).toBe(409);
});

test('approved work counts before its invoice, and a prepayment covers only its own job', async () => {
  await using books = await startLimits();
  const later = await books.book('drop-off', '2027-03-25');
  const [prepaid, unpaid] = [await books.done('drop-off', '2027-03-01'), await books.done('drop-off', '2027-03-02')];
  await books.pay(2000, null, { jobId: later.id });
  await books.pay(450, null, { jobId: prepaid.id });
  await books.setLimit(400);
  await books.approve(prepaid);
  expect(await books.hold()).toBeNull();

  await books.approve(unpaid);
  expect((await books.hold()).overLimit).toEqual({ limit: '400.00', used: '450.00', uninvoiced: '450.00' });
  await books.invoiceWaiting();
  expect(await books.hold()).toMatchObject({ balance: '-1550.00', overLimit: { used: '450.00', uninvoiced: '0.00' } });
});

test('an invoice holds from the day after the allowed days, unless credit covers it', async () => {
  await using books = await startLimits();
  await books.invoice(300, '2027-01-01', { dueDate: '2027-02-18' });
  expect(await books.hold(), 'no days are set').toBeNull();
  await books.setDays(30);
  expect(await books.hold()).toBeNull();

  books.setClock('2027-03-21T05:01:00Z');
  expect((await books.hold()).overdue).toEqual({ days: 31, amount: '300.00' });
  await books.pay(300, null, { allocations: [] });
  expect(await books.hold()).toBeNull();
});

test('the board and the lists flag booked work and a series, and a driver learns nothing', async () => {
  await using books = await startLimits();
  const driver = await books.signIn('driver');
  const assigned = { assignedDriverId: driver.id };
  const visit = await books.book('exchange', TODAY, { ...assigned, isRecurring: true, recurringFrequency: 'weekly' });
  const pickup = await books.book('pickup', TODAY, assigned);
  await books.setLimit(0);
  await books.invoice(777.77);

  const { stops } = await books.admin.ok.get('/api/board');
  expect(stops.find(({ id }) => id === visit.id)).toMatchObject({ customerOnHold: true, hold: { balance: '777.77' } });
  expect(stops.find(({ id }) => id === pickup.id)).not.toHaveProperty('hold');
  const seenByDriver = JSON.stringify(await driver.ok.get('/api/jobs/driver'));
  expect(seenByDriver).toContain(visit.uuid);
  expect(seenByDriver).not.toMatch(/hold|777\.77/i);
  expect((await driver.get(`/api/customers/${books.customer.id}/hold`)).status).toBe(403);

  const visits = () => books.admin.ok.get('/api/jobs?type=exchange');
  const booked = (await visits()).length;
  books.setClock('2027-04-05T15:00:00Z');
  await books.restart();
  expect((await visits()).length, 'the series goes on').toBeGreaterThan(booked);
  expect((await visits()).every((job) => job.customerOnHold)).toBe(true);
  await books.pay(777.77);
  expect((await visits()).some((job) => job.customerOnHold)).toBe(false);
});

test('a board of customers near each limit flags just those whom a plain sum says', async () => {
  await using books = await startLimits();
  const { admin } = books;
  await books.setDays(10);
  const expected = [];
  for (const [index, [creditLimit, owed, paid, daysLate]] of [
    [null, 900, 0, 10],
    [null, 900, 0, 11],
    [null, 900, 900, 40],
    [null, 900, 899, 40],
    [500, 900, 400, 0],
    [500, 900, 399, 0],
    [0, 900, 950, 40],
  ].entries()) {
    const { id: customerId, name } = await addCustomer(admin, { name: `Customer ${index}` });
    await books.book('drop-off', TODAY, { customerId });
    await admin.ok.put(`/api/customers/${customerId}`, { creditLimit });
    await books.invoice(owed, '2027-01-01', { customerId, dueDate: addDays(TODAY, 0 - daysLate) });
    if (paid) await books.pay(paid, null, { customerId });
    if (owed - paid > (creditLimit ?? Infinity) || (owed > paid && daysLate > 10)) expected.push(name);
  }
  const { stops } = await admin.ok.get('/api/board');
  expect(
    stops
      .filter((stop) => stop.customerOnHold)
      .map((stop) => stop.customerName)
      .toSorted(),
  ).toEqual(expected);
});
