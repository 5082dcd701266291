import { afterEach, beforeEach, expect, test } from 'vitest';
import { pointOf } from '#shared/values/coordinates.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { exported, importFile, rowsOf, unzip } from '#tests/support/imports.ts';
import { connectPlaces, startPhoton } from '#tests/support/places.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const HERE = { latitude: 30.11, longitude: -97.11 };
const THERE = { latitude: 30.22, longitude: -97.22 };
const NOWHERE = { latitude: null, longitude: null };

let company, admin, customer, sitesUrl;

beforeEach(async () => {
  company = await startTestCompany();
  admin = company.admin;
  customer = await addCustomer(admin);
  sitesUrl = `/api/customers/${customer.id}/sites`;
});
afterEach(() => company.close());

const pinOf = async (query) => (await admin.ok.get(`/api/places/pin?${new URLSearchParams(query).toString()}`)).point;
const fieldsOf = ({ status, body }) => [status, ...Object.keys(body.fields ?? {})];

const records = [
  ['site', () => sitesUrl],
  ['dump', () => '/api/dump-sites'],
] as const;

test.each(records)("a %s's point stays until another is sent or it is another place", async (_kind, url) => {
  const made = await admin.ok.post(url(), { name: 'Pit', address: '12 Oak St', ...HERE });
  const after = async (changes) => pointOf(await admin.ok.put(`${url()}/${made.id}`, changes));

  expect(made).toMatchObject(HERE);
  expect(await after({ notes: 'Gate 4' })).toEqual(HERE);
  expect(await after({ address: '12 Oak Street, Sampleton, TX 78700' })).toEqual(HERE);
  expect(await after({ ...made, address: '99 Elm St' }), 'sent back whole').toBeNull();
  expect(await after({ address: '5 Ash St', ...THERE })).toEqual(THERE);
  expect(await after(NOWHERE)).toBeNull();
});

test.each(records)('a %s takes no half of a point, and none off the Earth', async (_kind, url) => {
  const { id } = await admin.ok.post(url(), { name: 'Pit', address: '12 Oak St', ...HERE });
  for (const [sent, field] of [
    [{ latitude: 30 }, 'longitude'],
    [{ latitude: null }, 'longitude'],
    [{ latitude: null, longitude: -97 }, 'latitude'],
    [{ latitude: -97, longitude: 30 }, 'latitude'],
    [{ latitude: 30, longitude: 181 }, 'longitude'],
    [{ latitude: 0, longitude: 0 }, 'latitude'],
  ] as const) {
    expect(fieldsOf(await admin.put(`${url()}/${id}`, sent))).toEqual([400, field]);
    expect(fieldsOf(await admin.post(url(), { name: 'Other', address: '1 Elm St', ...sent }))).toEqual([400, field]);
  }
  expect((await admin.ok.get(url())).find((each) => each.id === id)).toMatchObject(HERE);
});

test("a customer's rows of sites take points, and a site that is added again takes a whole one", async () => {
  const { id } = await addCustomer(admin, { name: 'Other', sites: [{ address: '1 Elm St', ...HERE }] });
  const [site] = await admin.ok.get(`/api/customers/${id}/sites`);
  expect(site).toMatchObject(HERE);

  const half = await admin.put(`/api/customers/${id}`, { sites: [{ id: site.id, longitude: 5 }] });
  expect(fieldsOf(half)).toEqual([400, 'sites.0.latitude']);
  await admin.ok.put(`/api/customers/${id}`, { sites: [{ id: site.id, ...THERE }] });
  expect(await pinOf({ siteId: site.id })).toEqual(THERE);

  const onEquator = { latitude: 0, longitude: -78.5 };
  expect(await admin.ok.post(`/api/customers/${id}/sites`, { address: '1 Elm St', ...onEquator })).toMatchObject(
    onEquator,
  );
});

