import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '#shared/values/durations.ts';
import { readPairingLink } from '#shared/values/pairing.ts';
import { restore } from '#tests/support/backups.ts';
import { apiClient } from '#tests/support/client.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { makeCode, pairedDevice, startTlsProxy } from '#tests/support/tls-proxy.ts';

const attempt = 'a-secret-of-this-phone';

async function startRoad(access = 'paired') {
  const company = await startTestCompany();
  const proxy = await startTlsProxy(company, { access });
  return {
    company,
    proxy,
    driver: await company.signIn('driver'),
    wait: (ms) => company.setClock(company.clock().getTime() + ms),
    devices: () => company.admin.ok.get('/api/devices'),
    async [Symbol.asyncDispose]() {
      await proxy.close();
      await company.close();
    },
  };
}

const pair = (phone, code, more = {}) => phone.post('/api/pairing', { code, ...more });
const signIn = (phone, { username }) => phone.post('/api/login', { username, password: PASSWORD });

/** The signed-in user's name, or the code of the refusal. */
async function whoIsOn(phone) {
  const { body } = await phone.get('/api/user');
  return body.name ?? body.code;
}

async function openStream(phone) {
  const stream = await phone.open('/api/events');
  expect(stream.statusCode).toBe(200);
  stream.on('error', () => {}).resume();
  return stream;
}

