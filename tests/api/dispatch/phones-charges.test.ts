import { expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { readDay } from '#driver/outbox/day.ts';
import { dueAt, likelyServiceDay } from '#driver/outbox/due.ts';
import { listEntries } from '#driver/outbox/entries.ts';
import { extraChange, newExtra } from '#driver/outbox/extras.ts';
import { makeRescueFile } from '#driver/outbox/rescue-file.ts';
import { likelyDump } from '#driver/workflow/ticket.ts';
import { sendRescueFile } from '#office/features/dispatch/phones/send-rescue-file.ts';
import { routes } from '#server/app.ts';
import { restore } from '#tests/support/backups.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { loadedPhone, networkOf } from '#tests/support/outbox.ts';
import { bookJob } from '#tests/support/records.ts';

/** A phone with one pickup of today at $450.00, in a company that charges $35.00 for a mattress. */
async function startStop(booking = {}) {
  const company = await startTestCompany();
  const { admin } = company;
  const driver = await company.signIn('driver');
  const mattress = await admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
  const usual = { assignedDriverId: driver.id, scheduledDate: company.today(), jobPrice: 450, paymentMethod: 'cash' };
  const job = await bookJob(admin, { ...usual, ...booking });
  const phone = await loadedPhone(company, driver);
  const stop = async () => (await phone.stops())[0];
  const stored = () => readDay(phone.database, driver);

  async function addExtra(name, quantity) {
    const fee = (await stored()).fees.find((each) => each.name === name);
    const { fields } = newExtra(await stop(), fee, quantity);
    await phone.report(await stop(), 'extra', fields);
    return fields.uuid;
  }

  return {
    company,
    admin,
    driver,
    job,
    mattress,
    phone,
    stop,
    stored,
    addExtra,
    due: async (day = company.today()) => dueAt(await stop(), day)?.cents,
    onServer: () => admin.ok.get(`/api/jobs/${job.id}`),
    [Symbol.asyncDispose]: () => company.close(),
  };
}

test("a changed tax, exemption or office extra reaches the phone and stands out, and the driver's own extra does not", async () => {
  await using day = await startStop();
  const { admin, job, mattress, phone, stop, addExtra, due } = day;
  await addExtra('Mattress', 1);
  await phone.sync();
  expect([await due(), (await stop()).news]).toEqual([48_500, null]);

  await admin.ok.post('/api/taxes', { name: 'State', percent: 10 });
  await phone.sync();
  expect([await due(), (await stop()).changes]).toEqual([53_350, ['payment']]);

  await admin.ok.post(`/api/jobs/${job.id}/extras`, { feeId: mattress.id, quantity: 2 });
  await phone.sync();
  expect(await due()).toBe(61_050);

  await admin.ok.put(`/api/customers/${job.customerId}`, { taxExempt: true });
  await phone.sync();
  expect(await due()).toBe(55_500);
});

test('a job that is done on another day than it was booked for takes the tax of that day', async () => {
  await using day = await startStop();
  const { company, admin, job, phone, stop, stored, due, onServer } = day;
  const [today, tomorrow] = [company.today(), addDays(company.today(), 1)];
  await admin.ok.post('/api/taxes', { name: 'State', percent: 8 });
  await admin.ok.post('/api/taxes', { name: 'State', percent: 10, from: tomorrow });
  await admin.ok.put(`/api/jobs/${job.id}`, { scheduledDate: tomorrow });
  await phone.sync();
  const { timeZone } = await stored();
  const dueNow = async () => due(likelyServiceDay(await stop(), timeZone, new Date()));
  expect(await dueNow()).toBe(49_500);

  await phone.start(job);
  expect(await dueNow()).toBe(48_600);
  await phone.complete(job, { weightLbs: '4260', completionTime: new Date().toISOString() });
  await phone.sync();
  expect([await due(tomorrow), (await onServer()).serviceDate]).toEqual([48_600, today]);
});

test('an extra keeps the price that the customer was shown, though the office raised it before it arrived', async () => {
  await using day = await startStop();
  const { admin, mattress, phone, addExtra, due, stored } = day;
  await addExtra('Mattress', 3);
  await admin.ok.put(`/api/fees/${mattress.id}`, { amount: 40 });
  await phone.sync();
  expect([await due(), (await stored()).fees]).toMatchObject([55_500, [{ amount: '40.00' }]]);
});

test('a driver who collects nothing has no amount anywhere on the phone', async () => {
  await using day = await startStop({ paymentMethod: 'bill-account' });
  const { admin, phone, stop, stored, addExtra, due } = day;
  await admin.ok.post('/api/taxes', { name: 'State', percent: 8.25 });
  await addExtra('Mattress', 3);
  await phone.sync();
  expect([(await stop()).extras, await due()]).toMatchObject([[{ name: 'Mattress', quantity: 3 }], undefined]);
  expect(JSON.stringify([await stored(), await listEntries(phone.database)])).not.toMatch(/"(35|450)\.00"|:8\.25/);
});

test('no reply that a driver can get names an amount of a job on account', async () => {
  await using day = await startStop({ paymentMethod: 'bill-account' });
  const { company, admin, driver, mattress } = day;
  await admin.ok.post('/api/taxes', { name: 'State', percent: 8.25 });
  await admin.ok.post('/api/fees', { name: 'Fuel', amount: 27, always: true });
  const booking = { assignedDriverId: driver.id, paymentMethod: 'bill-account', extras: [{ feeId: mattress.id }] };
  const job = await bookJob(admin, { ...booking, jobPrice: 400, scheduledDate: company.today() });
  await admin.ok.put(`/api/jobs/${job.id}`, { jobPrice: 450 });
  const add = () => driver.ok.post(`/api/jobs/${job.id}/extras`, { feeId: mattress.id, quantity: 3 });

  async function readEverything() {
    const paths = routes
      .filter(({ method, reply }) => method === 'get' && reply !== 'text/event-stream')
      .map(({ path }) => path);
    const replies = paths
      .filter((path) => path !== '/openapi.json')
      .map((path) => driver.get(`/api${path.replaceAll(/:\w+/g, String(job.id))}`));
    return (await Promise.all(replies)).map(({ body }) => body);
  }
  const replies = [await add(), await readEverything()];
  replies.push(await driver.ok.post(`/api/jobs/${job.id}/complete`, { weightLbs: 4260 }));
  await admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'paid' });
  replies.push(await add(), await readEverything());

  expect(JSON.stringify(replies)).toMatch(/"lateExtras".*"extra-late"/);
  expect(JSON.stringify(replies).match(/"\d+\.\d\d"|:8\.25|"\w*[cC]ents":\d+/g)).toBeNull();
});

