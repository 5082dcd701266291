import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const namesAt = async (desk, path, query) =>
  (await desk.ok.get(`${path}?${new URLSearchParams(query)}`)).map((customer) => customer.name);

test('a search forgives case, accents, punctuation, word order and phone formatting', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  await addCustomer(admin, {
    name: 'Peña Demolición, Inc.',
    phone: '(512) 555-0142',
    email: 'office@pena.example',
    sites: [{ address: "88 O'Henry Ln" }],
  });
  await addCustomer(admin, { name: 'Other Builders', phone: '737-555-0199' });

  const spellings = ['5125550142', '555-0142', '+1 512 555 0142', 'DEMOLICION pena', 'ohenry', 'office@pena.example'];
  for (const search of spellings) {
    expect(await namesAt(admin, '/api/customers', { search }), search).toEqual(['Peña Demolición, Inc.']);
  }
  for (const search of ['%', '"', 'AND', 'pena OR other', '*', "'; drop table customers; --"]) {
    expect(await namesAt(admin, '/api/customers', { search }), search).toEqual([]);
  }
});

test('a match in the name comes before a match in an address', async () => {
  await using company = await startTestCompany();
  await addCustomer(company.admin, { name: 'Able Paving', billingAddress: '12 Oak St' });
  await addCustomer(company.admin, { name: 'Big Oak Homes' });
  await addCustomer(company.admin, { name: 'Oak Builders' });

  const found = await namesAt(company.admin, '/api/customers', { search: 'oak' });
  expect(found).toEqual(['Oak Builders', 'Big Oak Homes', 'Able Paving']);
});

test('a search with many matches pages through each of them once, the closest first', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const kinds = [
    (number) => ({ name: `Oak Builders ${number}` }),
    (number) => ({ name: `Big Oak Homes ${number}` }),
    (number) => ({ name: `Able Paving ${number}`, billingAddress: '12 Oak St' }),
  ];
  for (let number = 100; number < 160; number++) for (const kind of kinds) await addCustomer(admin, kind(number));
  const gone = await addCustomer(admin, { name: 'Red Oak Gone' });
  await admin.ok.delete(`/api/customers/${gone.id}`);

  const whole = await namesAt(admin, '/api/customers', { search: 'oak' });
  expect(whole.map((name) => name.split(' ')[0])).toEqual(
    ['Oak', 'Big', 'Able'].flatMap((word) => Array(60).fill(word)),
  );
  expect(new Set(whole).size).toBe(180);
  const pages = [];
  for (let offset = 0; offset < 200; offset += 7)
    pages.push(...(await namesAt(admin, '/api/customers', { search: 'oak', limit: 7, offset })));
  expect(pages).toEqual(whole);
  expect((await admin.get('/api/customers?search=oak&limit=1&count=true')).headers.get('X-Total-Count')).toBe('180');
});

test('likely duplicates share a phone, an e-mail or a name, and are not deleted ones', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const known = await addCustomer(admin, { name: 'Ortega Roofing', email: 'ap@ortega.example' });
  const similar = (typed) => namesAt(admin, '/api/customers/similar', typed);

  const signs = { phone: '+1 512.555.0142', email: 'AP@Ortega.example', name: 'ORTEGA ROOFING, LLC' };
  for (const [field, typed] of Object.entries(signs)) expect(await similar({ [field]: typed })).toEqual([known.name]);
  expect(await similar(signs)).toEqual([known.name]);
  expect(await similar({ name: 'Ortega Paving', phone: '512', email: 'p@ortega.example' })).toEqual([]);
  expect(await similar({ name: 'Quarry Rd' })).toEqual([]);

  await admin.ok.delete(`/api/customers/${known.id}`);
  expect(await similar(signs)).toEqual([]);
});

test('a missing or malformed field is named in the language asked for', async () => {
  await using company = await startTestCompany();
  const typed = { name: ' ', phone: '555', email: 'nobody', billingAddress: 'x'.repeat(301) };
  const reply = await company.admin.post('/api/customers', typed, { 'Accept-Language': 'es' });

  expect(reply.status).toBe(400);
  expect(reply.body.fields).toEqual({
    name: expect.stringContaining('obligatorio'),
    email: expect.stringContaining('correo'),
    billingAddress: expect.stringContaining('300'),
  });
});

