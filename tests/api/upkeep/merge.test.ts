import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { customersWithWrongLedger } from '#server/features/work/inventory/check-ledger.ts';
import { customerRules } from '#server/table-rules.ts';
import { usualTerms } from '#tests/support/boxes.ts';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { importFile } from '#tests/support/imports.ts';
import { sign } from '#tests/support/proof.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

test('likely duplicates are listed with what they share', async () => {
  await using company = await startTestCompany();
  const file =
    'Name,Phone,Email\nQuay Builders,6175550117,\nThe Quay Builder LLC,617.555.0117,\nFlint Tile,,a@flint.example\nA. Flint,,A@flint.example\nQuay Paving,,';
  await importFile(company.admin, 'customers', file);
  expect(await company.admin.ok.get('/api/customers/merge-candidates')).toMatchObject([
    { customer: { name: 'Quay Builders' }, duplicate: { name: 'The Quay Builder LLC' }, alike: ['name', 'phone'] },
    { customer: { name: 'Flint Tile' }, duplicate: { name: 'A. Flint' }, alike: ['email'] },
  ]);
});

test('a merge moves sites, jobs, series, prices, boxes, rents and books', async () => {
  await using company = await startTestCompany({ now: '2027-03-01T15:00:00Z' });
  const { admin } = company;
  const kept = await addCustomer(admin, { name: 'Quay Builders', sites: [{ address: '12 Oak St', isDefault: true }] });
  const sites = [
    { address: '12 Oak Street', notes: 'Dog' },
    { address: '5 Elm Ct', isDefault: true },
  ];
  const duplicate = await addCustomer(admin, { name: 'Key Bldrs', email: 'ap@quay.example', sites });
  const [, oakStreet] = await admin.ok.get(`/api/customers/${duplicate.id}/sites`);
  const customerId = duplicate.id;
  await admin.ok.put(`/api/customers/${customerId}/prices/20-yard`, { ...usualTerms, price: 399 });
  await admin.ok.put(`/api/customers/${customerId}`, { alert: 'Call first' });
  await admin.ok.post(`/api/customers/${customerId}/contacts`, { name: 'Pat Doe' });
  await admin.ok.post('/api/inventory/boxes', { customerId, address: '5 Elm Ct', size: '40-yard', date: '2027-02-01' });
  const delivery = await bookJob(admin, {
    customerId,
    type: 'drop-off',
    status: 'completed',
    completionTime: '2027-02-02',
  });
  await sign(admin, delivery);
  await admin.ok.post(`/api/reconciliation/${delivery.id}`, form({ billingMethod: 'invoice', invoiceNumber: '1001' }));
  await admin.ok.post('/api/exports/quickbooks', { format: 'online', jobIds: [delivery.id] });
  await admin.ok.post(`/api/reconciliation/${delivery.id}/reopen`, { reason: 'A mistake' });
  await bookJob(admin, { customerId: kept.id, status: 'completed', completionTime: '2027-02-09' });
  await bookJob(admin, {
    customerId,
    siteId: oakStreet.id,
    type: 'exchange',
    isRecurring: true,
    recurringFrequency: 'weekly',
  });
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  await admin.ok.post('/api/invoices', { customerId, lines: [{ description: 'Hauling', amount: 500 }] });
  await admin.ok.post(`/api/customers/${customerId}/call-notes`, { note: 'Will pay on Friday' });
  const rent = { size: '10-yard', amount: 300, period: 'month', timing: 'arrears', from: '2027-03-01' };
  await admin.ok.post('/api/rents', { ...rent, siteId: oakStreet.id });

  // A new table that names a customer fails here, until this test gives the duplicate a row in it.
  const { db, hooks } = company.server.services;
  const columns = customerRules(hooks.tables).flatMap((rule) => rule.customerColumns);
  const namingDuplicate = () =>
    columns.filter((column) => db.select().from(column.table).where(eq(column, customerId)).get());
  expect(namingDuplicate()).toHaveLength(columns.length);

  const merged = await admin.ok.post(`/api/customers/${kept.id}/merge`, { duplicateId: duplicate.id });
  expect(namingDuplicate()).toHaveLength(0);
  expect(merged).toMatchObject({ name: 'Quay Builders', email: 'ap@quay.example', alert: 'Call first' });
  expect(await admin.ok.get(`/api/customers/${kept.id}/contacts`)).toMatchObject([{ name: 'Pat Doe' }]);
  expect(await admin.ok.get('/api/customers')).toEqual([merged]);
  expect(await admin.ok.get(`/api/rents?customerId=${kept.id}`)).toMatchObject([{ siteId: 1 }]);
  expect(await admin.ok.get(`/api/customers/${kept.id}/sites`)).toMatchObject([
    { address: '12 Oak St', notes: 'Dog', isDefault: true },
    { address: '5 Elm Ct', isDefault: false },
  ]);
  expect(JSON.stringify(await admin.ok.get(`/api/customers/${kept.id}/prices`))).toContain('399.00');
  // The pickup that was booked under one name now takes the box that was delivered under the other.
  expect(await admin.ok.get('/api/inventory/deployments')).toMatchObject([{ customerId: kept.id, size: '40-yard' }]);
  expect(customersWithWrongLedger(db)).toEqual([]);

  const jobsBefore = await admin.ok.get('/api/jobs?search=quay');
  company.setClock('2027-03-25T15:00:00Z');
  await company.restart();
  const jobs = await admin.ok.get('/api/jobs');
  expect(jobs.length, 'the series goes on').toBeGreaterThan(jobsBefore.length);
  expect(new Set(jobs.map((job) => `${job.customerId} ${job.siteId}`))).toEqual(new Set([`${kept.id} 1`]));
  expect(await importFile(admin, 'customers', 'Name\nKey Bldrs')).toMatchObject({ created: 0, skipped: 1 });
});

