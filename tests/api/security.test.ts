import { request } from 'node:http';
import { Server, Socket } from 'node:net';
import { afterEach, expect, test, vi } from 'vitest';
import { routes } from '#server/app.ts';
import { pdfFile } from '#tests/support/billing.ts';
import { apiClient, form } from '#tests/support/client.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { addPhoto, bookJob } from '#tests/support/records.ts';

afterEach(() => vi.restoreAllMocks());

/** The text of every reply that an admin can get without naming a record. */
async function readEverything({ admin }) {
  const paths = routes.filter(
    ({ method, path, reply }) => method === 'get' && !path.includes(':') && reply !== 'text/event-stream',
  );
  expect(paths.length).toBeGreaterThan(40);
  const replies = [];
  for (const { path } of paths) replies.push(await admin.get(`/api${path}`));
  return replies.map(({ bytes }) => bytes.toString()).join('\n');
}

async function addDocument({ admin }) {
  const job = await bookJob(admin, { jobPrice: '450' });
  await admin.ok.patch(`/api/jobs/${job.id}/status`, { status: 'completed' });
  const billing = { billingMethod: 'invoice', invoiceNumber: 'INV-1', reconciliationFile: pdfFile() };
  return (await admin.ok.post(`/api/reconciliation/${job.id}`, form(billing))).reconciliationFiles[0];
}

// fetch does not let a caller choose the Host header.
function statusUnderName(company, host) {
  return new Promise((resolve, reject) => {
    request(`${company.url}/api/health`, { headers: { Host: host }, agent: false }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end();
  });
}

test('the server answers only to local names and to its public address', async () => {
  await using company = await startTestCompany();
  for (const host of ['localhost:4870', 'OFFICE-PC', 'office.local', 'office.test', '127.0.0.2:4870', '[::1]:4870']) {
    expect(await statusUnderName(company, host), host).toBe(200);
  }
  for (const host of ['haul.example', 'office.local.example'])
    expect(await statusUnderName(company, host), host).toBe(400);

  await company.admin.ok.patch('/api/settings', { publicUrl: 'https://haul.example' });
  expect(await statusUnderName(company, 'haul.example')).toBe(200);
});

test('a write from another website is refused', async () => {
  await using company = await startTestCompany();
  const writeFrom = async (Origin) => (await company.admin.patch('/api/settings', {}, { Origin })).status;

  expect(await writeFrom(company.url)).toBe(200);
  for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1'])
    expect(await writeFrom(origin), origin).toBe(403);
});

test('forwarded headers count on the tunnel port alone, which is open only with a public address', async () => {
  await using company = await startTestCompany();
  const { ports } = company.server.services;
  const cookieFrom = async (url) => {
    const reply = await apiClient(() => url).post(
      '/api/login',
      { username: company.admin.username, password: PASSWORD },
      { 'X-Forwarded-Proto': 'https' },
    );
    return reply.headers.get('Set-Cookie');
  };
  expect(ports.tunnel).toBeUndefined();

  await company.admin.ok.patch('/api/settings', { publicUrl: 'https://haul.example' });
  await expect.poll(() => ports.tunnel).toBeDefined();
  expect(await cookieFrom(`http://127.0.0.1:${ports.tunnel}`)).toMatch(
    /^__Host-hauldesk=.*HttpOnly; Secure; SameSite=Lax/,
  );
  expect(await cookieFrom(company.url)).toMatch(/^hauldesk=/);

  await company.admin.ok.patch('/api/settings', { publicUrl: null });
  await expect.poll(() => ports.tunnel).toBeUndefined();
});

test('what is private needs a session and stays out of shared caches, and pages run only our own scripts', async () => {
  await using company = await startTestCompany();
  const photo = await addPhoto(company.admin, await bookJob(company.admin));

  for (const path of [photo.url, photo.thumbnailUrl, await addDocument(company), '/api/jobs']) {
    const { status, headers } = await company.admin.get(path);
    expect([status, (await company.anonymous().get(path)).status]).toEqual([200, 401]);
    expect(headers.get('Cache-Control')).toMatch(/private|no-store/);
    expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
    expect(headers.get('Content-Security-Policy')).toMatch(/^default-src 'self';(?!.*script-src)/);
  }
});

test('the tunnel port cannot be reached from another PC', async () => {
  await using company = await startTestCompany();
  const listen = vi.spyOn(Server.prototype, 'listen');

  await company.admin.ok.patch('/api/settings', { publicUrl: 'https://haul.example' });

  await expect
    .poll(() => listen.mock.contexts.map((server) => server.address()))
    .toMatchObject([{ address: '127.0.0.1' }]);
});

test('a billing document is closed to the roles that may not see billing', async () => {
  await using company = await startTestCompany();
  const url = await addDocument(company);
  const statusFor = async (role) => (await (await company.signIn(role)).get(url)).status;

  expect([await statusFor('office'), await statusFor('dispatcher'), await statusFor('driver')]).toEqual([
    200, 403, 403,
  ]);
});

test('no reply gives back an API key', async () => {
  await using company = await startTestCompany();
  // The services are pointed at Hauldesk itself, so that the keys are used and their failures reported.
  const baseUrl = `${company.url}/api/no-such-service`;
  const saved = await company.admin.ok.patch('/api/settings', {
    samsara: { baseUrl, token: 'made-up-secret-1' },
    places: { baseUrl, provider: 'google', apiKey: 'made-up-secret-2' },
    model: { baseUrl, name: 'small', apiKey: 'made-up-secret-3' },
  });

  const everything = JSON.stringify(saved) + (await readEverything(company));

  expect(everything).toContain('"hasToken":true');
  expect(everything).not.toContain('made-up-secret');
});

test('with no integration switched on, the server calls nobody', async () => {
  const connect = vi.spyOn(Socket.prototype, 'connect');
  await using company = await startTestCompany({ httpsPort: 0 });
  const { admin } = company;

  const job = await bookJob(admin);
  await addPhoto(admin, job);
  await admin.ok.get(`/api/jobs/${job.id}/receipt.pdf?photos=true`);
  await admin.ok.post('/api/backups');
  await admin.post('/api/monitoring/autonomous/enhanced-check');
  await admin.ok.post('/api/places/autocomplete', { input: '12 Oak' });
  await readEverything(company);

  const called = connect.mock.calls.flat(2).filter((argument) => argument?.port);
  expect(new Set(called.map(({ host, port }) => `http://${host}:${port}`))).toEqual(new Set([company.url]));
});
