import { once } from 'node:events';
import { globSync, readdirSync, readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { routes } from '#server/app.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { fromRoot } from '../../../build/paths.mjs';

const NAME = 'haul.example';
const agent = new Agent({ keepAlive: true });
const builtFiles = globSync('**/*.*', { cwd: fromRoot('dist/renderer') }).map(
  (file) => `/${file.replaceAll('\\', '/')}`,
);
const driverFiles = builtFiles.filter((file) => file.startsWith('/mobile/'));

let company;
let ports;

beforeAll(async () => {
  company = await startTestCompany();
  await company.admin.ok.patch('/api/settings', { publicUrl: `https://${NAME}`, publicAccess: 'paired' });
  ({ ports } = company.server.services);
  await vi.waitUntil(() => ports.tunnel);
});
afterAll(() => company.close());

/** Sends the target exactly as it is written, where `fetch` would tidy it. */
async function send(method, path, { port = ports.tunnel, headers = {}, body = '' } = {}) {
  const outgoing = request({ agent, host: '127.0.0.1', port, method, path, headers: { Host: NAME, ...headers } });
  const [response] = await once(outgoing.end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

/** An admin's session, under both of its cookie's names. */
const withSession = () => ({ Cookie: `${company.admin.cookie()}; __Host-${company.admin.cookie()}` });

async function letThrough(calls, options = {}) {
  const passed = [];
  for (const [method, path] of calls) {
    const { status, body } = await send(method, path, options);
    const isRefused = status === 401 && (method === 'HEAD' || JSON.parse(body).code === 'not_paired');
    if (!isRefused) passed.push(`${method} ${path}`);
  }
  return passed;
}

const everyRoute = routes.map(({ method, path }) => [method.toUpperCase(), `/api${path.replaceAll(/:\w+/g, '1')}`]);
const pairingItself = ['GET /api/pairing', 'POST /api/pairing'];

const spellings = {
  'in capitals': (path) => path.toUpperCase(),
  'with a slash at the end': (path) => `${path}/`,
  'with doubled slashes': (path) => path.replaceAll('/', '//'),
  'with escaped letters': (path) => path.replace('/api', '/%61pi'),
  'below the driver app': (path) => `/mobile/..${path}`,
  'below the driver app, escaped': (path) => `/mobile/assets/%2e%2e%2f%2e%2e${path}`,
  'below the driver app, with backslashes': (path) => `/mobile/..${path.replaceAll('/', '\\')}`,
  'below pairing': (path) => `/api/pairing/../..${path}`,
  'with an open path at the end': (path) => `${path};/api/pairing?/mobile`,
  'as a whole address': (path) => `http://localhost${path}`,
};

test('of every declared route, a stranger gets pairing alone, even with an admin session', async () => {
  expect(everyRoute.length).toBeGreaterThan(200);
  expect(await letThrough(everyRoute)).toEqual(pairingItself);
  expect(await letThrough(everyRoute, { headers: withSession() })).toEqual(pairingItself);
  const heads = everyRoute.filter(([method]) => method === 'GET').map(([, path]) => ['HEAD', path]);
  expect(await letThrough(heads, { headers: withSession() })).toEqual(['HEAD /api/pairing']);
});

test.each(Object.entries(spellings))('no route answers %s', async (_name, spell) => {
  const calls = everyRoute.map(([method, path]) => [method, spell(path)]);
  expect(await letThrough(calls, { headers: withSession() })).toEqual([]);
});

test('no header makes a stranger local or paired, or one route another', async () => {
  const headers = {
    ...withSession(),
    Host: `127.0.0.1:${ports.http}`,
    'X-Forwarded-For': '127.0.0.1',
    'X-Forwarded-Host': 'localhost',
    'X-Forwarded-Proto': 'https',
    'Tailscale-Funnel-Request': '?0',
    'X-Original-URL': '/api/pairing',
    'X-HTTP-Method-Override': 'GET',
  };
  headers.Cookie += '; __Host-hauldesk-device=made-up; hauldesk-device=';
  expect(await letThrough(everyRoute, { headers })).toEqual(pairingItself);

  const otherMethods = ['PUT', 'PATCH', 'DELETE', 'OPTIONS', 'TRACE'];
  const calls = otherMethods.flatMap((method) => ['/api/pairing', '/mobile', '/'].map((path) => [method, path]));
  expect(await letThrough([...calls, ['POST', '/mobile'], ['OPTIONS', '*']])).toEqual([]);
});

test("of the built files, a stranger gets the driver app's alone", async () => {
  expect(builtFiles.length - driverFiles.length).toBeGreaterThan(50);
  const served = await letThrough(builtFiles.map((file) => ['GET', file]));
  expect(served).toEqual(driverFiles.map((file) => `GET ${file}`));
  for (const path of [...driverFiles, '/mobile', '/mobile/', '/mobile?from=icon']) {
    expect((await send('GET', path)).status, path).toBe(200);
  }

  const someOfOffice = ['/index.html', builtFiles.find((file) => file.startsWith('/assets/'))];
  const disguised = Object.values(spellings).flatMap((spell) => someOfOffice.map((file) => ['GET', spell(file)]));
  expect(await letThrough([...disguised, ['GET', '/mobile/missing.js']])).toEqual([]);
});

test('someone who opens the address is led to pairing, and learns nothing of the company', async () => {
  const page = { headers: { Accept: 'text/html' } };
  const replies = [
    await send('GET', '/'),
    await send('GET', '/auth', page),
    await send('GET', '//other.example', page),
  ];
  for (const { status, headers } of replies) expect([status, headers.location]).toEqual([302, '/mobile']);

  expect(JSON.parse((await send('GET', '/api/pairing')).body)).toEqual({
    isRequired: true,
    isPaired: false,
    run: expect.any(String),
  });
  expect((await send('GET', '/mobile')).body).not.toContain('Sample Hauling');
});

test("a tunnel that points at the office's own port is public too", async () => {
  const local = `127.0.0.1:${ports.http}`;
  const statusOf = async (headers, path = '/api/user') =>
    (await send('GET', path, { port: ports.http, headers: { ...withSession(), ...headers } })).status;

  expect(await statusOf({ Host: local })).toBe(200);
  for (const headers of [
    { Host: NAME },
    { Host: 'HAUL.example.:443' },
    { Host: local, 'Tailscale-Funnel-Request': '?1' },
    { Host: local, 'X-Forwarded-Host': `${NAME}, localhost` },
  ]) {
    expect(await statusOf(headers), JSON.stringify(headers)).toBe(401);
  }
  expect(await statusOf({ Host: local }, `https://${NAME}/api/user`)).toBe(401);
});

test("a stranger's bodies and mistakes reach neither the disk nor the log", async () => {
  const logged = readFileSync(company.server.logFile, 'utf8');
  const post = async (type, body) =>
    (await send('POST', '/api/pairing', { headers: { 'Content-Type': type }, body })).status;
  const form = '--x\r\nContent-Disposition: form-data; name="code"; filename="a"\r\n\r\nwords\r\n--x--\r\n';

  expect(await post('multipart/form-data; boundary=x', form)).toBe(400);
  expect(await post('application/json', JSON.stringify({ code: 'C', more: 'x'.repeat(2000) }))).toBe(400);
  expect(await post('application/json', '{"code":"CCCC-CCCC"}')).toBe(400);

  expect(readdirSync(company.server.services.folder.temporary)).toEqual([]);
  expect(readFileSync(company.server.logFile, 'utf8').slice(logged.length)).not.toContain('pairing');
});

test('an address that is set by hand stays open', async () => {
  await using other = await startTestCompany();
  await other.admin.ok.patch('/api/settings', { publicUrl: `https://${NAME}` });
  await expect.poll(() => other.server.services.ports.tunnel).toBeDefined();
  const port = other.server.services.ports.tunnel;

  const body = JSON.stringify({ username: other.admin.username, password: PASSWORD });
  const login = await send('POST', '/api/login', { port, headers: { 'Content-Type': 'application/json' }, body });

  expect([login.status, login.headers['set-cookie'].length]).toEqual([200, 1]);
  expect((await send('GET', '/', { port })).status).toBe(200);
  expect(JSON.parse((await send('GET', '/api/pairing', { port })).body).isRequired).toBe(false);
});

test('the desktop window cannot be shut out by a mistaken public address', async () => {
  await using other = await startTestCompany();
  await other.admin.ok.patch('/api/settings', { publicUrl: other.url, publicAccess: 'paired' });
  expect((await other.admin.get('/api/settings')).status).toBe(200);
});
