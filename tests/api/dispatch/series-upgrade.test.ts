import { readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { startServer } from '#server/start.ts';
import { apiClient } from '#tests/support/client.ts';
import { scratchFolder } from '#tests/support/command.ts';
import { PASSWORD } from '#tests/support/company.ts';
import { deepIssueOf } from '#tests/support/monitoring.ts';
import { seriesOf } from '#tests/support/series.ts';
import { fromRoot } from '../../../build/paths.mjs';

const VISITS = 'select id, scheduled_at, status, deleted_at, version from jobs order by id';

/** Today's server on the series that 1.0.0 left. */
async function upgrade(moreSql = '') {
  const folder = await scratchFolder();
  await cp(fromRoot('tests/fixtures/releases/1.0.0/data'), folder.path, { recursive: true });
  const old = new Database(join(folder.path, 'hauldesk.db'));
  old.exec(readFileSync(fromRoot('tests/fixtures/series-1.0.0.sql'), 'utf8') + moreSql);
  const storedVisits = old.prepare(VISITS).all();
  const customers = new Map(old.prepare('select name, id from customers').raw().all());
  old.close();

  const clock = () => new Date('2026-12-28T16:00:00Z');
  const server = await startServer({ dataDir: folder.path, clock, host: '127.0.0.1', port: 0, httpsPort: 'off' });
  const admin = apiClient(() => server.url);
  await admin.ok.post('/api/login', { username: '5555550100', password: PASSWORD });
  return {
    admin,
    storedVisits,
    visits: () => server.services.db.$client.prepare(VISITS).all(),
    series: (name) => seriesOf(admin, { customerId: customers.get(name) }),
    [Symbol.asyncDispose]: () => server.close().then(folder[Symbol.asyncDispose]),
  };
}

test('the upgrade adds, moves and cancels no visit', async () => {
  await using company = await upgrade();
  expect(company.visits()).toEqual(company.storedVisits);
});

test('a series that two moves had split is one again', async () => {
  await using company = await upgrade();
  const series = company.series('Moved Twice');
  expect(await series.days()).toBe('12-28 01-04 01-14 01-22 01-29');
  await series.editFrom('01-04', { recurringEndDate: '2027-02-07' });
  expect(await series.days()).toBe('12-28 01-04 01-14 01-22 01-29 02-05');
  expect(await series.stopFrom('12-28')).toEqual({ cancelled: 6 });
});

test('two parts that both still book visits stay apart', async () => {
  await using company = await upgrade();
  const visits = await company.series('Two Days').visits();
  expect(new Set(visits.map((job) => job.seriesId)).size).toBe(2);
});

test('a stopped series stays stopped when it is moved, and goes on when it is extended', async () => {
  await using company = await upgrade();
  const series = company.series('Stopped');
  await series.editFrom('01-04', { scheduledDate: '2027-01-03' });
  expect(await series.days()).toBe('12-28 01-03');
  await series.editFrom('01-03', { recurringEndDate: '2027-01-20' });
  expect(await series.days()).toBe('12-28 01-03 01-10 01-17');
});

test('a series that has stopped booking is found, and books again once it is repaired', async () => {
  await using company = await upgrade();
  const [ahead, extended] = [company.series('Clock Ahead'), company.series('Stopped And Extended')];
  expect(await ahead.days()).toBe('12-28 01-11 01-25 02-08 02-22 01-10 01-24 02-07 02-21');
  const issue = await deepIssueOf(company, 'seriesNotBooking');
  const firstVisits = [await ahead.on('12-28'), await extended.on('12-28')];
  expect(issue.subjects.map(({ label }) => label)).toEqual(firstVisits.map(({ id }) => `#${id}`));

  expect(await company.admin.ok.post(`/api/monitoring/repair/${issue.id}`)).toEqual({ remaining: 0 });
  expect(await ahead.days()).toBe('12-28 01-11 01-25 02-08 02-22');
  expect(await extended.days()).toBe('12-28 01-04 01-11 01-18 01-25');
  expect(await company.admin.ok.get('/api/series/missed')).toEqual([]);
});

test('a recurring relocation follows the corrected address of the site that it goes to', async () => {
  await using company = await upgrade();
  const series = company.series('Relocated');
  const sites = `/api/customers/${series.customerId}/sites`;
  const { id } = (await company.admin.ok.get(sites)).find(({ address }) => address === '9 Elm Ct');
  await company.admin.ok.put(`${sites}/${id}`, { address: '19 Elm Ct' });
  await series.editFrom('12-28', { recurringFrequency: 'monthly' });
  expect((await series.visits()).map((job) => job.dropOffAddress)).toEqual(Array(4).fill('19 Elm Ct'));
});

test.each([
  ['Gate 4411\nCall first', 'Call first'],
  ['Gate 4411', null],
  ['Gate 44110 is the back one', 'Gate 44110 is the back one'],
])("new visits no longer copy their site's notes: %j", async (stored, notes) => {
  await using company = await upgrade(`
    update sites set notes = 'Gate 4411';
    update series set template = json_set(template, '$.notes', '${stored}');`);
  const series = company.series('Stopped');
  await series.editFrom('01-04', { recurringEndDate: '2027-01-18' });
  expect(await series.on('01-11')).toMatchObject({ notes, site: { notes: 'Gate 4411' } });
});
