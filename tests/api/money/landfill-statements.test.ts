import { beforeEach, describe, expect, test } from 'vitest';
import { strayTickets, uncheckedLoads } from '#server/features/money/landfill-statements/index.ts';
import { startBooks } from '#tests/support/books.ts';
import { APRIL, MARCH, piles, startLandfill, statementOf } from '#tests/support/landfill.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { planSteps } from '#tests/support/query-plans.ts';

let office;
const startWith = (start?) =>
  beforeEach(async () => {
    office = await startLandfill(start);
    return () => office.close();
  });

const figuresOf = async (job) => {
  const { weightLbs, scaleTicketNumber, totalDumpCost, dumpCostStatus, dumpSiteId, dumpCostNotes } =
    await office.job(job);
  return { weightLbs, scaleTicketNumber, totalDumpCost, dumpCostStatus, dumpSiteId, dumpCostNotes };
};
const unchecked = (days = MARCH) => uncheckedLoads(office.server.services, days);
const heavier = statementOf('4417,3/5/2027,3,160');

describe('with invoicing off', () => {
  startWith();

  test('ticket 0004417 over two rows is one match with 4417, and approving it approves the cost', async () => {
    const job = await office.haul(5, '4417', '4,260 lb');
    const statement = await office.load(statementOf('0004417,3/5/2027,2.13,100.00', '0004417,3/5/2027,,6.50'));
    expect(statement).toEqual({ id: 1, counts: piles({ matched: 1 }) });
    expect(unchecked()).toEqual({ count: 1, cents: 10_650 });

    expect(await office.decidePile(statement)).toEqual({ count: 1, offers: 0 });
    expect(await figuresOf(job)).toMatchObject({ scaleTicketNumber: '4417', dumpCostStatus: 'approved' });
    expect(await office.decidePile(statement)).toEqual({ count: 0, offers: 0 });
    expect(unchecked()).toEqual({ count: 0, cents: 0 });
  });

  test('a whole pile is undone at once', async () => {
    const jobs = [await office.haul(5, '1', 2), await office.haul(6, null, 3, { dumpSiteId: null })];
    const before = await Promise.all(jobs.map(figuresOf));
    const statement = await office.load(statementOf('1,3/5/2027,2,110', '2,3/6/2027,3,160'));
    await office.decidePile(statement, 'costDiffers');
    expect(await figuresOf(jobs[1])).toMatchObject({ scaleTicketNumber: '2', dumpSiteId: 1, totalDumpCost: '160.00' });

    const { lastBatch } = await office.details(statement);
    await office.clerk.ok.post(`/api/landfill-decisions/${lastBatch.decisionId}/undo`, { withBatch: true });
    expect(await Promise.all(jobs.map(figuresOf))).toEqual(before);
    expect(await office.details(statement)).toMatchObject({ waiting: piles({ costDiffers: 2 }), lastBatch: null });
  });

  test("their figures reach the customer's extra tons, and outlast other saves of the job", async () => {
    const job = await office.haul(5, '4417', 2);
    const statement = await office.load(heavier);
    await office.decide(statement, '4417', 'taken', { note: 'With fuel' });
    expect((await office.charges(job)).total).toBe('530.00');

    await office.admin.ok.patch('/api/dump-sites/1/dump-cost', { costPerTon: 70 });
    await office.admin.ok.post('/api/materials', { name: 'Concrete' });
    await office.edit(job, { notes: 'Gate code 12', weight: 3, dumpSiteId: 1, material: 'Concrete' });
    await office.clerk.ok.patch(`/api/jobs/${job.id}/dump-cost`, { dumpCostPerTon: 50, notes: 'With fuel' });
    await office.reconcile(job);
    expect(await figuresOf(job)).toMatchObject({
      weightLbs: 6000,
      totalDumpCost: '160.00',
      dumpCostStatus: 'approved',
    });
    expect(await office.entries(statement)).toMatchObject([{ pile: 'matched', settledAs: 'taken' }]);

    expect((await office.undo(statement)).kept).toEqual([
      { jobId: job.id, part: 'weight', reason: 'billed' },
      { jobId: job.id, part: 'cost', reason: 'billed' },
    ]);
  });

  test('one ticket is shared out over its two boxes', async () => {
    const jobs = [await office.haul(5, '4417', 1), await office.haul(5, null, null)];
    const statement = await office.load(statementOf('4417,3/5/2027,3,160.01'));
    await office.decide(statement, '4417', 'linked', { jobId: jobs[1].id });
    await office.decide(statement, '4417', 'taken');
    expect(await Promise.all(jobs.map(figuresOf))).toMatchObject([
      { weightLbs: 2000, totalDumpCost: '53.34' },
      { weightLbs: 4000, totalDumpCost: '106.67', scaleTicketNumber: '4417' },
    ]);
  });

  test('a stray ticket is linked to the likeliest job, which gets what it lacked', async () => {
    const elsewhere = await office.haul(4, '9023', 3.1);
    await office.haul(9, '9024', 5);
    const job = await office.haul(5, null, null, { dumpSiteId: null });
    const before = await figuresOf(job);
    const statement = await office.load(statementOf('4417,3/5/2027,3,150'));
    expect(strayTickets(office.server.services.db)).toMatchObject([{ dumpName: 'County Landfill', cents: 15_000 }]);
    const likely = await office.clerk.ok.get('/api/landfill-tickets/1/likely-jobs');
    expect(likely.map(({ jobId }) => jobId)).toEqual([job.id, elsewhere.id]);

    await office.decide(statement, '4417', 'linked', { jobId: job.id });
    expect(await figuresOf(job)).toMatchObject({ weightLbs: 6000, scaleTicketNumber: '4417', dumpSiteId: 1 });
    expect(await office.counts(statement)).toEqual(piles({ matched: 1, onlyOurs: 2 }));
    expect(await office.undoLast(statement, '4417')).toEqual({ kept: [] });
    expect(await figuresOf(job)).toEqual(before);
  });

  test('a decision that no longer fits is refused', async () => {
    const [job, delivery] = [await office.haul(5, '1', 2), await office.done('drop-off', '2027-03-05')];
    const statement = await office.load(statementOf('1,3/5/2027,3,150', '2,3/5/2027,4,200', '3,3/9/2027,,-20'));
    const refusal = async (...decision) => (await office.decide(statement, ...decision)).body.message;
    expect(await refusal('1', 'approved')).toContain('has just changed');
    expect(await refusal('1', 'taken', { seenJobIds: [99] })).toContain('has just changed');
    expect(await refusal('2', 'linked', { jobId: job.id })).toContain('on another ticket');
    expect(await refusal('2', 'linked', { jobId: delivery.id })).toContain('not a completed haul');
    expect(await refusal('3', 'linked', { jobId: job.id })).toContain('A credit');
    expect((await office.decide(statement, '2', 'disputed')).body.fields).toHaveProperty('note');
    await office.decide(statement, '2', 'accepted');
    expect(await refusal('2', 'disputed', { note: 'No' })).toContain('decided already');
    expect(strayTickets(office.server.services.db)).toEqual([]);
  });

  test('the piles follow a job that is completed, edited and deleted later', async () => {
    const statement = await office.load(statementOf('4417,3/5/2027,3,150'));
    await office.decide(statement, '4417', 'disputed', { note: 'Not ours' });
    const job = await office.haul(5, '4417', 3);
    expect(await office.details(statement)).toMatchObject({ waiting: piles({ matched: 1 }), disputeCount: 0 });

    await office.decidePile(statement);
    await office.edit(job, { weight: 4 });
    expect((await office.details(statement)).waiting).toEqual(piles({ weightDiffers: 1 }));
    await office.edit(job, { scaleTicketNumber: '9023' });
    expect((await office.details(statement)).waiting).toEqual(piles({ onlyTheirs: 1, onlyOurs: 1 }));
    await office.admin.ok.post('/api/jobs/bulk-delete', { jobIds: [job.id] });
    expect(await office.counts(statement)).toEqual(piles({ onlyTheirs: 1 }));
  });

  test("a load of the 31st that was dumped on the 1st is on April's statement, and a ticket is paid once", async () => {
    await office.haul(30, '1', 2);
    await office.haul(31, null, 3);
    const march = await office.load(statementOf('1,3/30/2027,2,100'));
    expect(march.counts).toEqual(piles({ matched: 1, onlyOurs: 1 }));
    const april = await office.load(statementOf('1,3/30/2027,2,100', '2,4/1/2027,3,150'), APRIL);
    expect(april.counts).toEqual(piles({ matched: 1, onlyTheirs: 1 }));
    expect(await office.entries(april, 'onlyTheirs')).toMatchObject([{ ticket: { isBilledTwice: true } }]);
    expect(await office.counts(march)).toEqual(piles({ matched: 1 }));
  });

  test('a ticket that is decided stays with its statement, until that is undone', async () => {
    for (const day of [5, 20]) await office.haul(day, String(day), 2);
    const half = await office.load(statementOf('5,3/5/2027,2,100'), { to: '2027-03-15' });
    await office.decidePile(half);
    const whole = await office.load(statementOf('5,3/5/2027,2,100', '20,3/20/2027,2,100'));
    expect(await office.details(whole)).toMatchObject({ counts: piles({ matched: 1 }), repeatCount: 1 });
    await office.undo(half);
    expect(await office.details(whole)).toMatchObject({ counts: piles({ matched: 2 }), repeatCount: 0 });
  });

  test('a corrected statement takes over the tickets that wait, and a later fee takes none', async () => {
    for (const day of [5, 20]) await office.haul(day, String(day), 2);
    const first = await office.load(statementOf('5,3/5/2027,2,100', '20,3/20/2027,3,150'));
    const corrected = await office.load('Ticket,Date,Net,Total\n5,3/5/2027,4000,100\n20,3/20/2027,4000,110');
    expect(corrected.counts).toEqual(piles({ matched: 1, costDiffers: 1 }));
    expect(await office.details(first)).toMatchObject({ counts: piles({}), repeatCount: 2 });
    expect((await office.load(statementOf('5,3/5/2027,,35'))).counts).toEqual(piles({ onlyTheirs: 1 }));
    expect(unchecked()).toEqual({ count: 3, cents: 24_500 });
    await office.undo(corrected);
    expect(await office.counts(first)).toEqual(first.counts);
  });

  test('a load that is set aside no longer waits, and scrap never did', async () => {
    const job = await office.haul(5, '1', 2);
    await office.haul(6, '2', 2, { paymentMethod: 'rematter' });
    const awaited = () => office.clerk.ok.get(`/api/landfill-statements/awaited?${new URLSearchParams(MARCH)}`);
    expect(await awaited()).toMatchObject([{ dumpName: 'County Landfill', loads: 1, total: '100.00' }]);
    const statement = await office.load(statementOf('9,3/20/2027,,-5'));
    await office.clerk.ok.post(`/api/landfill-statements/${statement.id}/excuses`, {
      jobId: job.id,
      note: 'Paid cash',
    });
    expect(await office.entries(statement, 'onlyOurs')).toMatchObject([{ settledAs: 'excused' }]);
    expect([unchecked().count, await awaited()]).toEqual([1, []]);
  });

  test('an undo keeps what somebody has changed since, and says so', async () => {
    const job = await office.haul(5, null, 3);
    const statement = await office.load(heavier);
    await office.decide(statement, '4417', 'taken');
    await office.clerk.ok.patch(`/api/jobs/${job.id}/dump-cost`, { dumpCostPerTon: 55 });
    expect((await office.undo(statement)).kept).toEqual([{ jobId: job.id, part: 'cost', reason: 'changed' }]);
    expect(await figuresOf(job)).toMatchObject({ scaleTicketNumber: null, totalDumpCost: '165.00' });
  });

  test('a job that was billed elsewhere is told its difference, and keeps its bill', async () => {
    const job = await office.haul(5, '4417', 2);
    await office.reconcile(job, { billingMethod: 'invoice', invoiceNumber: '7' });
    await office.decide(await office.load(heavier), '4417', 'taken');
    expect(await office.offers()).toMatchObject([{ billed: 'outside', difference: '80.00', billedWeightLbs: 4000 }]);
    await office.answer(job, 'accepted');
    expect(await office.job(job)).toMatchObject({ weightLbs: 6000, billedAmount: '450.00', totalDumpCost: '160.00' });
    expect(await office.offers()).toEqual([]);
  });

  test('a paper statement is our list with its differences', async () => {
    const jobs = [await office.haul(5, null, 2), await office.haul(5, null, 2), await office.haul(7, '3', 2)];
    const path = `/api/dump-sites/${office.dump.id}/statements`;
    const list = () => office.clerk.ok.get(`${path}/loads?${new URLSearchParams(MARCH)}`);
    const [first, second] = (await list()).map(({ jobId, date, amount }) => ({ jobId, date, amount, weight: 2 }));
    const tickets = [first, { ...second, weight: 2.5 }, { ticketNumber: '88', amount: 40 }];
    const send = (sent) => office.clerk.post(`${path}/paper`, { ...MARCH, tickets: sent });

    const { body: statement } = await send(tickets);
    expect(statement.counts).toEqual(piles({ matched: 1, weightDiffers: 1, onlyTheirs: 1, onlyOurs: 1 }));
    expect((await send(tickets)).body).toEqual(statement);
    expect((await send([first])).body.fields).toHaveProperty(['tickets.0.jobId']);
    expect(await list()).toMatchObject([{ jobId: jobs[2].id }]);
  });

  test('the disputes are printed for the landfill, without our customers', async () => {
    const job = await office.haul(5, '4417', 2);
    const statement = await office.load(statementOf('4417,3/5/2027,3,160', '5000,3/9/2027,1,50'));
    const print = () => office.clerk.get(`/api/landfill-statements/${statement.id}/disputes.pdf`);
    expect((await print()).status).toBe(404);
    await office.decide(statement, '4417', 'disputed', { note: 'Our ticket says 2 tons' });
    await office.decide(statement, '5000', 'disputed', { note: 'Truck 9 is not ours' });
    expect(await figuresOf(job)).toMatchObject({ totalDumpCost: '100.00', dumpCostStatus: 'rejected' });

    const { text } = await readPdf((await print()).bytes);
    expect(text).toContain('4417 6,000 4,000 $160.00 $100.00 $60.00 Our ticket says 2 tons');
    expect(text).toContain('Amount in dispute $110.00');
    expect(text).not.toContain(office.customer.name);
  });

  test('no page reads through the jobs or the decided tickets', async () => {
    await office.haul(5, '4417', 2);
    const statement = await office.load(statementOf('4417,3/5/2027,3,160', '5000,3/9/2027,1,50'));
    await office.decide(statement, '4417', 'taken');
    const steps = await planSteps(office, async () => {
      await office.clerk.ok.get('/api/landfill-statements');
      await Promise.all([office.details(statement), office.entries(statement), office.offers()]);
      unchecked();
    });
    const scans = steps.filter((step) => /^SCAN (jobs|landfill_(tickets|links|decisions|offers))/.test(step));
    expect(new Set(scans)).toEqual(new Set(['SCAN landfill_tickets USING INDEX landfill_tickets_open']));
    expect(steps.filter((step) => /^SEARCH jobs .*jobs_(status|dump_records|type)/.test(step))).toEqual([]);
  });
});

