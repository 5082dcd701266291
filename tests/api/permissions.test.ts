import { afterAll, beforeAll, expect, test } from 'vitest';
import { routes } from '#server/app.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addPhoto, bookJob } from '#tests/support/records.ts';

const everyone = ['admin', 'staff', 'dispatcher', 'office', 'driver'];
const desks = ['admin', 'staff', 'dispatcher', 'office'];
const dispatch = ['admin', 'staff', 'dispatcher'];
const workers = ['admin', 'staff', 'dispatcher', 'driver'];
const billing = ['admin', 'staff', 'office'];
const admin = ['admin'];

// Who may do what, written out apart from shared/permissions.ts so that a slip there shows here.
// The first line that matches decides. A route that matches none must be the admin's alone.
const table = [
  ['public', 'GET /health', 'GET /openapi.json', '* /setup*', 'POST /register', 'POST /recover'],
  [
    'public',
    'POST /login',
    'POST /auth/login',
    'POST /logout',
    'GET /phones/secure-access',
    'GET /phones/hauldesk.crt',
  ],
  ['public', 'GET /pairing', 'POST /pairing'],
  [dispatch, 'POST /pairing/codes', 'GET /devices', 'POST /devices/:id/revoke'],
  [desks, 'GET /customers/:id/sites/merge-candidates', 'PUT /customers/:id', 'PUT /customers/:id/sites/:siteId'],
  [dispatch, 'POST /customers/:id/sites/:siteId/merge*'],
  [
    admin,
    'POST /jobs/bulk-delete',
    'DELETE /customers/:id',
    '* *merge*',
    '* /settings*',
    'PUT *prices*',
    'DELETE *prices*',
  ],
  [admin, '* *driver-pay*', '* /signature-terms', 'DELETE /trucks/:id'],
  [billing, 'GET /containers/:id/earnings'],
  [workers, 'GET /phones/boxes*', 'POST /yard-counts', 'GET /yard-counts/:uuid', 'POST /jobs/:id/signatures'],
  [workers, 'POST /yard-dumps/:id/dump', 'POST /yard-dumps/:id/*photo', 'POST /inspections', '* /inspection-reviews'],
  [dispatch, 'GET /container-labels.pdf', '* /yard-counts*'],
  [desks, 'GET /container*', 'GET /yard-dumps*', 'GET /truck*', 'GET /inspections*', 'GET /sites/:id/claim*'],
  [dispatch, '* /container*', '* /yard-dumps*', '* /truck*', '* /odometer-readings*', '* /inspection*'],
  [admin, '* /books/gaps*', '* /books/lost-invoices*', '* /books/resume*', '* /imports*'],
  [desks, 'GET /books', 'GET /customers/:id/balance', 'GET /jobs/:id/prepayments', 'POST /payments', 'GET /rents'],
  [billing, 'GET /jobs/:id/money'],
  [desks, '* /payments/:id/print', '* /payments/:id/receipt*'],
  [billing, '* /books/*', '* /invoices*', '* /credits*', '* /payments*', '* /refunds*', '* /bill-runs*', '* /rents*'],
  [billing, '* *adjustment*', '* *statement*', '* *ledger*', '* *call-*', '* *open-entries', '* /exports/aging*'],
  [billing, '* *waiting-charges'],
  [admin, '* /accounting/months/:month/reopen'],
  [billing, '* /accounting*', '* /exports/journal*', '* /exports/month*', '* /cash-ups*', '* /deposits*'],
  [billing, '* *landfill*'],
  [everyone, 'GET /user', 'GET /company', 'GET /events', 'GET /dump-sites', 'GET /materials'],
  [everyone, 'GET /alerts', 'POST /alerts/subscription', 'GET /phones/events'],
  [workers, 'GET /phones/day', 'POST /phones/receipt'],
  [dispatch, 'GET /alerts/drivers', '* /stop-news*'],
  [everyone, 'GET /fees', 'POST /jobs/:id/extras'],
  [workers, 'POST /jobs/:id/change-extra'],
  [desks, '* /jobs/:id/extras/:extraId'],
  [billing, '* /late-extras*'],
  [everyone, 'GET /jobs', 'GET /jobs/driver', 'GET /jobs/:id', 'GET /jobs/:id/events', 'GET /photos/*'],
  [workers, '* /jobs/:id/status', '* /jobs/:id/upload-photo', '* /jobs/:id/complete', '* /jobs/:id/dry-run'],
  [workers, '* /jobs/:id/scale-ticket', '* /jobs/:id/location', '* /phones/briefing', '* /phones/synced'],
  [workers, '* /jobs/:id/undo-start', '* /jobs/:id/remove-photo', 'DELETE /photos/:id'],
  [desks, 'PUT /jobs/:id', 'POST /jobs/:id/collections', 'GET /dump-records/documented', 'GET /scale-ticket-uses'],
  [
    billing,
    '* *reconcil*',
    '* *charges',
    '* *dump-cost',
    '* /jobs/:id/load*',
    '* *dump-records*',
    '* *notes*',
    '* *documents*',
  ],
  [
    billing,
    '* /reports/*',
    '* /exports/report-*',
    '* /exports/history.csv',
    '* /exports/quickbooks*',
    '* /invoice-uses',
  ],
  [desks, 'GET /jobs/*', 'GET /customers*', 'GET /board*', 'GET /series/*', 'GET /inventory*', 'GET /price*'],
  [
    desks,
    'GET /stats',
    'GET /drivers',
    'GET /search',
    'POST /jobs/:id/print',
    'POST /jobs/:id/receipt',
    'GET /receipts/logo*',
  ],
  [desks, 'POST /quotes'],
  [desks, 'GET /exports/customers.csv', 'GET /exports/prices.csv', 'GET /exports/box-entries.csv'],
  [desks, 'GET /taxes'],
  [everyone, 'GET /exports/jobs.csv', 'GET /exports/dump-sites.csv'],
  [dispatch, '* /jobs*', '* /customers*', '* /inventory*', '* /dump-sites*', '* /conflicts*', '* /series/*'],
  [
    dispatch,
    '* /board/*',
    '* /phones*',
    '* /places/autocomplete',
    '* /places/details',
    '* /places/pin',
    '* /places/look-up',
  ],
];

