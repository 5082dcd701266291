import { expect, test } from 'vitest';
import { startBooks } from '#tests/support/books.ts';
import { asSeen, startCashOffice, TODAY } from '#tests/support/cash.ts';
import { hauldesk } from '#tests/support/command.ts';
import { deepIssueOf } from '#tests/support/monitoring.ts';
import { readPdf } from '#tests/support/pdf.ts';

const listOf = ({ lines }) => lines.map(({ method, payer, reference, amount }) => [method, payer, reference, amount]);

const refund = ({ clerk, customer }, amount, method) =>
  clerk.ok.post('/api/refunds', { customerId: customer.id, amount, method });

test('the list has the cash in one sum and each check, and each payment knows its deposit', async () => {
  await using office = await startCashOffice();
  const { clerk } = office;
  await office.pay(60, '2027-02-28');
  await office.approve(await office.collect(450), 'paid');
  await office.cashUp(140, { checks: [{ payer: 'A. Tenant', reference: '88', amount: 300 }] });
  await office.approve(await office.collect(450), 'paid');
  await office.pay(700, TODAY, { reference: '4417' });
  await office.pay(50, TODAY, { method: 'cash' });
  await office.pay(90, TODAY, { method: 'credit-card' });
  await refund(office, 30, 'cash');
  await refund(office, 25, 'check');

  const deposit = await office.deposit();
  expect(listOf(deposit)).toEqual([
    ['cash', null, null, '160.00'],
    ['check', 'A. Tenant', '88', '300.00'],
    ['check', 'Sample Roofing', '4417', '700.00'],
  ]);
  expect(office.moves()).toEqual([
    [TODAY, 'deposit', 1160],
    [TODAY, 'over-short', -10],
  ]);
  const counts = [];
  for (const { id } of await office.payments()) counts.push((await clerk.ok.get(`/api/deposits?entryId=${id}`)).length);
  // Too old; counted; still with the driver; the check; the cash; the card.
  expect(counts).toEqual([0, 1, 0, 1, 1, 0]);

  const { text } = await readPdf((await clerk.get(`/api/deposits/${deposit.id}/slip.pdf`)).bytes);
  expect(text).toMatch(
    /Cash \$160.00 Checks \(2\) \$1,000.00 Total \$1,160.00.*#88 A. Tenant \$300.00 #4417 Sample Roofing \$700.00/,
  );
});

test('cards are deposited apart, less their refunds and fee', async () => {
  await using office = await startCashOffice();
  const card = await office.pay(500, TODAY, { method: 'credit-card' });
  await refund(office, 100, 'credit-card');
  const send = (body) => office.clerk.post('/api/deposits', { entryIds: [card.id], ...body });
  expect((await send({ kind: 'cash' })).status).toBe(409);
  expect((await send({ kind: 'credit-card', fee: 501 })).body.fields).toHaveProperty('fee');
  expect((await send({ kind: 'credit-card', date: '2027-03-19' })).body.fields).toHaveProperty('date');

  expect((await office.deposit({ kind: 'credit-card', fee: 14.5 })).total).toBe('385.50');
  expect(office.moves()).toEqual([
    [TODAY, 'deposit', 400],
    [TODAY, 'fee', 14.5],
  ]);
  expect((await send({ kind: 'credit-card' })).status).toBe(409);
});

test('a collection that was deposited first joins the entry when its job is approved', async () => {
  await using office = await startCashOffice();
  const job = await office.collect(450);
  await office.cashUp(450);
  const deposit = await office.deposit({ date: '2027-03-22' });
  expect([deposit.total, office.moves()]).toEqual(['450.00', []]);

  await office.approve(job, 'paid');
  expect(office.moves()).toEqual([['2027-03-22', 'deposit', 450]]);
  expect((await office.waiting()).entries).toEqual([]);
});

test.for([
  { when: 'before', overShort: [] },
  {
    when: 'after',
    overShort: [
      [TODAY, 'over-short', -90],
      ['2027-03-25', 'over-short', 90],
    ],
  },
])('a report that is corrected $when its approval leaves the entry as the bank has it', async ({ when, overShort }) => {
  await using office = await startCashOffice();
  const job = await office.collect(540);
  await office.cashUp(450);
  await office.deposit();
  office.setClock('2027-03-25T18:00:00Z');
  if (when === 'after') {
    await office.approve(job, 'paid');
    await office.reopen(job);
  }
  await office.correct(job, 450);
  await office.approve(job, 'paid');
  expect(office.moves()).toEqual([[TODAY, 'deposit', 450], ...overShort]);
});

test('money that is added to a count days later is in its deposit’s entry once', async () => {
  await using office = await startCashOffice();
  const job = await office.collect();
  const { id } = await office.cashUp(450);
  await office.deposit();
  office.setClock('2027-03-25T18:00:00Z');
  await office.clerk.ok.post(`/api/cash-ups/${id}/lines`, { jobs: [{ id: job.id, amount: 450 }] });
  await office.approve(job, 'paid');
  expect(office.moves()).toEqual([[TODAY, 'deposit', 450]]);
});

test.for(['invoice', 'paid'])('money on a job with no driver is banked once (billed as %s)', async (method) => {
  await using office = await startCashOffice();
  const job = await office.done('drop-off', TODAY, { collectedAmount: 450 });
  await office.approve(job, method, { invoiceNumber: 'QB-1' });
  await office.cashUp(450, { driverId: office.admin.id, ...asSeen(await office.lines(office.admin)) });
  expect((await office.deposit()).total).toBe('450.00');
  expect(office.moves()).toEqual(method === 'paid' ? [[TODAY, 'deposit', 450]] : []);
});

