import { expect, test } from 'vitest';
import { jobTypes } from '#shared/values/job-kinds.ts';
import { startYard } from '#tests/support/boxes.ts';
import { importFile } from '#tests/support/imports.ts';
import { addCustomer, addPhoto } from '#tests/support/records.ts';

async function startHolding() {
  const yard = await startYard();
  const customerId = yard.customer.id;
  const booking = {
    customerId,
    type: 'drop-off',
    scheduledDate: '2027-03-25',
    serviceAddress: '12 Oak St',
    dumpsterSize: '20-yard',
  };
  return Object.assign(yard, {
    setHold: (onHold) => yard.admin.ok.put(`/api/customers/${customerId}`, { onHold }),
    tryBooking: (desk, fields = {}) => desk.post('/api/jobs', { ...booking, ...fields }),
    jobs: () => yard.admin.ok.get('/api/jobs?sort=id-asc'),
  });
}

const held = { status: 409, body: { code: 'customer_on_hold' } };
const weekly = { isRecurring: true, recurringFrequency: 'weekly' };

test('a hold refuses deliveries, exchanges and returns, and a refusal leaves nothing behind', async () => {
  await using yard = await startHolding();
  await yard.setHold(true);
  expect(await yard.tryBooking(yard.admin, weekly)).toMatchObject(held);
  expect([await yard.jobs(), await yard.admin.ok.get(`/api/customers/${yard.customer.id}/sites`)]).toEqual([[], []]);

  const refused = [];
  for (const type of jobTypes) {
    const { status } = await yard.tryBooking(yard.admin, { type, dropOffAddress: '9 Elm Ct' });
    if (status !== 201) refused.push([type, status]);
  }
  expect(refused).toEqual([
    ['drop-off', 409],
    ['exchange', 409],
    ['dump-and-return', 409],
  ]);

  await yard.setHold(false);
  expect((await yard.tryBooking(yard.admin)).status).toBe(201);
});

test('only admin and staff override it, with a reason that every desk reads on the timeline', async () => {
  await using yard = await startHolding();
  const [staff, dispatcher] = [await yard.signIn('staff'), await yard.signIn('dispatcher')];
  const overrideReason = 'Check is on its way';
  const overrides = async ({ id }) =>
    (await dispatcher.ok.get(`/api/jobs/${id}/events`)).filter(({ kind }) => kind === 'hold-overridden');
  expect(await overrides((await yard.tryBooking(staff, { overrideReason })).body)).toEqual([]);

  await yard.setHold(true);
  expect(await yard.tryBooking(dispatcher, { overrideReason })).toMatchObject(held);
  expect(await yard.tryBooking(staff, { overrideReason: '  ' })).toMatchObject(held);
  for (const desk of [staff, yard.admin]) {
    const { body: job } = await yard.tryBooking(desk, { overrideReason });
    expect(await overrides(job)).toMatchObject([{ reason: overrideReason, actor: { id: desk.id } }]);
  }
});

test('an edit is refused only where it makes new work of a job', async () => {
  await using yard = await startHolding();
  const delivery = await yard.book('drop-off', '2027-03-25');
  const pickup = await yard.book('pickup', '2027-03-30');
  const cancelled = await yard.book('drop-off', '2027-03-26', { status: 'cancelled' });
  const others = await yard.book('drop-off', '2027-03-27', { customerId: (await addCustomer(yard.admin)).id });
  await yard.setHold(true);
  const edit = (job, changes) => yard.admin.put(`/api/jobs/${job.id}`, changes);
  const newWork = [
    [pickup, { type: 'exchange' }],
    [cancelled, { status: 'scheduled' }],
    [others, { customerId: yard.customer.id }],
    [delivery, weekly],
  ];

  const before = await yard.jobs();
  for (const [job, changes] of newWork) expect(await edit(job, changes), JSON.stringify(changes)).toMatchObject(held);
  expect(await yard.jobs()).toEqual(before);

  expect((await edit(delivery, { scheduledDate: '2027-03-28', dumpsterSize: '30-yard' })).status).toBe(200);
  for (const [job, changes] of newWork)
    expect((await edit(job, { ...changes, overrideReason: 'Paid' })).status).toBe(200);
});

test("it never stops a driver's work, a dry run's follow-up, work that is already done or an import", async () => {
  await using yard = await startHolding();
  const driver = await yard.signIn('driver');
  const first = await yard.book('drop-off', '2027-03-20', { assignedDriverId: driver.id });
  const second = await yard.book('drop-off', '2027-03-20', { assignedDriverId: driver.id });
  await yard.setHold(true);

  await driver.ok.patch(`/api/jobs/${first.id}/status`, { status: 'in-progress' });
  await addPhoto(driver, first);
  await driver.ok.post(`/api/jobs/${first.id}/complete`, {});
  await addPhoto(driver, second, { step: 'dry-run' });
  await driver.ok.post(`/api/jobs/${second.id}/dry-run`, { reason: 'blocked' });
  await yard.done('drop-off', '2027-03-19');
  await importFile(
    yard.admin,
    'jobs',
    'Date,Customer,Service,Size,Address\n2027-03-29,Sample Roofing,Drop-off,20-yard,12 Oak St',
  );

  expect(await yard.jobs()).toMatchObject([
    { status: 'completed' },
    { outcome: 'dry-run' },
    { followUpOfJobId: second.id, customerOnHold: true },
    { status: 'completed' },
    { customerId: yard.customer.id, customerOnHold: true },
  ]);
});

test('a series goes on under a hold, with its visits flagged until the hold is lifted', async () => {
  await using yard = await startHolding();
  const first = await yard.book('exchange', '2027-03-22', { ...weekly, recurringEndDate: '2027-03-29' });
  const pickup = await yard.book('pickup', '2027-04-20');
  await yard.setHold(true);
  await yard.admin.ok.put(`/api/jobs/${first.id}`, {
    scope: 'later',
    isRecurring: true,
    recurringEndDate: '2027-04-05',
  });
  const flagged = async () => (await yard.jobs()).filter((job) => job.customerOnHold).map(({ id }) => id);

  expect(await flagged()).toEqual([first.id, first.id + 1, pickup.id + 1]);
  await yard.setHold(false);
  expect(await flagged()).toEqual([]);
});

test("a finished visit does not carry its series' later ones to a customer on hold", async () => {
  await using yard = await startHolding();
  await yard.setHold(true);
  const { id: otherId } = await addCustomer(yard.admin, { name: 'Sample Church' });
  const { body: first } = await yard.tryBooking(yard.admin, { ...weekly, customerId: otherId, status: 'completed' });
  const move = { customerId: yard.customer.id, scope: 'later' };

  expect((await yard.admin.ok.post('/api/quotes', { ...move, jobId: first.id })).problems).toContain('on-hold');
  expect(await yard.admin.put(`/api/jobs/${first.id}`, move)).toMatchObject(held);
  await yard.admin.ok.put(`/api/jobs/${first.id}`, { ...move, scope: 'this' });
});
