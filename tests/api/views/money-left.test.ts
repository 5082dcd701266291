import { describe, expect, test } from 'vitest';
import { leakKinds } from '#shared/schemas/views/money-left.ts';
import { fromAmount, toAmount } from '#shared/values/money.ts';
import { findMoneyLeft } from '#server/features/views/money-left/find-money-left.ts';
import { createDice } from '#server/seed/dice.ts';
import { startYard, usualTerms } from '#tests/support/boxes.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { importFile } from '#tests/support/imports.ts';
import { moneyLeft, planters, rowsOf, startLeakingOffice } from '#tests/support/money-left.ts';
import { seedInto } from '#tests/support/seeded.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const noteKindsOf = (row) => row.notes.map(({ kind }) => kind);
const flatPrice = { terms: { includedTons: null } };
const groupOf = (left, kind) => left.groups.find((group) => group.kind === kind);

/** Work that is in order, or simply waits its turn. */
async function soundWork(office, who, dice) {
  const { dropOff, pickup } = await office.haul(who, { weight: dice.between(1, 6) });
  if (dice.chance(0.7)) for (const job of [dropOff, pickup]) await office.approve(job, dice.pick(['account', 'paid']));
  if (dice.chance(0.5)) await office.done('drop-off', '2027-02-01', { ...who, serviceAddress: '9 Elm St' });
}

test.each(modelSeeds(3))('finds exactly what was planted, and each cure removes its row (seed %i)', async (seed) => {
  await using office = await startLeakingOffice();
  const dice = createDice(seed);
  const planted = [];
  for (const kind of leakKinds) {
    for (const n of new Set([dice.between(1, 9), dice.between(1, 9)])) {
      const { row, cure } = await planters[kind](office, await office.newcomer(), n);
      planted.push({ row: { kind, ...row }, cure });
    }
    await soundWork(office, await office.newcomer(), dice);
  }

  const place = ({ row }) => 1e7 * leakKinds.indexOf(row.kind) - fromAmount(row.amount);
  planted.sort((one, other) => place(one) - place(other));
  for (;;) {
    const rows = planted.map(({ row }) => row);
    const sum = (isEstimate) =>
      toAmount(rows.reduce((cents, row) => cents + (row.isEstimate === isEstimate ? fromAmount(row.amount) : 0), 0));
    const left = await moneyLeft(office.clerk);
    expect(rowsOf(left)).toMatchObject(rows);
    expect(left).toMatchObject({ count: rows.length, sure: sum(false), estimated: sum(true), withoutFigure: 0 });
    if (planted.length === 0) break;
    await planted.splice(dice.between(0, planted.length - 1), 1)[0].cure();
  }
});

