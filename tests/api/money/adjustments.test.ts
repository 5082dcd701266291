import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { startBooks } from '#tests/support/books.ts';
import { form } from '#tests/support/client.ts';
import { photoFile } from '#tests/support/records.ts';

/** A driver's $0 pickup with 2 tons included, $80.00 a ton beyond, and 10% of tax. */
async function startHaul(completion = { weight: 2.5 }) {
  const books = await startBooks();
  const { admin, clerk } = books;
  await admin.ok.post('/api/taxes', { name: 'State', percent: 10 });
  const driver = await books.signIn('driver');
  await books.done('drop-off', '2027-03-15');
  const job = await books.book('pickup', '2027-03-20', { assignedDriverId: driver.id });
  const path = `/api/jobs/${job.id}`;
  await driver.ok.post(`${path}/complete`, completion);

  return Object.assign(books, {
    driver,
    job,
    path,
    adjust: (body) => clerk.ok.post(`${path}/adjustments`, body),
    record: () => admin.ok.get(path),
    inBooks: async () => (await clerk.ok.get(`/api/reconciliation/in-books?ids=${job.id}`))[0],
    lateWeights: () => clerk.ok.get('/api/adjustments/late-weights'),
    async invoiceIt(fields = {}) {
      await books.approve(job, 'account', fields);
      return books.invoiceWaiting();
    },
  });
}

