import { expect, test } from 'vitest';
import { inTransaction } from '#server/db/connection.ts';
import { restore } from '#tests/support/backups.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { issueOf } from '#tests/support/monitoring.ts';
import { queueRow, replaceSender, sendAfter } from '#tests/support/outbound.ts';

const SENT = { status: 'sent' };
const DOWN = { status: 'waiting', problem: 'outbound.problems.fault' };
const HOUR = 3600;

const rowsOf = (company, query = '') => company.admin.ok.get(`/api/outbound${query}`);
const statusesOf = async (company) =>
  Object.fromEntries((await rowsOf(company)).map(({ recipient, status }) => [recipient, status]));

/** A company whose sender gives `service.outcome`, and notes each key that it is called with. */
async function startQueue(outcome: object = SENT, hasIdempotencyKeys = false) {
  const company = await startTestCompany();
  const service = {
    outcome,
    calls: [],
    plugIn: () => replaceSender(company, ({ key }) => service.calls.push(key) && service.outcome, hasIdempotencyKeys),
  };
  service.plugIn();
  return Object.assign(company, { service });
}

test('a cause that is undone queues nothing, and one that comes twice is sent once', async () => {
  await using company = await startQueue();
  const fails = () => {
    queueRow(company, 'undone');
    throw new Error('refused');
  };
  expect(() => inTransaction(company.server.services.db, fails)).toThrow('refused');
  for (const _time of [1, 2]) {
    queueRow(company, 'invoice 7');
    await sendAfter(company);
  }
  expect(company.service.calls).toEqual(['invoice 7']);
  expect(await statusesOf(company)).toEqual({ 'invoice 7': 'sent' });
  expect(await rowsOf(company, '?open=true')).toEqual([]);
});

test('the first retries come within two minutes, and later ones hourly, until it has failed', async () => {
  await using company = await startQueue(DOWN);
  queueRow(company, 'one');
  for (let seconds = 0; seconds <= 120; seconds += 5) await sendAfter(company, 5);
  expect(company.service.calls).toHaveLength(4);
  expect(await issueOf(company, 'outbound')).toBeUndefined();

  await sendAfter(company, 120);
  expect(await issueOf(company, 'outbound')).toMatchObject({ severity: 'medium', link: '/sending' });
  for (let hours = 0; hours < 80; hours++) await sendAfter(company, HOUR);
  const [row] = await rowsOf(company, '?open=true');
  expect(row).toMatchObject({ status: 'failed', attempts: 80, nextTryAt: null, problem: expect.stringMatching(/log/) });

  company.service.outcome = SENT;
  await company.admin.ok.post(`/api/outbound/${row.id}/retry`, { attempts: 80 });
  await sendAfter(company);
  expect(await rowsOf(company)).toMatchObject([{ status: 'sent', problem: null, isOpen: false }]);
  expect(await issueOf(company, 'outbound')).toBeUndefined();
});

test('a start tries again at once, but does not hurry what has never been due', async () => {
  await using company = await startQueue({ ...DOWN, retryAfterMs: HOUR * 1000 });
  queueRow(company, 'tried');
  queueRow(company, 'later', { notBefore: new Date(Date.now() + HOUR * 1000) });
  await sendAfter(company);
  await sendAfter(company, 600);
  expect(company.service.calls).toEqual(['tried']);

  await company.restart();
  await sendAfter(company);
  expect(await rowsOf(company)).toMatchObject([{ attempts: 0 }, { attempts: 2 }]);
});

test('a retry does not wait for a clock that was a year ahead', async () => {
  await using company = await startQueue(DOWN);
  queueRow(company, 'one');
  await sendAfter(company);
  await sendAfter(company, 365 * 24 * HOUR);
  company.service.outcome = SENT;
  await sendAfter(company, -365 * 24 * HOUR);
  expect(await statusesOf(company)).toEqual({ one: 'sent' });
});

test('fresh news does not wait behind retries, which may each take their whole time limit', async () => {
  await using company = await startQueue(DOWN);
  const news = { expiresAt: new Date(Date.now() + HOUR * 1000) };
  queueRow(company, 'stuck', news);
  await sendAfter(company);
  queueRow(company, 'fresh', news);
  await sendAfter(company, 60);
  expect(company.service.calls).toEqual(['stuck', 'fresh', 'stuck']);
});

