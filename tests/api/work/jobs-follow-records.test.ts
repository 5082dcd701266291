import { expect, test } from 'vitest';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { deepIssueOf } from '#tests/support/monitoring.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

test("a job shows its present site's present notes, to the desk and to its driver", async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const driver = await company.signIn('driver');
  const customer = await addCustomer(admin);
  const sites = `/api/customers/${customer.id}/sites`;
  const oak = await admin.ok.post(sites, { address: '12 Oak St', notes: 'Gate 1111' });
  const elm = await admin.ok.post(sites, { address: '9 Elm St', notes: 'Gate 2222' });
  const job = await bookJob(admin, { customerId: customer.id, siteId: oak.id, assignedDriverId: driver.id });
  const path = `/api/jobs/${job.id}`;
  expect(job).toMatchObject({ notes: null, site: { notes: 'Gate 1111' } });

  await admin.ok.put(`${sites}/${oak.id}`, { notes: 'Gate 3333' });
  expect((await driver.ok.get(path)).site.notes).toBe('Gate 3333');
  expect((await admin.ok.put(path, { siteId: elm.id })).site.notes).toBe('Gate 2222');
  expect((await admin.ok.put(path, { serviceAddress: '3 Ash St' })).site.notes).toBeNull();
});

test("open jobs and a series' coming visits follow a dump site's corrected address", async () => {
  await using company = await startTestCompany({ now: '2027-03-10T18:00:00Z' });
  const { admin } = company;
  const dump = await admin.ok.post('/api/dump-sites', { name: 'Sample Landfill', address: '1 Wrong Rd' });
  const done = await bookJob(admin, { dropOffSiteId: dump.id, status: 'completed' });
  await bookJob(admin, { dropOffSiteId: dump.id, isRecurring: true, recurringFrequency: 'weekly' });

  await admin.ok.put(`/api/dump-sites/${dump.id}`, { address: '2 Right Rd' });
  company.setClock('2027-03-30T18:00:00Z');
  await company.restart();

  const open = await admin.ok.get('/api/jobs?status=scheduled');
  expect(open.map(({ dropOffAddress }) => dropOffAddress)).toEqual(Array(11).fill('2 Right Rd'));
  expect((await admin.ok.get(`/api/jobs/${done.id}`)).dropOffAddress).toBe('1 Wrong Rd');
});

test('a job that is set back to Scheduled catches up with the addresses corrected meanwhile', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const dump = await admin.ok.post('/api/dump-sites', { name: 'Sample Landfill', address: '1 Wrong Rd' });
  const job = await bookJob(admin, { dropOffSiteId: dump.id, status: 'cancelled' });
  await admin.ok.put(`/api/dump-sites/${dump.id}`, { address: '2 Right Rd' });
  await admin.ok.put(`/api/customers/${job.customerId}/sites/${job.siteId}`, { address: '21 Oak St' });

  expect(await admin.ok.put(`/api/jobs/${job.id}`, { status: 'scheduled' })).toMatchObject({
    siteId: job.siteId,
    serviceAddress: '21 Oak St',
    dropOffAddress: '2 Right Rd',
  });
});

test("copies of a site's notes in open jobs are found, and taken out only on request", async () => {
  await using company = await startTestCompany({ now: '2027-03-10T18:00:00Z' });
  const { admin } = company;
  const { id: customerId } = await addCustomer(admin);
  const sites = `/api/customers/${customerId}/sites`;
  const site = await admin.ok.post(sites, { address: '12 Oak St', notes: 'Gate 1111' });
  const book = (notes, fields = {}) => bookJob(admin, { customerId, notes, ...fields });
  const repeating = { isRecurring: true, recurringFrequency: 'custom', customRecurringDays: 50 };
  await book('Gate 1111\nCall first', repeating);
  const givenAway = await book('Gate 1111');
  await admin.ok.put(`/api/jobs/${givenAway.id}`, {
    customerId: (await addCustomer(admin, { name: 'Sample Paving' })).id,
  });
  await book('Gate 1111 is stiff');
  await book('Gate 1111', { status: 'completed' });
  await admin.ok.put(`${sites}/${site.id}`, { notes: 'Gate 2222' });
  const allNotes = async () => (await admin.ok.get('/api/jobs?sort=id-asc')).map(({ notes }) => notes);

  // Booked today, those words were typed. The upgrade says which jobs are 1.0.0's.
  expect(await deepIssueOf(company, 'copiedSiteNotes')).toBeUndefined();
  company.server.services.db.$client.exec(
    `update stored_values set value = '{"jobId":5,"seriesId":1}' where key = 'lastWithCopiedNotes'`,
  );
  const issue = await deepIssueOf(company, 'copiedSiteNotes');
  expect(issue.subjects.map(({ label }) => label).toSorted()).toEqual(['#1', '#2', '#3']);
  expect((await allNotes())[0]).toBe('Gate 1111\nCall first');

  expect(await admin.ok.post(`/api/monitoring/repair/${issue.id}`)).toEqual({ remaining: 0 });
  company.setClock('2027-05-01T18:00:00Z');
  await company.restart();
  await admin.ok.post('/api/login', { username: admin.username, password: PASSWORD });
  expect(await allNotes()).toEqual(['Call first', 'Call first', null, 'Gate 1111 is stiff', 'Gate 1111', 'Call first']);
});

test("an open job with a dump site's former address is found and repaired, and a typed one is left", async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const dump = await admin.ok.post('/api/dump-sites', { name: 'Sample Landfill', address: '1 Wrong Rd' });
  await admin.ok.put(`/api/dump-sites/${dump.id}`, { address: '2 Right Rd' });
  for (const dropOffAddress of ['1 Wrong Rd', '2 Right Rd, north gate']) {
    await bookJob(admin, { dropOffSiteId: dump.id, dropOffAddress });
  }

  const issue = await deepIssueOf(company, 'oldDumpAddresses');
  await admin.ok.post(`/api/monitoring/repair/${issue.id}`);
  const jobs = await admin.ok.get('/api/jobs?sort=id-asc');
  expect(jobs.map(({ dropOffAddress }) => dropOffAddress)).toEqual(['2 Right Rd', '2 Right Rd, north gate']);
});

test('a damage check counts every job, and names the first ten', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const { id: customerId } = await addCustomer(admin);
  const dump = await admin.ok.post('/api/dump-sites', { name: 'Sample Landfill', address: '1 Wrong Rd' });
  await admin.ok.put(`/api/dump-sites/${dump.id}`, { address: '2 Right Rd' });
  for (let count = 0; count < 12; count++)
    await bookJob(admin, { customerId, dropOffSiteId: dump.id, dropOffAddress: '1 Wrong Rd' });

  const issue = await deepIssueOf(company, 'oldDumpAddresses');
  expect(issue.description).toContain('12');
  expect(issue.subjects).toHaveLength(10);
});
