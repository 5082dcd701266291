import { expect, test } from 'vitest';
import { startBillingOffice } from '#tests/support/billing.ts';
import { startTestCompany } from '#tests/support/company.ts';

const taxesOn = async (office, job) =>
  (await office.charges(job)).lines.filter(({ kind }) => kind === 'tax').map((line) => [line.description, line.amount]);

test.each([
  ['percent', { percent: -1 }],
  ['percent', { percent: 100.01 }],
  ['percent', { percent: 'eight' }],
  ['percent', { percent: 8.12345 }],
  ['percent', { percent: undefined }],
  ['name', { name: ' ' }],
  ['name', { name: '%' }],
  ['from', { from: '2027-02-30' }],
  ['kinds', { kinds: [] }],
  ['zips', { zips: ['787'] }],
])('an impossible %s is refused by name: %o', async (field, wrong) => {
  await using company = await startTestCompany();
  const { status, body } = await company.admin.post('/api/taxes', { name: 'State', percent: 8.25, ...wrong });
  expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  expect(await company.admin.ok.get('/api/taxes')).toEqual([]);
});

test('a later rate of the same name replaces the earlier from its day, until it is deleted', async () => {
  await using office = await startBillingOffice();
  const { admin } = office;
  await admin.ok.post('/api/taxes', { name: 'State', percent: '8%' });
  const later = await admin.ok.post('/api/taxes', { name: 'STATE', percent: 9, from: '2027-03-10' });
  const [before, after] = [await office.done('drop-off', '2027-03-09'), await office.done('drop-off', '2027-03-10')];
  expect(await taxesOn(office, before)).toEqual([['State', '36.00']]);
  expect(await taxesOn(office, after)).toEqual([['State', '40.50']]);

  await admin.ok.post('/api/taxes', { name: 'State', percent: 0, from: '2027-03-10' });
  expect(await admin.ok.get('/api/taxes')).toMatchObject([
    { percent: 8, until: '2027-03-10' },
    { id: later.id, percent: 0 },
  ]);
  expect(await taxesOn(office, after)).toEqual([]);

  await admin.ok.delete(`/api/taxes/${later.id}`);
  expect(await taxesOn(office, after)).toEqual([['State', '36.00']]);
});

test('a site pays the taxes of its ZIP code, unless it names its own', async () => {
  await using office = await startBillingOffice();
  const { admin, customer } = office;
  await admin.ok.post('/api/taxes', { name: 'State', percent: 6 });
  const city = await admin.ok.post('/api/taxes', { name: 'City', percent: 2, zips: ['78701'] });
  const inTown = await office.done('drop-off', '2027-03-09', { serviceAddress: '1 Main St, Austin, TX 78701-1234' });
  const outside = await office.done('drop-off', '2027-03-09', { serviceAddress: '78701 Ranch Rd, Manor, TX 78653' });
  expect(await taxesOn(office, inTown)).toEqual([
    ['State', '27.00'],
    ['City', '9.00'],
  ]);
  expect(await taxesOn(office, outside)).toEqual([['State', '27.00']]);

  await admin.ok.put(`/api/customers/${customer.id}/sites/${outside.siteId}`, { taxIds: [city.taxId] });
  await admin.ok.put(`/api/customers/${customer.id}/sites/${inTown.siteId}`, { taxIds: [] });
  expect(await taxesOn(office, outside)).toEqual([['City', '9.00']]);
  expect(await taxesOn(office, inTown)).toEqual([]);
});

test("a correction cannot take another rate's day or another tax's name, but may take a deleted one's", async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const first = await admin.ok.post('/api/taxes', { name: 'State', percent: 6 });
  await admin.ok.post('/api/taxes', { name: 'State', percent: 7, from: '2027-04-01' });
  const city = await admin.ok.post('/api/taxes', { name: 'City', percent: 2 });
  const refusedFields = async (changes) =>
    Object.keys((await admin.put(`/api/taxes/${first.id}`, changes)).body.fields);
  expect(await refusedFields({ from: '2027-04-01' })).toEqual(['from']);
  expect(await refusedFields({ name: 'city' })).toEqual(['name']);

  await admin.ok.delete(`/api/taxes/${city.id}`);
  await admin.ok.put(`/api/taxes/${first.id}`, { name: 'City' });
  expect(await admin.ok.get('/api/taxes')).toMatchObject([
    { name: 'City', percent: 6 },
    { name: 'City', percent: 7 },
  ]);
});