describe('with the job in the books', () => {
  startWith(startBooks);

  async function invoicedAt(weight, file = heavier) {
    const job = await office.haul(5, '4417', weight);
    await office.approve(job);
    await office.invoiceWaiting();
    const statement = await office.load(file);
    const { body } = await office.decide(statement, '4417', 'taken');
    return { job, statement, offers: body.offers };
  }

  test('the difference is offered until it is answered, and accepting it keeps their cost', async () => {
    const { job, statement, offers } = await invoicedAt(2);
    expect([offers, await office.balance(), unchecked().count]).toEqual([1, '450.00', 1]);
    await office.answer(job, 'declined');
    expect([await office.offers(), unchecked().count]).toEqual([[], 0]);
    await office.answer(job, 'waiting');
    expect((await office.answer(job, 'accepted', { difference: '1.00' })).status).toBe(409);
    expect(await office.offers()).toMatchObject([{ billed: 'in-books', difference: '80.00' }]);

    await office.answer(job, 'accepted', { invoiceNow: true, difference: '80.00' });
    expect((await office.answer(job, 'accepted')).status).toBe(409);
    expect(await office.balance()).toBe('530.00');
    expect(await figuresOf(job)).toMatchObject({
      weightLbs: 6000,
      totalDumpCost: '160.00',
      dumpCostStatus: 'approved',
    });
    expect(await office.entries(statement)).toMatchObject([{ pile: 'matched', settledAs: 'taken' }]);
    expect((await office.undo(statement)).kept).toContainEqual({ jobId: job.id, part: 'weight', reason: 'billed' });
    expect(await office.balance()).toBe('530.00');
  });

  test('once one box is billed on its share, an undo leaves the other its share too', async () => {
    const other = await office.haul(5, '4417', 2);
    const job = await office.haul(5, '4417', 2);
    await office.approve(job);
    const statement = await office.load(statementOf('4417,3/5/2027,6,310'));
    await office.decide(statement, '4417', 'taken');
    await office.answer(job, 'accepted');
    await office.undoLast(statement, '4417');
    expect(await figuresOf(other)).toMatchObject({ weightLbs: 6000, totalDumpCost: '155.00' });
    expect(await office.entries(statement)).toMatchObject([{ pile: 'matched', settledAs: null }]);
  });

  test('a lighter load is credited', async () => {
    const { job } = await invoicedAt(4);
    expect((await office.answer(job, 'accepted')).body.adjustment).toMatchObject({ effect: 'credited' });
    expect(await office.balance()).toBe('530.00');
  });

  test('a weight that changes no bill is taken at once, and can be put back', async () => {
    const { job, statement, offers } = await invoicedAt(1, statementOf('4417,3/5/2027,1.5,75'));
    expect([offers, (await office.job(job)).weightLbs]).toEqual([0, 3000]);
    expect(await office.undo(statement)).toEqual({ kept: [] });
    expect((await office.job(job)).weightLbs).toBe(2000);
  });

  test('an offer outlasts a reopening, and goes with its decision or with another weight', async () => {
    const { job, statement } = await invoicedAt(2);
    await office.undoLast(statement, '4417');
    expect(await office.offers()).toEqual([]);
    await office.decide(statement, '4417', 'taken');
    await office.reopen(job);
    expect(await office.offers()).toMatchObject([{ billed: 'unbilled' }]);
    await office.edit(job, { weight: 2.5 });
    expect(await office.offers()).toEqual([]);
  });
});
