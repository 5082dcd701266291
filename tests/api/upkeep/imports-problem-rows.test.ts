import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { importFile, rowsOf, sendFile } from '#tests/support/imports.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const HEADINGS = 'Date,Customer,Service,Size,Address,Price';
const twins = `${HEADINGS}\n3/2/2020,Quay,Delivery,20,1 Elm Ct,6OO\n3/2/2020,Quay,Delivery,20,1 Elm Ct,600`;
const correct = (file) => file.replace('6OO', '600');

const problemFile = async (admin, file, options?) =>
  (await sendFile(admin, 'jobs/problems.csv', file, options)).bytes.toString();

test('the problem file has the rows that the import refused, even if they would pass now', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const file = `${HEADINGS}\n3/2/2020,Quay,Delivery,20,,450\n3/3/2020,Quay,Delivery,20,1 Elm Ct,450`;
  const { importId } = await importFile(admin, 'jobs', file);
  const refused = [{ Address: '', 'Original row': '2', Problem: expect.stringMatching(/Address/) }];
  expect(rowsOf(await problemFile(admin, file))).toMatchObject(refused);
  expect(rowsOf((await sendFile(admin, 'jobs/problems.csv?preview=true', file)).bytes)).toEqual([]);

  await company.restart();
  expect(await admin.ok.get('/api/imports')).toMatchObject([{ problemCount: 1 }]);
  expect(rowsOf((await admin.get(`/api/imports/${importId}/problems.csv`)).bytes)).toMatchObject(refused);

  await admin.ok.post(`/api/imports/${importId}/undo`);
  expect((await admin.get(`/api/imports/${importId}/problems.csv`)).status).toBe(404);
});

test.each([
  ['the file, then its problem rows', ['file', 'problems', 'problems', 'file', 'corrected'], [1, 1, 0, 0, 0]],
  ['the problem rows first', ['problems', 'file', 'corrected'], [1, 1, 0]],
  ['the corrected file before the problem rows', ['file', 'corrected', 'problems'], [1, 1, 0]],
])('two equal jobs, one with a wrong price, come in once each: %s', async (_name, order, expected) => {
  await using company = await startTestCompany();
  const { admin } = company;
  const files = { file: twins, corrected: correct(twins), problems: correct(await problemFile(admin, twins)) };
  const created = [];
  for (const name of order) created.push((await importFile(admin, 'jobs', files[name])).created);
  expect(created).toEqual(expected);
  expect(await admin.ok.get('/api/inventory/deployments')).toHaveLength(2);
});

test('a problem row that is corrected wrongly still comes in at the next try', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  await importFile(admin, 'jobs', twins);
  const first = await problemFile(admin, twins);
  const second = await problemFile(admin, first);
  expect(second).toBe(first);
  expect(await importFile(admin, 'jobs', correct(second))).toMatchObject({ created: 1 });
});

test('a problem row that the office has booked by hand meanwhile is skipped, and each skip says why', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const file = `${HEADINGS}\n1/4/2098,Sample Roofing,Delivery,20,12 Oak St,6OO`;
  const problems = await problemFile(admin, file);
  const job = await bookJob(admin, { type: 'drop-off', scheduledDate: '2098-01-04', dumpsterSize: '20' });
  expect(await importFile(admin, 'jobs', correct(problems))).toMatchObject({
    created: 0,
    skips: [{ row: 2, message: expect.stringContaining(`#${job.id}`) }],
  });

  await addCustomer(admin, { name: 'Flint Tile' });
  const customers = await importFile(admin, 'customers', 'Name,Active\nFlint Tile,\nQuay,\nQuay,\nGone,No');
  expect(customers.skips.map(({ row, message }) => `${row} ${message}`)).toEqual([
    expect.stringMatching(/^2 .*here already/),
    expect.stringMatching(/^4 .*earlier row/),
    expect.stringMatching(/^5 .*inactive/),
  ]);
});

test('a problem row is read as its file was: date order, columns, billing and payment', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const file = `When,Who,What,Where,Cost,Price\n25/11/2020,Quay,Delivery,1 Elm Ct,450,1\n03/11/2020,Quay,Delivery,2 Elm Ct,6OO,1`;
  const options = {
    headingRow: 1,
    columns: 'date,customer,service,address,price,',
    markBilled: true,
    paymentMethod: 'check',
  };
  await importFile(admin, 'jobs', file, options);
  await importFile(admin, 'jobs', correct(await problemFile(admin, file, options)));
  expect(await admin.ok.get('/api/jobs/2')).toMatchObject({
    serviceDate: '2020-11-03',
    billedAmount: '600.00',
    paymentMethod: 'check',
  });
});

test('a problem file that does not say its date order is imported, with a warning about it', async () => {
  await using company = await startTestCompany();
  const file = `${HEADINGS},Original row,Problem\n03/11/2020,Quay,Delivery,20,1 Elm Ct,600,3,Price`;
  const result = await importFile(company.admin, 'jobs', file);
  expect(result.warnings[0]).toMatchObject({ row: 2, message: expect.stringMatching(/month first/) });
  expect(await importFile(company.admin, 'jobs', file)).toMatchObject({ created: 0, skipped: 1 });
});
