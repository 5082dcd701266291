import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { restore } from '#tests/support/backups.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { spyOnFileSystem } from '#tests/support/file-system.ts';
import {
  breakBackups,
  deepIssueOf,
  issueOf,
  leaveTemporaryFile,
  letTimePass,
  repairNow,
} from '#tests/support/monitoring.ts';
import { addCustomer, addPhoto, bookJob } from '#tests/support/records.ts';

let company, admin, folder, sqlite;
beforeEach(async () => {
  company = await startTestCompany();
  admin = company.admin;
  folder = company.server.services.folder;
  sqlite = company.server.services.db.$client;
});
afterEach(() => company.close());

async function firstFileIn(directory) {
  const [file] = (await readdir(directory, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  return join(file.parentPath, file.name);
}

test('a filling disk warns, turns critical, and clears when there is room', async () => {
  // A test cannot fill the real disk, so the operating system's answer about it is replaced.
  const statfs = spyOnFileSystem('statfs');
  const leaveFree = (megabytes) => statfs.mockResolvedValue({ bsize: 1024 ** 2, bavail: megabytes, blocks: 102_400 });
  leaveFree(1536);
  const warning = await issueOf(company, 'disk');
  expect(warning).toMatchObject({ severity: 'high', description: '1.5 GB free of 100 GB.' });

  leaveFree(100);
  expect(await issueOf(company, 'disk')).toMatchObject({ id: warning.id, severity: 'critical' });

  leaveFree(5000);
  expect(await issueOf(company, 'disk')).toBeUndefined();
});

test('a check that cannot run says so, instead of passing', async () => {
  spyOnFileSystem('statfs').mockRejectedValue(new Error('The disk does not answer'));
  expect(await issueOf(company, 'disk')).toMatchObject({
    title: 'Disk space',
    description: 'This check could not run.',
  });
});

test('damaged records are critical, are left alone by the repairs, and clear once put right', async () => {
  const { id, customerId } = await bookJob(admin);
  const pointAt = (target) => sqlite.exec(`update jobs set customer_id = ${target} where id = ${id}`);
  expect(await deepIssueOf(company, 'database')).toBeUndefined();

  sqlite.pragma('foreign_keys = off');
  pointAt(999);
  expect(await repairNow(company)).not.toContainEqual(expect.objectContaining({ repair: 'reindex' }));
  expect(await issueOf(company, 'database')).toMatchObject({ severity: 'critical', link: '/settings/backups' });

  pointAt(customerId);
  expect(await deepIssueOf(company, 'database')).toBeUndefined();
});

test('a restart does not hide a lost file', async () => {
  await addPhoto(admin, await bookJob(admin));
  await truncate(await firstFileIn(folder.files));
  const issue = await deepIssueOf(company, 'lostFiles');
  await company.restart();
  await expect.poll(() => issueOf(company, 'lostFiles'), { timeout: 20_000 }).toMatchObject({ id: issue.id });
});

test('a damaged index is found and rebuilt', async () => {
  await addCustomer(admin);
  // An index filled from one column and then said to hold another disagrees with its table.
  sqlite.unsafeMode(true).exec(`
    create index spoiled on customers (name);
    pragma writable_schema = on;
    update sqlite_master set sql = 'create index spoiled on customers (billing_address)' where name = 'spoiled';
    pragma writable_schema = reset;`);
  expect((await deepIssueOf(company, 'database')).suggestedFix).toContain('Only an index is damaged');

  expect(await repairNow(company)).toContainEqual(expect.objectContaining({ repair: 'reindex', succeeded: true }));
  expect(await deepIssueOf(company, 'database')).toBeUndefined();
});

test('a swollen journal is emptied by a checkpoint, and no record is lost', async () => {
  const customer = await addCustomer(admin);
  await truncate(`${folder.database}-wal`, 300 * 1024 ** 2);
  expect(await issueOf(company, 'journal')).toMatchObject({ description: 'It takes 300 MB.' });

  expect(await repairNow(company)).toMatchObject([{ repair: 'checkpoint', succeeded: true }]);
  expect(await issueOf(company, 'journal')).toBeUndefined();
  expect(await admin.ok.get(`/api/customers/${customer.id}`)).toMatchObject({ name: customer.name });
});

test('a failing backup on this PC is critical until one succeeds', async () => {
  const putRight = await breakBackups(company);
  expect(await issueOf(company, 'localBackup')).toMatchObject({
    severity: 'critical',
    suggestedFix: expect.stringContaining(folder.backups),
  });

  await putRight();
  await admin.ok.post('/api/backups');
  expect(await issueOf(company, 'localBackup')).toBeUndefined();
});

test('an old backup is reported, and autonomous mode takes a new one', async () => {
  await admin.ok.post('/api/backups');
  await letTimePass(company, 25);
  expect(await issueOf(company, 'localBackup')).toBeUndefined();
  await letTimePass(company, 2);
  expect(await issueOf(company, 'localBackup')).toMatchObject({
    description: 'Hours since the last checked backup: 27.',
  });

  expect(await repairNow(company)).toMatchObject([{ repair: 'backup', succeeded: true }]);
  expect(await issueOf(company, 'localBackup')).toBeUndefined();
});

test('having no second place is an issue, and so is an unplugged one', async ({ onTestFinished }) => {
  const usb = `${company.dataDir}-usb`;
  await mkdir(usb);
  onTestFinished(() => rm(usb, { recursive: true, force: true }));
  expect(await issueOf(company, 'secondBackup')).toMatchObject({ severity: 'low' });
  await admin.ok.put('/api/backups/second-place', { folder: usb });
  await admin.ok.post('/api/backups');
  expect(await issueOf(company, 'secondBackup')).toBeUndefined();

  await rename(usb, `${usb}-unplugged`);
  await admin.ok.post('/api/backups');
  const issue = await issueOf(company, 'secondBackup');
  await rename(`${usb}-unplugged`, usb);
  expect(issue).toMatchObject({ severity: 'high', suggestedFix: expect.stringContaining('Plug the disk in') });

  await admin.ok.post('/api/backups');
  expect(await issueOf(company, 'secondBackup')).toBeUndefined();
});

test('a lost photo is reported, and comes back by following the advice', async () => {
  await addPhoto(admin, await bookJob(admin));
  await admin.ok.post('/api/backups');
  await rm(await firstFileIn(folder.files));
  expect(await deepIssueOf(company, 'lostFiles')).toMatchObject({ description: 'Files missing or cut short: 1.' });

  await restore(admin, { path: (await admin.ok.post('/api/backups')).path });
  expect(await deepIssueOf(company, 'lostFiles')).toBeUndefined();
});

test('a blank thumbnail is made again from its photo', async () => {
  const job = await bookJob(admin);
  await addPhoto(admin, job);
  const [{ thumbnailUrl }] = (await admin.ok.get(`/api/jobs/${job.id}`)).photos;
  const { bytes } = await admin.get(thumbnailUrl);
  await truncate(await firstFileIn(folder.thumbnails));
  expect(await deepIssueOf(company, 'thumbnails')).toMatchObject({ description: 'Blank thumbnails: 1.' });

  expect(await repairNow(company)).toMatchObject([{ repair: 'thumbnails', succeeded: true }]);
  expect(await issueOf(company, 'thumbnails')).toBeUndefined();
  expect((await admin.get(thumbnailUrl)).bytes).toEqual(bytes);
});

test('old temporary files are cleared, and an upload under way is left', async () => {
  const paths = [await leaveTemporaryFile(company), await leaveTemporaryFile(company, 'arriving', 0)];
  expect(await issueOf(company, 'temporaryFiles')).toMatchObject({
    description: 'Temporary files older than a day: 1.',
  });

  await repairNow(company);
  expect(await issueOf(company, 'temporaryFiles')).toBeUndefined();
  expect(paths.map((path) => existsSync(path))).toEqual([false, true]);
});
