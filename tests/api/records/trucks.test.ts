import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { dayChanges } from '#server/features/dispatch/stop-news/index.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addTruck, pairsOn, reportOn } from '#tests/support/trucks.ts';

const [YESTERDAY, TODAY, TOMORROW] = ['2027-03-14', '2027-03-15', '2027-03-16'];
let company, admin, dan;

beforeEach(async () => {
  company = await startTestCompany({ now: `${TODAY}T17:00:00Z` });
  admin = company.admin;
  dan = await company.signIn('driver');
});
afterEach(() => company.close());

const read = ({ id }) => admin.ok.get(`/api/trucks/${id}`);
const give = (day, driver, truck, more = {}) =>
  admin.patch(`/api/truck-days/${day}`, { driverId: driver.id, truckId: truck?.id ?? null, ...more });
const report = (truck, odometer, occurredAt, uuid = randomUUID()) =>
  reportOn(dan, truck, { odometer, occurredAt, uuid });

test('a unit number is one number however it is typed, and a deleted one is free again', async () => {
  const four = await addTruck(admin, ' Truck #4', { plate: 'abc 123' });
  expect(four).toMatchObject({ number: '4', plate: 'ABC 123' });
  await addTruck(admin, 'R-12');
  for (const number of ['04', '#4', 'camión 4', 'Unit No. 004', '４', 'r12', 'R 012']) {
    const { status, body } = await admin.post('/api/trucks', { number });
    expect([number, status, Object.keys(body.fields)]).toEqual([number, 409, ['number']]);
  }
  expect((await admin.post('/api/trucks', { number: '#-' })).status).toBe(400);
  for (const number of ['40', '104', 'Nomad', '0']) await addTruck(admin, number);

  await admin.ok.patch(`/api/trucks/${four.id}`, { isRetired: true });
  expect((await admin.post('/api/trucks', { number: '4' })).body.message).toMatch(/Truck 4 is retired/);
  await admin.ok.delete(`/api/trucks/${four.id}`);
  expect((await admin.get(`/api/trucks/${four.id}`)).status).toBe(404);
  await addTruck(admin, '04');
  const numbers = (await admin.ok.get('/api/trucks')).map(({ number }) => number);
  expect(numbers).toEqual(['0', '04', '40', '104', 'Nomad', 'R-12']);
});

test('a swap is for one day, a take leaves the other without, and an old screen changes nothing', async () => {
  const rita = await company.signIn('driver', 'Rita Route');
  const four = await addTruck(admin, '4', { usualDriverId: dan.id });
  const seven = await addTruck(admin, '7', { usualDriverId: rita.id });
  const seen = await admin.ok.get(`/api/truck-days/${TODAY}`);

  await give(TODAY, dan, seven, { swap: true, seen });
  expect(await pairsOn(admin, TODAY)).toEqual({ 'Dan Driver': '7', 'Rita Route': '4' });
  expect((await give(TODAY, rita, null, { seen })).body.code).toBe('stale_version');

  await give(TOMORROW, dan, seven);
  expect(await pairsOn(admin, TOMORROW)).toEqual({ 'Dan Driver': '7' });
  await give(TOMORROW, dan, four);
  expect(await pairsOn(admin, TOMORROW)).toEqual({ 'Dan Driver': '4', 'Rita Route': '7' });

  expect((await give(YESTERDAY, dan, four)).body.fields).toHaveProperty('date');
  expect((await give(TODAY, admin, four)).body.fields).toHaveProperty('driverId');
  expect((await give(TODAY, dan, { id: 99 })).body.fields).toHaveProperty('truckId');
});

test('a deleted driver lets go, and the past keeps their name', async () => {
  const four = await addTruck(admin, '4', { usualDriverId: dan.id });
  await give('2027-03-20', dan, await addTruck(admin, '7'));
  company.setClock(`${TOMORROW}T17:00:00Z`);
  await admin.ok.delete(`/api/users/${dan.id}`);

  expect(await read(four)).toMatchObject({ usualDriverId: null, driverToday: null });
  expect(await pairsOn(admin, '2027-03-20')).toEqual({});
  await admin.ok.delete(`/api/trucks/${four.id}`);
  expect(await pairsOn(admin, TODAY)).toEqual({ 'Dan Driver': '4' });
});

test("a driver's report makes its truck theirs, unless the office has spoken since", async () => {
  await addTruck(admin, '4', { usualDriverId: dan.id });
  const [seven, nine] = [await addTruck(admin, '7'), await addTruck(admin, '9')];
  const drove = (truck, occurredAt) => reportOn(dan, truck, { occurredAt });

  await drove(seven, `${TODAY}T12:00:00Z`);
  expect(await pairsOn(admin, TODAY)).toEqual({ 'Dan Driver': '7' });
  await give(TODAY, dan, nine);
  await drove(seven, `${TODAY}T13:00:00Z`);
  await drove({ number: '99' }, `${TODAY}T23:00:00Z`);
  expect(await pairsOn(admin, TODAY)).toEqual({ 'Dan Driver': '9' });
  expect(await pairsOn(admin, TOMORROW)).toEqual({ 'Dan Driver': '4' });
});

