import { expect, test } from 'vitest';
import { startDay } from '#tests/support/outbox.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { addPhoto, photoFile } from '#tests/support/records.ts';

const remove = (person, photo) => person.delete(`/api/photos/${photo.id}`);

test('a desk removes a wrong photo, which leaves the job and its count and shows on the timeline', async () => {
  await using day = await startDay();
  const { company, driver, jobs, show } = day;
  const [wrong, right] = [await addPhoto(driver, jobs[0]), await addPhoto(driver, jobs[0], { file: photoFile(1) })];
  await driver.ok.post(`/api/jobs/${jobs[0].id}/complete`, { weight: 2 });
  const dispatcher = await company.signIn('dispatcher');

  expect((await remove(dispatcher, wrong)).status).toBe(200);
  expect((await remove(dispatcher, wrong)).status).toBe(404);
  expect(await show(jobs[0])).toMatchObject({ photoCount: 1, photos: [{ id: right.id }] });
  expect((await dispatcher.get(wrong.url)).status).toBe(404);
  expect((await dispatcher.ok.get(`/api/jobs/${jobs[0].id}/events`)).at(-1)).toMatchObject({
    kind: 'photo-removed',
    photoStep: 'arrival',
    actor: { id: dispatcher.id },
  });

  // Browsers keep a photo by its address, so the same picture added again must not take over another's.
  expect((await addPhoto(dispatcher, jobs[0])).id).toBeGreaterThan(right.id);
});

test('a driver removes only their own photos, until they have finished the job', async () => {
  await using day = await startDay();
  const { company, driver, jobs } = day;
  const add = (person, step) => addPhoto(person, jobs[0], { step });
  const [early, proof, ticket] = [
    await add(driver, 'arrival'),
    await add(driver, 'before-pickup'),
    await add(driver, 'dump-site'),
  ];
  expect((await remove(driver, await add(company.admin, 'documentation'))).status).toBe(403);
  expect((await remove(await company.signIn('driver', 'Other Driver'), early)).status).toBe(404);
  expect((await remove(driver, early)).status).toBe(200);

  await driver.ok.post(`/api/jobs/${jobs[0].id}/complete`, {});
  expect((await remove(driver, proof)).body).toMatchObject({
    code: 'not_allowed',
    message: expect.stringContaining('Ask the office'),
  });
  expect((await remove(driver, ticket)).status).toBe(200);
  const retaken = await add(driver, 'scale-ticket');
  await driver.ok.post(`/api/jobs/${jobs[0].id}/scale-ticket`, { weight: 2 });
  expect((await remove(driver, retaken)).status).toBe(403);
});

test('nobody removes a photo from a billed job', async () => {
  await using day = await startDay();
  const { company, driver, jobs } = day;
  const photo = await addPhoto(driver, jobs[0]);
  await driver.ok.post(`/api/jobs/${jobs[0].id}/complete`, { weight: 2 });
  await company.admin.ok.post(`/api/reconciliation/${jobs[0].id}`, { billingMethod: 'no-charge' });
  expect((await remove(company.admin, photo)).body.code).toBe('job_locked');
});

test('the English words that a phone stores for a step and a location are printed in Spanish', async () => {
  await using day = await startDay();
  const { company, phone, jobs } = day;
  await phone.doJob(jobs[0]);
  await phone.photo(jobs[0], 'Mobile Photo');
  await phone.sync();

  const path = `/api/jobs/${jobs[0].id}/receipt.pdf?photos=true`;
  const { text } = await readPdf((await company.admin.get(path, { 'Accept-Language': 'es' })).bytes);
  expect(text).toMatch(/Ubicación no disponible.*Foto adicional/);
  expect(text).not.toMatch(/Mobile Photo|Location unavailable/);
});