test('a late extra keeps on the phone the price that the customer was shown', async () => {
  await using day = await startStop();
  const { admin, job, mattress, phone, addExtra, due } = day;
  await admin.ok.post(`/api/jobs/${job.id}/complete`, { weightLbs: 4260 });
  await admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'paid' });
  await addExtra('Mattress', 3);
  await admin.ok.put(`/api/fees/${mattress.id}`, { amount: 40 });
  await phone.sync();
  expect([await due(), await admin.ok.get('/api/late-extras')]).toMatchObject([55_500, [{ amount: '35.00' }]]);
});

test("a rescue file's extra for a deleted job waits in Reconciliation, once, and not under Late Driver Work", async () => {
  await using day = await startStop();
  const { company, admin, job, phone, addExtra } = day;
  await addExtra('Mattress', 3);
  await admin.ok.post('/api/jobs/bulk-delete', { jobIds: [job.id] });

  const report = await sendRescueFile(networkOf(company, admin), await makeRescueFile(phone.database));
  await phone.sync();
  expect(report).toMatchObject({ loadedCount: 1, conflictCount: 0 });
  expect(await admin.ok.get('/api/late-extras')).toMatchObject([{ cause: 'deleted', quantity: 3, amount: '35.00' }]);
});

test('an extra that waits on the phone gets its price when dispatch makes the job one to collect', async () => {
  await using day = await startStop({ paymentMethod: 'bill-account' });
  const { company, admin, driver, job, phone, addExtra, due } = day;
  await addExtra('Mattress', 3);
  await admin.ok.put(`/api/jobs/${job.id}`, { paymentMethod: 'cash' });
  await phone.sync((path, request) =>
    request.method === 'GET'
      ? networkOf(company, driver)(path, request)
      : Promise.reject(new TypeError('Failed to fetch')),
  );
  expect([(await phone.unsent()).length, await due()]).toEqual([1, 55_500]);
});