describe('a typed weight', () => {
  test('is previewed without a trace, and then waits for the next invoice', async () => {
    await using haul = await startHaul();
    await haul.invoiceIt();
    const preview = await haul.clerk.ok.get(`${haul.path}/adjustments/preview?weight=3`);
    expect(preview).toMatchObject({ difference: '44.00', total: '88.00', effect: 'waits' });
    expect(await haul.record()).toMatchObject({ weight: 2.5, billedAmount: '44.00' });

    expect(await haul.adjust({ weight: 3, difference: '44.00' })).toEqual(preview);
    expect(await haul.record()).toMatchObject({ weight: 3, billedAmount: '88.00', taxAmount: '8.00' });
    expect(await haul.balance()).toBe('44.00');
    expect(await haul.invoiceWaiting()).toMatchObject({
      total: '44.00',
      tax: '4.00',
      items: [{ kind: 'adjustment', jobId: haul.job.id, weightLbs: 6000 }],
    });
    expect((await haul.adjust({ weight: 3 })).effect).toBe('none');
  });

  test('downwards on an invoice that was written off lowers the write-off, and makes no credit', async () => {
    await using haul = await startHaul();
    const { id: invoiceId, customerId } = await haul.invoiceIt();
    await haul.clerk.ok.post('/api/credits', { customerId, invoiceId, kind: 'write-off', amount: 44, reason: 'Gone' });
    await haul.adjust({ weight: 2.25 });
    expect(await haul.standing()).toMatchObject({ balance: '0.00', credit: '0.00' });
  });

  test("downwards is a credit note on the job's invoice, and outlives a void and a reopening", async () => {
    await using haul = await startHaul();
    const invoice = await haul.invoiceIt();
    expect(await haul.adjust({ weight: 2.25 })).toMatchObject({ difference: '-22.00', entry: { kind: 'credit' } });
    expect(await haul.invoices()).toMatchObject([{ balance: '22.00' }]);

    await haul.clerk.ok.post(`/api/invoices/${invoice.id}/void`, { reason: 'Wrong address' });
    expect((await haul.invoiceWaiting()).balance).toBe('22.00');
    await haul.reopen(haul.job);
    expect(await haul.balance()).toBe('0.00');
    expect((await haul.invoiceIt()).total).toBe('22.00');
  });

  test('changes what still waits, without a credit note', async () => {
    await using haul = await startHaul();
    await haul.approve(haul.job);
    expect((await haul.adjust({ weight: 2.25 })).effect).toBe('amends');
    expect(await haul.invoiceWaiting()).toMatchObject({ total: '22.00', items: [{ kind: 'job' }] });

    await haul.adjust({ weight: 4 });
    expect(await haul.adjust({ weight: 3 })).toMatchObject({ effect: 'amends', waiting: '66.00', entry: null });
    expect((await haul.inBooks()).adjustments).toEqual([{ amount: '66.00', isWaiting: true, entry: null }]);
  });

  test('is taxed as the job was, whatever the rates and the exemption are now', async () => {
    await using haul = await startHaul();
    await haul.invoiceIt();
    await haul.admin.ok.post('/api/taxes', { name: 'City', percent: 2 });
    await haul.admin.ok.put(`/api/customers/${haul.customer.id}`, { taxExempt: true });
    expect((await haul.adjust({ weight: 3 })).difference).toBe('44.00');

    await haul.reopen(haul.job);
    await haul.invoiceIt();
    await haul.admin.ok.put(`/api/customers/${haul.customer.id}`, { taxExempt: false });
    expect((await haul.adjust({ weight: 4 })).difference).toBe('80.00');
  });

  test("keeps the clerk's lines, also through a later reopening", async () => {
    await using haul = await startHaul();
    const own = [
      { kind: 'base', amount: 0 },
      { kind: 'fee', amount: 20, description: 'Gate' },
      { kind: 'tax', amount: 1 },
    ];
    await haul.invoiceIt({ lines: [...own, { kind: 'extra-tons', amount: 40 }] });
    expect(await haul.adjust({ weight: 3 })).toMatchObject({ difference: '40.00', keptLines: [{ kind: 'tax' }] });
    await haul.reopen(haul.job);
    expect((await haul.charges(haul.job)).total).toBe('101.00');

    await haul.invoiceIt({ lines: [...own, { kind: 'extra-tons', amount: 25 }] });
    const adjusted = await haul.adjust({ weight: 5 });
    expect(adjusted).toMatchObject({ effect: 'none', total: '46.00' });
    expect(adjusted.keptLines[0]).toEqual({ kind: 'extra-tons', amount: '25.00' });
  });

  test('is refused, with nothing changed, when it is unreadable, out of date or outside the books', async () => {
    await using haul = await startHaul();
    const send = (body) => haul.clerk.post(`${haul.path}/adjustments`, body);
    await haul.approve(haul.job, 'invoice', { invoiceNumber: 'QB-1' });
    expect((await send({ weight: 3 })).status).toBe(409);
    await haul.reopen(haul.job);
    await haul.invoiceIt();

    for (const body of [{}, { weight: 'heavy' }, { weight: 3, conflictId: 1 }])
      expect((await send(body)).body.fields).toHaveProperty('weight');
    expect((await send({ weight: 3, difference: '1.00' })).status).toBe(409);
    expect(await haul.record()).toMatchObject({ weight: 2.5, billedAmount: '44.00' });
  });
});

