import { readdir, rm } from 'node:fs/promises';
import { Transformer } from '@napi-rs/image';
import { imageSize } from 'image-size';
import { expect, test } from 'vitest';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addPhoto, bookJob, photoFile } from '#tests/support/records.ts';

/** A JPEG whose EXIF says that the camera was held on its side. */
function sideways({ name, bytes }) {
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  return { name, bytes: Buffer.concat([bytes.subarray(0, 2), exif, bytes.subarray(2)]) };
}

function pngClaiming(width, height) {
  const bytes = new Transformer(photoFile().bytes).pngSync();
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

test('the same bytes for the same step are stored once', async () => {
  await using company = await startTestCompany();
  const job = await bookJob(company.admin);
  for (const step of ['arrival', 'arrival', 'Mobile Photo']) await addPhoto(company.admin, job, { step });

  expect(await company.admin.ok.get(`/api/jobs/${job.id}`)).toMatchObject({
    photoCount: 2,
    photos: [{ step: 'arrival' }, { step: 'Mobile Photo' }],
  });
  const stored = await readdir(company.server.services.folder.files, { recursive: true, withFileTypes: true });
  expect(stored.filter((entry) => entry.isFile())).toHaveLength(1);
});

test('a thumbnail is small and upright, and is made again when it is lost', async () => {
  await using company = await startTestCompany();
  const photo = await addPhoto(company.admin, await bookJob(company.admin), {
    file: sideways(photoFile(1, { width: 1600, height: 1200 })),
  });
  await rm(company.server.services.folder.thumbnails, { recursive: true });

  expect(imageSize((await company.admin.get(photo.thumbnailUrl)).bytes)).toMatchObject({
    type: 'jpg',
    width: 300,
    height: 400,
  });
});

test.each([
  ['an empty file', () => Buffer.alloc(0), 400, 'invalid_file'],
  ['a JPEG with no picture in it', () => photoFile().bytes.subarray(0, 40), 400, 'invalid_file'],
  ['a text file', () => Buffer.from('not a picture'), 415, 'wrong_file_type'],
  ['an SVG', () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 415, 'wrong_file_type'],
  ['a picture over 100 megapixels', () => pngClaiming(20_000, 20_000), 413, 'image_too_large'],
  ['a file over 25 MB', () => Buffer.alloc(25 * 1024 * 1024 + 1), 413, 'file_too_large'],
])('%s named .jpg is refused, and leaves nothing behind', async (_name, makeBytes, status, code) => {
  await using company = await startTestCompany();
  const job = await bookJob(company.admin);

  const reply = await company.admin.post(
    `/api/jobs/${job.id}/upload-photo`,
    form({ photo: { name: 'photo.jpg', bytes: makeBytes() } }),
  );
  expect(reply).toMatchObject({ status, body: { code } });
  expect((await company.admin.ok.get(`/api/jobs/${job.id}`)).photos).toEqual([]);
  expect(await readdir(company.server.services.folder.temporary)).toEqual([]);
});

test.each([
  ['nests without end', { [`step${'[a]'.repeat(4000)}`]: 'arrival' }, 400],
  ['is far down a list', { 'step[20000000]': 'arrival' }, 400],
  ['is past 1 MB with the others', { first: 'x'.repeat(700_000), second: 'x'.repeat(700_000) }, 413],
])('a form with a field that %s is refused, as JSON would be', async (_how, fields, status) => {
  await using company = await startTestCompany();
  const customer = { name: 'Sample Roofing', phone: '5125550142', billingAddress: '1 Elm St' };
  const reply = await company.admin.post('/api/customers', form({ ...customer, ...fields }), {
    'Idempotency-Key': 'k',
  });
  expect(reply.status).toBe(status);
});
