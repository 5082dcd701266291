import { expect, test } from 'vitest';
import { limits } from '#shared/limits.ts';
import { fromAmount, toAmount } from '#shared/values/money.ts';
import { createDice } from '#server/seed/dice.ts';
import { readCsv, startBillingOffice, startTaxingOffice, taxedAddress } from '#tests/support/billing.ts';
import { receiptTotal } from '#tests/support/receipts.ts';
import { addCustomer } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const named = ({ lines }) => lines.map((line) => `${line.description ?? line.kind} ${line.amount}`);
const billOf = (office, job) => office.clerk.ok.get(`/api/reconciliation/${job.id}/bill`);
const warningsOf = async (office, job) => (await billOf(office, job)).warnings.map(({ kind }) => kind);
const reopen = (office, job) => office.clerk.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'A mistake' });
const historyCsv = async (office) => readCsv((await office.clerk.get('/api/exports/history.csv')).bytes);
const sum = (amounts) => toAmount(amounts.reduce((cents, amount) => cents + fromAmount(amount), 0));

test('a job is billed its fees and taxes with no figure sent, and History has a column for each', async () => {
  await using office = await startTaxingOffice();
  const job = await office.delivery({ poNumber: '=PO-7' });

  expect((await office.reconcile(job)).body).toMatchObject({
    billedAmount: '627.38',
    taxAmount: '45.38',
    poNumber: '=PO-7',
  });
  expect(named(await office.charges(job))).toEqual([
    'base 450.00',
    'Fuel 27.00',
    'Mattress 105.00',
    'State 36.38',
    'City 9.00',
  ]);
  expect(await historyCsv(office)).toMatchObject([
    {
      Revenue: '582.00',
      Tax: '45.38',
      Billed: '627.38',
      'PO number': "'=PO-7",
      Fees: '132.00',
      'Tax: State': '36.38',
      'Tax: City': '9.00',
    },
  ]);
});

test('History has no such column for a company that has none of them', async () => {
  await using office = await startBillingOffice();
  await office.reconcile(await office.done('drop-off', '2027-03-01'));
  expect(Object.keys((await historyCsv(office))[0]).at(-1)).toBe('Reconciliation notes');
});

test('lines that are sent are billed as they are, and tax among them is typed tax', async () => {
  await using office = await startTaxingOffice();
  const [untaxed, taxed] = [await office.delivery(), await office.delivery()];
  const base = { kind: 'base', amount: '400' };

  expect((await office.reconcile(untaxed, { lines: [base] })).body.billedAmount).toBe('400.00');
  await office.reconcile(taxed, { lines: [base, { kind: 'tax', amount: '12.34', taxId: 1 }] });
  expect((await office.charges(taxed)).lines).toEqual([
    { kind: 'base', amount: '400.00' },
    { kind: 'tax', amount: '12.34' },
  ]);
  await reopen(office, taxed);
  expect(named(await office.charges(taxed))).toEqual(['base 400.00', 'Fuel 0.00', 'Mattress 105.00', 'tax 12.34']);
});

test('an extra that the sent lines leave out waits for the office, unlike one that is billed at 0', async () => {
  await using office = await startTaxingOffice();
  const [unseen, waived, free] = [await office.delivery(), await office.delivery(), await office.delivery()];
  const base = { kind: 'base', amount: '450' };
  const atZero = { ...(await office.charges(waived)).lines.find(({ extraId }) => extraId), amount: '0' };

  expect((await office.reconcile(unseen, { lines: [base] })).body.billedAmount).toBe('450.00');
  await office.reconcile(waived, { lines: [base, atZero] });
  await reopen(office, waived);
  await office.reconcile(waived, { lines: [base] });
  await office.reconcile(free, { billingMethod: 'no-charge' });
  expect(await office.clerk.ok.get('/api/late-extras')).toMatchObject([
    { name: 'Mattress', quantity: 3, cause: 'billed', billedQuantity: null, job: { id: unseen.id } },
  ]);
});

