import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { migrate } from 'drizzle-orm/better-sqlite3/migrator';
import { expect, test } from 'vitest';
import { connect } from '#server/db/connection.ts';
import { backupsIn } from '#server/features/upkeep/backups/find-backups.ts';
import { hashFile } from '#server/files/store.ts';
import { fromPackageRoot } from '#server/package-root.ts';
import { restoreOffer } from '#server/rescue.ts';
import { startServer } from '#server/start.ts';
import { addWork, customerNames, damageDatabase, filesIn, withDatabase } from '#tests/support/backups.ts';
import { hauldesk, scratchFolder } from '#tests/support/command.ts';
import { startTestCompany } from '#tests/support/company.ts';

const databaseIn = (dataDir) => join(dataDir, 'hauldesk.db');

test.each([
  ['a damaged page', damageDatabase],
  ['no header', (dataDir) => writeFile(databaseIn(dataDir), 'not a database '.repeat(500))],
  ['no content', (dataDir) => writeFile(databaseIn(dataDir), '')],
])('a database with %s is kept, and the latest backup is offered', async (_name, spoil) => {
  await using company = await startTestCompany();
  await company.admin.ok.post('/api/backups');
  await addWork(company.admin, 'Sample Roofing', 1);
  await company.admin.ok.post('/api/backups');
  await company.stop();
  await spoil(company.dataDir);
  const damagedHash = await hashFile(databaseIn(company.dataDir));

  const offer = restoreOffer(await company.restart().catch((error) => error));
  expect(offer.summary).toMatchObject({ company: 'Sample Hauling', customers: '1' });
  const setAside = await offer.restore();
  await company.restart();
  expect(await customerNames(company.admin)).toEqual(['Sample Roofing']);
  expect((await filesIn(setAside))['hauldesk.db']).toBe(damagedHash);
});

test('with no window, the one line says how to restore, from the second place if need be', async () => {
  await using company = await startTestCompany();
  await using usb = await scratchFolder();
  await company.admin.ok.put('/api/backups/second-place', { folder: usb.path });
  await company.admin.ok.post('/api/backups');
  await company.stop();
  await rm(databaseIn(company.dataDir));
  for (const { path } of await backupsIn(join(company.dataDir, 'backups'))) await rm(path, { recursive: true });

  const [latest] = await backupsIn(join(usb.path, 'Hauldesk backups'));
  const { code, stderr } = await hauldesk(['serve', '--data', company.dataDir, '--host', '127.0.0.1', '--port', '0']);
  expect([code, stderr.split('\n').length]).toEqual([1, 2]);
  expect(stderr).toContain(`hauldesk restore "${latest.path}" --data "${company.dataDir}"`);
});

test('a damaged database is never passed off as a backup', async () => {
  await using company = await startTestCompany();
  await using usb = await scratchFolder();
  await company.stop();
  await damageDatabase(company.dataDir);

  const { code, stderr } = await hauldesk(['backup', '--data', company.dataDir, '--to', usb.path]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('failed its check')]);
  expect(await filesIn(usb.path)).toEqual({});
});

test('an upgrade is preceded by a backup, which this version can restore', async () => {
  await using scratch = await scratchFolder();
  const migrationsFolder = join(scratch.path, 'migrations');
  await cp(fromPackageRoot('server/db/migrations'), migrationsFolder, { recursive: true });
  const journalFile = join(migrationsFolder, 'meta/_journal.json');
  const journal = JSON.parse(await readFile(journalFile, 'utf8'));
  await writeFile(journalFile, JSON.stringify({ ...journal, entries: journal.entries.slice(0, -1) }));
  const older = connect(databaseIn(scratch.path));
  migrate(older, { migrationsFolder });
  older.$client.close();

  await (await startServer({ dataDir: scratch.path, host: '127.0.0.1', port: 0, httpsPort: 'off' })).close();
  const migrationCount = (folder) =>
    withDatabase(folder, (sqlite) => sqlite.prepare('select count(*) from __drizzle_migrations').pluck().get());
  const [backup] = await backupsIn(join(scratch.path, 'backups'));
  expect([backup.reason, migrationCount(backup.path)]).toEqual(['before-upgrade', journal.entries.length - 1]);

  const restored = join(scratch.path, 'restored');
  expect((await hauldesk(['restore', backup.path, '--data', restored])).code).toBe(0);
  expect(migrationCount(restored)).toBe(journal.entries.length);
});