test('a merge keeps the point of the site that stays, or else that of the duplicate', async () => {
  const kept = await admin.ok.post(sitesUrl, { address: '1 Elm St' });
  for (const [address, point] of [
    ['2 Elm St', HERE],
    ['3 Elm St', THERE],
  ]) {
    const { id: duplicateId } = await admin.ok.post(sitesUrl, Object.assign({ address }, point));
    await admin.ok.post(`${sitesUrl}/${kept.id}/merge`, { duplicateId });
    expect(await pinOf({ siteId: kept.id })).toEqual(HERE);
  }
});

test('a dump gets the point of a suggestion, and no suggestion or drop-off moves a pin', async () => {
  await using photon = await startPhoton();
  await connectPlaces(company, 'photon', photon);
  const input = '410 Quarry';
  const { place_id } = (await admin.ok.post('/api/places/autocomplete', { input })).predictions[0];
  const choose = async () => (await admin.ok.post('/api/places/details', { place_id, input })).result.formatted_address;
  const address = await choose();
  const dump = await admin.ok.post('/api/dump-sites', { name: 'Pit', address });
  expect(pointOf(dump)).not.toBeNull();

  const driver = await company.signIn('driver');
  const job = await bookJob(admin, { customerId: customer.id, serviceAddress: address, assignedDriverId: driver.id });
  const targets = [{ dumpSiteId: dump.id }, { siteId: job.siteId }, { address }];
  for (const target of targets) await admin.ok.put('/api/places/pin', { ...target, ...HERE });
  await choose();
  await driver.ok.post(`/api/jobs/${job.id}/complete`, { gpsLocation: '31,-98' });
  expect(await Promise.all(targets.map(pinOf))).toEqual([HERE, HERE, HERE]);
});

test("an address's pin is in the archive, and goes to a site that is imported there", async () => {
  await admin.ok.put('/api/places/pin', { address: '7 New Street', ...HERE });
  await importFile(admin, 'jobs', 'Date,Customer,Service,Size,Address\n1/4/2098,Quay,Delivery,20,7 New St');
  const [{ siteId }] = await admin.ok.get('/api/jobs');
  expect(await pinOf({ siteId })).toEqual(HERE);
  const archive = await unzip(await exported(admin, 'archive.zip'));
  expect(rowsOf(archive.get('tables/address_points.csv'))).toMatchObject([{ address_key: '7 new st' }]);
});

test('a pin for an address that has changed meanwhile is refused', async () => {
  const { id: siteId, address } = await admin.ok.post(sitesUrl, { address: '1 Elm St' });
  await admin.ok.put(`${sitesUrl}/${siteId}`, { address: '9 Ash St' });
  expect((await admin.put('/api/places/pin', { siteId, ...HERE, seen: { address } })).status).toBe(409);
  expect(await pinOf({ siteId })).toBeNull();

  expect((await admin.put('/api/places/pin', { siteId, isYard: true, ...HERE })).status).toBe(400);
  await admin.ok.delete(`${sitesUrl}/${siteId}`);
  expect((await admin.put('/api/places/pin', { siteId, ...HERE })).status).toBe(404);
});

test('a dispatcher places the yard, which other settings leave alone', async () => {
  const dispatcher = await company.signIn('dispatcher');
  expect(await dispatcher.ok.get('/api/company')).toMatchObject({ hasYard: false });
  await dispatcher.ok.put('/api/places/pin', { isYard: true, ...HERE });
  expect(await dispatcher.ok.get('/api/company')).toMatchObject({ hasYard: true });

  expect(await admin.ok.patch('/api/settings', { planning: { shiftStart: '6:30' } })).toMatchObject({
    yard: HERE,
    planning: {
      milesPerHour: 30,
      siteMinutes: 15,
      dumpMinutes: 20,
      yardMinutes: 10,
      shiftStart: '06:30',
      shiftMinutes: 600,
    },
  });
  expect(fieldsOf(await admin.patch('/api/settings', { yard: { latitude: 30 } }))).toEqual([400, 'yard.longitude']);
  expect(await admin.ok.patch('/api/settings', { yard: null })).toMatchObject({ yard: null });
});
