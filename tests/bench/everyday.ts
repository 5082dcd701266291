import { mediansOf } from './timing.ts';

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 300);
const SEARCHES = ['roofing', 'oak st', 'pena build', 'luis', 'cedar sample', 'quarry'];
const CUSTOMER_SEARCHES = ['mesa roof', '555-0142', 'nunez', 'harbor demo', 'kiln ave', 'copper homes'];

const inTurn = (choices, round) => encodeURIComponent(choices[round % choices.length]);

/** Medians of what desks and phones do all day. Reads go first, so that they see the seeded day as it is. */
export async function measureEverydayWork({ admin, driver, floor }) {
  const [{ customerId, serviceAddress, scheduledDate }] = await admin.json('GET', '/api/jobs?type=pickup&limit=1');
  const booking = { customerId, serviceAddress, scheduledDate, dumpsterSize: '20-yard', assignedDriverId: driver.id };
  const [{ customerId: debtorId }] = await admin.json('GET', '/api/invoices?status=overdue&limit=1');
  const reads = await mediansOf(
    {
      floor: () => floor.get('/page'),
      'Job page': () => admin.get('/api/jobs?limit=50'),
      'Job search': (round) => admin.get(`/api/jobs?limit=50&search=${inTurn(SEARCHES, round)}`),
      'Customer search': (round) => admin.get(`/api/customers?limit=50&search=${inTurn(CUSTOMER_SEARCHES, round)}`),
      Stats: () => admin.get('/api/stats'),
      Board: () => admin.get('/api/board'),
      "Driver's list": () => driver.get('/api/jobs/driver'),
      'Billing queue': () => admin.get('/api/reconciliation?limit=50'),
      'Billing summary': () => admin.get('/api/reconciliation/summary'),
      "Customer's balance": () => admin.get(`/api/customers/${debtorId}/balance`),
      'Invoice page': () => admin.get('/api/invoices?limit=50&brief=true'),
      Inventory: () => admin.get('/api/inventory'),
      Quote: (round) =>
        admin.send('POST', '/api/quotes', {
          ...booking,
          type: round % 2 ? 'exchange' : 'drop-off',
          material: 'Concrete',
        }),
    },
    ROUNDS,
  );

  let job;
  const writes = await mediansOf(
    {
      floor: () => floor.send('POST', '/write', booking),
      async Create(round) {
        job = await admin.json('POST', '/api/jobs', { ...booking, type: round % 2 ? 'pickup' : 'drop-off' });
      },
      Complete: () =>
        driver.send(
          'POST',
          `/api/jobs/${job.uuid}/complete`,
          { weight: 2.13, dumpSiteId: 1 },
          { 'Idempotency-Key': job.uuid },
        ),
    },
    ROUNDS,
  );

  return [reads, writes].flatMap(({ floor: floorMs, ...medians }) =>
    Object.entries(medians).map(([name, ms]) => ({ name, ms, floorMs })),
  );
}
