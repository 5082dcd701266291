import { expect, test } from 'vitest';
import { startYard, usualTerms } from '#tests/support/boxes.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { addCustomer } from '#tests/support/records.ts';

test('two drop-offs at one address are two boxes, and a pickup takes the older', async () => {
  await using yard = await startYard();
  await yard.done('drop-off', '2027-03-01');
  const second = await yard.done('drop-off', '2027-03-05');
  expect(await yard.boxes()).toHaveLength(2);

  await yard.done('pickup', '2027-03-11');
  expect(await yard.stock()).toMatchObject({ totalCount: 5, deployed: 1, available: 4 });
  expect(await yard.boxes()).toMatchObject([
    { boxId: second.id, jobId: second.id, customer: 'Sample Roofing', address: '12 Oak St', daysOnSite: 15 },
  ]);
  expect(await yard.admin.ok.get('/api/stats')).toMatchObject({ deployed: 1 });
});

test('a drop-off completed by mistake and cancelled twice gives its box back once', async () => {
  await using yard = await startYard();
  const job = await yard.done('drop-off', '2027-03-01');
  await yard.admin.ok.put(`/api/jobs/${job.id}`, { status: 'cancelled' });
  await yard.admin.ok.put(`/api/jobs/${job.id}`, { status: 'cancelled' });
  expect(await yard.stock()).toMatchObject({ deployed: 0, available: 5 });
});

test('a pickup finds its box however the address is spelled, and leaves another customer’s alone', async () => {
  await using yard = await startYard();
  const neighbour = await addCustomer(yard.admin, { name: 'Sample Paving' });
  await yard.done('drop-off', '2027-03-01', { customerId: neighbour.id, serviceAddress: '12 Oak St.' });
  await yard.done('drop-off', '2027-03-02', { serviceAddress: '12 Oak St.' });
  await yard.done('pickup', '2027-03-03', { serviceAddress: '12 OAK STREET' });
  expect(await yard.boxes()).toMatchObject([{ customerId: neighbour.id }]);
});

test('a pickup that is recorded before its drop-off still takes the box', async () => {
  await using yard = await startYard();
  await yard.done('pickup', '2027-03-11');
  await yard.done('drop-off', '2027-03-01');
  expect(await yard.boxes()).toEqual([]);
});

test('a box on site keeps its customer and site from being deleted', async () => {
  await using yard = await startYard();
  const { siteId } = await yard.done('drop-off', '2027-03-01');
  const path = `/api/customers/${yard.customer.id}`;
  expect((await yard.admin.delete(path)).body.code).toBe('customer_has_boxes');
  expect((await yard.admin.delete(`${path}/sites/${siteId}`)).body.code).toBe('site_in_use');
});

