import { describe, expect, test } from 'vitest';
import { centsToCollect } from '#shared/rules/money/collecting.ts';
import { startBillingOffice } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';
import { connectPrinter, startPrinter } from '#tests/support/printer.ts';
import { addCustomer } from '#tests/support/records.ts';

const card = (amount) => ({ amount, method: 'credit-card', reference: 'A-77' });

/** With tomorrow's $450.00 drop-off, booked by a dispatcher with a prepayment. */
async function startPrepaid(amount = 450, fields = {}) {
  const books = await startBooks();
  const [desk, driver] = [await books.signIn('dispatcher'), await books.signIn('driver')];
  const booking = {
    type: 'drop-off',
    customerId: books.customer.id,
    dumpsterSize: '20-yard',
    serviceAddress: '12 Oak St',
    scheduledDate: '2027-03-21',
    assignedDriverId: driver.id,
    prepayment: card(amount),
  };
  const job = await desk.ok.post('/api/jobs', { ...booking, ...fields });
  const [payment] = await books.payments();
  const show = ({ id } = job) => desk.ok.get(`/api/jobs/${id}`);
  return Object.assign(books, {
    desk,
    driver,
    booking,
    job,
    payment,
    show,
    change: (changes, { id } = job) => desk.ok.put(`/api/jobs/${id}`, changes),
    toCollect: async () => (await driver.ok.get('/api/jobs/driver')).map((stop) => centsToCollect(stop)),
    held: async (id?) => {
      const { prepaid, credit } = await books.standing(undefined, id);
      return { prepaid, credit };
    },
    async dryRun() {
      await desk.ok.post(`/api/jobs/${job.id}/dry-run`, { reason: 'blocked' });
      return show({ id: (await desk.ok.get(`/api/jobs/${job.id}/follow-up`)).jobId });
    },
  });
}

const rowsOf = ({ receipt }) =>
  Object.fromEntries(receipt.sections.flatMap(({ rows }) => rows.map(({ label, value }) => [label ?? value, value])));
const jobReceipt = async (person, job) => rowsOf(await person.ok.post(`/api/jobs/${job.id}/receipt?copy=customer`));

describe('with a booking', () => {
  test('it waits for its job, passes over older debt, and pays that job', async () => {
    await using books = await startPrepaid(200);
    await books.invoice(70, '2027-01-05');
    expect(books.job.prepaid).toBe('200.00');
    expect(await books.standing()).toMatchObject({ balance: '-130.00', overdue: '70.00', prepaid: '200.00' });
    expect(await books.toCollect()).toEqual([250_00]);

    await books.driver.ok.post(`/api/jobs/${books.job.id}/complete`, { collectedAmount: 250 });
    await books.approve(books.job, 'paid');
    expect((await books.invoices()).map(({ balance }) => balance)).toEqual(['70.00', '0.00']);
    expect((await books.payments()).map(({ amount }) => amount)).toEqual(['200.00', '250.00']);
    expect((await books.show()).prepaid).toBe('200.00');
  });

  test('a retry books and takes it once, and an edit that sends it again takes nothing', async () => {
    await using books = await startPrepaid(450, { prepayment: undefined });
    expect(books.job).not.toHaveProperty('prepaid');
    const send = () => books.desk.post('/api/jobs', books.booking, { 'Idempotency-Key': 'one-call' });
    const [{ body: first }, { body: second }] = await Promise.all([send(), send()]);
    await books.change(books.booking, first);

    expect(second.id).toBe(first.id);
    expect(await books.payments()).toMatchObject([{ amount: '450.00', jobId: first.id, reference: 'A-77' }]);
  });

  test('a refusal of either keeps neither', async () => {
    await using books = await startPrepaid();
    const refusals = [
      [{ quotedTotal: 400 }, 409, undefined],
      [{ prepayment: card(0) }, 400, 'prepayment.amount'],
      [{ prepayment: { amount: 5, method: 'barter' } }, 400, 'prepayment.method'],
      [{ type: 'inspection', customerId: null }, 400, 'prepayment'],
      [{ status: 'cancelled' }, 400, 'prepayment'],
    ];
    for (const [fields, status, field] of refusals) {
      const reply = await books.desk.post('/api/jobs', { ...books.booking, ...fields });
      expect([reply.status, Object.keys(reply.body.fields ?? {})[0]]).toEqual([status, field]);
    }
    expect(await books.desk.ok.get('/api/jobs')).toHaveLength(1);
    expect(await books.payments()).toHaveLength(1);
  });

  test('it is refused while invoicing is off', async () => {
    await using office = await startBillingOffice();
    await expect(office.book('drop-off', '2027-03-21', { prepayment: card(450) })).rejects.toThrow(/Invoicing is off/);
    expect(await office.admin.ok.get('/api/jobs')).toEqual([]);
  });

  test('in a series it is for the first visit alone', async () => {
    await using books = await startPrepaid(450, { isRecurring: true, recurringFrequency: 'weekly' });
    const visits = await books.desk.ok.get('/api/jobs');
    expect(visits.length).toBeGreaterThan(2);
    expect(visits.filter(({ prepaid }) => prepaid).map(({ id }) => id)).toEqual([books.job.id]);
  });
});