test('fees that are sent back without their ids are still those fees, each once', async () => {
  await using office = await startTaxingOffice();
  const job = await office.delivery();
  await office.addMattresses(job, 3);
  const drafted = await office.charges(job);
  const sales = drafted.lines.filter(({ kind }) => kind !== 'tax');

  await office.reconcile(job, { lines: sales.map(({ kind, amount, description }) => ({ kind, amount, description })) });
  expect((await office.charges(job)).lines).toEqual(sales);
  expect(await office.clerk.ok.get('/api/late-extras')).toEqual([]);
  await reopen(office, job);
  expect(await office.charges(job)).toEqual(drafted);
});

test.each([
  ['an extra', (office, job) => office.addMattresses(job, 1)],
  ['a new weight', (office, job) => office.clerk.ok.put(`/api/jobs/${job.id}`, { weight: 4 })],
  ['a new rate', ({ admin }) => admin.ok.post('/api/taxes', { name: 'State', percent: 7, from: '2027-03-05' })],
  ['an exemption', ({ admin, customer }) => admin.ok.put(`/api/customers/${customer.id}`, { taxExempt: true })],
])('a bill that was read before %s is refused, alone or with others', async (_change, change) => {
  await using office = await startTaxingOffice();
  const { pickup } = await office.rental({ serviceAddress: taxedAddress });
  const { stamp, workedOut } = await billOf(office, pickup);
  await change(office, pickup);

  expect((await office.reconcile(pickup, { stamp, lines: workedOut.lines })).status).toBe(409);
  const together = { billingMethod: 'paid', jobIds: [pickup.id], total: workedOut.total };
  expect((await office.clerk.post('/api/reconciliation', together)).status).toBe(409);

  const fresh = await billOf(office, pickup);
  const { body } = await office.reconcile(pickup, { stamp: fresh.stamp, lines: fresh.workedOut.lines });
  expect(body.billedAmount).toBe(fresh.workedOut.total);
  expect(await office.charges(pickup)).toEqual(fresh.workedOut);
});

test('a job with as many extras as it can hold is billed by its lines', async () => {
  await using office = await startTaxingOffice();
  const job = await office.delivery();
  for (let count = 1; count < limits.extrasPerJob; count++) await office.addMattresses(job, 1);
  const { lines, total } = await office.charges(job);
  expect((await office.reconcile(job, { lines })).body.billedAmount).toBe(total);
});

test('a missing PO is flagged, never refused, and the one that is sent goes only on jobs without one', async () => {
  await using office = await startTaxingOffice();
  const [own, lacking, forgotten] = [
    await office.delivery({ poNumber: 'A-1' }),
    await office.delivery(),
    await office.delivery(),
  ];
  await office.admin.ok.put(`/api/customers/${office.customer.id}`, { poRequired: true });
  expect([await warningsOf(office, own), await warningsOf(office, lacking)]).toEqual([[], ['no-po']]);

  const billed = await office.clerk.ok.post('/api/reconciliation', {
    billingMethod: 'paid',
    jobIds: [own.id, lacking.id],
    poNumber: 'B-2',
  });
  expect(billed.map((job) => job.poNumber)).toEqual(['A-1', 'B-2']);
  expect((await office.reconcile(forgotten)).body.isReconciled).toBe(true);
});

