import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { ON_BEHALF_HEADER } from '#shared/rules/dispatch/field-actions.ts';
import { startBillingOffice } from '#tests/support/billing.ts';
import { form } from '#tests/support/client.ts';
import { photoFile } from '#tests/support/records.ts';

/** A driver with a $450.00 drop-off, and a $35.00 fee that they may add to it. */
async function startTrip(jobFields = {}) {
  const office = await startBillingOffice();
  const { admin, clerk } = office;
  const driver = await office.signIn('driver');
  const fee = await admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
  const job = await office.book('drop-off', '2027-03-20', { assignedDriverId: driver.id, ...jobFields });
  const path = `/api/jobs/${job.id}`;

  return Object.assign(office, {
    driver,
    fee,
    job,
    path,
    add: (fields = {}, person = driver) => person.post(`${path}/extras`, { feeId: fee.id, quantity: 3, ...fields }),
    change: (uuid, quantity, person = driver) => person.ok.post(`${path}/change-extra`, { uuid, quantity }),
    total: async (which = job) => (await office.charges(which)).total,
    waiting: () => clerk.ok.get('/api/late-extras'),
    async bill() {
      await admin.ok.post(`${path}/complete`, {});
      expect((await office.reconcile(job)).status).toBe(200);
    },
    reopen: () => clerk.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'A late extra' }),
    async dryRunOf(which, reason = 'blocked') {
      await admin.ok.post(`/api/jobs/${which.id}/dry-run`, { reason });
      return { id: (await admin.ok.get(`/api/jobs/${which.id}/follow-up`)).jobId };
    },
  });
}

describe('adding an extra', () => {
  test("puts it on the bill and the timeline, and makes a desk's older reading stale", async () => {
    await using trip = await startTrip();
    const { admin, job, path } = trip;

    expect(await trip.add()).toMatchObject({ status: 201, body: { extras: [{ quantity: 3, amount: '35.00' }] } });
    expect(await trip.total()).toBe('555.00');
    expect((await admin.ok.get(`${path}/events`)).at(-1)).toMatchObject({
      kind: 'extra-added',
      actor: { id: trip.driver.id },
      extra: { name: 'Mattress', quantity: 3 },
    });
    expect((await admin.put(path, { notes: 'Gate', version: job.version })).body.code).toBe('stale_version');
  });

  test('tells a driver no amount on a job where they do not collect', async () => {
    await using trip = await startTrip({ paymentMethod: 'bill-account' });
    const replies = [(await trip.add()).body, await trip.driver.ok.get(`${trip.path}/events`)];

    expect(replies[0].extras).toMatchObject([{ name: 'Mattress' }]);
    expect(JSON.stringify(replies)).not.toMatch(/"(35|105)\.00"|"cents"/);
  });

  test('takes a photo with it, also from a clerk', async () => {
    await using trip = await startTrip();
    const job = await trip.clerk.ok.post(`${trip.path}/extras`, form({ feeId: trip.fee.id, photo: photoFile() }));
    expect(job).toMatchObject({ extras: [{ quantity: 1 }], photos: [{ step: 'extra' }] });
  });

  test('counts once however often it is sent, also from a rescue file and after it was taken back', async () => {
    await using trip = await startTrip();
    const uuid = randomUUID();
    await Promise.all([trip.add({ uuid }), trip.add({ uuid })]);
    const asDriver = { [ON_BEHALF_HEADER]: String(trip.driver.id) };
    const rescued = { feeId: trip.fee.id, uuid, recordedBy: trip.driver.id };
    expect((await trip.admin.post(`${trip.path}/extras`, rescued, asDriver)).status).toBe(201);
    expect(await trip.total()).toBe('555.00');

    await trip.change(uuid, 0);
    await trip.add({ uuid });
    expect(await trip.total()).toBe('450.00');
  });

  test('is refused by name when it makes no sense, and to a driver who never had the job', async () => {
    await using trip = await startTrip();
    const fuel = await trip.admin.ok.post('/api/fees', { name: 'Fuel', percent: 5, always: true });
    const refused = async (fields) => Object.keys((await trip.add(fields)).body.fields);

    for (const quantity of [0, -1, 1.5, 1000]) expect(await refused({ quantity })).toEqual(['quantity']);
    for (const feeId of [99, fuel.id]) expect(await refused({ feeId })).toEqual(['feeId']);
    expect((await trip.add({}, await trip.signIn('driver', 'Other Driver'))).status).toBe(404);
    expect(await trip.total()).toBe('450.00');
  });

  test('still counts from a driver who has lost the job, for a fee that has been removed', async () => {
    await using trip = await startTrip();
    await trip.admin.ok.put(trip.path, { assignedDriverId: null });
    await trip.admin.ok.delete(`/api/fees/${trip.fee.id}`);

    expect((await trip.add({}, trip.admin)).status).toBe(400);
    expect(await trip.add()).toMatchObject({ status: 202, body: { success: true } });
    expect(await trip.total()).toBe('555.00');
  });
});