describe('nothing is counted twice', () => {
  test('a stray ticket that may be a weightless haul gives that haul its estimate', async () => {
    await using office = await startLeakingOffice();
    const { pickup } = await office.haul(await office.newcomer());
    const decide = await office.ticket('2027-03-13', 3, 150);
    await office.ticket('2027-03-14', 4, 200);

    const left = await moneyLeft(office.clerk);
    expect(rowsOf(left)).toMatchObject([
      { kind: 'no-weight', amount: '80.00', notes: [{ kind: 'ticketWeight', amount: '150.00' }] },
      { kind: 'stray-ticket', amount: '200.00' },
    ]);
    expect(groupOf(left, 'stray-ticket').countedElsewhere).toEqual({ count: 1, amount: '150.00' });

    await decide({ kind: 'linked', jobId: pickup.id });
    expect(await office.rows()).toMatchObject([{ kind: 'stray-ticket', amount: '200.00' }]);
  });

  test('a driver’s cash comes off its job’s uninvoiced bill, and stays off once it is counted', async () => {
    await using office = await startLeakingOffice();
    const [part] = await office.backOn('2027-03-06', async () => {
      const paid = [];
      for (const amount of [200, 450]) paid.push(await office.paidDelivery(await office.newcomer(), amount));
      for (const { job } of paid) await office.approve(job);
      return paid;
    });

    const left = await moneyLeft(office.clerk);
    expect(rowsOf(left)).toMatchObject([
      { kind: 'not-invoiced', amount: '250.00', notes: [{ kind: 'waits' }, { kind: 'lessCash', amount: '200.00' }] },
      { kind: 'driver-cash', amount: '450.00' },
      { kind: 'driver-cash', amount: '200.00' },
    ]);
    expect(groupOf(left, 'not-invoiced').countedElsewhere).toEqual({ count: 1, amount: '450.00' });

    await office.countCash(part.driver, 200);
    expect((await office.rows())[0]).toMatchObject({ amount: '250.00', notes: [{}, { kind: 'lessPaid' }] });
  });

  test('a driver’s cash comes off its job’s missing price, and stays off once it is counted', async () => {
    await using office = await startLeakingOffice();
    const { job, driver } = await office.paidDelivery(await office.newcomer(), 300);
    await office.admin.ok.put(`/api/jobs/${job.id}`, { jobPrice: null });
    expect(await moneyLeft(office.clerk)).toMatchObject({ count: 2, sure: '300.00', estimated: '150.00' });

    await office.countCash(driver, 300);
    expect(await office.rows()).toMatchObject([{ amount: '150.00', notes: [{}, { kind: 'lessPaid' }] }]);
  });

  test('a customer’s loss is lowered by what their jobs already count', async () => {
    await using office = await startLeakingOffice();
    // $600.00 at the dump. The first is billed $450.00 of $1,250.00, and the second $450.00 of $550.00.
    for (const sale of [{}, { terms: { perExtraTon: 10 } }]) {
      const { dropOff, pickup } = await office.haul(await office.newcomer(), { weight: 12 }, sale);
      await office.approve(dropOff);
      await office.approve(pickup, 'no-charge');
    }
    const { dropOff } = await office.haul(await office.newcomer(), { weight: 2 });
    await office.admin.ok.put(`/api/jobs/${dropOff.id}`, { jobPrice: null });

    const left = await moneyLeft(office.clerk);
    expect(rowsOf(left)).toMatchObject([
      { kind: 'no-price', amount: '450.00' },
      { kind: 'waived', amount: '800.00' },
      { kind: 'waived', amount: '100.00' },
      {
        kind: 'losing-customer',
        amount: '50.00',
        notes: [{ kind: 'loss' }, { kind: 'lessCounted', amount: '100.00' }],
      },
    ]);
    expect(groupOf(left, 'losing-customer').countedElsewhere).toEqual({ count: 2, amount: '250.00' });
  });

  test('a job with two faults has one row, and then the other', async () => {
    await using office = await startLeakingOffice();
    const who = await office.newcomer();
    for (let load = 0; load < 3; load++) await office.haul(who, { weight: 3 });
    await office.done('drop-off', '2027-03-15', who);
    const job = await office.done('exchange', '2027-03-16', who);
    await office.admin.ok.put(`/api/jobs/${job.id}`, { jobPrice: null });
    expect(await office.rows()).toMatchObject([{ kind: 'no-price', amount: '530.00' }]);

    await office.admin.ok.put(`/api/jobs/${job.id}`, { jobPrice: 450 });
    expect(await office.rows()).toMatchObject([{ kind: 'no-weight', amount: '80.00', job: { state: 'unbilled' } }]);
    await office.approve(job, 'paid');
    expect(await office.rows()).toMatchObject([{ kind: 'no-weight', amount: '80.00', job: { state: 'in-books' } }]);
    await office.clerk.ok.post(`/api/jobs/${job.id}/adjustments`, { weight: 3 });
    expect(await office.rows()).toEqual([]);
  });
});

describe('what is not sure', () => {
  test('a loss from which an estimate was taken', async () => {
    await using office = await startLeakingOffice();
    const { dropOff, pickup } = await office.haul(await office.newcomer(), { weight: 12 }, flatPrice);
    await office.admin.ok.put(`/api/jobs/${dropOff.id}`, { jobPrice: null });
    for (const job of [dropOff, pickup]) await office.approve(job);
    expect(await moneyLeft(office.clerk)).toMatchObject({ count: 2, sure: '0.00', estimated: '600.00' });
  });

  test('a stray ticket that may be a flat load with no weight', async () => {
    await using office = await startLeakingOffice();
    await office.haul(await office.newcomer(), {}, flatPrice);
    await office.ticket('2027-03-13', 4, 200);
    await office.ticket('2027-03-18', 3, 150);
    expect(await moneyLeft(office.clerk)).toMatchObject({ count: 2, sure: '150.00', estimated: '200.00' });
  });
});

