import { expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { restore } from '#tests/support/backups.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { issueOf } from '#tests/support/monitoring.ts';
import { sendAfter } from '#tests/support/outbound.ts';
import { alertedPhone, startPushService, switchAlertsOn } from '#tests/support/push-service.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

/** A driver with one stop today, whose phone has synced and takes alerts. */
async function startAlerts() {
  const company = await startTestCompany({ now: '2027-03-15T19:00:00Z' });
  const service = await startPushService();
  const { admin } = company;
  const driver = await company.signIn('driver');
  const book = (fields = {}) => bookJob(admin, { assignedDriverId: driver.id, ...fields });
  const job = await book();
  await driver.ok.get('/api/phones/day');
  await switchAlertsOn(admin, service);
  const phone = await alertedPhone(driver, service);

  return {
    company,
    admin,
    service,
    driver,
    phone,
    job,
    book,
    edit: (fields) => admin.ok.put(`/api/jobs/${job.id}`, fields),
    /** The alerts that reach the phone within that time. */
    async ringsWithin(seconds = 61) {
      await sendAfter(company, seconds);
      return phone.received.splice(0).map(({ body }) => body);
    },
    rows: () => admin.ok.get('/api/outbound'),
    [Symbol.asyncDispose]: () => Promise.all([company.close(), service.close()]),
  };
}

test('changes that come together ring once, and say what changed', async () => {
  await using yard = await startAlerts();
  await yard.edit({ status: 'cancelled' });
  await yard.book({ serviceAddress: '9 Elm Ct' });
  await sendAfter(yard.company, 11);

  expect(yard.phone.received).toMatchObject([{ title: 'Your stops changed', ttl: 4 * 3600 }]);
  expect(yard.phone.received[0].body.split('\n').toSorted()).toEqual([
    expect.stringMatching(/^Cancelled: #1 Sample Roofing, 12 Oak St/),
    expect.stringMatching(/^New job: #2 Sample Roofing, 9 Elm Ct\. Pickup, 20-yard; Mon, Mar 15/),
  ]);
  expect(await yard.rows()).toMatchObject([{ recipient: 'Dan Driver', status: 'sent' }]);
  expect(yard.service.refused).toEqual([]);
});

test('a change that is undone in time is not sent, and one undone after its alert is news again', async () => {
  await using yard = await startAlerts();
  await yard.edit({ status: 'cancelled' });
  await yard.edit({ status: 'scheduled' });
  expect(await yard.ringsWithin()).toEqual([]);
  expect(await yard.rows()).toMatchObject([{ status: 'expired' }]);

  await yard.edit({ status: 'cancelled' });
  expect(await yard.ringsWithin()).toEqual([expect.stringMatching(/^Cancelled/)]);
  await yard.edit({ status: 'scheduled' });
  expect(await yard.ringsWithin()).toEqual([expect.stringMatching(/^New job: #1/)]);
});

test('a desk that goes on changing a day rings once a minute, and the last change is not left out', async () => {
  await using yard = await startAlerts();
  const rings = [];
  for (let gate = 1; gate <= 5; gate++) {
    await yard.edit({ driverNotes: `Gate ${gate}` });
    rings.push(...(await yard.ringsWithin(11)));
  }
  rings.push(...(await yard.ringsWithin()));
  expect(rings.map((body) => body.slice(-6))).toEqual(['Gate 1', 'Gate 5']);
});

test.each([
  ['was sent early', ({ admin }) => admin.ok.post('/api/outbound/1/retry', {})],
  ['was dropped', ({ admin }) => admin.ok.post('/api/outbound/1/drop')],
  ['went by a clock that was ahead', (yard) => yard.ringsWithin(1800).then(() => sendAfter(yard.company, -1800))],
])('a change rings although the alert before it %s', async (_what, act) => {
  await using yard = await startAlerts();
  await yard.book({ scheduledDate: '2027-03-16' });
  await act(yard);
  await yard.ringsWithin();
  await yard.book({ scheduledDate: '2027-03-16', serviceAddress: '2 Second St' });
  expect(await yard.ringsWithin(1800)).toEqual([expect.stringMatching(/2 Second St/)]);
});

test("an owner who drives is rung for another desk's change, and not for their own", async () => {
  await using yard = await startAlerts();
  const { admin, book, service } = yard;
  await admin.ok.patch(`/api/users/${admin.id}`, { alsoDrives: true });
  await admin.ok.get('/api/phones/day');
  const phone = await alertedPhone(admin, service);
  const job = await book({ assignedDriverId: admin.id });
  await yard.ringsWithin();
  expect(phone.received).toEqual([]);

  await (await yard.company.signIn('dispatcher')).ok.put(`/api/jobs/${job.id}`, { driverNotes: 'Call first' });
  await yard.ringsWithin();
  expect(phone.received).toHaveLength(1);
});

test('a phone whose sign-in has run out gets no more alerts', async () => {
  await using yard = await startAlerts();
  for (const _half of [1, 2]) {
    await yard.ringsWithin(16 * 24 * 3600);
    await yard.rows();
  }
  await yard.edit({ driverNotes: 'Private' });
  expect(await yard.ringsWithin()).toEqual([]);
  expect(await yard.admin.ok.get('/api/alerts/drivers')).toMatchObject([{ phoneCount: 0 }]);
});

test('what the driver has seen in the open app does not ring', async () => {
  await using yard = await startAlerts();
  await yard.edit({ driverNotes: 'Gate code 4411' });
  const { news } = await yard.driver.ok.get('/api/phones/day');
  const seen = news.map(({ revision }) => revision);
  await yard.driver.ok.post('/api/phones/receipt', { driverId: yard.driver.id, onPhone: [], seen, isAllSent: true });
  expect(await yard.ringsWithin()).toEqual([]);
});

test("tomorrow's stops ring at the half hour, and later ones not at all", async () => {
  await using yard = await startAlerts();
  await yard.book({ scheduledDate: addDays('2027-03-15', 2), serviceAddress: '2 Later Rd' });
  for (const serviceAddress of ['1 First St', '2 Second St']) {
    await yard.book({ scheduledDate: '2027-03-16', serviceAddress });
    expect(await yard.ringsWithin(600)).toEqual([]);
  }
  const [body, ...more] = await yard.ringsWithin(600);
  expect([body.match(/\d \w+ (St|Rd)/g), more]).toEqual([['2 Second St', '1 First St'], []]);
});

test('a stop that goes to another driver rings both, each in their language', async () => {
  await using yard = await startAlerts();
  const other = await yard.company.signIn('driver', 'Dora Driver');
  await other.ok.get('/api/phones/day');
  const phone = await alertedPhone(other, yard.service);
  await other.post('/api/alerts/subscription', phone.subscription, { 'Accept-Language': 'es' });

  await yard.edit({ assignedDriverId: other.id });
  expect(await yard.ringsWithin()).toEqual([expect.stringMatching(/^Taken off your list: #1/)]);
  expect(phone.received).toMatchObject([{ title: 'Sus paradas cambiaron' }]);
});

test('the longest names in many changes still fit in one push', async () => {
  await using yard = await startAlerts();
  const { id: customerId } = await addCustomer(yard.admin, { name: '🚛"'.repeat(60) });
  for (let count = 0; count < 9; count++)
    await yard.book({ customerId, serviceAddress: `${count} ${'界'.repeat(190)}` });
  const bodies = await yard.ringsWithin();
  expect(bodies.at(-1)).toMatch(/^(New job.*…\n){4}And 5 more/u);
  expect(yard.service.refused).toEqual([]);
});

test('with the internet down it waits, then says what is true by then; after four hours it is stale', async () => {
  await using yard = await startAlerts();
  await yard.service.close();
  await yard.edit({ serviceAddress: '1 Wrong St' });
  await yard.ringsWithin();
  expect(await yard.rows()).toMatchObject([{ status: 'waiting', problem: expect.stringMatching(/internet/) }]);

  await yard.edit({ serviceAddress: '1 Right St' });
  await yard.service.reopen();
  expect(await yard.ringsWithin(60)).toEqual([expect.stringMatching(/Address: 1 Right St$/)]);

  await yard.edit({ serviceAddress: '3 Late St' });
  expect(await yard.ringsWithin(4 * 3600 + 61)).toEqual([]);
  expect((await yard.rows()).map(({ status }) => status)).toEqual(['expired', 'sent', 'expired']);
});

test.each([
  [429, 'waiting', [0, 1]],
  [503, 'waiting', [1, 0]],
  [403, 'failed', [0, 0]],
  ['cut', 'unknown', [0, 0]],
])('after the answer %s it is %s', async (answer, status, laterRings) => {
  await using yard = await startAlerts();
  yard.service.onPush = () => answer;
  await yard.edit({ driverNotes: 'Call first' });
  await yard.ringsWithin();
  expect(await yard.rows()).toMatchObject([{ status, problem: expect.any(String) }]);

  yard.service.onPush = () => undefined;
  expect([(await yard.ringsWithin(60)).length, (await yard.ringsWithin(61)).length]).toEqual(laterRings);
  expect((await issueOf(yard.company, 'outbound')) !== undefined).toBe(status !== 'waiting');
});

test('a subscription that the phone has ended is dropped, and the office sees that', async () => {
  await using yard = await startAlerts();
  expect(await yard.admin.ok.get('/api/alerts/drivers')).toMatchObject([{ phoneCount: 1 }]);
  yard.phone.isGone = true;
  for (const driverNotes of ['One', 'Two']) {
    await yard.edit({ driverNotes });
    await yard.ringsWithin();
  }
  expect(yard.service.refused).toEqual([410]);
  expect(await yard.admin.ok.get('/api/alerts/drivers')).toMatchObject([{ phoneCount: 0 }]);
});

test.each([
  ['signing out', ({ driver }) => driver.ok.post('/api/logout')],
  [
    'a new password',
    ({ admin, driver }) => admin.ok.patch(`/api/users/${driver.id}/password`, { newPassword: `${PASSWORD}2` }),
  ],
  ['deleting the driver', ({ admin, driver }) => admin.ok.delete(`/api/users/${driver.id}`)],
  ['switching alerts off', ({ admin }) => admin.ok.patch('/api/settings', { alerts: { enabled: false } })],
  [
    'another driver on the phone',
    async ({ company, phone }) =>
      (await company.signIn('driver', 'Dora Driver')).ok.post('/api/alerts/subscription', phone.subscription),
  ],
])('%s ends the alerts, also one that waits', async (_what, act) => {
  await using yard = await startAlerts();
  await yard.edit({ driverNotes: 'Private' });
  await act(yard);
  await yard.edit({ driverNotes: 'More private' });
  expect(await yard.ringsWithin()).toEqual([]);
});

test('the keys are in the backup, so phones go on ringing after a restore', async () => {
  await using yard = await startAlerts();
  await restore(yard.admin, { path: (await yard.admin.ok.post('/api/backups')).path });
  await yard.edit({ driverNotes: 'Back gate' });
  expect(await yard.ringsWithin()).toEqual([expect.stringMatching(/Back gate/)]);
});

test('nothing is offered or queued until an admin switches alerts on', async () => {
  await using company = await startTestCompany();
  await using service = await startPushService();
  const driver = await company.signIn('driver');
  await driver.ok.get('/api/phones/day');
  expect(await driver.ok.get('/api/alerts')).toEqual({ publicKey: null });
  expect((await driver.post('/api/alerts/subscription', service.subscribe('').subscription)).status).toBe(409);
  await bookJob(company.admin, { assignedDriverId: driver.id, scheduledDate: company.today() });
  expect(await company.admin.ok.get('/api/outbound')).toEqual([]);
});

test('a phone cannot make this PC call just any address, or store keys that cannot work', async () => {
  await using yard = await startAlerts();
  const { subscription } = yard.phone;
  const refusalOf = async (fields) =>
    Object.keys((await yard.driver.post('/api/alerts/subscription', { ...subscription, ...fields })).body.fields);
  expect(await refusalOf({ endpoint: `${yard.company.url}/api/health` })).toEqual(['endpoint']);
  expect(await refusalOf({ keys: { ...subscription.keys, p256dh: 'B'.repeat(87) } })).toEqual(['keys']);
  expect(await refusalOf({ keys: { ...subscription.keys, auth: 'short' } })).toEqual(['keys']);
});
