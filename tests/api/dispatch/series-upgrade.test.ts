import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deepIssueOf } from '#tests/support/monitoring.ts';
import { seriesOf } from '#tests/support/series.ts';
import { upgradeFirstRelease } from '#tests/support/upgrade.ts';
import { fromRoot } from '../../../build/paths.mjs';

const VISITS = 'select id, scheduled_at, status, deleted_at, version from jobs order by id';

/** Today's server on the series that 1.0.0 left. */
async function upgrade(moreSql = '') {
  const company = await upgradeFirstRelease((old) => {
    old.exec(readFileSync(fromRoot('tests/fixtures/series-1.0.0.sql'), 'utf8') + moreSql);
    return {
      visits: old.prepare(VISITS).all(),
      customers: new Map(old.prepare('select name, id from customers').raw().all()),
    };
  });
  return {
    ...company,
    storedVisits: company.prepared.visits,
    visits: () => company.server.services.db.$client.prepare(VISITS).all(),
    series: (name) => seriesOf(company.admin, { customerId: company.prepared.customers.get(name) }),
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

test("a copy of a site's notes stays in a series until it is repaired", async () => {
  await using company = await upgrade(`
    update sites set notes = 'Gate 4411';
    update series set template = json_set(template, '$.notes', 'Gate 4411\nCall first');`);
  const series = company.series('Stopped');
  await series.editFrom('01-04', { recurringEndDate: '2027-01-12' });
  expect(await series.on('01-11')).toMatchObject({ notes: 'Gate 4411\nCall first' });

  await company.admin.ok.post(`/api/monitoring/repair/${(await deepIssueOf(company, 'copiedSiteNotes')).id}`);
  await series.editFrom('01-04', { recurringEndDate: '2027-01-18' });
  for (const day of ['01-11', '01-18'])
    expect(await series.on(day)).toMatchObject({ notes: 'Call first', site: { notes: 'Gate 4411' } });
});
