import { Transformer } from '@napi-rs/image';
import { expect, test } from 'vitest';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { bookJob, photoFile } from '#tests/support/records.ts';
import { openWebKit } from './browser.ts';

const inDialog = '//*[@role="dialog"]';

// Each step's photo has a shape of its own, which shows where it ended up. The last is large enough to be shrunk.
const steps = [
  { step: 'arrival', taken: { width: 640, height: 480 }, kept: '640x480' },
  { step: 'before-pickup', taken: { width: 480, height: 640 }, kept: '480x640' },
  { step: 'dump-site', taken: { width: 4000, height: 3000 }, kept: '2000x1500' },
];

test('a job worked with the server stopped outlasts reloads, and arrives whole once it is back', async () => {
  await using company = await startTestCompany();
  const driver = await company.signIn('driver');
  const job = await bookJob(company.admin, { assignedDriverId: driver.id, scheduledDate: company.today() });
  const phone = await openWebKit({ width: 390, height: 900 });
  const syncBar = () => phone.textOf('.sync-bar');
  const showsKeptPhoto = () => phone.run(() => document.querySelector('.kept-photo img')?.naturalWidth > 0);

  await phone.open(`${company.url}/mobile`);
  await phone.fill('Phone Number', driver.username);
  await phone.fill('Password', PASSWORD);
  await phone.press('Sign In');
  await expect.poll(() => phone.textOf('article')).toContain('12 Oak St');
  await expect.poll(() => phone.run(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  await company.stop();

  await phone.press('Tap to Start');
  for (const [index, { taken }] of steps.entries()) {
    await expect.poll(() => phone.textOf('[role=dialog]')).toContain(`Step ${index + 1} of 3`);
    await expect.poll(showsKeptPhoto).toBe(index > 0);
    if (index === 2) {
      await phone.reload();
      await expect.poll(showsKeptPhoto).toBe(true);
    }
    await phone.chooseFile('Take Photos', photoFile(index, taken));
  }
  await phone.fill('Weight (tons)', '2.13');
  await phone.press('Complete Job', inDialog);
  // A start, three photos and a completion.
  await expect.poll(syncBar).toContain('5 waiting to send');

  await phone.reload();
  await expect.poll(syncBar).toContain('5 waiting to send');
  await expect(fetch(company.url)).rejects.toThrow('fetch failed');

  await company.restart();
  await phone.run(() => dispatchEvent(new Event('online')));
  await expect.poll(syncBar).toContain('Nothing waiting');

  const { photos, ...arrived } = await company.admin.ok.get(`/api/jobs/${job.id}`);
  expect(arrived).toMatchObject({ status: 'completed', weight: 2.13, weightLbs: 4260 });
  expect(photos.map(({ step }) => step)).toEqual(steps.map(({ step }) => step));
  for (const [index, { taken, kept }] of steps.entries()) {
    const picture = await look((await company.admin.get(photos[index].url)).bytes);
    const original = await look(photoFile(index, taken).bytes);
    expect(picture).toEqual({ size: kept, colour: original.colour.map((level) => expect.closeTo(level, -1)) });
  }
  expect(await company.admin.ok.get('/api/conflicts')).toEqual([]);
  expect(await phone.takeErrors()).toEqual([]);
});

async function look(bytes) {
  const { width, height } = await new Transformer(bytes).metadata();
  const pixels = await new Transformer(bytes).rawPixels();
  return { size: `${width}x${height}`, colour: [...pixels.subarray(0, 3)] };
}
