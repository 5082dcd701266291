import { rm } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { hashBytes, storedPath } from '#server/files/store.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { customerList, exported, importFile, jobList, rowsOf, unzip } from '#tests/support/imports.ts';
import { addCustomer, addPhoto, bookJob, photoFile } from '#tests/support/records.ts';

test("an export takes the list's filters, keeps accents, and keeps text as text", async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  await importFile(admin, 'customers', customerList);
  await importFile(admin, 'jobs', jobList);
  await bookJob(admin, {
    customerId: (await addCustomer(admin, { name: '=1+1' })).id,
    scaleTicketNumber: '0042',
    notes: '@gate',
  });

  const customers = await exported(admin, 'customers.csv?search=munoz');
  expect(customers.toString().startsWith('\uFEFFName,')).toBe(true);
  expect(rowsOf(customers)).toMatchObject([{ Name: 'Muñoz Tile, LLC', 'Site Address': '5 Elm Ct' }]);
  expect(rowsOf(await exported(admin, 'jobs.csv?type=drop-off&sort=date-asc'))).toMatchObject([
    { Date: '2020-03-02', Price: '450.00', 'Invoice #': '701' },
    { Price: '1250.00' },
  ]);
  expect(rowsOf(await exported(admin, 'jobs.csv?search=%236'))).toMatchObject([
    { Customer: "'=1+1", 'Scale Ticket': '="0042"' },
  ]);
  expect(rowsOf(await exported(admin, 'notes.csv?search=gate'))).toMatchObject([{ Notes: "'@gate" }]);
  expect(rowsOf(await exported(admin, 'notes.csv?status=completed'))).toEqual([]);
  expect(rowsOf(await exported(admin, 'users.csv'))).toMatchObject([{ Name: 'Ada Admin', Role: 'Admin' }]);

  await admin.ok.put('/api/prices/20-yard', { price: '$1,250', includedTons: 2.5 });
  expect(rowsOf(await exported(admin, 'prices.csv'))).toMatchObject([{ Price: '1250.00', 'Included Tons': '2.5' }]);

  const box = { address: '7 Elm St', size: '20-yard', date: '2020-03-02', note: '+left' };
  await admin.ok.post('/api/inventory/boxes', { ...box, customerId: (await addCustomer(admin)).id });
  expect(rowsOf(await exported(admin, 'box-entries.csv'))).toMatchObject([
    { Address: '7 Elm St', Size: '20-yard', Date: '2020-03-02', Note: "'+left" },
  ]);
});

test('nobody exports what they may not see', async () => {
  await using company = await startTestCompany();
  const [dispatcher, driver] = [await company.signIn('dispatcher'), await company.signIn('driver')];
  await importFile(company.admin, 'jobs', jobList);
  await bookJob(company.admin, {
    assignedDriverId: driver.id,
    officeNotes: 'Slow payer',
    jobPrice: 987,
    paymentMethod: 'bill-account',
  });
  await company.admin.ok.post('/api/dump-sites', { name: 'North Landfill', address: '1 Pit Rd', costPerTon: 45.5 });

  expect(String(await exported(dispatcher, 'jobs.csv'))).not.toMatch(/Invoice|701|Dump Cost/);
  expect(String(await exported(dispatcher, 'dump-sites.csv'))).not.toMatch(/45\.50|Cost/);
  expect(rowsOf(await exported(company.admin, 'dump-sites.csv'))).toMatchObject([{ 'Cost per Ton': '45.50' }]);
  const own = await exported(driver, 'jobs.csv');
  expect(rowsOf(own)).toHaveLength(1);
  expect(String(own)).not.toMatch(/Slow payer|987/);
});

test('the archive has the records and the files, no secrets, and names a file that is lost', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const job = await bookJob(admin);
  for (const variant of [1, 2]) await addPhoto(admin, job, { file: photoFile(variant) });
  await rm(storedPath(company.server.services.folder.files, hashBytes(photoFile(2).bytes)));
  await admin.ok.patch('/api/settings', { samsara: { token: 'made-up-token' } });

  const entries = await unzip(await exported(admin, 'archive.zip'));
  expect(entries.get('customers.csv')).toEqual(await exported(admin, 'customers.csv'));
  expect(entries.get('jobs.csv')).toEqual(await exported(admin, 'jobs.csv'));
  expect(rowsOf(entries.get('tables/jobs.csv'))).toMatchObject([{ uuid: job.uuid, photo_count: '2' }]);
  expect(entries.get('photos/1/1-arrival.jpg').equals(photoFile(1).bytes)).toBe(true);
  expect(String(entries.get('missing-files.txt'))).toBe('photos/1/2-arrival.jpg');

  const everything = [...entries.values()].join('');
  const passwordHash = company.server.services.db.$client.prepare('select password_hash from users').pluck().get();
  for (const secret of ['made-up-token', passwordHash]) expect(everything).not.toContain(secret);
});
