import { request } from 'node:http';
import { expect, test } from 'vitest';
import { apiClient } from '#tests/support/client.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { addPhoto, bookJob } from '#tests/support/records.ts';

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
  expect(await cookieFrom(`http://127.0.0.1:${ports.tunnel}`)).toMatch(/^__Host-hauldesk=.*Secure/);
  expect(await cookieFrom(company.url)).toMatch(/^hauldesk=/);

  await company.admin.ok.patch('/api/settings', { publicUrl: null });
  await expect.poll(() => ports.tunnel).toBeUndefined();
});

test('nothing private may be kept by a shared cache, and pages run only our own scripts', async () => {
  await using company = await startTestCompany();
  const photo = await addPhoto(company.admin, await bookJob(company.admin));

  for (const path of [photo.url, photo.thumbnailUrl, '/api/jobs']) {
    const { headers } = await company.admin.get(path);
    expect(headers.get('Cache-Control')).toMatch(/private|no-store/);
    expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
    expect(headers.get('Content-Security-Policy')).toMatch(/^default-src 'self';(?!.*script-src)/);
  }
});
