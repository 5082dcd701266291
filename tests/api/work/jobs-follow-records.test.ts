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
