import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { formatAmount, toAmount } from '#shared/values/money.ts';
import { MAX_JOBS_ON_THREAD, summariseQueue } from '#server/features/money/billing/queue-summary.ts';
import { systemContext } from '#server/services.ts';
import { readCsv, startBillingOffice } from '#tests/support/billing.ts';

/** One job for each rule, and what each comes to. */
async function variedWork(office) {
  const { dropOff, pickup } = await office.rental();
  const scrap = await office.rental({ serviceAddress: '3 Mill Rd', paymentMethod: 'scrapright' });
  const entry = { customerId: office.customer.id, address: '5 Elm St', size: '20-yard', date: '2027-03-02' };
  await office.admin.ok.post('/api/inventory/boxes', entry);
  return [
    [dropOff, '450.00'],
    [pickup, '85.00'],
    [scrap.dropOff, '450.00'],
    [scrap.pickup, '45.00'],
    [await office.done('exchange', '2027-03-12', { serviceAddress: '5 Elm St', weightLbs: 4001 }), '495.04'],
    [await office.dryRun('2027-03-13', 'blocked', { serviceAddress: '7 Ash St' }), '125.00'],
    [await office.done('drop-off', '2027-03-14', { dumpsterSize: '40-yard' }), '0.00'],
  ];
}
const variedSummary = { jobs: 7, pendingValue: '2300.04', estimated: '650.00' };

test('the queue, its total, the approved lines and the receipt show one bill', async () => {
  await using office = await startBillingOffice();
  const { get, post } = office.clerk.ok;
  const work = await variedWork(office);
  await office.dryRun('2027-03-15', 'truck-trouble');

  const queue = await get('/api/reconciliation');
  const exported = readCsv((await office.clerk.get('/api/exports/reconciliation.csv')).bytes);
  expect(await get('/api/reconciliation/summary')).toMatchObject(variedSummary);

  for (const [job, total] of work) {
    const { charges } = queue.find(({ id }) => id === job.id);
    expect(charges.total).toBe(total);
    expect(exported.find((row) => row.Job === String(job.id)).Charges).toBe(total);
    expect(await office.charges(job)).toEqual(charges);

    // Three of the four kinds of problem are among these jobs, and none stops the call.
    expect((await office.reconcile(job)).body.billedAmount).toBe(total);
    expect(await office.charges(job)).toEqual(charges);

    const { receipt } = await post(`/api/jobs/${job.id}/receipt`);
    const printed = receipt.sections.flatMap(({ rows }) => rows).filter(({ kind }) => /amount|total/.test(kind));
    expect(printed.map((row) => row.value)).toEqual(
      [...charges.lines.map((line) => line.amount), total].map(formatAmount),
    );
  }

  expect(await get('/api/reconciliation/summary')).toMatchObject({ jobs: 0, pendingValue: '0.00' });
  expect((await get('/api/jobs/reconciled/summary')).revenue).toBe('1650.04');
  expect((await get('/api/reports/summary')).revenue).toBe('1650.04');
});

test('what a box has run up is what its pickup is then billed', async () => {
  await using office = await startBillingOffice();
  await office.done('drop-off', '2027-03-01');
  const pickup = await office.book('pickup', '2027-03-16');
  expect(await office.boxes()).toMatchObject([{ daysOverdue: 12, overdueCharge: '120.00' }]);
  expect((await office.admin.ok.get('/api/inventory/summary')).overdueCharges).toBe('120.00');

  await office.admin.ok.put(`/api/jobs/${pickup.id}`, { status: 'completed' });
  expect((await office.charges(pickup)).total).toBe('120.00');
});

describe('a queue too long for the server’s thread', () => {
  const FILLER_CENTS = 100 * MAX_JOBS_ON_THREAD;

  /** Live loads at $1.00, with no customer. */
  function lengthenQueue({ server }, count = MAX_JOBS_ON_THREAD) {
    server.services.db.$client.exec(`
      with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${count})
      insert into jobs (uuid, type, status, price_cents, scheduled_at, service_date, completed_at, created_at, updated_at)
      select hex(randomblob(16)), 'live-load', 'completed', 100, '2026-01-05T09:00', '2026-01-05', at, at, at
      from numbers, (select '2026-01-05T18:00:00.000Z' as at)`);
  }

  function watchWorkers() {
    const started = [];
    const note = (worker) => started.push(worker);
    process.on('worker', note);
    onTestFinished(() => void process.off('worker', note));
    return started;
  }

  const summarise = ({ server: { services } }) => summariseQueue(services, systemContext(services), {});

  test('comes to the same as a short one, under every filter', async () => {
    await using office = await startBillingOffice();
    const [[first]] = await variedWork(office);
    const summary = (query) => office.clerk.ok.get(`/api/reconciliation/summary?${query}`);
    const filters = [`customerId=${office.customer.id}`, 'search=mill', `search=%23${first.id}`, `after=${first.id}`];
    const whenShort = await Promise.all(filters.map(summary));
    expect(whenShort.map(({ jobs }) => jobs)).toEqual([7, 2, 1, 6]);

    lengthenQueue(office);
    expect(await Promise.all(filters.map(summary))).toEqual(whenShort);
    expect(await summary('')).toMatchObject({
      jobs: variedSummary.jobs + MAX_JOBS_ON_THREAD,
      pendingValue: toAmount(230_004 + FILLER_CENTS),
      estimated: variedSummary.estimated,
    });
  });

  test('is added up once for all the desks that wait, and never from before they asked', async () => {
    await using office = await startBillingOffice();
    lengthenQueue(office, MAX_JOBS_ON_THREAD + 1);
    const workers = watchWorkers();
    const started = once(process, 'worker');

    const first = summarise(office);
    await started;
    lengthenQueue(office, 1);
    const later = await Promise.all(Array.from({ length: 10 }, () => summarise(office)));
    await first;

    expect(later.map(({ jobs }) => jobs)).toEqual(Array(10).fill(MAX_JOBS_ON_THREAD + 2));
    expect(workers).toHaveLength(2);
  });

  test('lets the server stop while desks wait', async () => {
    await using office = await startBillingOffice();
    lengthenQueue(office, MAX_JOBS_ON_THREAD + 1);
    const started = once(process, 'worker');
    const running = summarise(office);
    await started;
    const asked = Promise.allSettled([running, summarise(office)]);

    await office.stop();
    expect(await asked).toMatchObject([
      { value: { jobs: MAX_JOBS_ON_THREAD + 1 } },
      { reason: { code: 'unavailable' } },
    ]);
  });
});
