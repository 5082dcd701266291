import { afterEach, beforeEach, expect, test } from 'vitest';
import { likelyVehicle } from '#shared/rules/dispatch/fleet.ts';
import { HOUR_MS } from '#shared/values/durations.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { connectSamsara, startSamsara } from '#tests/support/samsara.ts';
import { addTruck } from '#tests/support/trucks.ts';

const NOW = '2027-03-15T15:00:00.000Z';
let company, admin, samsara;

beforeEach(async () => {
  company = await startTestCompany({ now: NOW });
  admin = company.admin;
  samsara = await startSamsara(new Date(NOW));
});
afterEach(() => Promise.all([company.close(), samsara.close()]));

const link = ({ id }, samsaraVehicleId) => admin.ok.put(`/api/tracking/trucks/${id}`, { samsaraVehicleId });
const counted = (miles) => ({ time: company.clock().toISOString(), value: Math.round(miles * 1609.344) });
const milesOf = async ({ id }) => (await admin.ok.get(`/api/trucks/${id}/readings`)).map(({ miles }) => miles);
const expectMiles = (truck, miles) => expect.poll(() => milesOf(truck)).toEqual(miles);

test("the odometer follows the engine's count, or else the GPS's, and keeps one reading a day", async () => {
  const [twelve, seven] = [await addTruck(admin, '12'), await addTruck(admin, '7')];
  Object.assign(samsara.fleet.stats[0], { obdOdometerMeters: counted(120_000), gpsOdometerMeters: counted(900) });
  Object.assign(samsara.fleet.stats[1], { gpsOdometerMeters: counted(77_000) });
  await connectSamsara(company, samsara);
  await link(twelve, '12');
  await link(seven, '7');
  await expectMiles(twelve, [120_000]);
  await expectMiles(seven, [77_000]);

  for (const [hours, miles, kept] of [
    [2, 120_060, [120_060]],
    [26, 120_200, [120_200, 120_060]],
  ]) {
    company.setClock(Date.parse(NOW) + hours * HOUR_MS);
    samsara.fleet.stats[0].obdOdometerMeters = counted(miles);
    await company.restart();
    await expectMiles(twelve, kept);
  }
  expect(await milesOf(seven)).toEqual([77_000]);
});

test('a vehicle is one truck, and a wrong link takes its miles back', async () => {
  const dan = await company.signIn('driver');
  const [twelve, seven] = [await addTruck(admin, '12', { usualDriverId: dan.id }), await addTruck(admin, '7')];
  samsara.fleet.stats[0].obdOdometerMeters = counted(120_000);
  await connectSamsara(company, samsara);
  await link(seven, '12');
  await expectMiles(seven, [120_000]);

  await link(twelve, '12');
  await expectMiles(twelve, [120_000]);
  expect(await milesOf(seven)).toEqual([]);
  expect(await admin.ok.get('/api/tracking/trucks')).toMatchObject([
    { number: '7', samsaraVehicleId: null, driverId: null },
    { number: '12', samsaraVehicleId: '12', driverId: dan.id },
  ]);
});

test('no odometer is asked for without both a token and a link', async () => {
  const truck = await addTruck(admin, '12');
  await connectSamsara(company, samsara);
  await company.restart();
  await connectSamsara(company, samsara, null);
  await link(truck, '12');
  await company.restart();
  await milesOf(truck);
  expect(samsara.requests).toEqual([]);
});

test('a vehicle is suggested by its VIN, or else by a name that only it has', () => {
  const vehicles = [
    { name: 'Truck 04', vin: 'AAA1' },
    { name: 'Big Red', vin: 'BBB2' },
    { name: '9', vin: null },
    { name: 'Unit 9', vin: null },
  ];
  const suggested = (number, vin) => likelyVehicle({ number, vin }, vehicles)?.name;
  expect([suggested('4', 'bbb-2'), suggested('4', null)]).toEqual(['Big Red', 'Truck 04']);
  expect([suggested('4', 'CCC3'), suggested('9', null)]).toEqual([undefined, undefined]);
});