test.each([
  [false, ['one'], 'unknown'],
  [true, ['one', 'one'], 'sent'],
])('with idempotency keys %s, an unknown outcome gives the calls %j', async (hasKeys, calls, status) => {
  await using company = await startQueue({ ...DOWN, status: 'unknown' }, hasKeys);
  queueRow(company, 'one');
  await sendAfter(company);
  expect(await rowsOf(company, '?open=true')).toMatchObject([{ status: 'unknown' }]);
  expect(await issueOf(company, 'outbound')).toBeDefined();

  company.service.outcome = SENT;
  await sendAfter(company, HOUR);
  expect([company.service.calls, await statusesOf(company)]).toEqual([calls, { one: status }]);
});

test('two admins who both press Send Now send it once', async () => {
  await using company = await startQueue({ ...DOWN, status: 'unknown' });
  queueRow(company, 'one');
  await sendAfter(company);
  await company.admin.ok.post('/api/outbound/1/retry', { attempts: 1 });
  await sendAfter(company);
  expect((await company.admin.post('/api/outbound/1/retry', { attempts: 1 })).status).toBe(409);
  await sendAfter(company, HOUR);
  expect(company.service.calls).toHaveLength(2);
});

test("a sender's own fault is an unknown outcome, and the next row still goes", async () => {
  await using company = await startTestCompany();
  replaceSender(company, ({ key }) => (key === 'bad' ? Promise.reject(new Error('a slip')) : SENT));
  for (const key of ['bad', 'good']) queueRow(company, key);
  await sendAfter(company);
  expect(await statusesOf(company)).toEqual({ bad: 'unknown', good: 'sent' });
});

test('news goes first, expires unsent, and is forgotten after a month', async () => {
  await using company = await startQueue(DOWN);
  queueRow(company, 'keeps');
  queueRow(company, 'news', { expiresAt: new Date(Date.now() + HOUR * 1000) });
  await sendAfter(company);
  company.service.outcome = SENT;
  await sendAfter(company, HOUR);
  expect(company.service.calls).toEqual(['news', 'keeps', 'keeps']);
  expect(await statusesOf(company)).toEqual({ keeps: 'sent', news: 'expired' });
  expect((await company.admin.post('/api/outbound/2/retry')).status).toBe(409);

  for (const _half of [1, 2]) {
    await sendAfter(company, 16 * 24 * HOUR);
    await rowsOf(company);
  }
  await company.restart();
  expect(await statusesOf(company)).toEqual({ keeps: 'sent' });
});

test('stopping waits for the call that is on its way, so that its outcome is known', async () => {
  await using company = await startTestCompany();
  const { stopping } = company.server.services;
  const begun = Promise.withResolvers<void>();
  replaceSender(company, () => {
    begun.resolve();
    return new Promise((resolve) => stopping.addEventListener('abort', () => setTimeout(resolve, 50, SENT)));
  });
  queueRow(company, 'one');
  void sendAfter(company);
  await begun.promise;
  expect((await company.admin.post('/api/outbound/1/drop')).status).toBe(409);
  await company.restart();
  expect(await statusesOf(company)).toEqual({ one: 'sent' });
});

test.each([
  ['send', ['old', 'new', 'newest']],
  ['drop', ['newest']],
])('after a restore nothing leaves, also across a start, until an admin says %s', async (waiting, calls) => {
  await using company = await startQueue(DOWN);
  const { admin, service } = company;
  queueRow(company, 'old');
  await sendAfter(company);
  const { path } = await admin.ok.post('/api/backups');
  await restore(admin, { path });
  await company.restart();

  Object.assign(service, { outcome: SENT, calls: [] }).plugIn();
  queueRow(company, 'new');
  await sendAfter(company, HOUR);
  expect(service.calls).toEqual([]);
  expect(await admin.ok.get('/api/outbound/state')).toEqual({ isHeld: true, waiting: 2 });
  expect(await issueOf(company, 'outbound')).toMatchObject({ severity: 'high' });
  expect((await admin.post('/api/outbound/1/retry')).status).toBe(409);

  await admin.ok.post('/api/outbound/resume', { waiting });
  queueRow(company, 'newest');
  expect((await admin.post('/api/outbound/resume', { waiting: 'drop' })).status).toBe(409);
  await sendAfter(company);
  expect(service.calls).toEqual(calls);
  expect(await issueOf(company, 'outbound')).toBeUndefined();
});

test('a company that never sent anything is asked nothing after a restore', async () => {
  await using company = await startTestCompany();
  await restore(company.admin, { path: (await company.admin.ok.post('/api/backups')).path });
  expect(await company.admin.ok.get('/api/outbound/state')).toEqual({ isHeld: false, waiting: 0 });
});