test('an extra on a job that dispatch took away arrives, stays on the phone, and can be corrected', async () => {
  await using day = await startStop();
  const { admin, job, phone, stop, addExtra, onServer } = day;
  const uuid = await addExtra('Mattress', 3);
  await admin.ok.put(`/api/jobs/${job.id}`, { assignedDriverId: null });
  await phone.sync();
  await phone.report(await stop(), 'change-extra', extraChange(uuid, 2).fields);
  await phone.sync();

  expect(await stop()).toMatchObject({ news: 'withdrawn', extras: [{ quantity: 2 }], hasUnsentWork: false });
  const { extras = [], lateExtras = [] } = await onServer();
  expect([...extras, ...lateExtras]).toMatchObject([{ name: 'Mattress', quantity: 2 }]);
});

test('an extra and its photo reach a job that the office has completed and billed', async () => {
  await using day = await startStop();
  const { admin, job, phone, addExtra, onServer } = day;
  await admin.ok.post(`/api/jobs/${job.id}/complete`, { weightLbs: 4260 });
  await admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'paid' });
  await addExtra('Mattress', 3);
  await phone.photo(job, 'extra');
  await phone.sync();

  expect(await onServer()).toMatchObject({
    billedAmount: '450.00',
    lateExtras: [{ quantity: 3 }],
    photos: [{ step: 'extra' }],
  });
  expect([await phone.unsent(), await admin.ok.get('/api/conflicts')]).toEqual([[], []]);
});

test('after a restore, an extra does not turn into the fee that got its number', async () => {
  await using day = await startStop();
  const { admin, phone, stop, addExtra, onServer } = day;
  const { path } = await admin.ok.post('/api/backups');
  const tire = await admin.ok.post('/api/fees', { name: 'Tire', amount: 12 });
  await phone.sync();
  await addExtra('Tire', 4);
  await phone.sync();

  await restore(admin, { path });
  expect((await admin.ok.post('/api/fees', { name: 'Freezer', amount: 90 })).id).toBe(tire.id);
  await phone.sync();
  const { extras = [], lateExtras = [] } = await onServer();
  expect([...extras, ...lateExtras]).toMatchObject([{ name: 'Tire', quantity: 4 }]);
  expect(await stop()).toMatchObject({ extras: [{ name: 'Tire', quantity: 4 }], hasUnsentWork: false });
});

test('the dump of an exchange is that of the material it hauls, unless dispatch has planned one', async () => {
  await using day = await startStop({ type: 'exchange' });
  const { admin, job, phone, stop, stored } = day;
  const addDump = (name) => admin.ok.post('/api/dump-sites', { name, address: `1 ${name} Rd` });
  const [landfill, crusher] = [await addDump('Landfill'), await addDump('Crusher')];
  await admin.ok.post('/api/materials', { name: 'Household', dumpSiteId: landfill.id });
  await admin.ok.post('/api/materials', { name: 'Concrete', dumpSiteId: crusher.id });
  const delivery = await bookJob(admin, {
    customerId: job.customerId,
    type: 'drop-off',
    material: 'Concrete',
    scheduledDate: job.scheduledDate,
  });
  await admin.ok.post(`/api/jobs/${delivery.id}/complete`, {});

  async function offeredAfter(changes) {
    await admin.ok.put(`/api/jobs/${job.id}`, changes);
    await phone.sync();
    return Number(likelyDump(await stop(), [], (await stored()).dumpSites).id);
  }
  expect(await offeredAfter({ material: 'Household' })).toBe(crusher.id);
  expect(await stop()).toMatchObject({ material: 'Household', loadMaterial: 'Concrete', changes: ['material'] });
  expect(await offeredAfter({ dropOffSiteId: landfill.id })).toBe(landfill.id);
});
