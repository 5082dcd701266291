import { afterEach, beforeEach, expect, test } from 'vitest';
import { pointOf } from '#shared/values/coordinates.ts';
import { HOUR_MS } from '#shared/values/durations.ts';
import { placeNext } from '#server/features/records/addresses/background-placing.ts';
import { unplacedAddresses } from '#server/features/records/addresses/unplaced.ts';
import { createDice } from '#server/seed/dice.ts';
import { connectCensus, housePoint, startCensus } from '#tests/support/census.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { issueOf } from '#tests/support/monitoring.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const PATH = '/geocoder/locations/onelineaddress';
const PIN = { latitude: 31, longitude: -98 };

let company, admin, census, customerId;

beforeEach(async () => {
  [company, census] = await Promise.all([startTestCompany(), startCensus()]);
  admin = company.admin;
  customerId = (await addCustomer(admin)).id;
  await connectCensus(company, census, false);
});
afterEach(() => Promise.all([company.close(), census.close()]));

const inTown = (street) => `${street}, Sampleton, TX 78700`;
const book = (street, more = {}) => bookJob(admin, { customerId, serviceAddress: inTown(street), ...more });
const readdress = (siteId, street) =>
  admin.ok.put(`/api/customers/${customerId}/sites/${siteId}`, { address: inTown(street) });
const pinOf = async (query) => (await admin.ok.get(`/api/places/pin?${new URLSearchParams(query).toString()}`)).point;
const status = () => admin.ok.get('/api/places/geocoder');
const anHourLater = () => company.setClock(company.clock().getTime() + HOUR_MS);

/** The turns that its timer would give it, without the pauses. */
async function takeTurns(count = 10) {
  for (let turn = 0; turn < count; turn++) await placeNext(company.server.services);
}

test('nothing is asked until it is on, and then only about dumps and open jobs, each address once', async () => {
  const later = await book('3 Quarry Rd (ask for Bob) 512-555-0100', { scheduledDate: '2099-01-01' });
  const { siteId } = await book('2 Quarry Rd Suite 4');
  await book('2 Quarry Rd Suite 4');
  const finished = await book('8 Quarry Rd', { status: 'completed' });
  await book('9 Quarry Rd', { serviceAddress: '9 Quarry Rd' });
  const dump = await admin.ok.post('/api/dump-sites', { name: 'Pit', address: inTown('Sample Pit, 1 Quarry Rd') });
  await takeTurns();
  expect(await admin.ok.post('/api/places/look-up', { address: inTown('2 Quarry Rd') })).toMatchObject({
    problem: expect.stringContaining('An admin can switch it on'),
  });
  expect(census.requests).toEqual([]);

  await connectCensus(company, census);
  await takeTurns();
  expect(census.asked()).toEqual(['1 Quarry Rd', '2 Quarry Rd', '3 Quarry Rd'].map(inTown));
  const targets = [{ dumpSiteId: dump.id }, { siteId }, { siteId: later.siteId }, { siteId: finished.siteId }];
  expect(await Promise.all(targets.map(pinOf))).toEqual([housePoint(1), housePoint(2), housePoint(3), null]);
  expect(await status()).toEqual({ waiting: 0, notFound: 1 });
});

test('by itself it places where a box is moved to, and an address that is no site', async () => {
  await book('1 Quarry Rd', { type: 'relocate', dropOffAddress: inTown('2 Quarry Rd') });
  await book('1 Quarry Rd', { type: 'pickup', dropOffAddress: inTown('3 Quarry Rd') });
  await connectCensus(company, census);
  await takeTurns(2);
  await expect.poll(() => pinOf({ address: inTown('3 Quarry Rd') })).toEqual(housePoint(3));
  const sites = await admin.ok.get(`/api/customers/${customerId}/sites`);
  expect(pointOf(sites.find(({ address }) => address === inTown('2 Quarry Rd')))).toEqual(housePoint(2));
});

test('no match, two matches or the neighbour is not placed, nor asked about until the address changes', async () => {
  const siteIds = [];
  for (const street of ['1 Lost Rd', '2 Twin St', '3 Near Ln', '4 Alias Ave'])
    siteIds.push((await book(street)).siteId);
  await connectCensus(company, census);
  await takeTurns();
  await company.restart();
  await takeTurns();
  expect(await Promise.all(siteIds.map((siteId) => pinOf({ siteId })))).toEqual([null, null, null, housePoint(4)]);
  expect(census.requests).toHaveLength(4);

  await readdress(siteIds[0], '1 Quarry Rd');
  await takeTurns();
  expect(await pinOf({ siteId: siteIds[0] })).toEqual(housePoint(1));
});

