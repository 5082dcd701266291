import fs, { cp, mkdir, readdir, rename, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUpIfDue } from '#server/features/upkeep/backups/schedule.ts';
import { releasesFolder } from '#tests/releases/observe.ts';
import { restore, withDatabase } from '#tests/support/backups.ts';
import { scratchFolder } from '#tests/support/command.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { spyOnFileSystem } from '#tests/support/file-system.ts';
import { issueOf } from '#tests/support/monitoring.ts';

const PLACE = 'Hauldesk backups';

/** A folder that shows a disk's content and device while that is plugged in, and what lies underneath otherwise. */
async function mountPoint() {
  const scratch = await scratchFolder();
  const [path, disk, underneath] = ['usb', 'disk', 'underneath'].map((name) => join(scratch.path, name));
  await Promise.all([path, disk].map((folder) => mkdir(folder)));
  let isPlugged = false;
  const { stat } = fs;
  spyOnFileSystem('stat').mockImplementation(async (asked) => {
    const stats = await stat(asked);
    return isPlugged && String(asked).startsWith(path) ? Object.assign(stats, { dev: stats.dev + 1 }) : stats;
  });
  async function swap(hidden, shown) {
    await rename(path, hidden);
    await rename(shown, path);
    isPlugged = shown === disk;
  }
  return { ...scratch, path, plug: () => swap(underneath, disk), unplug: () => swap(disk, underneath) };
}

async function failureOfBackup({ admin }) {
  await admin.ok.post('/api/backups');
  return (await admin.ok.get('/api/backups/status')).second.failure?.cause;
}

async function choose(company, folder) {
  await company.admin.ok.put('/api/backups/second-place', { folder });
  await backUpIfDue(company.server.services);
}

async function upgradedWithSecondPlace(folder) {
  const company = await startTestCompany();
  await company.stop();
  await cp(join(releasesFolder, '1.0.0', 'data'), company.dataDir, { recursive: true });
  withDatabase(company.dataDir, (sqlite) =>
    sqlite
      .prepare(`update stored_values set value = json_set(value, '$.backup.folder', ?) where key = 'settings'`)
      .run(folder),
  );
  await company.restart();
  await company.admin.ok.post('/api/login', { username: company.admin.username, password: PASSWORD });
  return company;
}

test('a mount point without its disk is unreachable, also after a restore, until Resolve finds it back', async () => {
  await using usb = await mountPoint();
  await using company = await startTestCompany();
  await usb.plug();
  await choose(company, usb.path);
  await usb.unplug();

  expect(await failureOfBackup(company)).toBe('unreachable');
  await restore(company.admin, { path: company.dataDir });
  expect(await failureOfBackup(company)).toBe('unreachable');
  expect(await readdir(usb.path)).toEqual([]);

  const issue = await issueOf(company, 'secondBackup');
  await usb.plug();
  expect(await company.admin.ok.post(`/api/monitoring/resolve/${issue.id}`)).toMatchObject({ outcome: 'cleared' });
});

test('a second place from release 1.0.0 is unreachable without its disk, and goes on with it', async () => {
  await using usb = await mountPoint();
  await usb.plug();
  await mkdir(join(usb.path, PLACE));
  await usb.unplug();
  await using company = await upgradedWithSecondPlace(usb.path);

  expect(await failureOfBackup(company)).toBe('unreachable');
  await usb.plug();
  expect(await failureOfBackup(company)).toBeUndefined();

  // What that release left underneath must not pass for the disk.
  await usb.unplug();
  await mkdir(join(usb.path, PLACE));
  expect(await failureOfBackup(company)).toBe('unreachable');
});

test("a synced folder on the PC's own disk goes on after the upgrade", async () => {
  await using synced = await scratchFolder();
  await mkdir(join(synced.path, PLACE));
  await using company = await upgradedWithSecondPlace(synced.path);
  expect(await failureOfBackup(company)).toBeUndefined();
});

test('a folder saved as a plain setting is made ready once, and an emptied one by choosing it again', async () => {
  await using usb = await mountPoint();
  await using company = await startTestCompany();
  await usb.plug();
  await company.admin.ok.patch('/api/settings', { backup: { folder: usb.path } });
  expect(await failureOfBackup(company)).toBeUndefined();
  await usb.unplug();
  expect(await failureOfBackup(company)).toBe('unreachable');

  await company.admin.ok.put('/api/backups/second-place', { folder: usb.path });
  expect(await failureOfBackup(company)).toBeUndefined();
});

test('the chooser lists links to folders, as Windows reports OneDrive, and no link to a file or to nothing', async () => {
  await using home = await scratchFolder();
  await using company = await startTestCompany();
  await mkdir(join(home.path, 'Real'));
  await writeFile(join(home.path, 'file'), '');
  for (const [name, target] of Object.entries({ OneDrive: 'Real', Note: 'file', Broken: 'absent' }))
    await symlink(join(home.path, target), join(home.path, name), 'junction');

  const { folders } = await company.admin.ok.post('/api/backups/folders', { path: home.path });
  expect(folders.map(({ name }) => name)).toEqual(['OneDrive', 'Real']);
});

test('a link does not make the data folder a second place', async () => {
  await using home = await scratchFolder();
  await using company = await startTestCompany();
  const folder = join(home.path, 'Shortcut');
  await symlink(company.dataDir, folder, 'junction');
  expect((await company.admin.put('/api/backups/second-place', { folder })).status).toBe(400);
});