test('a bounced check leaves the bank on its own day, and the list stays', async () => {
  await using office = await startCashOffice();
  const { clerk } = office;
  const { id } = await office.pay(700, '2027-03-02');
  const deposit = await office.deposit({ date: '2027-03-03' });
  await office.lock('2027-03-05');
  const { cancellation } = await clerk.ok.post(`/api/payments/${id}/reverse`, { reason: 'NSF', bounced: true });

  expect(office.moves()).toEqual([
    ['2027-03-03', 'deposit', 700],
    [TODAY, 'deposit', -700],
  ]);
  const causes = office.server.services.db.$client.prepare('select entry_id from cash_moves').pluck().all();
  expect(causes).toEqual([null, cancellation.id]);
  expect(await clerk.ok.get(`/api/deposits/${deposit.id}`)).toEqual(deposit);
  expect((await clerk.post(`/api/deposits/${deposit.id}/undo`)).status).toBe(409);
});

async function startBilledAsPaid() {
  const office = await startCashOffice();
  const job = await office.stop();
  await office.doneByAnother(job);
  await office.approve(job, 'paid');
  return Object.assign(office, { job });
}

test('a report that replaces a payment which waits for its deposit is banked once', async () => {
  await using office = await startBilledAsPaid();
  await office.report(office.job, 450);
  expect((await office.waiting()).entries).toEqual([]);
  expect(await office.lines()).toMatchObject([{ reported: '450.00', wasBilledAsPaid: true }]);
  await office.cashUp(450);
  expect((await office.deposit()).total).toBe('450.00');
});

test.for([
  { reported: 450, asked: [] },
  { reported: 200, asked: [] },
  { reported: 500, asked: ['50.00'] },
])(
  'a report of $reported after the deposit of a bill marked Paid asks only for the rest',
  async ({ reported, asked }) => {
    await using office = await startBilledAsPaid();
    const { id } = await office.deposit();
    await office.report(office.job, reported);

    expect((await office.lines()).map((line) => line.reported)).toEqual(asked);
    expect((await office.waiting()).entries).toEqual([]);
    expect(office.moves()).toEqual([[TODAY, 'deposit', 450]]);

    await office.clerk.ok.post(`/api/deposits/${id}/undo`);
    expect((await office.cashUp(reported)).overShort).toBe('0.00');
    expect(Number((await office.deposit()).total)).toBe(Math.max(450, reported));
  },
);

test('a deposit is not undone from under the cash-up that counted the rest of its payment', async () => {
  await using office = await startBilledAsPaid();
  const { id } = await office.deposit();
  await office.report(office.job, 500);
  await office.cashUp(50);
  expect((await office.clerk.post(`/api/deposits/${id}/undo`)).body.message).toContain('Cash-up #1');
});

test('without cash-ups a driver’s payment is deposited by itself, and a later start does not ask for it', async () => {
  await using books = await startBooks();
  const { clerk } = books;
  const dan = await books.signIn('driver');
  await books.approve(await books.done('drop-off', TODAY, { assignedDriverId: dan.id, collectedAmount: 450 }), 'paid');
  const { entries } = await clerk.ok.post('/api/deposits/start', { from: '2027-03-01' });
  await clerk.ok.post('/api/deposits', { entryIds: entries.map(({ id }) => id) });
  expect((await clerk.ok.post('/api/cash-ups/start', { from: '2027-03-01' })).drivers).toEqual([]);
});

test('with invoicing off, a deposit gathers cash-ups', async () => {
  await using office = await startCashOffice({ invoicing: false });
  expect((await office.reconcile(await office.collect(450))).status).toBe(200);
  await office.cashUp(450);
  expect((await office.deposit()).total).toBe('450.00');
  expect((await office.waiting()).cashUps).toEqual([]);
});

test('the database refuses what a fault would let through, and the check finds what was forced', async () => {
  await using office = await startCashOffice();
  const sqlite = office.server.services.db.$client;
  await office.collect(450);
  await office.cashUp(440);
  for (const amount of [100, 200]) {
    await office.pay(amount);
    await office.deposit();
  }
  await office.lock(TODAY);
  const move = (date) => `insert into cash_moves (kind, date, cents, deposit_id) values ('deposit', '${date}', 700, 1)`;
  for (const [statement, refusal] of [
    ['insert into deposit_entries values (1, 2, 1, 0)', 'two deposits'],
    ['update cash_ups set deposit_id = 2', 'two deposits'],
    ['update cash_ups set cash_cents = 1', 'never changes'],
    [`update deposits set lines = '[]'`, 'never changes'],
    ['update cash_moves set cents = 1', 'never changes'],
    ['delete from cash_moves', 'never removed'],
    [move(TODAY), 'lock date'],
  ]) {
    expect(() => sqlite.exec(statement)).toThrow(refusal);
  }

  expect(await deepIssueOf(office, 'undepositedFunds')).toBeUndefined();
  sqlite.exec(move('2027-03-21'));
  expect((await deepIssueOf(office, 'undepositedFunds')).subjects).toMatchObject([{ label: '-$7.00' }]);
  expect(await hauldesk(['check', '--data', office.dataDir])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('-$7.00'),
  });
});
