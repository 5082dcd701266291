import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { connectSamsara, SAMSARA_TOKEN, startSamsara } from '#tests/support/samsara.ts';
import { untilTimeout } from '#tests/support/timeouts.ts';

const NOW = '2027-03-15T17:00:00.000Z';
const STATS = '/fleet/vehicles/stats';
let company, admin, samsara;

beforeEach(async () => {
  company = await startTestCompany({ now: NOW });
  admin = company.admin;
  samsara = await startSamsara(new Date(NOW));
  await connectSamsara(company, samsara);
});
afterEach(() => Promise.all([company.close(), samsara.close()]));

const after = (seconds) => company.setClock(Date.parse(NOW) + seconds * 1000);
const readFleet = (query = '') => admin.ok.get(`/api/tracking/fleet${query}`);
const truckNamed = (fleet, name) => fleet.trucks.find((truck) => truck.name === name);

test('every page of every list is read, in requests that Samsara accepts', async () => {
  expect(await admin.ok.get('/api/samsara/test')).toEqual({ success: true });
  const vehicles = await admin.ok.get('/api/samsara/vehicles');
  expect(vehicles.map(({ name }) => name)).toEqual(['Truck 12', 'Truck 7', 'Truck 3', '99']);
  expect(vehicles[0]).toEqual({
    id: '12',
    name: 'Truck 12',
    make: 'MACK',
    model: 'GRANITE',
    year: '2021',
    vin: '1M2SAMPLE00000012',
    tags: [{ name: 'LVR North' }],
  });
  expect(await admin.ok.get('/api/samsara/drivers')).toEqual(samsara.fleet.drivers);
  expect(await admin.ok.get('/api/samsara/locations')).toMatchObject([
    {
      vehicleId: '12',
      location: {
        time: '2027-03-15T16:59:00.000Z',
        latitude: 30.31,
        longitude: -97.74,
        speed: 31.4,
        reverseGeo: { formattedLocation: 'Quarry Road, Sampleton, TX' },
      },
    },
    { vehicleId: '7', location: { speed: null, reverseGeo: null } },
    { vehicleId: '3', location: { speed: 0 } },
  ]);

  samsara.fleet.assignments.push({
    driver: { id: '5502' },
    vehicle: { id: '3' },
    startTime: NOW,
    endTime: '2262-01-01T00:00:00Z',
  });
  expect(await admin.ok.get('/api/samsara/assignments')).toEqual([
    { vehicleId: '12', driverId: '5501', startTime: '2027-03-15T15:00:00.000Z' },
    { vehicleId: '12', driverId: '5503', startTime: '2027-03-15T07:00:00.000Z', endTime: '2027-03-15T08:40:00.000Z' },
    { vehicleId: '3', driverId: '5502', startTime: NOW },
  ]);
  expect(samsara.refused).toEqual([]);
});

test("a truck's driver is the one assigned now, else its usual one, and never a passenger", async () => {
  expect((await readFleet()).trucks.map(({ name, driver }) => [name, driver?.name])).toEqual([
    ['99', undefined],
    ['Truck 3', undefined],
    ['Truck 7', 'Rita Route'],
    ['Truck 12', 'Dan Driver'],
  ]);
});

test('odd records cost only what is odd about them', async () => {
  const { vehicles, stats, drivers, assignments } = samsara.fleet;
  vehicles.push(
    null,
    { name: 'No id' },
    { id: 5, name: 'Odd', year: 2020, make: {}, tags: [null, { name: 'LVR East' }] },
  );
  stats.push({ id: '5', gps: { time: 'soon', latitude: 30, longitude: -97, speedMilesPerHour: 'fast' } });
  stats[1].gps.latitude = 'north';
  drivers.push({});
  assignments.push({ driver: { id: '5501' }, vehicle: {}, startTime: NOW });

  const fleet = await readFleet();
  expect(fleet).toMatchObject({ problem: null, driversProblem: null, trucks: { length: 5 } });
  expect(truckNamed(fleet, 'Odd')).toMatchObject({
    id: '5',
    year: '2020',
    make: null,
    tags: [{ name: 'LVR East' }],
    location: { time: null, latitude: 30, speed: null },
  });
  expect(truckNamed(fleet, 'Truck 7').location).toBeNull();
});

test('a cursor that repeats ends the list', async () => {
  samsara.quirks.repeatsCursor = true;
  expect(await admin.ok.get('/api/samsara/vehicles')).toHaveLength(4);
  expect(samsara.requests).toHaveLength(2);
});

test('viewers share answers: positions for 30 seconds, lists for 2 minutes, the test for 5', async () => {
  const firstPages = (path, limit) =>
    samsara.requestsTo(path).filter(({ query }) => !query.after && query.limit === limit).length;
  async function callsBy(seconds, query = '') {
    after(seconds);
    await Promise.all([readFleet(query), readFleet(), readFleet()]);
    return [
      firstPages(STATS),
      firstPages('/fleet/vehicles'),
      firstPages('/fleet/drivers'),
      firstPages('/fleet/vehicles', '1'),
    ];
  }

  expect(await callsBy(0)).toEqual([1, 1, 1, 1]);
  expect(await callsBy(15)).toEqual([1, 1, 1, 1]);
  expect(await callsBy(45)).toEqual([2, 1, 1, 1]);
  expect(await callsBy(135)).toEqual([3, 2, 2, 1]);
  expect(await callsBy(315)).toEqual([4, 3, 3, 2]);
  expect(await callsBy(330, '?refresh=true')).toEqual([5, 4, 4, 3]);
});