describe("a driver's late word", () => {
  test('a ticket for a $0 pickup is offered to the clerk, and can be invoiced at once', async () => {
    await using haul = await startHaul({});
    await haul.approve(haul.job, 'paid');
    await haul.driver.ok.post(`${haul.path}/scale-ticket`, { weight: 3, scaleTicketNumber: 'T-7' });
    await haul.driver.ok.post(`${haul.path}/scale-ticket`, { weight: 2.5, scaleTicketNumber: 'T-7' });
    const [late] = await haul.lateWeights();
    expect(late).toMatchObject({ weightLbs: 5000, billedWeightLbs: null, difference: '44.00', isTicketOnly: true });

    expect((await haul.adjust({ conflictId: late.conflictId, invoiceNow: true })).effect).toBe('invoiced');
    expect(await haul.invoices()).toMatchObject([{ total: '44.00', status: 'open' }]);
    expect(await haul.record()).toMatchObject({ weight: 2.5, scaleTicketNumber: 'T-7', isReconciled: true });
    expect(await haul.admin.ok.get('/api/conflicts')).toEqual([]);
    expect((await haul.clerk.post(`${haul.path}/adjustments`, { conflictId: late.conflictId })).status).toBe(409);
  });

  test('a ticket can be dismissed as it was shown, and one outside the books is left to dispatch', async () => {
    await using haul = await startHaul();
    await haul.approve(haul.job, 'no-charge');
    await haul.driver.ok.post(`${haul.path}/scale-ticket`, { weight: 3 });
    expect(await haul.lateWeights()).toEqual([]);

    await haul.reopen(haul.job);
    await haul.approve(haul.job);
    const [{ conflictId }] = await haul.lateWeights();
    const dismiss = (weightLbs) =>
      haul.clerk.post(`/api/adjustments/late-weights/${conflictId}/dismiss`, { weightLbs });
    expect([(await dismiss(5900)).status, (await dismiss(6000)).status]).toEqual([409, 200]);
    expect(await haul.lateWeights()).toEqual([]);
    expect((await haul.record()).weight).toBe(2.5);
  });

  test("of another driver's whole report only the weight is taken", async () => {
    await using haul = await startHaul();
    const job = await haul.book('live-load', '2027-03-20', { assignedDriverId: haul.driver.id, jobPrice: 100 });
    const path = `/api/jobs/${job.id}`;
    await haul.admin.ok.post(`${path}/complete`, {});
    await haul.approve(job);
    await haul.driver.ok.post(`${path}/complete`, { weight: 1, notes: 'Late' });

    const [{ conflictId, isTicketOnly }] = await haul.lateWeights();
    await haul.clerk.ok.post(`${path}/adjustments`, { conflictId });
    expect(isTicketOnly).toBe(false);
    expect(await haul.admin.ok.get(path)).toMatchObject({ weight: 1, completionNotes: null });
    expect(await haul.lateWeights()).toEqual([]);
    expect(await haul.admin.ok.get('/api/conflicts')).toHaveLength(1);
  });

  test("a ticket's photo can be seen by the clerk, and joins the job with its weight", async () => {
    await using haul = await startHaul();
    // The photos of the driver who completed it would go straight onto the job.
    const late = await haul.signIn('driver', 'Second Driver');
    for (const { id } of [late, haul.driver]) await haul.admin.ok.put(haul.path, { assignedDriverId: id });
    await haul.approve(haul.job);
    await late.ok.post(`${haul.path}/upload-photo`, form({ step: 'scale-ticket', photo: photoFile() }));
    await late.ok.post(`${haul.path}/scale-ticket`, { weight: 3 });

    const [{ conflictId, photoUrls }] = await haul.lateWeights();
    expect((await haul.clerk.get(photoUrls[0])).status).toBe(200);
    await haul.adjust({ conflictId });
    expect(await haul.record()).toMatchObject({ weight: 3, photoCount: 1, billedAmount: '88.00' });
    expect((await haul.clerk.get(photoUrls[0])).status).toBe(404);
  });

  test('an extra is billed, corrected and taken back, and the driver sees no amount', async () => {
    await using haul = await startHaul();
    const fee = await haul.admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
    await haul.invoiceIt();
    const uuid = randomUUID();
    const accept = async () =>
      haul.adjust({ lateExtraId: (await haul.clerk.ok.get('/api/late-extras'))[0].id, invoiceNow: true });

    await haul.driver.ok.post(`${haul.path}/extras`, { feeId: fee.id, quantity: 3, uuid });
    expect(await accept()).toMatchObject({ difference: '115.50', effect: 'invoiced' });
    await haul.driver.ok.post(`${haul.path}/change-extra`, { uuid, quantity: 1 });
    expect((await accept()).lines).toMatchObject([{ amount: '-70.00', quantity: 2 }, { amount: '-7.00' }]);
    await haul.driver.ok.post(`${haul.path}/change-extra`, { uuid, quantity: 0 });
    expect(await accept()).toMatchObject({ difference: '-38.50', total: '44.00' });
    expect(await haul.balance()).toBe('44.00');
    expect(JSON.stringify(await haul.driver.ok.get(`${haul.path}/events`))).not.toMatch(/159\.50|billedAmount/);
  });
});
