import { cp, readdir, readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashFile, storedPath } from '#server/files/store.ts';
import {
  addWork,
  customerNames,
  damageDatabase,
  filesIn,
  photoOf,
  restore,
  withDatabase,
} from '#tests/support/backups.ts';
import { form } from '#tests/support/client.ts';
import { scratchFolder } from '#tests/support/command.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { photoFile } from '#tests/support/records.ts';

const epochOf = async (client) => (await client.get('/api/user')).headers.get('X-Data-Epoch');

async function editManifest(path, changes) {
  const file = join(path, 'backup.json');
  await writeFile(file, JSON.stringify({ ...JSON.parse(await readFile(file, 'utf8')), ...changes }));
}
const vouchForDatabase = async (path) =>
  editManifest(path, { databaseHash: await hashFile(join(path, 'hauldesk.db')) });

test('a running server restores in place: same ports, a new epoch, and the present data set aside', async () => {
  await using company = await startTestCompany({ httpsPort: 0 });
  const { admin } = company;
  const early = await addWork(admin, 'Early', 1);
  const backup = await admin.ok.post('/api/backups');
  expect(backup).toMatchObject({ companyName: 'Sample Hauling', counts: { jobs: 1, customers: 1, files: 1 } });
  const late = await addWork(admin, 'Late', 2);
  const before = { epoch: await epochOf(admin), ports: company.server.services.ports };

  expect((await restore(admin, { path: backup.path })).status).toBe(202);
  expect(await customerNames(admin)).toEqual(['Early']);
  expect(await photoOf(admin, early.job)).toEqual(early.bytes);
  expect(await epochOf(admin)).not.toBe(before.epoch);
  expect(company.server.services.ports).toEqual(before.ports);

  const { setAside } = company.server.services.folder;
  const aside = join(setAside, (await readdir(setAside))[0]);
  expect(withDatabase(aside, (sqlite) => sqlite.prepare('select count(*) from customers').pluck().get())).toBe(2);
  expect(await readFile(storedPath(join(aside, 'files'), late.hash))).toEqual(late.bytes);

  // The restore itself can be undone.
  const undo = (await admin.ok.post('/api/backups/find', {})).find(({ reason }) => reason === 'before-restore');
  await restore(admin, { path: undo.path });
  expect(await photoOf(admin, late.job)).toEqual(late.bytes);
});

test('a new PC restores from set-up, with the old one gone: photos, logo and certificate authority', async () => {
  await using usb = await scratchFolder();
  await using oldPc = await startTestCompany({ httpsPort: 0 });
  const work = await addWork(oldPc.admin, 'Sample Roofing', 1);
  await oldPc.admin.ok.put('/api/receipts/logo', form({ logo: photoFile(9) }));
  const sameOnBoth = (client) =>
    Promise.all(
      ['/api/receipts/logo.jpg', '/api/phones/hauldesk.crt'].map(async (path) => {
        const { status, bytes } = await client.get(path);
        expect(status).toBe(200);
        return bytes;
      }),
    );
  const before = await sameOnBoth(oldPc.admin);
  await oldPc.admin.ok.put('/api/backups/second-place', { folder: usb.path });
  await oldPc.admin.ok.post('/api/backups');
  await oldPc.close();

  await using elsewhere = await scratchFolder();
  await cp(usb.path, elsewhere.path, { recursive: true });
  await rm(usb.path, { recursive: true });
  await using newPc = await startTestCompany({ setUp: false, httpsPort: 0 });
  const owner = newPc.anonymous();
  const { setupToken } = newPc.server.services;
  const calls = ['folders', 'find', 'restore', 'progress'].map((call) => `/api/setup/backups/${call}`);
  const codesWith = (token) =>
    Promise.all(
      calls.map(async (call) => (await owner.post(call, { path: elsewhere.path, setupToken: token })).body.code),
    );
  expect(await codesWith('wrong')).toEqual(calls.map(() => 'wrong_setup_token'));

  expect((await restore(owner, { path: elsewhere.path, setupToken }, '/api/setup/backups')).status).toBe(202);
  await owner.ok.post('/api/login', { username: oldPc.admin.username, password: PASSWORD });
  expect(await photoOf(owner, work.job)).toEqual(work.bytes);
  expect(await sameOnBoth(owner)).toEqual(before);
  expect(await codesWith(setupToken)).toEqual(calls.map(() => 'setup_closed'));
});

const faults = {
  'cut short': [(path) => truncate(join(path, 'hauldesk.db'), 50_000), /damaged or incomplete/],
  'with no database': [(path) => rm(join(path, 'hauldesk.db')), /damaged or incomplete/],
  'with half a description': [(path) => truncate(join(path, 'backup.json'), 90), /damaged or incomplete/],
  'with a damaged page': [(path) => damageDatabase(path).then(() => vouchForDatabase(path)), /damaged or incomplete/],
  'with a damaged photo': [
    (path, hash) => writeFile(storedPath(join(path, '../files'), hash), 'x'),
    /missing or damaged.*: 1/,
  ],
  'in a newer layout': [(path) => editManifest(path, { format: 2, version: '9.0.0' }), /newer Hauldesk \(9\.0\.0\)/],
  'of a newer database': [
    (path) => {
      withDatabase(path, (sqlite) =>
        sqlite.exec(`insert into __drizzle_migrations (hash, created_at) values ('x', 9e12)`),
      );
      return vouchForDatabase(path);
    },
    /newer Hauldesk/,
  ],
  "that is another program's": [(path) => writeFile(join(path, 'backup.json'), '{"files":[]}'), /no Hauldesk backup/],
  'that does not exist': [(path) => rm(path, { recursive: true }), /no Hauldesk backup/],
};

test.each(Object.entries(faults))(
  'a backup %s is refused with the reason, and nothing changes',
  async (_name, [spoil, reason]) => {
    await using company = await startTestCompany();
    const { admin, dataDir } = company;
    const { hash } = await addWork(admin, 'Early', 1);
    const { path } = await admin.ok.post('/api/backups');
    await addWork(admin, 'Late', 2);
    const state = () =>
      Promise.all([customerNames(admin), epochOf(admin), readdir(dataDir), filesIn(join(dataDir, 'files'))]);
    const before = await state();

    await spoil(path, hash);
    expect(await restore(admin, { path })).toMatchObject({
      status: 400,
      body: { code: 'backup_refused', message: expect.stringMatching(reason) },
    });
    expect(await state()).toEqual(before);
  },
);

test('one damaged photo need not cost the whole backup', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const [spoiled, sound] = [await addWork(admin, 'Spoiled', 1), await addWork(admin, 'Sound', 2)];
  const { path } = await admin.ok.post('/api/backups');
  await rm(storedPath(join(path, '../files'), spoiled.hash));
  await rm(join(company.dataDir, 'files'), { recursive: true });

  expect((await restore(admin, { path, skipDamagedFiles: true })).status).toBe(202);
  expect(await photoOf(admin, sound.job)).toEqual(sound.bytes);
});