test('a 429 is waited out for its fraction of a second, and a 503 is tried again', async () => {
  samsara.fail({ times: 1, status: 429, headers: { 'Retry-After': '0.40235' } });
  samsara.fail({ times: 1, status: 503, body: '<h1>Down</h1>' });
  expect(await admin.ok.get('/api/samsara/test')).toEqual({ success: true });
  const [first, second] = samsara.requests;
  expect(second.atMs - first.atMs).toBeGreaterThanOrEqual(400);
});

test('throttling ends after three tries, and a long wait is kept even against Refresh', async () => {
  samsara.fail({ times: 3, status: 429, headers: { 'Retry-After': '0.01' } });
  expect((await admin.ok.get('/api/samsara/test')).error).toContain('too many requests');
  expect(samsara.requests).toHaveLength(3);

  after(60);
  samsara.fail({ times: 1, status: 429, headers: { 'Retry-After': '120' } });
  await readFleet();
  after(150);
  expect((await readFleet('?refresh=true')).problem).toContain('too many requests');
  expect(samsara.requests).toHaveLength(4);
  after(200);
  expect((await readFleet()).problem).toBeNull();
});

test('when Samsara hangs or is gone, the last positions stay, with when they were read', async () => {
  const before = await readFleet();
  const kept = { trucks: before.trucks, positionsReadAt: before.positionsReadAt };

  after(60);
  samsara.hang(STATS);
  expect(await untilTimeout(readFleet)).toMatchObject({ ...kept, problem: 'Samsara took too long to answer.' });

  after(600);
  await samsara.close();
  expect(await readFleet()).toMatchObject({ ...kept, problem: expect.stringContaining('cannot be reached') });
  expect(await admin.ok.get('/api/samsara/locations')).toHaveLength(3);
});

test('a token that may not read assignments still shows the trucks', async () => {
  samsara.fail({ path: '/fleet/driver-vehicle-assignments', status: 403 });
  expect(await readFleet()).toMatchObject({
    trucks: { length: 4 },
    problem: null,
    driversProblem: expect.stringContaining('403'),
  });
  expect(await admin.get('/api/samsara/assignments')).toMatchObject({ status: 502, body: { code: 'service_failed' } });
});

test('a web page or a redirect in place of the API is a clear failure', async () => {
  samsara.fail({ times: 1, status: 200, body: '<h1>Sign in to the Wi-Fi</h1>' });
  samsara.fail({ times: 1, status: 302, headers: { Location: `${samsara.url}/elsewhere` } });
  expect((await admin.ok.get('/api/samsara/test')).error).toContain('could not be read');
  expect((await admin.ok.get('/api/samsara/test?refresh=true')).error).toContain('302');
  expect(samsara.requestsTo('/elsewhere')).toEqual([]);
});

test('a reply of many megabytes is not read to its end', async () => {
  samsara.fail({ times: 1, status: 200, body: { data: [], padding: 'a'.repeat(17 * 1024 ** 2) } });
  expect((await admin.ok.get('/api/samsara/test')).error).toContain('could not be read');
});

test('a wrong token is refused at once, shows no earlier fleet, and is repeated nowhere', async () => {
  const told = [];
  company.server.services.signals.on('outsideCall', (call) => told.push(call));
  const good = await readFleet();
  await connectSamsara(company, samsara, 'wrong-made-up-token');
  const refused = await readFleet();
  expect(refused).toMatchObject({ trucks: null, problem: expect.stringContaining('401') });
  expect(samsara.refused).toHaveLength(1);
  expect(told.at(-1)).toEqual({ service: 'samsara', kind: 'test', problem: 'refused (HTTP 401)' });

  const settings = await admin.ok.get('/api/settings');
  await company.restart();
  const folder = join(company.dataDir, 'logs');
  const logs = await Promise.all((await readdir(folder)).map((name) => readFile(join(folder, name), 'utf8')));
  expect(logs.join('')).not.toBe('');
  expect(JSON.stringify([good, refused, told, settings, logs])).not.toContain('made-up-token');
});

test('without a token nothing is called', async () => {
  await connectSamsara(company, samsara, null);
  expect(await admin.ok.get('/api/samsara/test')).toEqual({
    success: false,
    error: expect.stringContaining('Settings'),
  });
  expect(await admin.get('/api/samsara/vehicles')).toMatchObject({ status: 409, body: { code: 'not_configured' } });
  expect(samsara.requests).toEqual([]);
});

test('the stand-in refuses what Samsara would', async () => {
  const headers = { Authorization: `Bearer ${SAMSARA_TOKEN}`, 'X-Samsara-Version': '2025-06-11' };
  const statusOf = async (path, sent = {}) =>
    (await fetch(samsara.url + path, { headers: { ...headers, ...sent } })).status;
  expect(await statusOf('/fleet/vehicles', { Authorization: SAMSARA_TOKEN })).toBe(401);
  expect(await statusOf('/fleet/trucks')).toBe(404);
  for (const path of [
    STATS,
    `${STATS}?types=gps&limit=5`,
    '/fleet/drivers?after=x',
    '/fleet/driver-vehicle-assignments',
  ]) {
    expect(await statusOf(path), path).toBe(400);
  }
});