test('a code, however it is typed, pairs one phone and signs its driver in', async () => {
  await using road = await startRoad();
  const { company, proxy, driver } = road;
  const { code, link } = await makeCode(company, driver);
  const phone = proxy.device({ 'User-Agent': 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)' });
  expect(code).toMatch(/^[A-Z]{4}-[A-Z]{4}$/);

  const reply = await pair(phone, ` ${code.toLowerCase().replace('-', ' – ')} `);

  expect(reply.headers.get('Set-Cookie')).toMatch(/__Host-hauldesk-device=[^,]*,[^,]*HttpOnly; Secure; SameSite=Lax/);
  expect(await whoIsOn(phone)).toBe(driver.name);
  expect(await road.devices()).toMatchObject([{ userName: driver.name, kind: 'iphone' }]);
  for (const spent of [code, readPairingLink(link).code]) {
    expect(await pair(proxy.device(), spent)).toMatchObject({
      status: 400,
      body: { fields: { code: expect.stringContaining('used') } },
    });
  }
});

test('a bad request names its field, and does not spend the code', async () => {
  await using road = await startRoad();
  const { code } = await makeCode(road.company, road.driver);
  const phone = road.proxy.device();
  const badFields = async (...given) => Object.keys((await pair(phone, ...given)).body.fields);

  for (const wrong of [undefined, '', '-', 7, [code], "' or 1=1 --\0", 'C'.repeat(500)]) {
    expect(await badFields(wrong), String(wrong)).toEqual(['code']);
  }
  expect(await badFields(code, { attempt: 'short' })).toEqual(['attempt']);
  expect((await pair(phone, code)).status).toBe(200);
});

test('neither a code nor a token is stored as it is', async () => {
  await using road = await startRoad();
  const { company, proxy, driver } = road;
  const made = await company.admin.post('/api/pairing/codes', { userId: driver.id }, { 'Idempotency-Key': 'once' });
  const phone = proxy.device();
  await pair(phone, made.body.code, { attempt });
  await company.stop();

  const stored = await readFile(join(company.dataDir, 'hauldesk.db'), 'latin1');
  const { code, link } = made.body;
  const secrets = [code, code.replace('-', ''), readPairingLink(link).code, attempt, ...phone.cookies.values()];
  expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
});

test('only an admin makes a code for another desk user', async () => {
  await using road = await startRoad();
  const { company, driver } = road;
  const dispatcher = await company.signIn('dispatcher');
  await company.admin.ok.patch(`/api/users/${company.admin.id}`, { alsoDrives: true });
  const statusFor = async (maker, { id }) => (await maker.post('/api/pairing/codes', { userId: id })).status;

  expect(await statusFor(dispatcher, driver)).toBe(201);
  expect(await statusFor(dispatcher, dispatcher)).toBe(201);
  expect(await statusFor(dispatcher, company.admin)).toBe(403);
  expect(await statusFor(dispatcher, await company.signIn('office'))).toBe(403);
  expect(await statusFor(company.admin, dispatcher)).toBe(201);
});

test("a dispatcher's code for a driver does not become a code for an admin", async () => {
  await using road = await startRoad();
  const { company, proxy, driver } = road;
  const { code } = await (await company.signIn('dispatcher')).ok.post('/api/pairing/codes', { userId: driver.id });
  await company.admin.ok.patch(`/api/users/${driver.id}`, { role: 'admin' });
  expect((await pair(proxy.device(), code)).status).toBe(400);
});

test("a dispatcher who signed in with a driver's code does not become an admin with that driver", async () => {
  await using road = await startRoad();
  const { company, proxy, driver } = road;
  const { code } = await (await company.signIn('dispatcher')).ok.post('/api/pairing/codes', { userId: driver.id });
  const phone = proxy.device();
  expect((await pair(phone, code)).status).toBe(200);

  await company.admin.ok.patch(`/api/users/${driver.id}`, { role: 'admin', alsoDrives: true });
  expect((await phone.get('/api/users')).body).toMatchObject({ code: 'not_signed_in' });
  expect((await driver.get('/api/users')).status).toBe(200);
});

test("a code that is tried on the yard's address is not spent", async () => {
  await using road = await startRoad();
  const { code } = await makeCode(road.company, road.driver);
  expect((await pair(road.company.anonymous(), code)).status).toBe(409);
  expect((await pair(road.proxy.device(), code)).status).toBe(200);
});

test('a phone that lost the reply pairs with the same code later, and a late twin does not undo that', async () => {
  await using road = await startRoad();
  const { company, proxy, driver } = road;
  const { code } = await makeCode(company, driver);
  const phone = proxy.device();
  proxy.dropReply({ method: 'POST', times: 1 });
  await expect(pair(phone, code, { attempt })).rejects.toThrow('socket hang up');
  await company.restart();
  road.wait(40 * MINUTE_MS);

  expect((await pair(proxy.device(), code, { attempt: 'a-secret-of-another-phone' })).status).toBe(400);
  expect((await pair(phone, code, { attempt })).status).toBe(200);
  await pair(proxy.device(), code, { attempt });

  expect(await whoIsOn(phone)).toBe(driver.name);
  expect(await road.devices()).toHaveLength(1);
});

test('wrong codes shut out their own address for minutes, and everyone for one, but never a scan', async () => {
  await using road = await startRoad();
  const { company, proxy, driver } = road;
  const from = (address) => proxy.device({ 'X-Test-Address': address });
  const tryNew = async (phone) => pair(phone, (await makeCode(company, driver)).code);
  const guess = (address) => pair(from(address), 'AAAA-AAAA');

  for (let count = 0; count < 10; count++) expect((await guess(`2001:db8::${count}`)).status).toBe(400);
  const refused = await tryNew(from('2001:db8:0:0:1::1'));
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get('Retry-After'))).toBeLessThanOrEqual(300);
  expect((await tryNew(from('2001:db8:0:1::1'))).status).toBe(200);

  road.wait(5 * MINUTE_MS);
  await Promise.all(Array.from({ length: 100 }, (_, count) => guess(`198.51.100.${count}`)));
  expect((await tryNew(from('203.0.113.1'))).status).toBe(429);
  const scanned = readPairingLink((await makeCode(company, driver)).link).code;
  expect((await pair(from('203.0.113.1'), scanned)).status).toBe(200);
  road.wait(MINUTE_MS);
  expect((await tryNew(from('2001:db8::1'))).status).toBe(200);
});

test('a phone stays paired when its session runs out, and the list says when it was last seen', async () => {
  await using road = await startRoad();
  const { company, proxy, driver } = road;
  const phone = await pairedDevice(company, proxy, driver);
  road.wait(40 * DAY_MS);

  const expired = await phone.get('/api/user');
  expect(expired.body.code).toBe('not_signed_in');
  expect(expired.headers.get('Set-Cookie')).toContain('__Host-hauldesk-device=');

  await signIn(company.admin, company.admin);
  const [{ pairedAt, lastSeenAt }] = await road.devices();
  expect(Date.parse(lastSeenAt) - Date.parse(pairedAt)).toBeGreaterThanOrEqual(40 * DAY_MS);
});

