import { existsSync, renameSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUpIfDue } from '#server/features/upkeep/backups/schedule.ts';
import { writeBackup } from '#server/features/upkeep/backups/write-backup.ts';
import { storedPath } from '#server/files/store.ts';
import { addWork, customerNames, filesIn, photoOf, restore } from '#tests/support/backups.ts';
import { scratchFolder } from '#tests/support/command.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer } from '#tests/support/records.ts';

const listBackups = (admin, path?) => admin.ok.post('/api/backups/find', { path });
const status = (admin) => admin.ok.get('/api/backups/status');

test('backups come hourly while data changes, and daily while it does not', async () => {
  await using company = await startTestCompany({ now: '2027-03-01T14:00:00Z' });
  async function countAt(time) {
    company.setClock(`2027-03-${time}:00Z`);
    await backUpIfDue(company.server.services);
    return (await listBackups(company.admin)).length;
  }

  expect(await countAt('01T14:01')).toBe(1);
  await addCustomer(company.admin);
  expect(await countAt('01T14:50')).toBe(1);
  expect(await countAt('01T15:10')).toBe(2);
  await company.restart();
  expect(await countAt('01T20:00')).toBe(2);
  expect(await countAt('02T15:30')).toBe(3);
});

test('a time missed while the PC was off is made up at the next start', async () => {
  await using company = await startTestCompany({ now: '2027-03-01T14:00:00Z' });
  await company.admin.ok.post('/api/backups');
  await addCustomer(company.admin);
  await company.stop();
  company.setClock('2027-03-01T18:00:00Z');
  await company.restart();

  await expect
    .poll(async () => (await listBackups(company.admin))[0])
    .toMatchObject({ reason: 'automatic', counts: { customers: 1 } });
});

test('a photo is copied once, however many backups hold it', async () => {
  await using company = await startTestCompany();
  const { hash } = await addWork(company.admin, 'Sample Roofing', 1);
  const { backups } = company.server.services.folder;
  await company.admin.ok.post('/api/backups');
  const first = await stat(storedPath(join(backups, 'files'), hash));
  await company.admin.ok.post('/api/backups');

  expect(Object.values(await filesIn(backups)).filter((each) => each === hash)).toHaveLength(1);
  expect((await stat(storedPath(join(backups, 'files'), hash))).ino).toBe(first.ino);
});

test("thinning removes old backups of this company, and none of another's on the same disk", async () => {
  await using usb = await scratchFolder();
  await using other = await startTestCompany({ now: '2027-03-01T14:00:00Z' });
  const place = join(usb.path, 'Hauldesk backups');
  const theirs = await writeBackup(other.server.services.folder, place, { reason: 'automatic', now: other.clock() });
  await using company = await startTestCompany({ now: '2027-03-01T14:05:00Z' });
  const ours = await writeBackup(company.server.services.folder, place, { reason: 'automatic', now: company.clock() });

  await company.admin.ok.put('/api/backups/second-place', { folder: usb.path });
  await backUpIfDue(company.server.services);
  expect([existsSync(theirs.path), existsSync(ours.path)]).toEqual([true, false]);
  expect(await listBackups(company.admin, usb.path)).toHaveLength(2);
});

test('the second place must be a folder that exists, outside the data folder', async () => {
  await using company = await startTestCompany();
  await using usb = await scratchFolder();
  await writeFile(join(usb.path, 'a-file'), '');
  for (const folder of [
    'relative',
    join(usb.path, 'absent'),
    join(usb.path, 'a-file'),
    company.dataDir,
    join(company.dataDir, 'logs'),
  ]) {
    const { status: code, body } = await company.admin.put('/api/backups/second-place', { folder });
    expect([code, Object.keys(body.fields)]).toEqual([400, ['folder']]);
  }
  expect((await status(company.admin)).second).toBeNull();

  const pasted = await company.admin.ok.put('/api/backups/second-place', { folder: `"${usb.path}"` });
  expect(pasted.folder).toBe(usb.path);
});