test('drop-offs that are due count as deployed, later ones in the forecast, and overbooking is allowed', async () => {
  await using yard = await startYard();
  await yard.admin.ok.patch('/api/inventory/20-yard/total', { totalCount: 2 });
  await yard.done('drop-off', '2027-03-01');
  await yard.book('drop-off', '2027-03-19');
  const later = await yard.book('drop-off', '2027-03-22');
  await yard.book('pickup', '2027-03-23');
  await yard.book('pickup', '2027-03-24', { serviceAddress: '9 Nowhere Ln' });
  await yard.book('exchange', '2027-03-25', { dumpsterSize: '40-yard', pickupSize: '20-yard' });

  expect(await yard.boxes()).toMatchObject([
    { status: 'scheduled', daysOnSite: 1, nextJob: { type: 'exchange' } },
    { status: 'completed', nextJob: { type: 'pickup', scheduledDate: '2027-03-23T09:00' } },
  ]);
  const available = async (query) => {
    const sizes = await yard.admin.ok.get(`/api/inventory/forecast?${query}`);
    return sizes.find(({ size }) => size === '20-yard').days.map((day) => day.available);
  };
  expect(await available('')).toEqual([0, 0, -1, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
  expect(await available(`from=2027-03-22&days=1&exceptJobId=${later.id}`)).toEqual([0]);
});

test('a box past its included days runs up what its pickup is then charged', async () => {
  await using yard = await startYard();
  await yard.admin.ok.put('/api/prices/20-yard', usualTerms);
  await yard.done('drop-off', '2027-03-01');
  await yard.done('drop-off', '2027-03-13', { serviceAddress: '7 Elm St' });
  expect(await yard.boxes('overdue=true')).toMatchObject([
    { daysOnSite: 19, daysOverdue: 12, overdueCharge: '180.00' },
  ]);

  const pickup = await yard.book('pickup', '2027-03-18');
  expect(await yard.admin.ok.get('/api/inventory/summary')).toEqual({
    totalCount: 5,
    numbered: 0,
    deployed: 2,
    inRepair: 0,
    loaded: 0,
    available: 3,
    overdue: 1,
    overdueCharges: '150.00',
  });
  await yard.admin.ok.put(`/api/jobs/${pickup.id}`, { status: 'completed' });
  expect((await yard.charges(pickup)).total).toBe('150.00');
});

test('a box delivered today is on its first day, and has used none of its included days', async () => {
  await using yard = await startYard();
  await yard.admin.ok.put('/api/prices/20-yard', { includedDays: 0, perExtraDay: 15 });
  await yard.done('drop-off', '2027-03-20');
  expect(await yard.boxes()).toMatchObject([{ daysOnSite: 1, daysOverdue: 0, overdueCharge: '0.00' }]);
});

test('a size’s filter finds the boxes that its card counts, however they were spelled', async () => {
  await using yard = await startYard();
  await yard.done('drop-off', '2027-03-01', { dumpsterSize: '30 Yard' });
  await yard.book('drop-off', '2027-03-20', { dumpsterSize: '30 yard' });
  await yard.done('drop-off', '2027-03-01');
  await yard.admin.ok.post('/api/inventory', { size: '30-yard', totalCount: 4 });

  expect((await yard.stock('30-yard')).deployed).toBe(2);
  expect(await yard.boxes('size=30-yard')).toHaveLength(2);
});

test('a pickup is booked from a row of the list, with the short form of its fields', async () => {
  await using yard = await startYard();
  await yard.done('drop-off', '2027-03-01');
  const [{ customerId, size, address }] = await yard.boxes();
  const pickup = await yard.admin.ok.post('/api/jobs', {
    customerId,
    type: 'pickup',
    dumpsterSize: size,
    serviceAddress: address,
    scheduledDate: '2027-03-20',
    status: 'scheduled',
    notes: 'Deployed on 03/01/2027',
    monetaryAmount: 0,
    paymentMethod: 'bill account',
  });

  expect(pickup).toMatchObject({ jobPrice: '0.00', paymentMethod: 'bill-account' });
  expect(await yard.boxes()).toMatchObject([{ nextJob: { id: pickup.id } }]);
});

test('the list is searched, filtered, sorted and counted on the server', async () => {
  await using yard = await startYard();
  const other = await addCustomer(yard.admin, { name: 'Peña Demolición' });
  const oak = await yard.done('drop-off', '2027-03-01');
  const elm = await yard.done('drop-off', '2027-03-05', {
    customerId: other.id,
    serviceAddress: '7 Elm Avenue',
    dumpsterSize: '40-yard',
  });
  await yard.done('dump-and-return', '2027-03-10');
  const ids = async (query) => (await yard.boxes(query)).map((box) => box.jobId);

  for (const query of ['search=pena', 'search=elm+ave', 'search=aven', `search=%23${elm.id}`, 'size=40-yard']) {
    expect(await ids(query), query).toEqual([elm.id]);
  }
  expect(await ids('search=oak+street')).toEqual([oak.id]);
  expect(await ids('search=%25')).toEqual([]);
  expect(await ids('sort=oldest')).toEqual([oak.id, elm.id]);
  expect(await ids('sort=most-days')).toEqual([elm.id, oak.id]);
  expect((await yard.admin.get('/api/inventory/deployments?limit=1&count=true')).headers.get('X-Total-Count')).toBe(
    '2',
  );
});

test('manual entries place and return a box, and can be undone', async () => {
  await using yard = await startYard();
  const { admin } = yard;
  await admin.ok.put('/api/prices/20-yard', usualTerms);
  const entry = { customerId: yard.customer.id, address: '12 Oak Street', size: '20-Yard', date: '2027-03-10' };
  expect((await admin.post('/api/inventory/boxes', { ...entry, date: '2027-03-21' })).body.fields).toHaveProperty(
    'date',
  );
  const { boxId } = await admin.ok.post('/api/inventory/boxes', entry);
  expect(await yard.boxes()).toMatchObject([{ boxId, jobId: null, size: '20-yard', overdueCharge: '45.00' }]);

  const path = `/api/inventory/boxes/${boxId}/return`;
  expect((await admin.post(path, { date: '2027-03-09' })).body.fields).toHaveProperty('date');
  const returned = await admin.ok.post(path, { date: '2027-03-20' });
  expect(await yard.boxes()).toEqual([]);
  expect((await admin.post(path, { date: '2027-03-20' })).status).toBe(404);

  await admin.ok.delete(`/api/inventory/entries/${returned.id}`);
  const pickup = await yard.done('pickup', '2027-03-19');
  expect(await yard.boxes()).toEqual([]);
  expect((await yard.charges(pickup)).total).toBe('30.00');
});

test('any size works in the address, and a second spelling or a bad total is refused', async () => {
  await using yard = await startYard();
  const { admin } = yard;
  expect((await admin.post('/api/inventory', { size: 'Roll/Off #2', totalCount: 0 })).status).toBe(201);
  for (const size of ['53 Ft Trailer', 'Roll/Off #2']) {
    const item = await admin.ok.patch(`/api/inventory/${encodeURIComponent(size)}/total`, { totalCount: 3 });
    expect(item).toMatchObject({ size, available: 3 });
  }
  expect((await admin.post('/api/inventory', { size: '20-Yard', totalCount: 1 })).body.code).toBe('size_taken');
  for (const size of ['', '..', 'Live Load']) {
    expect((await admin.post('/api/inventory', { size, totalCount: 1 })).body.fields, size).toHaveProperty('size');
  }
  for (const totalCount of [-1, 1.5, '', 'many', null]) {
    expect((await admin.patch('/api/inventory/20-yard/total', { totalCount })).body.fields).toHaveProperty(
      'totalCount',
    );
  }

  await yard.done('drop-off', '2027-03-01');
  expect((await admin.delete('/api/inventory/20-yard')).status).toBe(409);
  await admin.ok.delete('/api/inventory/10-yard');
  expect(await admin.ok.get('/api/inventory/asset-types')).not.toContain('10-yard');
});

test('the report comes as CSV and as PDF, with names kept as text', async () => {
  await using yard = await startYard();
  const { id: customerId } = await addCustomer(yard.admin, { name: '=Peña' });
  const job = await yard.done('drop-off', '2027-03-01', { customerId });

  const csv = Buffer.from((await yard.admin.get('/api/inventory/report.csv')).bytes).toString();
  expect(csv).toContain(`'=Peña,12 Oak St,20-yard,${job.id},On site,2027-03-01,19`);
  const { text } = await readPdf((await yard.admin.get('/api/inventory/report.pdf')).bytes);
  expect(text).toMatch(/20-yard\s+5\s+1\s+4\s+20%/);
  expect(text).toContain('=Peña');
  expect(text).not.toContain('NaN');
});
