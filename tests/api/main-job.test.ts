import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { addPhoto, bookJob, photoFile } from '#tests/support/records.ts';

test('a pickup is booked, driven, and still there after a restart', async () => {
  await using company = await startTestCompany();
  const dispatcher = await company.signIn('dispatcher');
  const driver = await company.signIn('driver');
  const job = await bookJob(dispatcher, { assignedDriverId: driver.id, jobPrice: '$1,250', officeNotes: 'Slow payer' });
  expect(job).toMatchObject({
    status: 'scheduled',
    scheduledDate: '2027-03-15T09:00',
    anyTime: true,
    jobPrice: '1250.00',
  });

  const [onPhone] = await driver.ok.get('/api/jobs/driver');
  expect(onPhone).toMatchObject({ id: job.id, customer: { name: 'Sample Roofing' } });
  expect(onPhone).not.toHaveProperty('officeNotes');

  await driver.ok.patch(`/api/jobs/${job.uuid}/status`, { status: 'in-progress' });
  await addPhoto(driver, job);
  await driver.ok.post(`/api/jobs/${job.uuid}/complete`, { tonnage: '2.13', notes: 'Gate was open' });
  await company.restart();

  const [found] = await dispatcher.ok.get('/api/jobs?search=oak+roof+dan');
  expect(found).toMatchObject({
    status: 'completed',
    weightLbs: 4260,
    completionNotes: 'Gate was open',
    photoCount: 1,
  });
  const { photos } = await dispatcher.ok.get(`/api/jobs/${job.id}`);
  expect(photos).toMatchObject([{ step: 'arrival', driver: 'Dan Driver' }]);
  expect((await dispatcher.get(photos[0].url)).bytes).toEqual(photoFile().bytes);
  expect((await dispatcher.get(photos[0].thumbnailUrl)).headers.get('Content-Type')).toBe('image/jpeg');
  expect((await company.anonymous().get('/api/openapi.json')).body.paths).toHaveProperty(['/api/jobs/{id}', 'put']);
});
