// Random rates, exemptions, site overrides, bills and reopenings, against a ledger that notes each bill as it is made.
import { expect, test } from 'vitest';
import { toAmount } from '#shared/values/money.ts';
import { createDice } from '#server/seed/dice.ts';
import { startBillingOffice } from '#tests/support/billing.ts';
import { addCustomer } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const STEPS = 60;
const days = ['2027-01-31', '2027-02-01', '2027-02-28', '2027-03-01', '2027-03-15'];
const periods = [
  ['2027-01-01', '2027-03-31'],
  ['2027-02-01', '2027-02-28'],
];
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);

/** `basisPoints` keeps the model in whole numbers. */
function ratesFor(rates, { day, site }) {
  const begun = rates
    .filter(({ from }) => (from ?? '') <= day)
    .toSorted((a, b) => (a.from ?? '').localeCompare(b.from ?? ''));
  return [...new Map(begun.map((rate) => [rate.taxId, rate])).values()].filter(
    ({ taxId, zips, basisPoints }) =>
      basisPoints > 0 && (site.taxIds?.includes(taxId) ?? zips?.includes(site.zip) ?? true),
  );
}

function billOf(rates, job) {
  const isExempt = job.site.customer.taxExempt;
  if (job.typedTax) return { isExempt: false, typedTax: job.typedTax, taxes: [] };
  const taxes = ratesFor(rates, job).flatMap(({ taxId, basisPoints, kinds }) => {
    const sales = sum(kinds ?? ['base', 'fee'], (kind) => job.cents[kind]);
    const tax = isExempt ? 0 : Math.floor((sales * basisPoints + 5000) / 10_000);
    return sales > 0 ? { taxId, basisPoints, taxable: isExempt ? 0 : sales, exempt: isExempt ? sales : 0, tax } : [];
  });
  return { isExempt, typedTax: 0, taxes };
}

function reportOf(jobs) {
  const billed = jobs.filter((job) => job.bill);
  const lines = billed
    .flatMap(({ bill }) => bill.taxes)
    .toSorted((a, b) => a.taxId - b.taxId || a.basisPoints - b.basisPoints);
  const total = (items, of) => toAmount(sum(items, of));
  const salesOf = ({ cents }) => cents.base + cents.fee;
  return {
    taxes: [...Map.groupBy(lines, (line) => `${line.taxId} ${line.basisPoints}`).values()].map((group) => ({
      taxId: group[0].taxId,
      percent: group[0].basisPoints / 100,
      taxableSales: total(group, (line) => line.taxable),
      exemptSales: total(group, (line) => line.exempt),
      untaxedSales: '0.00',
      tax: total(group, (line) => line.tax),
    })),
    unassignedTax: total(billed, ({ bill }) => bill.typedTax),
    sales: total(billed, salesOf),
    exemptSales: total(billed, (job) => (job.bill.isExempt ? salesOf(job) : 0)),
    tax: total(billed, ({ bill }) => bill.typedTax + sum(bill.taxes, (line) => line.tax)),
    awaitingJobs: jobs.length - billed.length,
  };
}

async function startStory(office, dice) {
  const { admin, clerk } = office;
  const mattress = await admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
  const customers = [office.customer, await addCustomer(admin, { name: 'Sample Church' })];
  const [sites, jobs] = [[], []];
  for (const customer of customers) {
    for (const zip of ['78701', '78653']) {
      const site = await admin.ok.post(`/api/customers/${customer.id}/sites`, {
        address: `${sites.length + 1} Elm St, TX ${zip}`,
      });
      sites.push({ ...site, zip, customer });
    }
  }

  const rates = new Map();
  const anyRate = () => ({
    basisPoints: dice.pick([0, 100, 625, 825, 825]),
    kinds: dice.pick([null, null, ['base'], ['fee']]),
    zips: dice.pick([null, null, ['78701']]),
  });
  const asSent = ({ basisPoints, kinds, zips }) => ({ percent: basisPoints / 100, kinds, zips });
  const waiting = () => jobs.filter((job) => !job.bill);
  async function bill(job, lines) {
    expect((await office.reconcile(job, { lines })).status).toBe(200);
    job.bill = billOf([...rates.values()], job);
  }

  /** Each step: what it can act on, and what it does. */
  const steps = {
    addRate: [
      () => ['State', 'City'],
      async (name) => {
        const [rate, from] = [anyRate(), dice.pick([null, null, '2027-02-01', '2027-03-01'])];
        const { id, taxId } = await admin.ok.post('/api/taxes', { name, from, ...asSent(rate) });
        rates.set(`${name} ${from}`, { id, taxId, from, ...rate });
      },
    ],
    correctRate: [
      () => [...rates.values()],
      (rate) => admin.ok.put(`/api/taxes/${rate.id}`, asSent(Object.assign(rate, anyRate()))),
    ],
    removeRate: [
      () => [...rates.keys()],
      async (key) => {
        await admin.ok.delete(`/api/taxes/${rates.get(key).id}`);
        rates.delete(key);
      },
    ],
    toggleExemption: [
      () => customers,
      (customer) => {
        customer.taxExempt = !customer.taxExempt;
        return clerk.ok.put(`/api/customers/${customer.id}`, { taxExempt: customer.taxExempt });
      },
    ],
    overrideSite: [
      () => sites,
      (site) => {
        site.taxIds = dice.pick([null, [], ...[...rates.values()].map(({ taxId }) => [taxId])]);
        return admin.ok.put(`/api/customers/${site.customerId}/sites/${site.id}`, { taxIds: site.taxIds });
      },
    ],
    serve: [
      () => sites,
      async (site) => {
        const [day, base, quantity] = [dice.pick(days), dice.pick([45_000, 47_000, 33_333]), dice.pick([0, 1, 3])];
        const { id } = await office.done('drop-off', day, {
          customerId: site.customerId,
          serviceAddress: site.address,
          jobPrice: toAmount(base),
        });
        if (quantity > 0) await clerk.ok.post(`/api/jobs/${id}/extras`, { feeId: mattress.id, quantity });
        jobs.push({ id, day, site, cents: { base, fee: quantity * 3500 } });
      },
    ],
    bill: [waiting, (job) => bill(job)],
    // What a clerk typed is still there after a reopening.
    billWithTypedTax: [
      waiting,
      async (job) => {
        job.typedTax = 1234;
        const sales = (await office.charges(job)).lines.filter(({ kind }) => kind !== 'tax');
        await bill(job, [...sales, { kind: 'tax', amount: toAmount(job.typedTax) }]);
      },
    ],
    reopen: [
      () => jobs.filter((job) => job.bill),
      async (job) => {
        await clerk.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'A second look' });
        job.bill = undefined;
      },
    ],
  };
  return { steps, jobs };
}

const common = ['addRate', 'serve', 'serve', 'bill', 'bill', 'bill'];

test.each(modelSeeds(6))('seed %i', async (seed) => {
  await using office = await startBillingOffice();
  office.server.services.db.$client.pragma('synchronous = off');
  const dice = createDice(seed);
  const { steps, jobs } = await startStory(office, dice);
  const told = [];

  while (told.length < STEPS) {
    const name = dice.pick([...Object.keys(steps), ...common]);
    const [subjects, act] = steps[name];
    if (subjects().length === 0) continue;
    told.push(name);
    await act(dice.pick(subjects()));
    const [from, to] = dice.pick(periods);
    const report = await office.clerk.ok.get(`/api/reports/sales-tax?from=${from}&to=${to}`);
    expect(report, told.join(', ')).toMatchObject(reportOf(jobs.filter(({ day }) => from <= day && day <= to)));
  }
});
