import { mkdir, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { issueOf, letTimePass, repairNow } from '#tests/support/monitoring.ts';

let company, admin;
beforeAll(async () => {
  company = await startTestCompany();
  admin = company.admin;
});
afterAll(() => company.close());

const times = (count, work) => Promise.all(Array.from({ length: count }, work));

test('memory is measured, and high use is reported while it lasts', async () => {
  const { memoryUsage } = (await admin.ok.get('/api/monitoring/status')).latestMetrics;
  expect(memoryUsage / (process.memoryUsage.rss() / 1024 ** 2)).toBeCloseTo(1, 0);

  const rss = vi.spyOn(process.memoryUsage, 'rss').mockReturnValue(2000 * 1024 ** 2);
  expect(await issueOf(company, 'memory')).toMatchObject({ description: 'The server uses 2000 MB.' });
  rss.mockRestore();
  expect(await issueOf(company, 'memory')).toBeUndefined();
});

test('a server that keeps freezing is reported, until it has run freely for a while', async () => {
  for (let freeze = 0; freeze < 3; freeze++) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1600);
    await sleep(20);
    await admin.get('/api/health');
  }
  expect(await issueOf(company, 'stalls')).toMatchObject({ category: 'performance' });
  expect((await admin.ok.get('/api/monitoring/status')).latestMetrics.eventLoopDelayMs).toBeGreaterThan(1000);

  await letTimePass(company, 0.3);
  expect(await issueOf(company, 'stalls')).toBeUndefined();
});

test('slow requests are reported, until requests are quick again', async () => {
  const { id } = await admin.ok.post('/api/dump-sites', { name: 'Sample Landfill', address: '1 Pit Rd' });
  async function* crawlingBody() {
    yield Buffer.from('{"name":"Sample Landfill",');
    await sleep(2000);
    yield Buffer.from('"address":"2 Pit Rd"}');
  }
  const headers = { Cookie: admin.cookie(), 'Content-Type': 'application/json' };
  await times(5, () =>
    fetch(`${company.url}/api/dump-sites/${id}`, { method: 'PUT', headers, body: crawlingBody(), duplex: 'half' }),
  );
  expect(await issueOf(company, 'slowRequests')).toMatchObject({ link: '/monitoring#traffic' });

  await letTimePass(company, 0.3);
  expect(await issueOf(company, 'slowRequests')).toBeUndefined();
});

test('a server error is reported for an hour, and stays in the day’s chart across a restart', async () => {
  const sqlite = company.server.services.db.$client;
  await admin.get('/api/jobs/999999');
  expect(await issueOf(company, 'errors')).toBeUndefined();

  sqlite.exec('alter table dump_sites rename to mislaid');
  expect((await fetch(`${company.url}/api/dump-sites`, { headers: { Cookie: admin.cookie() } })).status).toBe(500);
  sqlite.exec('alter table mislaid rename to dump_sites');
  expect(await issueOf(company, 'errors')).toMatchObject({ description: 'Requests that failed in the last hour: 1.' });

  await company.restart();
  await letTimePass(company, 1.1);
  expect(await issueOf(company, 'errors')).toBeUndefined();
  const halfHoursWithErrors = async () =>
    (await admin.ok.get('/api/monitoring/traffic')).filter(({ errors }) => errors);
  expect(await halfHoursWithErrors()).toMatchObject([{ errors: 1 }]);
  await letTimePass(company, 24);
  expect(await halfHoursWithErrors()).toEqual([]);
});

test('ten failed sign-ins in an hour are reported', async () => {
  const guess = () => company.anonymous().post('/api/login', { username: '5555550199', password: 'not-the-one' });
  await times(9, guess);
  expect(await issueOf(company, 'signIns')).toBeUndefined();
  await guess();
  expect(await issueOf(company, 'signIns')).toMatchObject({ description: 'Failed sign-ins in the last hour: 10.' });

  await letTimePass(company, 1.1);
  expect(await issueOf(company, 'signIns')).toBeUndefined();
});

test('a certificate that cannot be renewed warns, turns critical, and is renewed once it can be', async () => {
  await using secure = await startTestCompany({ httpsPort: 0 });
  const { checks } = await secure.admin.ok.get('/api/diagnostics/health');
  const daysLeft = Number(/\d+/.exec(checks.find(({ check }) => check === 'certificate').measured));
  const certificateFile = join(secure.server.services.folder.tls, 'server.pem');
  await rm(certificateFile);
  await mkdir(certificateFile);

  await letTimePass(secure, (daysLeft - 10) * 24);
  expect(await issueOf(secure, 'certificate')).toMatchObject({
    severity: 'high',
    description: 'Days until it expires: 10.',
  });
  await letTimePass(secure, 11 * 24);
  expect(await repairNow(secure)).toContainEqual(expect.objectContaining({ repair: 'certificate', succeeded: false }));
  expect(await issueOf(secure, 'certificate')).toMatchObject({ severity: 'critical' });

  await rmdir(certificateFile);
  await repairNow(secure);
  expect(await issueOf(secure, 'certificate')).toBeUndefined();
});