describe('it follows its job', () => {
  test("to a dry run's rebooking, and back when the dry run is undone", async () => {
    await using books = await startPrepaid();
    const followUp = await books.dryRun();
    expect([(await books.show()).prepaid, followUp.prepaid]).toEqual([undefined, '450.00']);
    expect(rowsOf(await books.desk.ok.get(`/api/payments/${books.payment.id}/receipt`)).Job).toBe(`#${followUp.id}`);

    await books.change({ status: 'scheduled' });
    expect([(await books.show()).prepaid, (await books.show(followUp)).prepaid]).toEqual(['450.00', undefined]);
    expect(await books.toCollect()).toEqual([0]);
  });

  test("the dry run's own invoice leaves it for the rebooked trip", async () => {
    await using books = await startPrepaid();
    const followUp = await books.dryRun();
    await books.approve(books.job);
    expect(await books.invoiceWaiting()).toMatchObject({ balance: '125.00' });
    expect((await books.show(followUp)).prepaid).toBe('450.00');
  });

  test('it is credit once the job is cancelled, and a restored job gets what is left of it', async () => {
    await using books = await startPrepaid();
    expect(await books.change({ status: 'cancelled' })).not.toHaveProperty('prepaid');
    expect(await books.held()).toEqual({ prepaid: '0.00', credit: '450.00' });

    await books.invoice(100);
    expect((await books.change({ status: 'scheduled' })).prepaid).toBe('350.00');
    expect(await books.toCollect()).toEqual([100_00]);
  });

  test('it is credit once the job is deleted', async () => {
    await using books = await startPrepaid();
    await books.admin.ok.post('/api/jobs/bulk-delete', { jobIds: [books.job.id] });
    expect(await books.held()).toEqual({ prepaid: '0.00', credit: '450.00' });
    expect(rowsOf(await books.desk.ok.get(`/api/payments/${books.payment.id}/receipt`))).not.toHaveProperty('Job');
  });

  test('it stays with who paid when the job gets another customer', async () => {
    await using books = await startPrepaid();
    const other = await addCustomer(books.admin, { name: 'Other Builders', phone: '(512) 555-0199' });
    await books.change({ customerId: other.id, serviceAddress: '9 Elm St' });
    expect(await books.toCollect()).toEqual([450_00]);
    expect(await books.held()).toEqual({ prepaid: '0.00', credit: '450.00' });
    expect(await books.desk.ok.get(`/api/jobs/${books.job.id}/prepayments`)).toEqual([]);

    await books.change({ customerId: books.customer.id, serviceAddress: '12 Oak St' });
    expect(await books.toCollect()).toEqual([0]);
  });

  test('it moves with a merge, and still waits', async () => {
    await using books = await startPrepaid();
    const kept = await addCustomer(books.admin, { name: 'Sample Roofing LLC', phone: '(512) 555-0199' });
    await books.admin.ok.post(`/api/customers/${kept.id}/merge`, { duplicateId: books.customer.id });
    expect(await books.held(kept.id)).toEqual({ prepaid: '450.00', credit: '0.00' });
    expect(await books.toCollect()).toEqual([0]);
  });

  test('the driver collects what was refunded, applied elsewhere or reversed', async () => {
    await using books = await startPrepaid();
    const { clerk, payment } = books;
    const refund = { customerId: books.customer.id, amount: 50, method: 'cash' };
    expect((await clerk.post('/api/refunds', refund)).status).toBe(400);
    const { id } = await clerk.ok.post('/api/refunds', { ...refund, paymentId: payment.id });
    expect(await books.toCollect()).toEqual([50_00]);

    await clerk.ok.post(`/api/refunds/${id}/void`, { reason: 'Never handed over' });
    expect(await books.toCollect()).toEqual([0]);

    await books.invoice(70);
    await clerk.ok.post(`/api/books/entries/${payment.id}/apply`, {});
    expect(await books.toCollect()).toEqual([70_00]);

    await clerk.ok.post(`/api/payments/${payment.id}/reverse`, { reason: 'Declined' });
    expect(await books.toCollect()).toEqual([450_00]);
    expect(await books.show()).not.toHaveProperty('prepaid');
  });
});