test.each([
  ['the price before it was raised', { toldAmount: '35.00' }, '2027-03-20', '35.00'],
  ['the same, sent weeks later', { toldAmount: '35.00', occurredAt: '2027-03-20T19:00:00Z' }, '2027-04-05', '35.00'],
  ['a price that ended weeks before', { toldAmount: '35.00' }, '2027-04-05', '50.00'],
  ['a price that the fee never had', { toldAmount: '1.00' }, '2027-03-20', '50.00'],
  ['a percent that it never had', { toldPercent: 35 }, '2027-03-20', '50.00'],
  ['no price', {}, '2027-03-20', '50.00'],
])('a driver who told the customer %s', async (_told, fields, today, amount) => {
  await using trip = await startTrip();
  await trip.admin.ok.put(`/api/fees/${trip.fee.id}`, { amount: 40 });
  await trip.admin.ok.put(`/api/fees/${trip.fee.id}`, { name: 'Mattress or box spring', amount: 50 });
  trip.setClock(`${today}T20:00:00Z`);

  expect((await trip.add({ feeName: 'Mattress', ...fields })).body.extras).toMatchObject([{ amount }]);
});

test('a driver corrects only their own extra, and a desk any until the job is billed', async () => {
  await using trip = await startTrip();
  const { clerk, path } = trip;
  const [desks] = (await trip.add({ quantity: 1 }, clerk)).body.extras;
  const [, own] = (await trip.add()).body.extras;
  for (const { uuid } of [desks, own]) await trip.change(uuid, 2);
  expect(await trip.total()).toBe('555.00');

  expect((await clerk.put(`${path}/extras/${own.id}`, { quantity: 4, seen: own })).status).toBe(409);
  await clerk.ok.delete(`${path}/extras/${own.id}`);
  await trip.change(own.uuid, 5);
  await clerk.ok.put(`${path}/extras/${desks.id}`, { quantity: 2 });
  expect(await trip.total()).toBe('520.00');

  await trip.bill();
  expect((await clerk.delete(`${path}/extras/${desks.id}`)).body.code).toBe('job_locked');
});

describe('booked extras', () => {
  test("keep their price through an edit, which leaves the driver's alone", async () => {
    await using trip = await startTrip({ extras: [{ feeId: 1, quantity: 2 }] });
    const { admin, path } = trip;
    const { version } = (await trip.add({ quantity: 1 })).body;
    await admin.ok.put('/api/fees/1', { amount: 50 });

    expect(await admin.ok.put(path, { extras: [{ feeId: 1, quantity: 2 }] })).toMatchObject({ version });
    expect(await admin.ok.put(path, { extras: [{ feeId: 1, quantity: 4 }] })).toMatchObject({ version: version + 1 });
    expect(await trip.total()).toBe('625.00');
    expect((await admin.put(path, { notes: 'Gate', extras: [{ feeId: 9 }] })).body.fields).toHaveProperty([
      'extras.0.feeId',
    ]);
    expect(await admin.ok.put(path, { extras: [] })).toMatchObject({ notes: null, extras: [{ isBooked: false }] });

    await trip.bill();
    expect((await admin.put(path, { extras: [{ feeId: 1 }] })).body.code).toBe('job_locked');
  });

  test("follow a chain of dry runs and come back on undo, while the trip's own stay owed", async () => {
    await using trip = await startTrip({ extras: [{ feeId: 1, quantity: 2 }] });
    await trip.add({ quantity: 1 });
    const second = await trip.dryRunOf(trip.job);
    const third = await trip.dryRunOf(second);
    expect([await trip.total(), await trip.total(second), await trip.total(third)]).toEqual([
      '160.00',
      '125.00',
      '520.00',
    ]);

    await trip.admin.ok.put(trip.path, { status: 'scheduled' });
    expect(await trip.total()).toBe('555.00');
    expect((await trip.admin.ok.get(`/api/jobs/${third.id}`)).extras).toBeUndefined();
  });
});

