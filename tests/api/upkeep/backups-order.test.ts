import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '#shared/values/durations.ts';
import { latestBackup } from '#server/features/upkeep/backups/index.ts';
import { backUpIfDue } from '#server/features/upkeep/backups/schedule.ts';
import { customerNames, restore } from '#tests/support/backups.ts';
import { scratchFolder } from '#tests/support/command.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { letTimePass } from '#tests/support/monitoring.ts';
import { addCustomer } from '#tests/support/records.ts';

const NOW = '2027-03-01T14:00:00Z';
const YEAR_MS = 366 * DAY_MS;

const pathsAt = async ({ admin }, path) =>
  (await admin.ok.post('/api/backups/find', { path })).map((each) => each.path);

async function workAt(company, offsetMs, name) {
  company.setClock(Date.parse(NOW) + offsetMs);
  await letTimePass(company, 0);
  await addCustomer(company.admin, { name });
}

async function backUpAt(company, offsetMs, name) {
  await workAt(company, offsetMs, name);
  return (await company.admin.ok.post('/api/backups')).path;
}

async function asRelease1Wrote(path) {
  const { sequence: _sequence, ...manifest } = JSON.parse(await readFile(join(path, 'backup.json'), 'utf8'));
  await writeFile(join(path, 'backup.json'), JSON.stringify(manifest));
}

test.each([
  ['ahead', [0, YEAR_MS, HOUR_MS]],
  ['behind', [0, HOUR_MS, -YEAR_MS]],
])('a restore takes the backup made last, from either place, after a clock that was %s', async (_, offsets) => {
  await using usb = await scratchFolder();
  await using company = await startTestCompany({ now: NOW });
  await company.admin.ok.put('/api/backups/second-place', { folder: usb.path });
  for (const [index, offsetMs] of offsets.entries()) await backUpAt(company, offsetMs, `Customer ${index}`);

  for (const path of [company.dataDir, usb.path])
    expect((await company.admin.ok.post('/api/backups/find', { path }))[0].counts.customers).toBe(3);
  expect((await latestBackup(company.server.services.folder)).counts.customers).toBe(3);
  await restore(company.admin, { path: usb.path });
  expect(await customerNames(company.admin)).toHaveLength(3);
});

test('backups dated ahead do not take the places of later ones in thinning', async () => {
  await using company = await startTestCompany({ now: NOW });
  for (let hour = 0; hour < 10; hour++) await backUpAt(company, YEAR_MS + hour * 31 * DAY_MS, `Ahead ${hour}`);
  const beforeLunch = await backUpAt(company, 0, 'Before lunch');
  await backUpAt(company, 60_000, 'After lunch');
  expect(existsSync(beforeLunch)).toBe(true);
});

test('backups without a sequence are ordered by what they hold, across a restore, and before later ones', async () => {
  await using company = await startTestCompany({ now: NOW });
  const first = await backUpAt(company, 0, 'First');
  const ahead = await backUpAt(company, YEAR_MS, 'Ahead');
  const putRight = await backUpAt(company, HOUR_MS, 'Put right');
  await restore(company.admin, { path: first });
  const afterRestore = await backUpAt(company, 2 * HOUR_MS, 'After the restore');
  for (const path of await pathsAt(company)) await asRelease1Wrote(path);
  await rm(join(company.server.services.folder.backups, 'sequence.txt'), { force: true });
  const upgraded = await backUpAt(company, 3 * HOUR_MS, 'Upgraded');

  const expected = [upgraded, afterRestore, putRight, ahead, first];
  expect((await pathsAt(company)).filter((path) => expected.includes(path))).toEqual(expected);
});

test("a new PC's backups come after those on the disk that it was restored from", async () => {
  await using usb = await scratchFolder();
  await using old = await startTestCompany({ now: NOW });
  await old.admin.ok.put('/api/backups/second-place', { folder: usb.path });
  await backUpAt(old, YEAR_MS, 'Ahead');
  await old.stop();

  await using company = await startTestCompany({ now: NOW });
  await restore(company.admin, { path: usb.path });
  await backUpIfDue(company.server.services, ['second']);
  await workAt(company, HOUR_MS, 'On the new PC');
  await backUpIfDue(company.server.services, ['local']);

  expect((await company.admin.ok.post('/api/backups/find', {}))[0].counts.customers).toBe(2);
});