describe('receipts', () => {
  test("a prepayment's goes to the printer and to a PDF, in the customer's language", async () => {
    await using books = await startPrepaid(200);
    await using printer = await startPrinter();
    await connectPrinter(books, printer);
    const path = `/api/payments/${books.payment.id}`;
    expect(rowsOf(await books.desk.ok.get(`${path}/receipt`))).toMatchObject({
      'Amount received': '$200.00',
      'Job total': '$450.00',
      'Left to pay': '$250.00',
    });
    expect((await books.desk.get(`${path}/receipt.pdf`)).headers.get('content-type')).toBe('application/pdf');

    await books.admin.ok.put(`/api/customers/${books.customer.id}`, { language: 'es' });
    await books.desk.ok.post(`${path}/print`);
    await expect.poll(() => printer.receipts()[0]?.text).toMatch(/Recibo de anticipo[^]*Falta pagar +\$250\.00/i);
  });

  test("a check's lists what it paid, until it bounces", async () => {
    await using books = await startBooks();
    const { number } = await books.invoice(70);
    const { id } = await books.pay(100);
    const rows = async () => rowsOf(await books.clerk.ok.get(`/api/payments/${id}/receipt`));
    expect(await rows()).toMatchObject({ [`Invoice ${number}`]: '$70.00', 'Left as credit': '$30.00' });

    await books.clerk.ok.post(`/api/payments/${id}/reverse`, { reason: 'No funds', bounced: true });
    expect(Object.keys(await rows()).slice(-2)).toEqual(['Amount received', 'PAYMENT REVERSED ON 03/20/2027']);
  });

  test("a job's has the invoice's total and balance at every step", async () => {
    await using books = await startPrepaid(200);
    const { admin, desk, job } = books;
    await admin.ok.post('/api/taxes', { name: 'State', percent: 8.25 });
    const before = { Total: '$487.13', Prepaid: '$200.00', 'Left to pay': '$287.13' };
    expect(await jobReceipt(desk, job)).toMatchObject(before);

    await books.driver.ok.post(`/api/jobs/${job.id}/complete`, { collectedAmount: 87.13 });
    await books.approve(job);
    const after = { ...before, 'Collected by the driver': '$87.13', 'Left to pay': '$200.00' };
    expect(await jobReceipt(desk, job)).toMatchObject(after);
    expect(await books.invoiceWaiting()).toMatchObject({ total: '487.13', balance: '200.00' });
    expect(await jobReceipt(desk, job)).toMatchObject(after);

    await books.pay(150);
    expect(await jobReceipt(desk, job)).toMatchObject({
      'Paid or credited in all': '$437.13',
      'Left to pay': '$50.00',
    });
  });

  test("on a shared invoice, one job's prepayment is not the other's", async () => {
    await using books = await startPrepaid();
    const other = await books.done('drop-off', '2027-03-02');
    await books.change({ status: 'completed' });
    for (const job of [books.job, other]) await books.approve(job);
    await books.invoiceWaiting();

    expect((await jobReceipt(books.desk, books.job))['Left to pay']).toBe('$0.00');
    expect((await jobReceipt(books.desk, other))['Left to pay']).toBe('$450.00');
  });
});

test('a dispatcher takes prepayments and sees the balance, but no invoice and no other payment', async () => {
  await using books = await startPrepaid(200);
  const { desk, job, payment, customer } = books;
  await books.admin.ok.patch('/api/settings', { invoicing: { nextNumber: 987_001 } });
  const old = await books.invoice(70, '2027-01-05');
  const check = await books.pay(20, undefined, { reference: '765432' });
  const more = { ...card(300), customerId: customer.id, jobId: job.id };
  const taken = await desk.ok.post('/api/payments', more);
  await books.change({ status: 'completed' });
  await books.approve(job, 'paid');

  const refused = await Promise.all([
    desk.post('/api/payments', { ...more, jobId: undefined }),
    desk.post(`/api/payments/${payment.id}/reverse`, { reason: 'Oops' }),
    desk.post(`/api/payments/${check.id}/print`),
    ...[`${check.id}/receipt`, `${check.id}/receipt.pdf`, payment.id].map((path) => desk.get(`/api/payments/${path}`)),
    desk.get(`/api/jobs/${job.id}/money`),
    desk.get(`/api/customers/${customer.id}/open-entries`),
  ]);
  expect(new Set(refused.map(({ status }) => status))).toEqual(new Set([403]));
  expect((await desk.post('/api/payments', more)).body.fields).toHaveProperty('jobId');
  expect((await desk.get(`/api/payments/${old.id}/receipt`)).status).toBe(404);

  const seen = await Promise.all([
    ...['', '/prepayments', '/events', '/reports'].map((path) => desk.ok.get(`/api/jobs/${job.id}${path}`)),
    ...['', '/balance', '/jobs'].map((path) => desk.ok.get(`/api/customers/${customer.id}${path}`)),
    ...['987001', '765432'].map((typed) => desk.ok.get(`/api/search?search=${typed}`)),
    desk.ok.get(`/api/payments/${taken.id}/receipt`),
    desk.ok.post(`/api/jobs/${job.id}/receipt`),
  ]);
  expect(JSON.stringify([taken, seen])).not.toMatch(/\b(98700\d|765432)\b/);
  expect(await desk.ok.get(`/api/customers/${customer.id}/balance`)).toMatchObject({ balance: '0.00' });
});
