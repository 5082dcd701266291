// Each screen adds up in its own SQL. Here they are all held to sums made from the jobs, one at a time.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { reportGroups } from '#shared/schemas/views/reports.ts';
import { jobTypes } from '#shared/values/job-kinds.ts';
import { estimateCents, fromAmount, toAmount } from '#shared/values/money.ts';
import { readCsv, startBillingOffice } from '#tests/support/billing.ts';
import { addCustomer } from '#tests/support/records.ts';

const money = (maxCents) => fc.integer({ min: 0, max: maxCents }).map(toAmount);
const day = fc.constantFrom('2027-01-31', '2027-02-01', '2027-02-12', '2027-02-28', '2027-03-01', '2027-03-19');
const weightLbs = fc.option(fc.integer({ min: 0, max: 16_000 }));
const size = fc.constantFrom('20-yard', '40-yard');
const action = (name, fields = {}) => fc.record({ name: fc.constant(name), pick: fc.nat(), ...fields });

const terms = fc.record({
  price: money(90_000),
  includedTons: fc.option(fc.constantFrom(0, 1.5, 3)),
  perExtraTon: money(9999),
  includedDays: fc.option(fc.nat(14)),
  perExtraDay: money(2500),
  dryRunFee: fc.option(money(20_000)),
});
const line = fc.record({ kind: fc.constantFrom('base', 'fee', 'fee', 'discount', 'tax'), amount: money(30_000) });
const booking = {
  type: fc.constantFrom('drop-off', 'drop-off', 'pickup', 'exchange', ...jobTypes),
  day,
  size,
  weightLbs,
  readyDate: fc.option(day, { nil: undefined }),
  price: fc.oneof(fc.constant(undefined), money(90_000)),
  paymentMethod: fc.constantFrom('bill-account', 'bill-account', 'cash', 'rematter'),
};
const billing = {
  method: fc.constantFrom('invoice', 'invoice', 'paid', 'scrapright', 'no-charge'),
  lines: fc.option(fc.array(line, { maxLength: 4 }), { freq: 2 }),
};

const anyAction = fc.oneof(
  { weight: 8, arbitrary: action('complete', booking) },
  { weight: 5, arbitrary: action('reconcile', billing) },
  action('setPrices', { size, terms }),
  action('dryRun', { day, reason: fc.constantFrom('blocked', 'truck-trouble') }),
  action('edit', { weightLbs, price: fc.option(money(90_000)), type: fc.constantFrom(...jobTypes) }),
  action('setStatus', { status: fc.constantFrom('scheduled', 'cancelled', 'completed') }),
  action('setDumpRate', { rate: money(9999) }),
  action('reopen'),
  action('remove'),
);

function actionsOn(office, customers, dumpSite) {
  const { admin } = office;
  const among = async (path, pick) => {
    const jobs = await admin.ok.get(path);
    return jobs[pick % jobs.length] ?? { id: 999_999 };
  };
  const anyJob = async (pick) => `/api/jobs/${(await among('/api/jobs', pick)).id}`;
  return {
    complete: (job) =>
      office.done(job.type, job.day, {
        customerId: customers[job.pick % 2].id,
        dumpsterSize: job.size,
        weightLbs: job.weightLbs,
        readyDate: job.readyDate,
        jobPrice: job.price,
        paymentMethod: job.paymentMethod,
        ...(job.type === 'relocate' ? { dropOffAddress: '9 Elm St' } : { dropOffSiteId: dumpSite.id }),
      }),
    async reconcile({ pick, method, lines }) {
      const job = await among('/api/reconciliation', pick);
      const invoiceNumber = `${job.customerId}-${pick % 3}`;
      return office.reconcile(job, { billingMethod: method, invoiceNumber, ticketNumber: 'S1', lines });
    },
    setPrices: (book) => admin.ok.put(`/api/prices/${book.size}`, book.terms),
    dryRun: (run) => office.dryRun(run.day, run.reason),
    edit: async (edit) =>
      admin.put(await anyJob(edit.pick), { weightLbs: edit.weightLbs, jobPrice: edit.price, type: edit.type }),
    setStatus: async ({ pick, status }) => admin.put(await anyJob(pick), { status }),
    setDumpRate: async ({ pick, rate }) => admin.patch(`${await anyJob(pick)}/dump-cost`, { dumpCostPerTon: rate }),
    reopen: async ({ pick }) =>
      admin.post(`/api/reconciliation/${(await among('/api/jobs/reconciled', pick)).id}/reopen`, { reason: 'Check' }),
    remove: async ({ pick }) => admin.post('/api/jobs/bulk-delete', { jobIds: [(await among('/api/jobs', pick)).id] }),
  };
}

const sum = (rows, read) => toAmount(rows.reduce((cents, row) => cents + fromAmount(read(row) || '0'), 0));
const taxOf = (job) => sum(job.lines, (each) => each.kind === 'tax' && each.amount);
const revenueOf = (job) => sum(job.lines, (each) => each.kind !== 'tax' && each.amount);
const isHaul = (job) => job.status === 'completed' && job.type !== 'drop-off' && job.type !== 'inspection';