describe('a late extra', () => {
  test('changes no billed charge or receipt, and is billed when the job is reopened', async () => {
    await using trip = await startTrip();
    await trip.bill();
    const receipt = async () => (await trip.admin.ok.post(`${trip.path}/receipt`)).receipt;
    const before = await receipt();
    const uuid = randomUUID();
    await trip.add({ uuid });

    expect((await trip.add({ uuid })).body).toMatchObject({ lateExtras: [{ uuid, quantity: 3 }] });
    expect([await trip.total(), await receipt()]).toEqual(['450.00', before]);
    expect(await trip.waiting()).toMatchObject([{ cause: 'billed', quantity: 3, job: { id: trip.job.id } }]);

    await trip.reopen();
    expect(await trip.waiting()).toEqual([]);
    expect((await trip.reconcile(trip.job)).body.billedAmount).toBe('555.00');
  });

  test('stays waived through a resend and a reopening', async () => {
    await using trip = await startTrip();
    await trip.bill();
    const uuid = randomUUID();
    await trip.add({ uuid });
    await trip.change(uuid, 4);
    expect((await trip.clerk.post('/api/late-extras/1/waive', { seen: { quantity: 3 } })).status).toBe(409);
    await trip.clerk.ok.post('/api/late-extras/1/waive', { seen: { quantity: 4 } });
    expect((await trip.admin.post('/api/late-extras/1/waive', {})).body.code).toBe('already_settled');

    await trip.add({ uuid });
    await trip.change(uuid, 2);
    await trip.reopen();
    expect([await trip.total(), await trip.waiting()]).toEqual(['450.00', []]);
  });

  test('may be a correction to one that was billed, which belongs to its own job', async () => {
    await using trip = await startTrip();
    const [{ uuid }] = (await trip.add()).body.extras;
    await trip.bill();
    await trip.change(uuid, 2);
    await trip.change(uuid, 3);
    expect(await trip.waiting()).toEqual([]);

    await trip.change(uuid, 0);
    const other = await trip.book('pickup', '2027-03-25');
    expect(await trip.waiting()).toMatchObject([{ quantity: 0, billedQuantity: 3 }]);
    expect((await trip.clerk.post('/api/late-extras/1/accept', { jobId: other.id })).status).toBe(400);
    expect(await trip.total()).toBe('555.00');
    await trip.reopen();
    expect(await trip.total()).toBe('450.00');
  });

  const endings = [
    ['cancelled', 'not-billable', ({ admin, path }) => admin.ok.put(path, { status: 'cancelled' })],
    ['lost to truck trouble', 'not-billable', (trip) => trip.dryRunOf(trip.job, 'truck-trouble')],
    ['deleted', 'deleted', ({ admin, job }) => admin.ok.post('/api/jobs/bulk-delete', { jobIds: [job.id] })],
  ];
  test.each(endings)('waits when its job is %s before or after, and can go on another', async (_how, cause, end) => {
    await using trip = await startTrip();
    await trip.add({ quantity: 1 });
    await end(trip);
    await trip.add({ quantity: 2 });
    const waiting = await trip.waiting();
    expect(waiting).toMatchObject([1, 2].map((quantity) => ({ cause, quantity })));

    const jobId = (await trip.book('drop-off', '2027-03-25')).id;
    expect((await trip.clerk.post('/api/late-extras/1/accept', {})).body.fields).toHaveProperty('jobId');
    for (const { id } of waiting) await trip.clerk.ok.post(`/api/late-extras/${id}/accept`, { jobId });
    expect([await trip.total({ id: jobId }), await trip.waiting()]).toEqual(['555.00', []]);
  });

  test('waits when it was booked with an inspection that is done without a price, and joins one', async () => {
    await using trip = await startTrip({ type: 'inspection', extras: [{ feeId: 1, quantity: 2 }] });
    await trip.admin.ok.put(trip.path, { notes: 'Gate' });
    expect(await trip.waiting()).toEqual([]);

    await trip.admin.ok.post(`${trip.path}/complete`, {});
    expect(await trip.waiting()).toMatchObject([{ cause: 'not-billable', quantity: 2 }]);
    await trip.admin.ok.put(trip.path, { jobPrice: 0 });
    expect([await trip.total(), await trip.waiting()]).toEqual(['70.00', []]);
  });

  test("that is a percent keeps its own job's figure on another", async () => {
    await using trip = await startTrip();
    const rush = await trip.admin.ok.post('/api/fees', { name: 'Rush', percent: 10 });
    await trip.bill();
    await trip.add({ feeId: rush.id, quantity: 1 });
    const pickup = await trip.book('pickup', '2027-03-25', { jobPrice: 0 });

    await trip.clerk.ok.post('/api/late-extras/1/accept', { jobId: pickup.id });
    expect(await trip.total(pickup)).toBe('45.00');
  });

  test('is not lost to a bill that the clerk began before it came', async () => {
    await using trip = await startTrip();
    const { version } = await trip.admin.ok.post(`${trip.path}/complete`, {});
    const { lines } = await trip.charges(trip.job);
    await trip.add();

    expect((await trip.reconcile(trip.job, { lines, version })).body.code).toBe('stale_version');
    expect(await trip.total()).toBe('555.00');
  });

  test('is kept when a restore has lost its job and its fee, for the office to place and price', async () => {
    await using trip = await startTrip();
    const lost = { feeId: trip.fee.id, feeName: 'Tire', toldAmount: 1, quantity: 2, jobSummary: 'Pickup, 5 Elm Ct' };
    const reply = await trip.driver.post(`/api/jobs/${randomUUID()}/extras`, form({ ...lost, photo: photoFile() }));
    expect(reply.status).toBe(202);
    expect(await trip.waiting()).toMatchObject([
      { cause: 'lost', name: 'Tire', amount: null, job: null, jobSummary: lost.jobSummary },
    ]);
    expect(await trip.admin.ok.get('/api/conflicts')).toMatchObject([{ cause: 'lost' }]);

    const tire = await trip.admin.ok.post('/api/fees', { name: 'Tire', amount: 10 });
    const accept = (choices) => trip.clerk.post('/api/late-extras/1/accept', { jobId: trip.job.id, ...choices });
    expect((await accept({})).body.fields).toHaveProperty('feeId');
    await accept({ feeId: tire.id });
    await trip.add({ feeName: 'Tire', quantity: 1 });
    expect(await trip.total()).toBe('480.00');
  });
});