test("revoking ends a device's stream and its sessions, even in the yard, and nobody else's", async () => {
  await using road = await startRoad();
  const { company, proxy, driver } = road;
  const lost = await pairedDevice(company, proxy, driver);
  const [{ id }] = await road.devices();
  const kept = await pairedDevice(company, proxy, driver);
  await signIn(lost, driver);
  const inYard = apiClient(() => company.url, `hauldesk=${lost.cookies.get('__Host-hauldesk')}`);
  const [lostStream, keptStream] = [await openStream(lost), await openStream(kept)];
  expect(await whoIsOn(inYard)).toBe(driver.name);

  await company.admin.ok.post(`/api/devices/${id}/revoke`);

  await expect.poll(() => lostStream.destroyed).toBe(true);
  expect((await lost.get('/api/pairing')).body).toMatchObject({ isPaired: false, isRevoked: true });
  const everyone = await Promise.all([lost, inYard, kept, driver].map(whoIsOn));
  expect(everyone).toEqual(['not_paired', 'not_signed_in', driver.name, driver.name]);
  expect(keptStream.destroyed).toBe(false);
});

test('the switch from open to paired cuts off a signed-in phone until it has a code', async () => {
  await using road = await startRoad('open');
  const { company, proxy, driver } = road;
  const phone = proxy.device();
  await signIn(phone, driver);
  const stream = await openStream(phone);
  expect((await driver.ok.get('/api/pairing')).publicOrigin).toBeUndefined();

  await company.admin.ok.patch('/api/settings', { publicAccess: 'paired' });

  await expect.poll(() => stream.destroyed).toBe(true);
  expect(await whoIsOn(phone)).toBe('not_paired');
  expect(await driver.ok.get('/api/pairing')).toMatchObject({ isRequired: false, publicOrigin: proxy.url });
  await pair(phone, (await makeCode(company, driver)).code);
  expect(await whoIsOn(phone)).toBe(driver.name);
});

test('a restore brings back no revoked device and no code, and keeps the phones paired since', async () => {
  await using road = await startRoad();
  const { company, proxy, driver } = road;
  const lost = await pairedDevice(company, proxy, driver);
  const [{ id }] = await road.devices();
  const old = await pairedDevice(company, proxy, driver);
  const { code } = await makeCode(company, driver);
  const { path } = await company.admin.ok.post('/api/backups');
  await company.admin.ok.post(`/api/devices/${id}/revoke`);
  const recent = proxy.device();
  await pair(recent, code);
  const hired = await pairedDevice(company, proxy, await company.signIn('driver', 'Newly Hired'));

  await restore(company.admin, { path });
  await expect.poll(() => company.server.services.ports.tunnel).toBeDefined();

  const everyone = await Promise.all([lost, old, recent, hired].map(whoIsOn));
  expect(everyone).toEqual(['not_paired', driver.name, 'not_signed_in', 'not_signed_in']);
  expect((await pair(proxy.device(), code)).status).toBe(400);
  expect((await road.devices()).map(({ userName }) => userName)).toEqual([null, driver.name, driver.name]);
});

test('a backup from before pairing does not open the address again', async () => {
  await using road = await startRoad('open');
  const { company, proxy, driver } = road;
  const phone = proxy.device();
  await signIn(phone, driver);
  const { path } = await company.admin.ok.post('/api/backups');
  await company.admin.ok.patch('/api/settings', { publicAccess: 'paired' });

  await restore(company.admin, { path });
  await expect.poll(() => company.server.services.ports.tunnel).toBeDefined();

  expect(await whoIsOn(phone)).toBe('not_paired');
});

test('on a new PC, which cannot know what was revoked, every device pairs again', async () => {
  await using road = await startRoad();
  const phone = await pairedDevice(road.company, road.proxy, road.driver);
  const { path } = await road.company.admin.ok.post('/api/backups');
  await using newPc = await startTestCompany({ setUp: false });

  await restore(newPc.anonymous(), { path, setupToken: newPc.server.services.setupToken }, '/api/setup/backups');
  await expect.poll(() => newPc.server.services.ports.tunnel).toBeDefined();

  await using proxy = await startTlsProxy(newPc, { access: null });
  const status = await proxy.device().get('/api/pairing', { Cookie: phone.cookie() });
  expect(status.body).toMatchObject({ isRequired: true, isPaired: false, isRevoked: true });
});