test.each([
  [{ status: 503, body: 'Down' }, 'answered with an error (HTTP 503)'],
  [{ status: 200, body: '<html>Sign in to the Wi-Fi</html>' }, 'could not be read'],
])('a failure is told, and tried again after a rest: %#', async (fault, words) => {
  const { siteId } = await book('1 Quarry Rd');
  census.fail(fault);
  await connectCensus(company, census);
  await takeTurns();
  expect(census.requests).toHaveLength(1);
  expect(await status()).toMatchObject({ waiting: 1, problem: expect.stringContaining(words) });
  expect(await admin.ok.post('/api/places/geocoder/test')).toMatchObject({ success: false });
  expect(await issueOf(company, 'geocoder')).toMatchObject({ link: '/settings/planning' });

  census.recover();
  anHourLater();
  await takeTurns();
  expect(await pinOf({ siteId })).toEqual(housePoint(1));
  expect(await status()).toEqual({ waiting: 0, notFound: 0 });
});

test('an address that always fails does not hold up the others', async () => {
  await admin.ok.post('/api/dump-sites', { name: 'Pit', address: inTown('1 Crash Rd') });
  const { siteId } = await book('2 Quarry Rd');
  await connectCensus(company, census);
  await takeTurns();
  anHourLater();
  await takeTurns();
  expect(await pinOf({ siteId })).toEqual(housePoint(2));
});

test.each([
  ['another address', (siteId) => readdress(siteId, '5 Lost Rd'), null],
  ['a pin', (siteId) => admin.ok.put('/api/places/pin', { siteId, ...PIN }), PIN],
])('an answer is dropped for a site that got %s meanwhile', async (_what, change, expected) => {
  const { siteId } = await book('1 Quarry Rd');
  const answer = census.hang(PATH);
  await connectCensus(company, census);
  const turns = takeTurns();
  await expect.poll(() => census.requests).toHaveLength(1);
  await change(siteId);
  answer();
  await turns;
  expect(await pinOf({ siteId })).toEqual(expected);
});

test('a look-up saves nothing, and says what to do about a miss', async () => {
  await connectCensus(company, census);
  const lookUp = (address) => admin.ok.post('/api/places/look-up', { address });
  expect(await lookUp(inTown('7 Quarry Rd'))).toEqual({ point: housePoint(7) });
  expect(await pinOf({ address: inTown('7 Quarry Rd') })).toBeNull();
  expect(await lookUp(inTown('7 Twin St'))).toEqual({ point: null, problem: expect.stringContaining('Several') });
  expect(await lookUp(inTown('Quarry Rd'))).toEqual({ point: null, problem: expect.stringContaining('house number') });
  expect(census.refused).toEqual([]);
});

test('it reads the open jobs, and neither all jobs nor all sites', async () => {
  const steps = await planSteps(company, () => unplacedAddresses(company.server.services.db));
  expect(
    steps.filter((step) => /jobs|\bsites/.test(step) && !/jobs_(open|status|destination)|rowid=/.test(step)),
  ).toEqual([]);
});

test.each(modelSeeds(2))('a site has its pin, the point of its present address, or none (seed %i)', async (seed) => {
  const dice = createDice(seed);
  const sites = [];
  let house = 0;
  const newAddress = () => ({
    street: `${++house} ${dice.pick(['Quarry', 'Quarry', 'Twin', 'Lost'])} Rd`,
    house,
    pin: null,
  });
  const found = (site) => (site.street.includes('Quarry') ? housePoint(site.house) : null);
  async function addSite() {
    const site = newAddress();
    sites.push({ ...site, siteId: (await book(site.street)).siteId });
  }
  const actions = [
    addSite,
    (site) => readdress(site.siteId, Object.assign(site, newAddress()).street),
    (site) => admin.ok.put('/api/places/pin', { siteId: site.siteId, ...Object.assign(site, { pin: PIN }).pin }),
    () => connectCensus(company, census, dice.chance(0.7)),
    () => census.fail({ status: 500, times: 1 }),
    () => takeTurns(1),
    () => takeTurns(2),
    anHourLater,
  ];

  await addSite();
  for (let step = 0; step < 40; step++) {
    const site = dice.pick(sites);
    await dice.pick(actions)(site);
    expect(site.pin ? [site.pin] : [null, found(site)]).toContainEqual(await pinOf({ siteId: site.siteId }));
  }
  census.recover();
  await connectCensus(company, census);
  await takeTurns(1);
  anHourLater();
  await takeTurns(sites.length);
  for (const site of sites) expect(await pinOf({ siteId: site.siteId })).toEqual(site.pin ?? found(site));
});
