import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { importFile } from '#tests/support/imports.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const pat = { name: 'Pat Sample', phone: '512-555-0120', billingAddress: '1 Elm Ct, Austin, TX 78701' };
const rowsFor = {
  customers: (name, phone, address) => `Name,Phone,Address\n${name},${phone},"${address}"`,
  jobs: (name, phone, address) =>
    `Date,Customer,Phone,Service,Address\n3/2/2020,${name},${phone},Delivery,"${address}"`,
};

test.each(['customers', 'jobs'])('%s: a namesake with another phone, elsewhere, is a second customer', async (kind) => {
  await using company = await startTestCompany();
  const { admin } = company;
  await addCustomer(admin, pat);
  const file = rowsFor[kind]('Pat Sample', '214-555-0122', '9 Flint Rd, Dallas, TX');
  expect(await importFile(admin, kind, file)).toMatchObject({
    customersCreated: 1,
    warnings: [{ row: 2, message: expect.stringMatching(/Pat Sample.*another phone/) }],
  });
  expect(await importFile(admin, kind, file)).toMatchObject({ created: 0, customersCreated: 0 });

  const atHome = rowsFor[kind]('Pat Sample', '737-555-0123', '1 Elm Court');
  expect(await importFile(admin, kind, atHome)).toMatchObject({ customersCreated: 0, problems: [] });
});

test.each(['customers', 'jobs'])('%s: a name and phone that were merged away find who remains', async (kind) => {
  await using company = await startTestCompany();
  const { admin } = company;
  const first = await addCustomer(admin, pat);
  const second = await addCustomer(admin, { name: 'Sample Homes', phone: '512-555-0130' });
  const third = await addCustomer(admin, { name: 'Sample Group', phone: '512-555-0140' });
  await admin.ok.post(`/api/customers/${second.id}/merge`, { duplicateId: first.id });
  await admin.ok.post(`/api/customers/${third.id}/merge`, { duplicateId: second.id });
  await addCustomer(admin, { name: 'Pat Sample', phone: '214-555-0122' });

  const result = await importFile(admin, kind, rowsFor[kind]('Pat Sample', '5125550120', '7 Kiln Ave'));
  expect(result).toMatchObject({ customersCreated: 0, problems: [] });
  const jobs = await admin.ok.get('/api/jobs');
  expect(jobs.map(({ customerId }) => customerId)).toEqual(kind === 'jobs' ? [third.id] : []);
});

test('two spellings of an address are one site, and a short form that fits two is not guessed', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const file = `Date,Customer,Service,Size,Address
3/2/2020,Quay,Delivery,20,555 Main Rd Ste 110
3/3/2020,Quay,Pickup,20,555 Main Rd #110
3/4/2020,Quay,Delivery,20,"14 Oak St, Austin, TX 78701"
3/5/2020,Quay,Delivery,20,"14 Oak St, Buda, TX 78610"
3/6/2020,Quay,Pickup,20,14 Oak St`;
  const preview = await importFile(admin, 'jobs?preview=true', file);
  expect(preview.sitesCreated).toBe(4);
  expect(preview.warnings.at(-1)).toMatchObject({ row: 6, message: expect.stringMatching(/several/) });
  expect(await importFile(admin, 'jobs', file)).toEqual({ ...preview, importId: 1 });
  expect(await admin.ok.get('/api/inventory/deployments')).toHaveLength(2);
});

test('a site that came without its town does not join that street in two towns', async () => {
  await using company = await startTestCompany();
  const addresses = ['14 Oak St', '14 Oak St, Austin, TX', '14 Oak St, Buda, TX'];
  const file = ['Name,Site Address', ...addresses.map((address) => `Quay,"${address}"`)].join('\n');
  await importFile(company.admin, 'customers', file);
  const sites = await company.admin.ok.get('/api/customers/1/sites');
  expect(sites.map(({ address }) => address).sort()).toEqual(addresses.slice(1));
  expect(await importFile(company.admin, 'customers', file)).toMatchObject({ sitesCreated: 0 });
});

test('a job that was booked under another spelling of its address is skipped', async () => {
  await using company = await startTestCompany();
  const serviceAddress = '14 Oak St, Austin, TX 78701';
  await bookJob(company.admin, { type: 'drop-off', scheduledDate: '2098-01-04', dumpsterSize: '20', serviceAddress });
  const file = 'Date,Customer,Service,Size,Address\n1/4/2098,Sample Roofing,Delivery,20,14 Oak Street';
  expect(await importFile(company.admin, 'jobs', file)).toMatchObject({ created: 0, skipped: 1 });
});

test('a swap for another size takes the only box that is there, and the import can still be undone', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const rows = ['3/2/2020,Delivery,20', '3/3/2020,Swap,30', '3/4/2020,Swap,20', '3/5/2098,Swap,40'];
  const file = ['Date,Service,Size,Customer,Address', ...rows.map((row) => `${row},Quay,1 Elm Ct`)].join('\n');
  await importFile(admin, 'jobs', file);
  expect(await admin.ok.get('/api/imports/1/boxes')).toMatchObject([{ size: '20-yard', sinceDay: '2020-03-04' }]);
  expect(await admin.ok.get('/api/jobs/4')).toMatchObject({ pickupSize: '20-yard' });
  await admin.ok.post('/api/imports/1/undo');
});