test('a billed haul keeps its figure, and leads to the statement, until the landfill’s weight is accepted', async () => {
  await using office = await startLeakingOffice();
  const { pickup } = await office.haul(await office.newcomer());
  await office.approve(pickup, 'paid');
  const decide = await office.ticket('2027-03-13', 4, 200);
  await decide({ kind: 'linked', jobId: pickup.id });
  expect(await office.rows()).toMatchObject([{ kind: 'no-weight', amount: '160.00', ticket: { statementId: 1 } }]);

  await office.clerk.ok.post(`/api/jobs/${pickup.id}/landfill-weight`, { status: 'accepted' });
  expect(await office.rows()).toEqual([]);
});

describe('what is no leak', () => {
  test('a delivery whose price is on its pickup', async () => {
    await using office = await startLeakingOffice();
    const { dropOff } = await office.haul(await office.newcomer(), { weight: 2, jobPrice: 450 });
    await office.admin.ok.put(`/api/jobs/${dropOff.id}`, { jobPrice: null });
    expect(await office.rows()).toEqual([]);
  });

  test.each([
    ['monthly', '2027-04-10', '2027-04-11'],
    ['weekly', '2027-03-27', '2027-03-28'],
  ])('a job that waits for its %s bill run', async (billingCycle, lastDay, firstLateDay) => {
    await using office = await startLeakingOffice();
    await office.admin.ok.put(`/api/customers/${office.customer.id}`, { billingCycle });
    await office.approve(await office.done('drop-off', '2027-01-05'));
    const { db } = office.server.services;
    const rowsOn = (today) => rowsOf(findMoneyLeft(db, { from: today, to: today, today, timeZone: office.timeZone }));
    expect(rowsOn(lastDay)).toEqual([]);
    expect(rowsOn(firstLateDay)).toMatchObject([{ kind: 'not-invoiced', amount: '450.00' }]);
  });

  test('a flat load or scrap with no weight, and hauls that a rent pays for', async () => {
    await using office = await startLeakingOffice();
    await office.haul(await office.newcomer(), {}, flatPrice);
    await office.haul({ ...(await office.newcomer()), paymentMethod: 'rematter' });

    const who = await office.newcomer();
    const { siteId } = await office.done('drop-off', '2027-02-01', { ...who, jobPrice: 0 });
    const load = { ...who, jobPrice: 0, weight: 2, dumpSiteId: office.landfill.id };
    await office.done('dump-and-return', '2027-02-03', load);
    expect(await office.rows()).toMatchObject([{ kind: 'losing-customer', amount: '100.00', isEstimate: true }]);
    const rent = { siteId, size: '20-yard', amount: 300, period: 'month', timing: 'arrears', from: '2027-02-01' };
    await office.clerk.ok.post('/api/rents', rent);
    expect(await office.rows()).toEqual([]);
  });

  test('imported history', async () => {
    await using yard = await startYard();
    await yard.admin.ok.put('/api/prices/20-yard', { ...usualTerms, perExtraDay: null });
    const history = `Date,Customer,Service,Size,Address,Price,Tons,Status,Invoice #
1/4/2027,Quay Builders,Delivery,20 yd,5 Elm Ct,,,Done,
2/9/2027,Quay Builders,Swap,20 yd,5 Elm Ct,100,9,Done,702
3/1/2027,Quay Builders,Swap,20 yd,5 Elm Ct,,,Done,
`;
    await importFile(yard.admin, 'jobs', history);
    expect(await yard.boxes()).toHaveLength(1);
    expect(await moneyLeft(yard.admin)).toMatchObject({ count: 0, sure: '0.00', estimated: '0.00' });

    // The box is still out, and the days since the import are ours.
    yard.setClock('2027-03-22T18:00:00Z');
    expect(rowsOf(await moneyLeft(yard.admin))).toMatchObject([{ kind: 'idle-box', notes: [{ count: 2 }, {}] }]);
  });
});

test('past losses go by the period, and open things do not', async () => {
  await using office = await startLeakingOffice();
  for (const kind of ['not-invoiced', 'no-price', 'waived', 'losing-customer'])
    await planters[kind](office, await office.newcomer(), 1);

  expect(await moneyLeft(office.clerk)).toMatchObject({ from: '2026-12-21', to: '2027-03-20', count: 4 });
  expect(await office.rows('from=2027-03-19')).toMatchObject([{ kind: 'not-invoiced' }, { kind: 'no-price' }]);
  // The delivery lies before the period, and still pays for its haul.
  expect((await office.rows('from=2027-03-11')).at(-1)).toMatchObject({ kind: 'losing-customer', amount: '50.00' });
  expect((await office.clerk.get('/api/reports/money-left?from=2027-03-02&to=2027-03-01')).status).toBe(400);
});

