import { expect, test } from 'vitest';
import { events } from '#server/db/schema/system.ts';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer, bookJob, photoFile } from '#tests/support/records.ts';

const customer = { name: 'Sample Roofing', phone: '5125550142', billingAddress: '410 Quarry Rd' };
const key = { 'Idempotency-Key': 'one-key' };

test('a repeated write happens once, also when its twin arrives at the same moment or after a restart', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const [first, twin] = await Promise.all([
    admin.post('/api/customers', customer, key),
    admin.post('/api/customers', customer, key),
  ]);
  await company.restart();
  const { name, ...rest } = customer;
  const repeat = await admin.post('/api/customers', { ...rest, name }, key);

  for (const reply of [twin, repeat]) expect(reply).toMatchObject({ status: 201, body: first.body });
  expect(await admin.ok.get('/api/customers')).toHaveLength(1);
  expect((await admin.post('/api/customers', { ...customer, name: 'Other' }, key)).body.code).toBe(
    'idempotency_conflict',
  );
});

test("a key is one user's, and a failure does not use it up", async () => {
  await using company = await startTestCompany();
  const staff = await company.signIn('staff');

  expect((await staff.post('/api/customers/7/sites', { address: '12 Oak St' }, key)).status).toBe(404);
  expect((await staff.post('/api/customers', customer, key)).body.id).toBe(1);
  expect((await company.admin.post('/api/customers', customer, key)).body.id).toBe(2);
});

test("a key covers an upload's bytes, but not its multipart boundary", async () => {
  await using company = await startTestCompany();
  const job = await bookJob(company.admin);
  const upload = (variant) =>
    company.admin.post(`/api/jobs/${job.id}/upload-photo`, form({ photo: photoFile(variant) }), key);

  expect([(await upload(1)).status, (await upload(1)).status, (await upload(2)).status]).toEqual([201, 201, 409]);
});

test('a list links to its next page, and counts only when asked', async () => {
  await using company = await startTestCompany();
  for (const name of ['Cedar', 'Álamo', 'bison']) await addCustomer(company.admin, { name });

  const first = await company.admin.get('/api/customers?limit=2');
  expect(first.body.map(({ name }) => name)).toEqual(['Álamo', 'bison']);
  expect(first.headers.get('X-Total-Count')).toBeNull();

  const last = await company.admin.get(`${/<(.+)>; rel="next"/.exec(first.headers.get('Link'))[1]}&count=true`);
  expect(last.body).toMatchObject([{ name: 'Cedar' }]);
  expect([last.headers.get('Link'), last.headers.get('X-Total-Count')]).toEqual([null, '3']);
  expect((await company.admin.get('/api/customers?limit=1001')).body.fields.limit).toContain('1,000');
});

test("an error names each field, in the caller's language", async () => {
  await using company = await startTestCompany();
  const input = { name: 'x'.repeat(301), email: 'nobody' };

  expect((await company.admin.post('/api/customers', input)).body).toMatchObject({
    code: 'invalid_input',
    fields: {
      name: 'Use at most 300 characters.',
      phone: 'This field is required.',
      email: expect.stringContaining('e-mail'),
    },
  });
  expect((await company.admin.post('/api/customers', input, { 'Accept-Language': 'es-MX' })).body.fields.phone).toBe(
    'Este campo es obligatorio.',
  );
});

test.each([
  ['broken JSON', 'application/json', '{"name":', 400, 'malformed_body'],
  ['a body that is not marked as JSON', 'text/plain', '{"name":"x"}', 400, 'malformed_body'],
  ['a form that is cut short', 'multipart/form-data; boundary=x', '--x\r\nContent', 400, 'malformed_body'],
  ['deep nesting', 'application/json', '['.repeat(100_000) + ']'.repeat(100_000), 400, 'malformed_body'],
  ['a body over 1 MB', 'application/json', JSON.stringify({ name: 'x'.repeat(1024 * 1024) }), 413, 'body_too_large'],
])('%s is refused with its cause', async (_name, contentType, body, status, code) => {
  await using company = await startTestCompany();
  const response = await fetch(`${company.url}/api/customers`, {
    method: 'POST',
    headers: { Cookie: company.admin.cookie(), 'Content-Type': contentType },
    body,
  });
  expect([response.status, (await response.json()).code]).toEqual([status, code]);
});

test('an unknown path and a missing script are a 404, never a page', async () => {
  await using company = await startTestCompany();
  for (const path of ['/api/nothing', '/api/jobs/abc', '/mobile/assets/gone.js']) {
    expect(await company.admin.get(path)).toMatchObject({ status: 404, body: { code: 'not_found' } });
  }
});

test('a change is logged with who made it and what it replaced, and never with a secret', async () => {
  await using company = await startTestCompany();
  const staff = await company.signIn('staff');
  const { id } = await addCustomer(staff);
  await staff.ok.put(`/api/customers/${id}`, { name: 'Sample Siding', billingAddress: '410 Quarry Rd' });
  const settings = await company.admin.ok.patch('/api/settings', {
    samsara: { token: 'made-up-token' },
    company: { phone: '555' },
  });

  const log = company.server.services.db.select().from(events).all();
  const { before, after, actorId } = log.find((event) => event.entity === 'customer' && event.kind === 'updated');
  expect({ before, after, actorId }).toEqual({
    before: { name: 'Sample Roofing' },
    after: { name: 'Sample Siding' },
    actorId: staff.id,
  });
  expect(settings).toMatchObject({
    samsara: { hasToken: true, tagFilter: 'LVR' },
    company: { name: 'Sample Hauling', phone: '555' },
  });
  expect(JSON.stringify([log, settings, await company.admin.ok.get('/api/settings')])).not.toContain('made-up-token');
});

test('the live stream names what changed, carries no record, and ends with the session', async () => {
  await using company = await startTestCompany();
  const office = await company.signIn('office');
  const stream = await fetch(`${company.url}/api/events`, { headers: { Cookie: office.cookie() } });

  await addCustomer(company.admin);
  await company.admin.ok.delete(`/api/users/${office.id}`);

  const heard = await stream.text();
  expect(heard).toMatch(/^data: \{"topics":\["customers"/m);
  expect(heard).not.toContain('Sample Roofing');
});