test("one save adds, changes and removes sites, and leaves another desk's new site alone", async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const customer = await addCustomer(admin, {
    sites: [{ address: '1 Ash St', isDefault: true }, { address: ' ' }, { address: '2 Birch St' }],
  });
  const path = `/api/customers/${customer.id}`;
  const [ash, birch, ...others] = await admin.ok.get(`${path}/sites`);
  expect(others).toEqual([]);

  await admin.ok.post(`${path}/sites`, { address: '3 Cedar St' });
  await admin.ok.put(path, {
    sites: [{ id: birch.id, notes: 'Gate 4412' }, { address: '4 Date St', isDefault: true }, { address: '' }],
    removedSiteIds: [ash.id],
  });

  expect(await admin.ok.get(`${path}/sites`)).toMatchObject([
    { address: '4 Date St', isDefault: true },
    { address: '2 Birch St', notes: 'Gate 4412' },
    { address: '3 Cedar St' },
  ]);
  expect(await namesAt(admin, '/api/customers', { search: 'ash st' })).toEqual([]);
});

test('a refused site row is named, and nothing of that save is kept', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const customer = await addCustomer(admin, { sites: [{ address: '12 Oak St.' }, { address: '2 Birch St' }] });
  const path = `/api/customers/${customer.id}`;
  const sites = await admin.ok.get(`${path}/sites`);

  for (const address of ['12 OAK STREET', '']) {
    const reply = await admin.put(path, {
      name: 'Renamed',
      sites: [{ address: '9 Elm' }, { id: sites[1].id, address }],
    });
    expect(reply.status).toBe(400);
    expect(Object.keys(reply.body.fields)).toEqual(['sites.1.address']);
  }
  const stranger = await addCustomer(admin, { name: 'Someone Else' });
  const intoOthers = await admin.put(`/api/customers/${stranger.id}`, { sites: [{ id: sites[0].id, notes: 'x' }] });
  expect(intoOthers.body.code).toBe('site_not_found');

  expect(await admin.ok.get(path)).toEqual(customer);
  expect(await admin.ok.get(`${path}/sites`)).toEqual(sites);
});

test('a corrected address reaches open jobs, and finished ones keep theirs', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const done = await bookJob(admin, { status: 'completed', scheduledDate: '2027-03-01' });
  const open = await bookJob(admin, { customerId: done.customerId, serviceAddress: '12 OAK STREET' });
  const path = `/api/customers/${done.customerId}`;

  await admin.ok.put(path, { sites: [{ id: done.siteId, address: '21 Oak St' }] });
  expect(await admin.ok.get(`${path}/jobs`)).toMatchObject([
    { id: open.id, serviceAddress: '21 Oak St' },
    { id: done.id, serviceAddress: '12 Oak St' },
  ]);
  expect((await admin.put(path, { removedSiteIds: [done.siteId] })).body.code).toBe('site_in_use');
});

test('a customer with an open job cannot be deleted; afterwards history keeps the name', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const job = await bookJob(admin);
  const path = `/api/customers/${job.customerId}`;
  expect(await admin.delete(path)).toMatchObject({ status: 409, body: { code: 'customer_has_open_jobs' } });

  await admin.ok.put(`/api/jobs/${job.id}`, { status: 'cancelled' });
  await admin.ok.delete(path);
  expect(await admin.ok.get('/api/customers')).toEqual([]);
  expect((await admin.get(path)).status).toBe(404);
  expect((await admin.ok.get(`/api/jobs/${job.id}`)).customer.name).toBe('Sample Roofing');
});

test('neither a customer nor a site can be deleted while a box stands there', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const { customerId, siteId } = await bookJob(admin, { type: 'drop-off', status: 'completed' });
  const path = `/api/customers/${customerId}`;
  expect((await admin.delete(path)).body.code).toBe('customer_has_boxes');
  expect((await admin.delete(`${path}/sites/${siteId}`)).body.code).toBe('site_in_use');

  await bookJob(admin, { customerId, status: 'completed' });
  expect((await admin.delete(`${path}/sites/${siteId}`)).status).toBe(200);
  expect((await admin.delete(path)).body.code, 'only the bills are left').toBe('customer_has_unbilled_work');
});