test('a company with nothing set up gets rows, and no figure that has no ground', async () => {
  await using yard = await startYard();
  const { admin } = yard;
  const rows = async () => rowsOf(await moneyLeft(admin));
  expect(await rows()).toEqual([]);

  await yard.done('drop-off', '2027-03-01');
  await yard.done('pickup', '2027-03-03');
  await yard.done('drop-off', '2027-03-02', { serviceAddress: '9 Elm St', dumpsterSize: '10-yard', jobPrice: 300 });
  expect((await rows()).map((row) => [row.kind, row.amount, noteKindsOf(row)])).toEqual([
    ['no-price', null, ['noPriceKnown']],
    ['no-weight', null, ['noTonRate']],
    ['idle-box', null, ['pastUsualDays', 'noDailyRate']],
  ]);
  expect(await moneyLeft(admin)).toMatchObject({ count: 3, withoutFigure: 3 });

  await yard.done('drop-off', '2027-03-19', { serviceAddress: '4 Ash St', jobPrice: 410 });
  expect((await rows())[0]).toMatchObject({ amount: '410.00', notes: [{ kind: 'customersPrice' }] });

  await admin.ok.put('/api/prices/10-yard', { price: 300, includedDays: 7, perExtraDay: 10 });
  expect((await rows()).at(-1)).toMatchObject({ kind: 'idle-box', amount: '40.00' });
  await admin.ok.post('/api/price-changes/apply', { size: '10-yard', from: '2027-03-20' });
  expect(await rows()).toHaveLength(2);
});

test('an imported booking is no history, though a desk completes it with a time before the import', async () => {
  await using yard = await startYard();
  await importFile(
    yard.admin,
    'jobs',
    'Date,Customer,Address,Type,Size,Status\n3/19/2027,Old Co,2 Elm St,Delivery,20,Scheduled',
  );
  const [{ id }] = await yard.admin.ok.get('/api/jobs');
  await yard.admin.ok.put(`/api/jobs/${id}`, { status: 'completed', completionTime: '2027-03-19T10:00' });
  expect(rowsOf(await moneyLeft(yard.admin))).toMatchObject([{ kind: 'no-price' }]);
});

test('a job that was billed with no price is listed, unless the clerk typed one', async () => {
  await using office = await startLeakingOffice();
  const job = await office.done('drop-off', '2027-03-18');
  await office.admin.ok.put(`/api/jobs/${job.id}`, { jobPrice: null });
  await office.approve(job, 'paid');
  expect(await office.rows()).toMatchObject([{ amount: '450.00', notes: [{ kind: 'billedWithout' }, {}] }]);

  await office.reopen(job);
  await office.approve(job, 'paid', { lines: [{ kind: 'base', amount: 300 }] });
  expect(await office.rows()).toEqual([]);
});

test('a long list has its largest rows, and the count and total of all', async () => {
  await using yard = await startYard();
  await yard.done('drop-off', '2027-03-18', { jobPrice: 400 });
  await yard.done('drop-off', '2027-03-18', { jobPrice: 900, dumpsterSize: '40-yard' });
  for (let job = 0; job < 101; job++) await yard.done('drop-off', '2027-03-19');
  await yard.done('drop-off', '2027-03-20', { dumpsterSize: '40-yard' });

  const group = groupOf(await moneyLeft(yard.admin), 'no-price');
  expect(group).toMatchObject({ count: 102, estimated: '41300.00' });
  expect([group.rows.length, group.rows[0].amount]).toEqual([100, '900.00']);
});

test('the made-up company has every kind, and a worker finds the same as the server’s thread', async () => {
  await using company = await startTestCompany({ now: '2027-03-17T17:00:00Z' });
  await seedInto(company, 6000);
  const left = await moneyLeft(company.admin);
  const { from, to } = left;
  expect(left.groups.filter(({ count }) => count > 0).map(({ kind }) => kind)).toEqual(leakKinds);
  expect(groupOf(left, 'waived').count).toBe(1);
  expect(left).toEqual(findMoneyLeft(company.server.services.db, { from, to, today: to, timeZone: company.timeZone }));
});
