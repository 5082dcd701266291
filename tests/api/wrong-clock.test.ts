import { X509Certificate } from 'node:crypto';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/values/durations.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { issueOf, letTimePass } from '#tests/support/monitoring.ts';
import { bookJob } from '#tests/support/records.ts';

const NOW = '2027-03-01T14:00:00Z';
const wrongClocks = [
  ['ahead', 365],
  ['behind', -365],
] as const;

async function startAt(company, daysFromNow) {
  await company.stop();
  company.setClock(Date.parse(NOW) + daysFromNow * DAY_MS);
  await company.restart();
}

const addOnce = ({ admin }, key) =>
  admin.post(
    '/api/customers',
    { name: `Customer ${key}`, phone: '5125550143', billingAddress: '1 Elm St' },
    { 'Idempotency-Key': key },
  );

test.each(wrongClocks)('a start with the clock a year %s costs no session and no idempotency key', async (_, days) => {
  await using company = await startTestCompany({ now: NOW });
  const driver = await company.signIn('driver');
  const before = await addOnce(company, 'before');
  await startAt(company, days);
  await letTimePass(company, 0);
  const meanwhile = await addOnce(company, 'meanwhile');
  await startAt(company, 0);
  await letTimePass(company, 0);

  expect((await addOnce(company, 'before')).body.id).toBe(before.body.id);
  expect((await addOnce(company, 'meanwhile')).body.id).toBe(meanwhile.body.id);
  expect((await driver.get('/api/user')).status).toBe(200);
});

test('keys and sessions are still cleared away as real days of work go by', async () => {
  await using company = await startTestCompany({ now: NOW });
  const sqlite = () => company.server.services.db.$client;
  for (let day = 0; day < 110; day++) {
    company.setClock(Date.parse(NOW) + day * DAY_MS);
    await addOnce(company, `day ${day}`);
    const session = [`${day}`, company.admin.id, company.clock().toISOString()];
    sqlite().prepare('insert into sessions (token_hash, user_id, last_used_at) values (?, ?, ?)').run(session);
  }
  await company.restart();

  const column = (query) => sqlite().prepare(query).pluck().all();
  expect(column('select key from idempotency_keys order by rowid')[0]).toBe('day 9');
  expect(column('select token_hash from sessions')).toHaveLength(30 + 1);
});

test('a session used while the clock was ahead is renewed, and expires, by the right clock', async () => {
  await using company = await startTestCompany({ now: '2028-03-01T14:00:00Z' });
  company.setClock(NOW);
  expect((await company.admin.get('/api/user')).headers.getSetCookie()).toHaveLength(1);
  company.setClock(Date.parse(NOW) + 31 * DAY_MS);
  expect((await company.admin.get('/api/user')).status).toBe(401);
});

test('a sign-out while the clock is ahead holds once it is put right', async () => {
  await using company = await startTestCompany({ now: NOW });
  const Cookie = company.admin.cookie();
  company.setClock(Date.parse(NOW) + 365 * DAY_MS);
  await company.admin.ok.post('/api/logout');
  company.setClock(NOW);
  expect((await company.anonymous().get('/api/user', { Cookie })).status).toBe(401);
});

test('a sign-in lock lasts 15 minutes, also when the clock is set back', async () => {
  await using company = await startTestCompany({ now: NOW });
  const signIn = (password) => company.anonymous().post('/api/login', { username: company.admin.username, password });
  company.setClock(Date.parse(NOW) + 100 * DAY_MS);
  for (let tries = 0; tries < 10; tries++) await signIn('a-wrong-one');

  company.setClock(NOW);
  expect((await signIn(PASSWORD)).headers.get('Retry-After')).toBe('900');
  company.setClock(Date.parse(NOW) + 17 * MINUTE_MS);
  expect((await signIn(PASSWORD)).status).toBe(200);
});

test('a jump of the clock raises an issue, and so does putting it right, until an admin resolves it', async () => {
  await using company = await startTestCompany({ now: NOW });
  async function issueAt(days) {
    await startAt(company, days);
    await letTimePass(company, 0);
    return issueOf(company, 'clock');
  }
  expect(await issueAt(14)).toBeUndefined();
  expect(await issueAt(14 + 365)).toMatchObject({ description: expect.stringMatching(/forward.* 365\./) });
  const issue = await issueAt(14);
  expect(issue).toMatchObject({ severity: 'high', description: expect.stringMatching(/back.* 365\./) });

  expect(await company.admin.ok.post(`/api/monitoring/resolve/${issue.id}`)).toMatchObject({ outcome: 'cleared' });
  expect(await issueAt(15)).toBeUndefined();
});

test('a clock set back while running raises an issue that lapses after a week', async () => {
  await using company = await startTestCompany({ now: NOW });
  company.setClock(Date.parse(NOW) - 12 * HOUR_MS);
  expect(await issueOf(company, 'clock')).toBeDefined();
  await letTimePass(company, 8 * 24);
  expect(await issueOf(company, 'clock')).toBeUndefined();
});

test("the last day's traffic outlives a start with a wrong clock", async () => {
  await using company = await startTestCompany({ now: NOW });
  const requests = async () =>
    (await company.admin.ok.get('/api/monitoring/traffic')).reduce((sum, point) => sum + point.requests, 0);
  for (let count = 0; count < 20; count++) await company.admin.ok.get('/api/user');
  await company.admin.ok.get('/api/monitoring/issues');
  await startAt(company, -365);
  await company.admin.ok.get('/api/monitoring/issues');
  await startAt(company, 0.01);
  await letTimePass(company, 0);
  expect(await requests()).toBeGreaterThan(20);
});

test.each(['1990-01-01', '2045-01-01'])('the authority that phones trust holds when made in %s', async (now) => {
  await using company = await startTestCompany({ now, httpsPort: 0, setUp: false });
  const authority = new X509Certificate((await company.anonymous().get('/api/phones/hauldesk.crt')).bytes);
  expect([authority.validFromDate < new Date(NOW), authority.validToDate.getFullYear() > 2055]).toEqual([true, true]);
});

test('a phone that last synced while the clock was ahead still counts as silent', async () => {
  await using company = await startTestCompany({ now: NOW });
  const driver = await company.signIn('driver');
  await bookJob(company.admin, { assignedDriverId: driver.id, scheduledDate: company.today() });
  company.setClock(Date.parse(NOW) + 20 * DAY_MS);
  await driver.ok.post('/api/phones/synced');
  company.setClock(Date.parse(NOW) + 2 * DAY_MS);
  expect(await issueOf(company, 'silentPhones')).toBeDefined();
});
