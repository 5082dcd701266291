import { expect, test } from 'vitest';
import { insertJob } from '#server/features/work/jobs/store-job.ts';
import { systemContext } from '#server/services.ts';
import { readCsv } from '#tests/support/billing.ts';
import { startYard } from '#tests/support/boxes.ts';
import { addCustomer, addPhoto } from '#tests/support/records.ts';

async function startYardWithDump() {
  const yard = await startYard();
  const { admin } = yard;
  const addSite = (name, rates) => admin.ok.post('/api/dump-sites', { name, address: '1 Landfill Rd', ...rates });
  const site = await addSite('County Landfill', { costPerTon: 45.5, minimumFee: 25 });
  return Object.assign(yard, {
    site,
    addSite,
    dumped: (fields) => yard.done('pickup', '2027-03-11', { dumpSiteId: site.id, ...fields }),
    edit: (job, changes) => admin.ok.put(`/api/jobs/${job.id}`, changes),
    setCost: (job, body) => admin.patch(`/api/jobs/${job.id}/dump-cost`, body),
    decide: (job, body) => admin.patch(`/api/jobs/${job.id}/reconcile-dump-cost`, body),
  });
}

test('the cost is filled in when the driver’s weight arrives, and only billing sees it', async () => {
  await using yard = await startYardWithDump();
  const driver = await yard.signIn('driver');
  const [{ id: assignedDriverId }] = await yard.admin.ok.get('/api/drivers');
  const job = await yard.book('pickup', '2027-03-20', { assignedDriverId, dropOffSiteId: yard.site.id });
  await driver.ok.post(`/api/jobs/${job.id}/complete`, { tonnage: 2.01 });

  expect(await yard.admin.ok.get('/api/dump-records')).toMatchObject([
    { totalDumpCost: '91.46', dumpCostPerTon: '45.50', dumpFacility: 'County Landfill', dumpCostStatus: 'pending' },
  ]);
  for (const person of [driver, await yard.signIn('dispatcher')]) {
    const replies = [await person.get(`/api/jobs/${job.id}`), await person.get(`/api/jobs/${job.id}/events`)];
    expect(JSON.stringify(replies.map(({ body }) => body))).not.toMatch(/dumpCost|dumpCents|"91\.46"|"45\.50"/i);
  }
});

test('a corrected weight recomputes an approved cost at the job’s own rate, and it is pending again', async () => {
  await using yard = await startYardWithDump();
  const job = await yard.dumped({ weight: 2.01 });
  expect((await yard.decide(job, { approved: true })).body.dumpCostReconciled).toBe(true);
  await yard.admin.ok.put(`/api/dump-sites/${yard.site.id}`, { costPerTon: 99, minimumFee: 99 });
  expect((await yard.edit(job, { notes: 'Wet load' })).dumpCostStatus).toBe('approved');

  expect(await yard.edit(job, { weight: 0.2 })).toMatchObject({ totalDumpCost: '25.00', dumpCostStatus: 'pending' });
  expect((await yard.decide(job, { approved: true, totalDumpCost: '91.46' })).body.message).toContain('$25.00');
  expect(await yard.edit(job, { weight: null })).toMatchObject({ totalDumpCost: null, dumpCostStatus: null });
});

test('a late ticket or another dump site brings that site’s rate, and scrap gets none', async () => {
  await using yard = await startYardWithDump();
  const job = await yard.dumped();
  expect((await yard.decide(job, { approved: true })).status).toBe(409);
  expect((await yard.edit(job, { weight: 2 })).totalDumpCost).toBe('91.00');

  const other = await yard.addSite('Transfer Station', { costPerTon: 60 });
  expect(await yard.edit(job, { dumpSiteId: other.id })).toMatchObject({
    totalDumpCost: '120.00',
    dumpFacility: 'Transfer Station',
  });
  expect((await yard.edit(job, { paymentMethod: 'rematter' })).totalDumpCost).toBeNull();
  expect((await yard.dumped({ weight: 2, paymentMethod: 'scrapright' })).totalDumpCost).toBeNull();
});

test('a typed rate is multiplied by the server, and a rejection stands until the cost is edited', async () => {
  await using yard = await startYardWithDump();
  const job = await yard.dumped({ weight: 0.2, dumpSiteId: null });
  for (const dumpCostPerTon of ['', undefined, -1, '45,50']) {
    expect((await yard.setCost(job, { dumpCostPerTon })).body.fields).toHaveProperty('dumpCostPerTon');
  }
  expect((await yard.setCost(job, { dumpCostPerTon: 45.5, totalDumpCost: 1 })).body.totalDumpCost).toBe('9.10');

  const cost = { dumpCostPerTon: 40, dumpFacility: 'county landfill' };
  expect((await yard.setCost(job, cost)).body).toMatchObject({
    totalDumpCost: '25.00',
    dumpCostPerTon: '40.00',
    dumpSiteId: yard.site.id,
  });
  const rejected = await yard.decide(job, { approved: false, notes: 'Not our truck' });
  expect(rejected.body).toMatchObject({ dumpCostStatus: 'rejected', dumpCostNotes: 'Not our truck' });
  expect((await yard.setCost(job, cost)).body.dumpCostStatus).toBe('pending');
});