test('a customer cannot be merged with itself or with one that is gone', async () => {
  await using company = await startTestCompany();
  const { id } = await addCustomer(company.admin);
  for (const duplicateId of [id, id + 1]) {
    const reply = await company.admin.post(`/api/customers/${id}/merge`, { duplicateId });
    expect(reply).toMatchObject({ status: 400, body: { fields: { duplicateId: expect.any(String) } } });
  }
});

test('the name, phone and e-mail that merges dropped still find the customer', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const first = { name: 'Zephyr Demolition', phone: '737-555-0111', email: 'ap@zephyr.example' };
  const ids = [];
  for (const fields of [
    first,
    { name: 'Yew Homes', phone: '737-555-0122', email: 'y@yew.example' },
    { email: 's@s.example' },
  ])
    ids.push((await addCustomer(admin, fields)).id);
  await admin.ok.post(`/api/customers/${ids[1]}/merge`, { duplicateId: ids[0] });
  const kept = await admin.ok.post(`/api/customers/${ids[2]}/merge`, { duplicateId: ids[1] });

  for (const [field, typed] of Object.entries(first)) {
    expect(await admin.ok.get(`/api/customers?search=${typed}`), typed).toEqual([kept]);
    expect(await admin.ok.get(`/api/customers/similar?${field}=${typed}`), typed).toEqual([kept]);
  }
  const jobs =
    'Customer,Phone,Address,Type,Size,Date\n' +
    'Zephyr Demolition,737-555-0111,1 Ash St,Drop-off,20-yard,2027-03-01\n' +
    'Sample Roofing,737-555-0122,2 Birch St,Drop-off,20-yard,2027-03-02';
  expect(await importFile(admin, 'jobs', jobs)).toMatchObject({ created: 2 });
  expect(await admin.ok.get('/api/customers')).toEqual([kept]);

  await admin.ok.post('/api/jobs/bulk-delete', { jobIds: (await admin.ok.get('/api/jobs')).map(({ id }) => id) });
  await admin.ok.delete(`/api/customers/${kept.id}`);
  expect(await admin.ok.get(`/api/customers/similar?phone=${first.phone}`)).toEqual([]);
});