test.each([
  ['12 Oak St', '12 Oak St, 78001'],
  ['12 Oak St, Sampleton, TX', taxedAddress],
  ['40 County Rd 12, Suite 4', '40 County Rd 12, Suite 4, 78001'],
])(
  'a clerk gives %s its ZIP code, which taxes the site and brings the zone’s fee',
  async (serviceAddress, expected) => {
    await using office = await startTaxingOffice();
    await office.admin.ok.post('/api/fees', { name: 'Far zone', amount: 40, zips: ['78001'] });
    const [job, other] = [await office.delivery({ serviceAddress }), await office.delivery({ serviceAddress })];
    const addZip = (zip) => office.clerk.post(`/api/reconciliation/${job.id}/zip`, { zip });
    expect(await warningsOf(office, job)).toEqual(['no-zip']);
    expect((await addZip('7800')).body.fields).toEqual({ zip: 'Enter five digits.' });

    const { body } = await addZip(' 78001 ');
    expect(body.warnings).toEqual([]);
    expect(named(body.workedOut)).toEqual(expect.arrayContaining(['Far zone 40.00', 'City 9.00']));
    expect(named(await office.charges(other))).toEqual(named(body.workedOut));
    const sites = await office.admin.ok.get(`/api/customers/${office.customer.id}/sites`);
    expect(sites.find(({ id }) => id === job.siteId).address).toBe(expected);
    expect((await addZip('78002')).status).toBe(409);
  },
);

test('a bill keeps its tax when the customer becomes exempt, and follows that once it is reopened', async () => {
  await using office = await startTaxingOffice();
  const job = await office.delivery();
  await office.reconcile(job);
  await office.admin.ok.put(`/api/customers/${office.customer.id}`, { taxExempt: true });
  expect((await office.charges(job)).total).toBe('627.38');

  await reopen(office, job);
  expect((await office.reconcile(job)).body).toMatchObject({ billedAmount: '582.00', taxAmount: '0.00' });
});

test.each(modelSeeds(3))(
  'the queue, its value, receipts and History agree through reopenings (seed %i)',
  async (seed) => {
    await using office = await startTaxingOffice();
    const { admin, clerk } = office;
    const dice = createDice(seed);
    const church = await addCustomer(admin, { name: 'Sample Church', phone: '5125550177', taxExempt: true });
    const jobs = [
      ...Object.values(await office.rental({ serviceAddress: taxedAddress })),
      ...Object.values(await office.rental({ customerId: church.id })),
      await office.delivery({ serviceAddress: '9 Elm St' }),
      await office.dryRun('2027-03-12', 'blocked', { serviceAddress: taxedAddress }),
    ];
    const billed = new Map();

    async function bill(job) {
      const drafted = await office.charges(job);
      const typedOver = drafted.lines.map((line) =>
        dice.chance(0.3) ? { ...line, amount: dice.between(20, 90) } : line,
      );
      const edits = [
        ...typedOver.filter(({ kind }) => kind !== 'tax'),
        { kind: 'discount', amount: 1 },
        { kind: 'tax', amount: 7 },
      ];
      const lines = [undefined, drafted.lines, edits][dice.between(0, 2)];
      const { billedAmount } = (await office.reconcile(job, { lines })).body;
      expect(billedAmount).toBe(lines === edits ? (await office.charges(job)).total : drafted.total);
      billed.set(job, billedAmount);
    }

    for (let step = 0; step < 30; step++) {
      const job = dice.pick(jobs);
      if (billed.has(job)) {
        await reopen(office, job);
        expect((await office.charges(job)).total, `step ${step}`).toBe(billed.get(job));
        billed.delete(job);
      } else if (dice.chance(0.3)) await office.addMattresses(job, dice.between(1, 3));
      else await bill(job);

      expect(await receiptTotal(admin, job)).toBe((await office.charges(job)).total);
      const queue = await clerk.ok.get('/api/reconciliation');
      expect((await clerk.ok.get('/api/reconciliation/summary')).pendingValue).toBe(
        sum(queue.map(({ charges }) => charges.total)),
      );
      const { revenue, tax } = await clerk.ok.get('/api/jobs/reconciled/summary');
      const rows = await historyCsv(office);
      const total = sum([...billed.values()]);
      expect([sum([revenue, tax]), sum(rows.map((row) => row.Billed))]).toEqual([total, total]);
    }
  },
);
