import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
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
