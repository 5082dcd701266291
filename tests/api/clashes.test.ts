import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const firstOf = (desk, path) => async () => (await desk.ok.get(path))[0];

/** Each gives a record's address, how to read it, and what two desks would save over it. */
const records = {
  async 'a customer'({ admin }) {
    const path = `/api/customers/${(await addCustomer(admin)).id}`;
    return {
      path,
      read: () => admin.ok.get(path),
      first: { name: 'Sample Gutters' },
      second: { name: 'Sample Siding' },
    };
  },
  async 'a site'({ admin }) {
    const list = `/api/customers/${(await addCustomer(admin, { sites: [{ address: '12 Oak St' }] })).id}/sites`;
    const read = firstOf(admin, list);
    return { path: `${list}/${(await read()).id}`, read, first: { notes: 'Dog' }, second: { notes: 'Gate 4412' } };
  },
  async 'a dump site'({ admin }) {
    const { id } = await admin.ok.post('/api/dump-sites', { name: 'Sample Landfill', address: '900 Pit Rd' });
    const read = firstOf(admin, '/api/dump-sites');
    return { path: `/api/dump-sites/${id}`, read, first: { costPerTon: '45.00' }, second: { notes: 'Scale 2' } };
  },
  async 'a standard price'({ admin }) {
    await admin.ok.put('/api/prices/live-load', { price: 300 });
    const read = firstOf(admin, '/api/prices');
    return { path: '/api/prices/live-load', read, first: { price: '310.00' }, second: { price: '320.00' } };
  },
  async "a customer's price"({ admin }) {
    const list = `/api/customers/${(await addCustomer(admin)).id}/prices`;
    await admin.ok.put(`${list}/live-load`, { price: 300 });
    const read = firstOf(admin, list);
    return { path: `${list}/live-load`, read, first: { price: '310.00' }, second: { price: '320.00' } };
  },
  async 'a user'({ admin, signIn }) {
    const { id } = await signIn('driver');
    const read = async () => (await admin.ok.get('/api/users')).find((user) => user.id === id);
    return { method: 'PATCH', path: `/api/users/${id}`, read, first: { role: 'office' }, second: { name: 'Dan D.' } };
  },
  async 'a size'({ admin }) {
    await admin.ok.post('/api/inventory', { size: '12-yard', totalCount: 3 });
    const read = async () => (await admin.ok.get('/api/inventory')).find(({ size }) => size === '12-yard');
    const paths = { path: '/api/inventory/12-yard/total', removal: '/api/inventory/12-yard' };
    return { method: 'PATCH', ...paths, read, first: { totalCount: 4 }, second: { totalCount: 5 } };
  },
};

const neverRemoved = {
  async 'a section of the settings'({ admin }) {
    const saves = { first: { company: { phone: '512-555-0100' } }, second: { company: { phone: '512-555-0101' } } };
    return { method: 'PATCH', path: '/api/settings', read: () => admin.ok.get('/api/settings'), ...saves };
  },
  async "QuickBooks' names"({ admin }) {
    const path = '/api/settings/quickbooks';
    const names = await admin.ok.get(path);
    return {
      path,
      read: () => admin.ok.get(path),
      first: { ...names, dueDays: 10 },
      second: { ...names, dueDays: 15 },
    };
  },
  async 'a weight'({ admin }) {
    const path = `/api/jobs/${(await bookJob(admin, { status: 'completed' })).id}`;
    return { path, read: () => admin.ok.get(path), first: { weight: 2 }, second: { weight: 3 } };
  },
  async 'a dump cost'({ admin }) {
    const job = `/api/jobs/${(await bookJob(admin, { status: 'completed', weight: 2 })).id}`;
    const saves = { first: { dumpCostPerTon: '45.00' }, second: { dumpCostPerTon: '50.00' } };
    return { method: 'PATCH', path: `${job}/dump-cost`, read: () => admin.ok.get(job), ...saves };
  },
};

test.each(Object.entries({ ...records, ...neverRemoved }))(
  'the second desk to save %s is shown the change of the first, and can then save',
  async (_name, setUp) => {
    await using company = await startTestCompany();
    const { method = 'PUT', path, read, first, second } = await setUp(company);
    const save = (body) => company.admin.request(method, path, body);
    const seen = await read();
    expect((await save({ ...first, seen })).status).toBe(200);
    const afterFirst = await read();

    const refused = await save({ ...second, seen });
    expect(refused).toMatchObject({ status: 409, body: { code: 'stale_version', current: first } });
    expect(await read()).toEqual(afterFirst);

    expect((await save({ ...second, seen: refused.body.current })).status).toBe(200);
    expect(await read()).toMatchObject(second);
    expect((await save(first)).status, 'a program that sends no `seen`').toBe(200);
  },
);

test.each(Object.entries(records))('%s that another desk has edited is not removed unseen', async (_name, setUp) => {
  await using company = await startTestCompany();
  const { admin } = company;
  const { method = 'PUT', path, removal = path, read, first } = await setUp(company);
  const seen = await read();
  await admin.request(method, path, first);

  expect((await admin.request('DELETE', removal, { seen })).body.code).toBe('stale_version');
  expect((await admin.request('DELETE', removal, { seen: await read() })).status).toBe(200);
});

test('adding a site that another desk has just added leaves their notes, and gives their site', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const path = `/api/customers/${(await addCustomer(admin)).id}/sites`;
  const { id } = await admin.ok.post(path, { address: '12 Oak St', notes: 'Dog', seen: null });

  const refused = await admin.post(path, { address: '12 OAK STREET', notes: 'Gate 4412', seen: null });
  expect(refused).toMatchObject({ status: 409, body: { current: { id, notes: 'Dog' } } });
  expect(await admin.ok.get(path)).toMatchObject([{ notes: 'Dog' }]);
});

test.each(['a site', 'a dump site', 'a standard price'])('saving %s that was removed says so', async (name) => {
  await using company = await startTestCompany();
  const { path, read, first } = await records[name](company);
  const seen = await read();
  await company.admin.ok.delete(path);

  expect(await company.admin.put(path, { ...first, seen })).toMatchObject({ status: 409, body: { current: null } });
});

test('neither another section of the settings nor a retry of the same save is a clash', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const seen = await admin.ok.get('/api/settings');
  await admin.ok.patch('/api/settings', { printer: { port: 9101 } });

  const save = () => admin.patch('/api/settings', { company: { name: 'New Name' }, seen }, { 'Idempotency-Key': 'a' });
  expect([(await save()).status, (await save()).status]).toEqual([200, 200]);
  expect(Object.keys((await admin.patch('/api/settings', { seen: 'all' })).body.fields)).toEqual(['seen']);
});

test('a clash shows nobody a rate or a secret that they could not read otherwise', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const dispatcher = await company.signIn('dispatcher');
  const { id } = await admin.ok.post('/api/dump-sites', { name: 'Landfill', address: '900 Pit Rd', costPerTon: 45 });
  const { current } = (await dispatcher.put(`/api/dump-sites/${id}`, { seen: { name: 'Old Name' } })).body;
  expect(current.name).toBe('Landfill');
  expect(current).not.toHaveProperty('costPerTon');

  await admin.ok.patch('/api/settings', { samsara: { token: 'made-up-token' } });
  const refused = await admin.patch('/api/settings', { samsara: {}, seen: { samsara: { hasToken: false } } });
  expect(refused.status).toBe(409);
  expect(refused.bytes.toString()).not.toContain('made-up-token');
});