test("a phone hears of its truck, and not of another truck's miles", async () => {
  const day = () => dan.ok.get('/api/phones/day');
  expect(await day()).not.toHaveProperty('trucks');
  await addTruck(admin, '4', { usualDriverId: dan.id });
  const seven = await addTruck(admin, '7');

  const { version } = await day();
  await admin.ok.post(`/api/trucks/${seven.id}/readings`, { miles: '88,000' });
  expect((await day()).version).toBe(version);

  await Promise.all([once(dayChanges(company.server.services.db), String(dan.id)), give(TODAY, dan, seven)]);
  const { all, mine } = (await day()).trucks;
  expect(all).toMatchObject([{ number: '4' }, { number: '7', miles: 88_000 }]);
  expect(mine).toEqual({ [TODAY]: all[1].uuid, [TOMORROW]: all[0].uuid });
});

test.each([1_204_000, 12_040])('a slip to %i miles is kept and shown, and decides nothing', async (slip) => {
  const truck = await addTruck(admin, '4');
  await report(truck, 120_200, `${YESTERDAY}T12:00:00Z`);
  await admin.ok.post(`/api/trucks/${truck.id}/dues`, { name: 'Oil change', dueMiles: 120_500 });
  const uuid = randomUUID();
  await report(truck, slip, `${TODAY}T12:00:00Z`, uuid);
  const { doubtedReading, ...rest } = await read(truck);
  expect(doubtedReading).toMatchObject({ miles: slip, source: 'inspection', userName: 'Dan Driver' });
  expect(rest).toMatchObject({ odometer: { miles: 120_200 }, dues: [{ state: 'soon', milesLeft: 300 }] });

  const path = `/api/odometer-readings/${doubtedReading.id}`;
  expect((await admin.put(path, { miles: 1_206_000 })).body.fields.miles).toContain('120,200');
  await admin.ok.put(path, { miles: 120_600 });
  await report(truck, slip, `${TODAY}T12:00:00Z`, uuid);
  expect(await read(truck)).toMatchObject({
    odometer: { miles: 120_600, reportedMiles: slip },
    doubtedReading: null,
    dues: [{ state: 'overdue' }],
  });
});

test('a desk can start a replaced odometer again, and a phone with a wrong clock cannot outrank it', async () => {
  const truck = await addTruck(admin, '4');
  await report(truck, 120_200, '2031-01-01T00:00:00Z');
  const path = `/api/trucks/${truck.id}/readings`;
  expect((await admin.post(path, { miles: 12 })).status).toBe(409);
  await admin.ok.post(path, { miles: 12, isConfirmed: true });
  company.setClock(`${TOMORROW}T17:00:00Z`);
  await report(truck, 190, `${TOMORROW}T12:00:00Z`);
  expect(await read(truck)).toMatchObject({ odometer: { miles: 190 }, doubtedReading: null });
});

test('a due date says which field it lacks', async () => {
  const truck = await addTruck(admin, '4');
  const problem = async (terms) =>
    Object.keys((await admin.post(`/api/trucks/${truck.id}/dues`, { name: 'Oil', ...terms })).body.fields);
  expect(await problem({})).toEqual(['dueDay']);
  expect(await problem({ dueDay: TODAY, everyMiles: 5000 })).toEqual(['dueMiles']);
  expect(await problem({ dueMiles: 5000 })).toEqual(['dueMiles']);
  expect(await problem({ dueDay: TODAY, everyMonths: 0 })).toEqual(['everyMonths']);
});

test('Done happens once, checks its miles, and is undone from the latest back', async () => {
  const truck = await addTruck(admin, '4');
  await report(truck, 120_200, `${YESTERDAY}T12:00:00Z`);
  const terms = { name: 'Oil change', dueDay: '2027-06-01', dueMiles: 120_500, everyMonths: 6, everyMiles: 10_000 };
  const first = await admin.ok.post(`/api/trucks/${truck.id}/dues`, terms);
  const before = await read(truck);
  const step = ({ id }, verb, body?) => admin.post(`/api/truck-dues/${id}/${verb}`, body ?? {});

  expect((await step(first, 'done', { miles: 1_204_000 })).body.fields).toHaveProperty('miles');
  expect((await step(first, 'done', { day: TOMORROW })).body.fields).toHaveProperty('day');
  const { next } = (await step(first, 'done', { miles: 120_400 })).body;
  expect(next).toMatchObject({ dueDay: '2027-09-15', dueMiles: 130_400, state: 'later', milesLeft: 10_000 });
  expect((await step(first, 'done')).status).toBe(409);
  expect((await admin.patch(`/api/truck-dues/${first.id}`, { name: 'Oil' })).status).toBe(409);

  await step(next, 'done');
  await company.restart();
  expect(await admin.ok.get(`/api/trucks/${truck.id}/done`)).toMatchObject([
    { id: next.id, canUndo: true },
    { id: first.id, day: TODAY, miles: 120_400, userName: 'Ada Admin', canUndo: false },
  ]);
  expect((await step(first, 'undo')).status).toBe(409);
  for (const due of [next, first, first]) expect((await step(due, 'undo')).status).toBe(200);
  expect(await read(truck)).toEqual(before);
});
