import { expect, test } from 'vitest';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

async function search(desk, typed) {
  const { jobs, customers } = await desk.ok.get(`/api/search?${new URLSearchParams({ search: typed })}`);
  return { jobs: jobs.map((job) => job.id), customers: customers.map((customer) => customer.id) };
}

test('one search finds jobs and customers by name, phone, address and number', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const customer = await addCustomer(admin, { name: 'Peña Demolición', phone: '(737) 555-0177' });
  const job = await bookJob(admin, { customerId: customer.id, serviceAddress: '88 Mesquite Trl' });
  const later = await bookJob(admin, { serviceAddress: '100 Elm St', scheduledDate: '2027-04-01' });

  for (const typed of ['demolicion PENA', '+1 737 555 0177', '555-0177', 'mesquite 88']) {
    expect(await search(admin, typed), typed).toEqual({ jobs: [job.id], customers: [customer.id] });
  }
  expect((await search(admin, '1')).jobs).toEqual([job.id, later.id]);
  expect((await search(admin, '#1')).jobs).toEqual([job.id]);
  for (const typed of ['', '%', '"', 'AND']) {
    expect(await search(admin, typed), typed).toEqual({ jobs: [], customers: [] });
  }
});

test('a dispatcher finds a scale ticket, but neither finds nor receives an invoice number', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const job = await bookJob(admin, { status: 'completed', weight: 2, jobPrice: 450, scaleTicketNumber: 'ST-77120' });
  await admin.ok.post(`/api/reconciliation/${job.id}`, form({ billingMethod: 'invoice', invoiceNumber: 'INV-90331' }));

  const dispatcher = await company.signIn('dispatcher');
  expect((await search(await company.signIn('office'), 'inv 90331')).jobs).toEqual([job.id]);
  expect((await search(dispatcher, 'INV-90331')).jobs).toEqual([]);

  const byTicket = await dispatcher.ok.get('/api/search?search=st-77120');
  expect(byTicket.jobs).toMatchObject([{ id: job.id }]);
  expect(JSON.stringify(byTicket)).not.toContain('90331');
});