const nameOf = (route) => `${route.method.toUpperCase()} ${route.path}`;
const matches = (route) => (pattern) => new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(nameOf(route));
const allowedOn = (route) => table.find(([, ...patterns]) => patterns.some(matches(route)))?.[0] ?? admin;

let company;
beforeAll(async () => {
  company = await startTestCompany();
  return () => company.close();
});
afterAll(() => expect(new Set(routes.map(nameOf)).size, 'each route is declared once').toBe(routes.length));

async function statusOf(route, cookie) {
  const response = await fetch(`${company.url}/api${route.path.replace(/:\w+/g, '999999')}`, {
    method: route.method.toUpperCase(),
    headers: { Cookie: cookie },
  });
  await response.body?.cancel();
  return response.status;
}

test.each(routes.map((route) => [nameOf(route), route]))(
  '%s answers each role as the table says',
  async (_name, route) => {
    const allowed = allowedOn(route);
    const signedOut = await statusOf(route, '');
    if (allowed === 'public') return expect([401, 500]).not.toContain(signedOut);
    expect(signedOut).toBe(401);

    const letIn = [];
    for (const role of everyone) {
      const status = await statusOf(route, (await company.signIn(role)).cookie());
      expect([401, 500]).not.toContain(status);
      if (status !== 403) letIn.push(role);
    }
    return expect(letIn).toEqual(allowed);
  },
);

test("another driver's job and its photos are not found", async () => {
  const [owner, other] = [await company.signIn('driver'), await company.signIn('driver', 'Other Driver')];
  const job = await bookJob(company.admin, { assignedDriverId: owner.id });
  const photo = await addPhoto(owner, job);

  for (const path of [`/api/jobs/${job.id}`, `/api/jobs/${job.uuid}`, photo.url, photo.thumbnailUrl]) {
    expect([(await owner.get(path)).status, (await other.get(path)).status]).toEqual([200, 404]);
  }
  expect((await other.post(`/api/jobs/${job.id}/complete`, {})).status).toBe(404);
  expect(await other.ok.get(`/api/jobs?driverId=${owner.id}`)).toEqual([]);
});

test('each role gets only its own fields of a job', async () => {
  const driver = await company.signIn('driver');
  const fieldsSeenBy = async (role, job) => {
    const seen = await (await company.signIn(role)).ok.get(`/api/jobs/${job.id}`);
    return ['jobPrice', 'officeNotes', 'invoiceNumber', 'totalDumpCost'].filter((field) => field in seen);
  };
  const onAccount = await bookJob(company.admin, {
    assignedDriverId: driver.id,
    jobPrice: 450,
    paymentMethod: 'bill account',
  });
  const forCash = await bookJob(company.admin, { assignedDriverId: driver.id, jobPrice: 450, paymentMethod: 'cash' });

  expect(await fieldsSeenBy('driver', onAccount)).toEqual([]);
  expect(await fieldsSeenBy('driver', forCash)).toEqual(['jobPrice']);
  expect(await fieldsSeenBy('dispatcher', onAccount)).toEqual(['jobPrice', 'officeNotes']);
  expect(await fieldsSeenBy('office', onAccount)).toEqual([
    'jobPrice',
    'officeNotes',
    'invoiceNumber',
    'totalDumpCost',
  ]);
});

test('the office role may correct a weight, and nothing with it', async () => {
  const office = await company.signIn('office');
  const job = await bookJob(company.admin);

  expect(await office.put(`/api/jobs/${job.id}`, { weight: 2, jobPrice: 1 })).toMatchObject({
    status: 403,
    body: { fields: { jobPrice: expect.any(String) } },
  });
  expect(await office.ok.put(`/api/jobs/${job.id}`, { weight: '2.5' })).toMatchObject({
    weightLbs: 5000,
    jobPrice: null,
  });
});
