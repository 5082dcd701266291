import fs from 'node:fs';
import promises from 'node:fs/promises';
import { Writable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { hashBytes } from '#server/files/store.ts';
import { filesIn, photoOf } from '#tests/support/backups.ts';
import { pdfFile, startBillingOffice } from '#tests/support/billing.ts';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { spyOnFileSystem } from '#tests/support/file-system.ts';
import { addPhoto, bookJob, photoFile } from '#tests/support/records.ts';

function filesOf(company) {
  const { files, thumbnails, temporary } = company.server.services.folder;
  return Promise.all([files, thumbnails, temporary].map((path) => filesIn(path).then(Object.keys, () => []))).then(
    (lists) => lists.flat().length,
  );
}

const upload = ({ admin }, job, photo) => admin.post(`/api/jobs/${job.id}/upload-photo`, form({ photo }));

async function fullJob(company) {
  const job = await bookJob(company.admin);
  company.server.services.db.$client.prepare('update jobs set photo_count = 200 where id = ?').run(job.id);
  return job;
}

test("a photo refused at the limit leaves nothing, and takes nothing of another job's", async () => {
  await using company = await startTestCompany();
  const [full, other] = [await fullJob(company), await bookJob(company.admin)];
  expect((await upload(company, full, photoFile(1))).body.code).toBe('too_many_files');
  expect(await filesOf(company)).toBe(0);

  await addPhoto(company.admin, other, { file: photoFile(1) });
  expect((await upload(company, full, photoFile(1))).body.code).toBe('too_many_files');
  expect(await photoOf(company.admin, other)).toEqual(photoFile(1).bytes);
});

test('a refusal leaves alone the same file that a request in flight is about to record', async () => {
  await using company = await startTestCompany();
  const [full, other] = [await fullJob(company), await bookJob(company.admin)];
  const photo = photoFile(2);
  const [stored, mayGoOn] = [Promise.withResolvers(), Promise.withResolvers()];
  const { rename } = promises;
  const renaming = spyOnFileSystem('rename').mockImplementation(async (from, to) => {
    await rename(from, to);
    if (!String(to).endsWith(hashBytes(photo.bytes))) return;
    renaming.mockImplementation(rename);
    stored.resolve();
    await mayGoOn.promise;
  });

  const inFlight = upload(company, other, photo);
  await stored.promise;
  expect((await upload(company, full, photo)).body.code).toBe('too_many_files');
  mayGoOn.resolve();
  expect((await inFlight).status).toBe(201);
  expect(await photoOf(company.admin, other)).toEqual(photo.bytes);
});

test('documents sent with one that is refused leave nothing', async () => {
  await using office = await startBillingOffice();
  const { pickup } = await office.rental();
  const before = await filesOf(office);
  const reconciliationFile = [pdfFile(), photoFile(3), { name: 'notes.txt', bytes: Buffer.from('plain words') }];
  expect((await office.reconcile(pickup, { reconciliationFile })).body.code).toBe('wrong_file_type');
  expect(await filesOf(office)).toBe(before);
});

test('a logo whose row a full disk will not take leaves nothing', async () => {
  await using company = await startTestCompany();
  const sqlite = company.server.services.db.$client;
  sqlite.function('no_room', () => {
    throw Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' });
  });
  sqlite.exec('create temp trigger full_disk before insert on events begin select no_room(); end');
  expect((await company.admin.put('/api/receipts/logo', form({ logo: photoFile(4) }))).status).toBe(507);
  expect(await filesOf(company)).toBe(0);
});

test('an upload that fills the disk on its way in leaves nothing', async () => {
  await using company = await startTestCompany();
  const job = await bookJob(company.admin);
  using _full = vi.spyOn(fs, 'createWriteStream').mockImplementation((path) => {
    fs.writeFileSync(path, 'the first part');
    const noRoom = Object.assign(new Error('no space left'), { code: 'ENOSPC', syscall: 'write' });
    return new Writable({ write: (_chunk, _encoding, done) => done(noRoom) });
  });
  expect((await upload(company, job, photoFile(5))).status).toBe(507);
  expect(await filesOf(company)).toBe(0);
});