async function expectTotalsToAgree(office) {
  const { get } = office.clerk.ok;
  const csv = async (name) => readCsv((await office.clerk.get(`/api/exports/${name}.csv`)).bytes);
  const jobs = await Promise.all(
    (await get('/api/jobs')).map(async (job) => ({ ...job, ...(await office.charges(job)) })),
  );
  const billed = jobs.filter((job) => job.isReconciled);
  const hauls = jobs.filter(isHaul);
  const waiting = jobs.filter((job) => {
    if (job.isReconciled) return false;
    return job.outcome
      ? job.dryRunReason !== 'truck-trouble'
      : job.status === 'completed' && (job.type !== 'inspection' || job.jobPrice);
  });

  const pending = sum(waiting, (job) => job.total);
  const estimated = sum(waiting, (job) => !job.outcome && !job.jobPrice && toAmount(estimateCents(job.dumpsterSize)));
  expect(await get('/api/reconciliation/summary')).toMatchObject({
    jobs: waiting.length,
    estimated,
    pendingValue: sum([pending, estimated], String),
  });
  expect(sum(await csv('reconciliation'), (row) => row.Charges)).toBe(pending);

  const revenue = sum(billed, revenueOf);
  expect(billed.map((job) => job.billedAmount)).toEqual(billed.map((job) => job.total));
  expect(await get('/api/jobs/reconciled/summary')).toMatchObject({
    jobs: billed.length,
    revenue,
    tax: sum(billed, taxOf),
  });
  expect(sum(await csv('history'), (row) => row.Revenue)).toBe(revenue);

  const dumpCost = sum(hauls, (job) => job.totalDumpCost);
  const haulRevenue = sum(hauls, (job) => (job.isReconciled ? revenueOf(job) : job.jobPrice));
  const dumps = await get('/api/dump-records/summary');
  expect(dumps).toMatchObject({ records: hauls.length, dumpCost, revenue: haulRevenue });
  const dumpRows = await csv('dump-records');
  expect(dumpRows).toHaveLength(hauls.length);
  expect(sum(dumpRows, (row) => row['Dump Cost'])).toBe(dumpCost);
  expect(sum(dumpRows, (row) => row.Revenue)).toBe(haulRevenue);

  const margin = toAmount(fromAmount(revenue) - fromAmount(dumpCost));
  expect(await get('/api/reports/summary')).toMatchObject({
    revenue,
    dumpCost,
    margin,
    weightLbs: dumps.weightLbs,
    awaitingJobs: waiting.length,
  });
  for (const group of reportGroups) {
    const rows = await csv(`report-by-${group}`);
    expect(
      sum(rows, (row) => row['Dump cost']),
      group,
    ).toBe(dumpCost);
    expect(
      sum(rows, (row) => row.Revenue),
      group,
    ).toBe(group === 'dump-site' ? sum(billed.filter(isHaul), revenueOf) : revenue);
  }

  for (const format of ['online', 'desktop'])
    await expectExportToAgree(
      office,
      format,
      billed.filter((job) => job.invoiceNumber),
    );
  return { billed: billed.length, overages: waiting.filter((job) => job.lines.some((each) => each.rate)).length };
}

async function expectExportToAgree({ clerk }, format, invoiced) {
  if (invoiced.length === 0) return;
  const request = { format, jobIds: invoiced.map((job) => job.id), again: true };
  const preview = await clerk.ok.post('/api/exports/quickbooks/preview', request);
  const heldBack = new Set(preview.heldBack.flatMap(({ names }) => names));
  const total = sum(invoiced, (job) => !heldBack.has(job.invoiceNumber) && job.billedAmount);
  expect(preview.total).toBe(total);
  if (preview.invoices === 0) return;

  const { bytes } = await clerk.post('/api/exports/quickbooks', request);
  if (format === 'online') return expect(sum(readCsv(bytes), (row) => row['*ItemAmount'])).toBe(total);
  const rows = bytes
    .toString('latin1')
    .split('\r\n')
    .map((row) => row.split('\t'));
  expect(sum(rows, (row) => row[0] === 'TRNS' && row[6])).toBe(total);
  return expect(sum(rows, (row) => /^(TRNS|SPL)$/.test(row[0]) && row[6])).toBe('0.00');
}

test(
  'Reconciliation, History, Dump Records, Reports and the exports agree to the cent',
  { timeout: 240_000 },
  async () => {
    const seen = { billed: 0, overages: 0 };
    const property = fc.asyncProperty(fc.array(anyAction, { minLength: 50, maxLength: 70 }), async (steps) => {
      await using office = await startBillingOffice();
      const customers = [office.customer, await addCustomer(office.admin, { name: 'Other Sample' })];
      const dumpSite = await office.admin.ok.post('/api/dump-sites', {
        name: 'Landfill',
        address: '1 Dump Rd',
        costPerTon: '45.55',
        minimumFee: 25,
      });
      const actions = actionsOn(office, customers, dumpSite);
      // A refusal, such as an edit of a locked job, is part of the story. A crash is not.
      for (const step of steps) expect((await actions[step.name](step))?.status).not.toBe(500);

      const counts = await expectTotalsToAgree(office);
      seen.billed += counts.billed;
      seen.overages += counts.overages;
    });
    await fc.assert(property, { seed: 20_270_320, numRuns: 10, endOnFailure: true });
    expect(seen.billed).toBeGreaterThan(30);
    expect(seen.overages).toBeGreaterThan(10);
  },
);