test('an unplugged disk shows as a failure, costs no backup, and is tried again', async () => {
  await using company = await startTestCompany({ now: '2027-03-01T14:00:00Z' });
  await using scratch = await scratchFolder();
  const { admin } = company;
  const [usb, unplugged] = [join(scratch.path, 'usb'), join(scratch.path, 'unplugged')];
  await mkdir(usb);
  await admin.ok.put('/api/backups/second-place', { folder: usb });
  await backUpIfDue(company.server.services);
  const { lastSuccessAt } = (await status(admin)).second;

  await rename(usb, unplugged);
  await admin.ok.post('/api/backups');
  await company.restart();
  expect(await status(admin)).toMatchObject({
    local: { failure: null },
    second: { lastSuccessAt, failure: { cause: 'unreachable' } },
  });
  expect(existsSync(usb)).toBe(false);

  await rename(unplugged, usb);
  company.setClock('2027-03-01T14:15:00Z');
  await backUpIfDue(company.server.services);
  expect((await status(admin)).second.failure).toBeNull();
});

test('a disk pulled out in the middle of a backup leaves the earlier ones whole', async () => {
  await using company = await startTestCompany();
  await using scratch = await scratchFolder();
  const { admin } = company;
  const [usb, unplugged] = [join(scratch.path, 'usb'), join(scratch.path, 'unplugged')];
  const backUp = (watch?) =>
    writeBackup(company.server.services.folder, usb, { reason: 'automatic', now: new Date(), ...watch });
  const early = await addWork(admin, 'Early', 1);
  await backUp();
  await addWork(admin, 'Late', 2);
  await addWork(admin, 'Later', 3);

  const onProgress = ({ step, done }) => step === 'files' && done === 1 && renameSync(usb, unplugged);
  await expect(backUp({ onProgress })).rejects.toMatchObject({ code: 'ENOENT' });
  await rename(unplugged, usb);

  expect(await listBackups(admin, usb)).toHaveLength(1);
  expect((await restore(admin, { path: usb })).status).toBe(202);
  expect(await customerNames(admin)).toEqual(['Early']);
  expect(await photoOf(admin, early.job)).toEqual(early.bytes);

  await backUp();
  expect((await readdir(usb)).filter((name) => name.startsWith('unfinished'))).toEqual([]);
});

test('a photo that is lost does not stop backups, and one that is damaged never replaces a good copy', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const { files } = company.server.services.folder;
  const saved = await addWork(admin, 'Saved in time', 1);
  await admin.ok.post('/api/backups');
  const lost = await addWork(admin, 'Lost', 2);
  await writeFile(storedPath(files, saved.hash), 'damaged');
  await rm(storedPath(files, lost.hash));

  const { path } = await admin.ok.post('/api/backups');
  expect((await restore(admin, { path })).status).toBe(202);
  expect(await photoOf(admin, saved.job)).toEqual(saved.bytes);
});

test('on a full disk writes get 507 and reading goes on, until there is room again', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  await addCustomer(admin);
  // SQLite answers this limit with the very error that a full disk gives.
  const sqlite = company.server.services.db.$client;
  sqlite.exec('vacuum');
  sqlite.pragma('max_page_count = 1');
  const wordy = {
    name: 'Wordy',
    phone: '5125550143',
    billingAddress: '1 Elm St',
    notes: Array.from({ length: 600 }, (_, word) => `n${word}`).join(' '),
  };

  let refused;
  let savedCount = 1;
  while ((refused = await admin.post('/api/customers', wordy)).status === 201) savedCount++;
  expect([refused.status, refused.body.code]).toEqual([507, 'disk_full']);
  expect(await customerNames(admin)).toHaveLength(savedCount);

  sqlite.pragma('max_page_count = 1000000');
  expect((await admin.post('/api/customers', wordy)).status).toBe(201);
});
