import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer, addPhoto, bookJob, photoFile } from '#tests/support/records.ts';

async function companyWithNotes() {
  const company = await startTestCompany();
  const { admin } = company;
  const { id: customerId } = await addCustomer(admin, { name: 'Ortega Paving' });
  const gate = await bookJob(admin, { customerId, driverNotes: 'Código del portón', scheduledDate: '2027-03-01' });
  const late = await bookJob(admin, { officeNotes: 'Pays late', scheduledDate: '2027-03-02', status: 'completed' });
  await addPhoto(admin, late, { file: photoFile(1) });
  await addPhoto(admin, late, { file: photoFile(2) });
  await addPhoto(admin, await bookJob(admin, { customerId, notes: '  ' }));

  const clerk = await company.signIn('office');
  const found = async (search = '') =>
    (await clerk.ok.get(`/api/jobs/notes?${new URLSearchParams({ search })}`)).map((job) => job.id);
  return { company, clerk, gate, late, found, [Symbol.asyncDispose]: company.close };
}

test('only jobs that carry a note are listed and counted, newest first', async () => {
  await using story = await companyWithNotes();
  const { company, clerk, gate, late, found } = story;
  expect(await found()).toEqual([late.id, gate.id]);
  expect(await clerk.ok.get('/api/jobs/notes?status=scheduled')).toMatchObject([{ id: gate.id }]);
  expect(await clerk.ok.get('/api/jobs/notes/summary')).toEqual({
    jobs: 2,
    completed: 1,
    photos: 2,
    jobsWithPhotos: 1,
  });

  await company.admin.ok.post('/api/jobs/bulk-delete', { jobIds: [late.id] });
  await company.admin.ok.put(`/api/jobs/${gate.id}`, { driverNotes: '' });
  expect(await found()).toEqual([]);
  expect(await clerk.ok.get('/api/jobs/notes/summary')).toEqual({
    jobs: 0,
    completed: 0,
    photos: 0,
    jobsWithPhotos: 0,
  });
});

test('the search reads the notes as well as the job, and follows an edit', async () => {
  await using story = await companyWithNotes();
  const { company, clerk, gate, late, found } = story;
  expect(await found('PORTON ortega')).toEqual([gate.id]);
  expect(await found(`#${late.id}`)).toEqual([late.id]);
  expect((await found(String(gate.id)))[0]).toBe(gate.id);
  expect(await found('"%')).toEqual([]);
  expect(await clerk.ok.get('/api/jobs/notes/summary?search=late')).toMatchObject({ jobs: 1, photos: 2 });

  await company.admin.ok.put(`/api/jobs/${late.id}`, { officeNotes: 'Settled up' });
  expect(await found('late')).toEqual([]);
  expect(await found('settled')).toEqual([late.id]);
});
