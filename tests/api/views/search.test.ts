import { expect, test } from 'vitest';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { upgradeFirstRelease } from '#tests/support/upgrade.ts';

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

test('a name or an address is found by its other spellings, in every list', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const spellings = [
    ['Smith & Sons', '12 Oak St', ['12 Oak Street', '12 oak stre', 'smith and sons']],
    ['Lopez and Daughters', '40 West Fifth Avenue', ['lopez & daughters', '40 w 5th ave']],
    ['J.B. Sample', '7 Elm Road', ['jb sample', 'j b sample', '7 elm rd']],
    ['QR&Z Paving', '3 Ash Ct', ['qrz', 'qr&z', 'qr and z']],
    ['RC Example', '8 Elm Ln', ['R.C. Example', 'elm lane']],
    ['Søren Strauß', '9 Pine Blvd', ['soren', 'strauss', 'søren']],
    ['Zero\u200Bwidth Works', '10 Pine Cv', ['zerowidth', 'Zerowi\u200Bdth']],
  ];
  for (const [name, serviceAddress, typings] of spellings) {
    const customer = await addCustomer(admin, { name, billingAddress: 'PO Box 1' });
    const job = await bookJob(admin, {
      customerId: customer.id,
      serviceAddress,
      type: 'drop-off',
      status: 'completed',
    });
    for (const typed of typings) {
      const listed = (path) => admin.ok.get(`${path}?${new URLSearchParams({ search: typed })}`);
      expect(await search(admin, typed), typed).toEqual({ jobs: [job.id], customers: [customer.id] });
      expect(await listed('/api/jobs'), typed).toMatchObject([{ id: job.id }]);
      expect(await listed('/api/inventory/deployments'), typed).toMatchObject([{ jobId: job.id }]);
    }
  }
  // A short form stands for a whole word only.
  expect((await search(admin, 'west')).customers).toHaveLength(1);
  expect((await search(admin, 'tree')).jobs).toEqual([]);
});

test('what the first release stored is found by the new spellings too', async () => {
  await using company = await upgradeFirstRelease((sqlite) => {
    const id = sqlite.prepare('select customer_id from jobs where deleted_at is null').pluck().get();
    sqlite.prepare(`update customers set name = 'Søren & Sons', name_key = 'søren sons' where id = ?`).run(id);
    return id;
  });
  await expect
    .poll(() => search(company.admin, 'soren and sons'))
    .toEqual({
      jobs: expect.arrayContaining([expect.any(Number)]),
      customers: [company.prepared],
    });
  const [pair] = await company.admin.ok.get('/api/customers/similar?name=Soren+and+Sons');
  expect(pair.id).toBe(company.prepared);
});

test("a recurring customer's jobs start with today's and the next, and then the latest", async () => {
  await using company = await startTestCompany({ now: '2027-03-15T15:00:00Z' });
  const { admin } = company;
  const { id: customerId } = await addCustomer(admin, { name: 'Weekly Widgets' });
  for (const scheduledDate of ['2027-03-01', '2027-03-08']) await bookJob(admin, { customerId, scheduledDate });
  await bookJob(admin, { customerId, scheduledDate: '2027-03-16', status: 'cancelled' });
  await bookJob(admin, { customerId, scheduledDate: '2027-03-15', isRecurring: true, recurringFrequency: 'weekly' });

  const { jobs } = await admin.ok.get('/api/search?search=widgets');
  expect(jobs.map(({ scheduledDate }) => scheduledDate.slice(5, 10)).join(' ')).toBe(
    '03-15 03-22 03-29 04-05 04-12 04-19 03-08 03-01',
  );
});