test('a cost that was imported without a rate outlives a corrected weight, and is pending again', async () => {
  await using yard = await startYardWithDump();
  const job = insertJob(systemContext(yard.server.services), {
    type: 'pickup',
    status: 'completed',
    customerId: yard.customer.id,
    serviceAddress: '12 Oak St',
    scheduledAt: '2027-03-11T09:00',
    completedAt: '2027-03-11T18:00:00.000Z',
    dumpCostCents: 12_345,
    dumpCostStatus: 'approved',
  });

  expect(await yard.edit(job, { weight: 3 })).toMatchObject({ totalDumpCost: '123.45', dumpCostStatus: 'pending' });
  expect((await yard.setCost(job, { dumpCostPerTon: 40 })).body.totalDumpCost).toBe('120.00');
});

test('a typed rate outlives the naming of a dump site that has none, but another site’s rate does not', async () => {
  await using yard = await startYardWithDump();
  const { id: dumpSiteId } = await yard.addSite('Quarry');
  const typed = await yard.dumped({ weight: 2, dumpSiteId: null });
  await yard.setCost(typed, { dumpCostPerTon: 40 });

  expect(await yard.edit(typed, { dumpSiteId })).toMatchObject({ totalDumpCost: '80.00', dumpFacility: 'Quarry' });
  expect((await yard.edit(await yard.dumped({ weight: 2 }), { dumpSiteId })).totalDumpCost).toBeNull();
});

test('a reconciled job still takes a dump cost, and counts what was billed', async () => {
  await using yard = await startYardWithDump();
  const job = await yard.dumped({ weight: 2, jobPrice: 100 });
  const lines = [
    { kind: 'base', amount: '120.00' },
    { kind: 'tax', amount: '9.90' },
  ];
  await yard.admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'invoice', invoiceNumber: '1001', lines });

  expect((await yard.setCost(job, { dumpCostPerTon: 50 })).body.totalDumpCost).toBe('100.00');
  expect((await yard.charges(job)).total).toBe('129.90');
  expect(await yard.admin.ok.get('/api/dump-records')).toMatchObject([{ revenue: '120.00' }]);
});

test('the list holds completed loads only, and its totals cover every match', async () => {
  await using yard = await startYardWithDump();
  const { id: customerId } = await addCustomer(yard.admin, { name: 'Peña Demolición' });
  const first = await yard.dumped({ weight: 2.01, jobPrice: 100.1 });
  const second = await yard.dumped({ weight: 0.2, customerId, dumpsterSize: '40-yard', completionTime: '2027-03-15' });
  const third = await yard.done('relocate', '2027-03-12', { jobPrice: 0.2 });
  await yard.done('drop-off', '2027-03-01', { jobPrice: 450 });
  await yard.book('pickup', '2027-03-22', { jobPrice: 450 });
  await addPhoto(yard.admin, first);
  await addPhoto(yard.admin, third);
  const get = (path) => yard.admin.ok.get(`/api/dump-records${path}`);
  const ids = async (query) => (await get(`?${query}`)).map((job) => job.id);

  expect(await ids('')).toEqual([second.id, third.id, first.id]);
  expect(await ids('sort=id-asc&limit=2')).toEqual([first.id, second.id]);
  expect(await ids('sort=id-desc&cost=pending')).toEqual([second.id, first.id]);
  for (const query of ['search=pena', `search=%23${second.id}`, 'size=40-yard'])
    expect(await ids(query)).toEqual([second.id]);

  expect(await get('/summary')).toEqual({
    records: 3,
    weightLbs: 4420,
    revenue: '100.30',
    withPhotos: 2,
    dumpCost: '116.46',
    awaitingApproval: 2,
  });
  expect(await get('/summary?search=pena')).toMatchObject({ records: 1, revenue: '0.00', dumpCost: '25.00' });
  expect(await get('/documented')).toEqual({ count: 1 });
});

test('the CSV follows the list’s filters and order, and keeps a name as text', async () => {
  await using yard = await startYardWithDump();
  const { id: customerId } = await addCustomer(yard.admin, { name: '=Peña, Inc.' });
  const first = await yard.dumped({ weight: 2.01, jobPrice: 100.1, customerId, scaleTicketNumber: 'T-7' });
  const second = await yard.dumped({ dumpsterSize: '40-yard' });
  const csv = async (query) => readCsv((await yard.admin.get(`/api/exports/dump-records.csv?${query}`)).bytes);
  const ids = async (query) => (await csv(query)).map((row) => Number(row['Order #']));

  expect(await ids('sort=id-asc')).toEqual([first.id, second.id]);
  expect(await ids('sort=id-desc')).toEqual([second.id, first.id]);
  for (const query of ['size=40-yard', 'cost=none']) expect(await ids(query)).toEqual([second.id]);
  expect(await csv('search=pena')).toEqual([
    {
      'Order #': String(first.id),
      Date: '2027-03-11',
      Customer: "'=Peña, Inc.",
      Address: '12 Oak St',
      'Service Type': 'Pickup',
      Size: '20-yard',
      Revenue: '100.10',
      Tonnage: '2.01',
      'Scale Ticket': 'T-7',
      'Dump Facility': 'County Landfill',
      'Cost per Ton': '45.50',
      'Dump Cost': '91.46',
      Status: 'Pending',
      Notes: '',
    },
  ]);
});
