import { afterEach, beforeEach, expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { issueOf } from '#tests/support/monitoring.ts';
import { connectPlaces, GOOGLE_KEY, startGooglePlaces, startPhoton } from '#tests/support/places.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { untilTimeout } from '#tests/support/timeouts.ts';

let company, admin, customer, photon, google;

beforeEach(async () => {
  [company, photon, google] = await Promise.all([startTestCompany(), startPhoton(), startGooglePlaces()]);
  admin = company.admin;
  customer = await addCustomer(admin, { billingAddress: 'PO Box 1' });
});
afterEach(() => Promise.all([company.close(), photon.close(), google.close()]));

const suggest = (input, more = {}) => admin.ok.post('/api/places/autocomplete', { input, ...more });
const addressesFor = async (input) => (await suggest(input)).predictions.map(({ description }) => description);
const addSite = (address, more = {}) => admin.ok.post(`/api/customers/${customer.id}/sites`, { address, ...more });
const siteAt = async (address) =>
  (await admin.ok.get(`/api/customers/${customer.id}/sites`)).find((site) => site.address === address);

async function choose(input, index = 0, more = {}) {
  const { place_id } = (await suggest(input, more)).predictions[index];
  return (await admin.ok.post('/api/places/details', { place_id, input, ...more })).result.formatted_address;
}

async function complete(type, serviceAddress, gpsLocation) {
  const driver = await company.signIn('driver');
  const job = await bookJob(admin, { type, serviceAddress, customerId: customer.id, assignedDriverId: driver.id });
  await driver.ok.post(`/api/jobs/${job.id}/complete`, { gpsLocation });
}

test("with no provider, the company's own sites and dump sites are suggested and nothing is called", async () => {
  await connectPlaces(company, 'off', photon);
  await addSite('12 Oak St', { siteName: 'Warehouse' });
  await addSite('120 Oakwood Drive');
  await admin.ok.delete(`/api/customers/${customer.id}/sites/${(await addSite('3 Oak Ct')).id}`);
  await admin.ok.post('/api/dump-sites', { name: 'Sample Landfill', address: '9 Oak Pit Rd' });

  expect(await addressesFor('oak')).toEqual(['9 Oak Pit Rd', '120 Oakwood Drive', '12 Oak St']);
  expect(await addressesFor('12 oak')).toEqual(['12 Oak St']);
  expect(await addressesFor('12 Oak Street')).toEqual(['12 Oak St']);
  expect(await addressesFor('oakwood dr')).toEqual(['120 Oakwood Drive']);
  expect(await addressesFor('oa')).toEqual([]);
  expect(await addressesFor('"*"')).toEqual([]);
  expect(await choose('landfill')).toBe('9 Oak Pit Rd');
  expect((await suggest('wareh')).predictions).toMatchObject([
    { source: 'site', structured_formatting: { main_text: '12 Oak St', secondary_text: 'Sample Roofing · Warehouse' } },
  ]);
  expect(await admin.ok.post('/api/places/test')).toMatchObject({ success: false });
  expect(photon.requests).toEqual([]);
  expect((await planSteps(company, () => suggest('12 oak street'))).join('\n')).not.toMatch(/SCAN (sites|customers)\b/);
});

test('Photon follows our own sites, keeps the typed number, and is asked each question once', async () => {
  await connectPlaces(company, 'photon', photon);
  await addSite('410 Quarry Ct');
  expect(await admin.ok.post('/api/places/test')).toEqual({ success: true });

  expect(await addressesFor('410 quar')).toEqual([
    '410 Quarry Ct',
    '410 Quarry Road, Sampleton, Texas 78700',
    '410 Quarry Lane, Sample County',
  ]);
  expect(await addressesFor('quarryv')).toContain('Quarryville, Texas');
  expect(await choose('77B gravel')).toBe('77B Gravel Way, Sampleton, Texas 78700');

  const asked = photon.requests.length;
  await suggest('410 QUAR');
  await suggest('qu');
  await suggest('410 quarry', { ownOnly: true });
  expect(photon.requests).toHaveLength(asked);
  expect(photon.refused).toEqual([]);
});

test("suggestions favour the company's address, and later the middle of its sites", async () => {
  await connectPlaces(company, 'photon', photon);
  await admin.ok.patch('/api/settings', { company: { address: '1 Gravel Way' } });
  await suggest('410 quar');
  expect(photon.requests.at(-1).query).toMatchObject({ q: '410 quar', lat: '30.4', lon: '-97.6' });

  await complete('drop-off', '1 Far Rd', '36.1702,-115.1398');
  await suggest('410 quar');
  expect(photon.requests.at(-1).query).toMatchObject({ lat: '36.2', lon: '-115.1' });
  await connectPlaces(company, 'google', google);
  expect(await addressesFor('410 quar')).toHaveLength(2);
  expect(JSON.parse(google.requests[0].body).locationBias.circle.center).toEqual({ latitude: 36.2, longitude: -115.1 });
});

test('Google gets one session token for an address, and nothing of its answer is kept but the address', async () => {
  await connectPlaces(company, 'google', google);
  const session = { sessionToken: 'one-address' };
  expect(await admin.ok.post('/api/places/test')).toEqual({ success: true });
  expect(await suggest('nowhere')).toEqual({ predictions: [] });
  expect((await suggest('410 quar')).predictions.map((each) => each.structured_formatting)).toEqual([
    { main_text: '410 Quarry Rd', secondary_text: 'Sampleton, TX, USA' },
    { main_text: '410 Quarry Ln, Sampleton, TX, USA', secondary_text: '' },
  ]);

  const address = await choose('410 quar', 1, session);
  expect(address).toBe('410 Quarry Ln, Sampleton, TX 78701, USA');
  const [search, details] = google.requests.slice(-2);
  expect([JSON.parse(search.body), details.query]).toMatchObject([session, session]);
  expect(details.headers['x-goog-fieldmask']).toBe('id,formattedAddress');
  expect(await addSite(address)).toMatchObject({ latitude: null });
  expect(google.refused).toEqual([]);
});

test('a typed suite stays on the suggestion, and is not sent out', async () => {
  await connectPlaces(company, 'photon', photon);
  const atSuite = '410 Quarry Road Suite 200, Sampleton, Texas 78700';
  expect((await addressesFor('410 Quarry Rd Suite 200'))[0]).toBe(atSuite);
  expect(photon.requests.at(-1).query.q).toBe('410 Quarry Rd');
  expect(await choose('410 Quarry Rd Suite 200')).toBe(atSuite);
  expect(await addSite(atSuite)).toMatchObject({ latitude: 30.31 });

  await connectPlaces(company, 'google', google);
  expect(await choose('410 Quarry Rd, Bldg 2 #4-B')).toBe('410 Quarry Rd Bldg 2 #4-B, Sampleton, TX 78700, USA');
  expect(await choose('410 Quarry Rd, Miami FL 33101')).toBe('410 Quarry Rd, Sampleton, TX 78700, USA');
});

test('a place in another country is not suggested', async () => {
  await connectPlaces(company, 'photon', photon);
  expect((await addressesFor('410 quar')).map((address) => address.split(', ')[1])).toEqual([
    'Sampleton',
    'Sample County',
  ]);
});

test('a wrong key, an unknown place and another house are each explained', async () => {
  await connectPlaces(company, 'google', google);
  const details = (body) => admin.post('/api/places/details', body);
  expect(await details({ place_id: 'ChIJgone' })).toMatchObject({ status: 502, body: { code: 'service_failed' } });
  expect((await details({ place_id: 'ph:nonsense' })).body.fields).toHaveProperty('place_id');
  expect((await details({ place_id: 'ChIJneighbour', input: '410 quar' })).body.message).toContain('house number');

  await connectPlaces(company, 'google', google, 'wrong-key');
  expect((await admin.ok.post('/api/places/test')).error).toContain('Google refused access');
});

test('a search that works does not hide a look-up that fails, and Resolve tries that again', async () => {
  await connectPlaces(company, 'google', google);
  await admin.post('/api/places/details', { place_id: 'ChIJgone' });
  await suggest('410 quar');
  const issue = await issueOf(company, 'places');

  expect(await admin.ok.post(`/api/monitoring/resolve/${issue.id}`)).toMatchObject({ outcome: 'set-aside' });
  expect(google.requests.at(-1).path).toBe('/v1/places/ChIJgone');
});

test('when the provider throttles, hangs or is gone, our own sites still come', async () => {
  await connectPlaces(company, 'photon', photon);
  await addSite('410 Quarry Ct');
  const ownWith = (problem) => ({
    predictions: [{ description: '410 Quarry Ct' }],
    problem: expect.stringContaining(problem),
  });

  photon.fail({ times: 1, status: 429 });
  expect(await suggest('410 quar')).toMatchObject(ownWith('too many requests'));
  photon.hang('/api');
  expect(await untilTimeout(() => suggest('410 quar'))).toMatchObject(ownWith('too long'));
  await photon.close();
  expect(await suggest('410 quar')).toMatchObject(ownWith('cannot be reached'));
});

test("a site keeps the position of Photon's house, but not that of a street or a neighbour", async () => {
  await connectPlaces(company, 'photon', photon);
  const site = await addSite(await choose('410 quar'));
  expect(site).toMatchObject({ latitude: 30.31, longitude: -97.74 });
  expect(await addSite(await choose('414 quar'))).toMatchObject({ latitude: null });
  expect(await addSite(await choose('77 gravel'))).toMatchObject({ latitude: null });

  const address = await choose('412 quar');
  await admin.ok.put(`/api/customers/${customer.id}/sites/${site.id}`, { address });
  expect(await siteAt(address)).toMatchObject({ latitude: 30.311 });
});

test("a site takes the driver's position at its first located drop-off, and not at a pickup", async () => {
  await complete('pickup', '12 Oak St', '31,-98');
  await complete('drop-off', '12 Oak St', 'Location unavailable');
  expect(await siteAt('12 Oak St')).toMatchObject({ latitude: null });

  await complete('drop-off', '12 Oak St', '30.25,-97.75');
  await complete('drop-off', '12 Oak St', '32,-99');
  expect(await siteAt('12 Oak St')).toMatchObject({ latitude: 30.25, longitude: -97.75 });
});

test('the stand-ins refuse what the real services would', async () => {
  const statusOf = async (url, headers, body?) =>
    (await fetch(url, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) })).status;
  const agent = { 'User-Agent': 'Hauldesk/1' };
  expect(await statusOf(`${photon.url}/search?q=oak`, agent)).toBe(404);
  expect(await statusOf(`${photon.url}/api?q=oak`, {})).toBe(403);
  expect(await statusOf(`${photon.url}/api?q=oak&lang=es`, agent)).toBe(400);
  expect(await statusOf(`${photon.url}/api?q=oak&near=me`, agent)).toBe(400);

  const key = { 'X-Goog-Api-Key': GOOGLE_KEY, 'Content-Type': 'application/json' };
  expect(await statusOf(`${google.url}/v1/places/ChIJhouse`, {})).toBe(403);
  expect(await statusOf(`${google.url}/v1/places/ChIJhouse`, key)).toBe(400);
  expect(await statusOf(`${google.url}/v1/autocomplete`, key, { input: 'oak' })).toBe(404);
  expect(await statusOf(`${google.url}/v1/places:autocomplete`, key, { input: 'oak', near: 'me' })).toBe(400);
});
