import { expect, test } from 'vitest';
import { customersWithWrongLedger } from '#server/features/work/inventory/check-ledger.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { customerList, importFile, jobList, rowsOf, sendFile, workbook } from '#tests/support/imports.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const theThree = [
  { name: 'Curbside Cleanouts', phone: null, billingAddress: null, incomplete: true },
  {
    name: 'Muñoz Tile, LLC',
    phone: '(512) 555-0142',
    email: expect.stringMatching(/^office@munoz.example/),
    billingAddress: '9 Flint Rd, Austin, TX 78701',
    incomplete: false,
  },
  { name: 'Quay Builders', phone: '(617) 555-0117', billingAddress: '3 Quay St, Allston, MA 02134' },
];

const contactListReport = workbook({
  report: [
    ['Sample Hauling'],
    ['Customer Contact List'],
    [],
    ['', 'Customer', 'Phone Numbers', 'Email', 'Full Name', 'Billing Address', 'Shipping Address'],
    ['', 'Muñoz Tile, LLC:Elm Court patio', '', '', '', '9 Flint Rd\nAustin, TX 78701', '5 Elm Ct\nAustin, TX 78702'],
    [
      '',
      'Muñoz Tile, LLC',
      'Phone: (512) 555-0142',
      'office@munoz.example',
      'A. Contact',
      '9 Flint Rd\nAustin, TX 78701',
    ],
    ['', 'Quay Builders', 'Phone: (617) 555-0117\nMobile: (617) 555-0118', '', '', '3 Quay St\nAllston, MA 02134'],
    ['', 'Curbside Cleanouts'],
    [],
    ['Monday, Mar 2, 2020 08:00:00 AM GMT-6'],
  ],
});

const desktopList = Buffer.from(
  `,Active Status,Customer,Company,Main Phone,Alt. Phone,Main Email,Bill to 1,Bill to 2,Bill to 3,Ship to 1,Ship to 2
,Active,"Muñoz Tile, LLC",,512-555-0142,512-555-0143,office@munoz.example; ap@munoz.example,"Muñoz Tile, LLC",9 Flint Rd,"Austin, TX 78701",,
,Active,"Muñoz Tile, LLC:Elm Court patio",,,,,"Muñoz Tile, LLC",9 Flint Rd,"Austin, TX 78701",5 Elm Ct,"Austin, TX 78702"
,Active,Quay Builders,,,617-555-0117,,Quay Builders,3 Quay St,"Allston, MA 02134",,
,Active,Curbside Cleanouts,,,,,Curbside Cleanouts,,,,
,Not-active,Long Gone Paving,,,,,,,,,`,
  'latin1',
);

test.each([
  ['Online', contactListReport],
  ['Desktop', desktopList],
])('a QuickBooks %s list works as it comes, and only once', async (_name, file) => {
  await using company = await startTestCompany();
  const { admin } = company;
  expect(await importFile(admin, 'customers', file)).toMatchObject({ created: 3, sitesCreated: 1, problems: [] });
  expect(await importFile(admin, 'customers', file)).toMatchObject({ created: 0, sitesCreated: 0, problems: [] });

  expect(await admin.ok.get('/api/customers')).toMatchObject(theThree);
  const [found] = await admin.ok.get('/api/customers?search=elm');
  expect(await admin.ok.get(`/api/customers/${found.id}/sites`)).toMatchObject([
    { siteName: 'Elm Court patio', address: '5 Elm Ct, Austin, TX 78702' },
  ]);
});

test('a preview says what the import then does, and writes nothing', async () => {
  await using company = await startTestCompany();
  const preview = await importFile(company.admin, 'jobs?preview=true', jobList);
  for (const list of ['customers', 'jobs', 'imports']) expect(await company.admin.ok.get(`/api/${list}`)).toEqual([]);

  expect(preview).toMatchObject({ created: 5, customersCreated: 2, sitesCreated: 2 });
  expect(await importFile(company.admin, 'jobs', jobList)).toEqual({ ...preview, importId: 1 });
});

test('an import never overwrites, and keeps two people of one name apart', async () => {
  await using company = await startTestCompany();
  const before = await addCustomer(company.admin, { name: 'Quay Builders' });
  const file =
    'Name,Phone\nQUAY BUILDERS,617-555-0199\nPat Sample,512-555-0101\nPat Sample,512-555-0102\nPat Sample,512-555-0101';
  expect(await importFile(company.admin, 'customers', file)).toMatchObject({
    created: 2,
    skipped: 2,
    warnings: [{ row: 2 }],
  });
  expect(await company.admin.ok.get(`/api/customers/${before.id}`)).toEqual(before);

  const jobs =
    'Date,Customer,Phone,Service,Address\n3/2/2020,Pat Sample,,Pickup,1 Elm\n3/2/2020,Pat Sample,5125550102,Pickup,2 Elm';
  expect(await importFile(company.admin, 'jobs', jobs)).toMatchObject({
    created: 1,
    problems: [{ row: 2, message: expect.stringMatching(/Several/) }],
  });
});

test('a customer list that comes after the jobs says whose details it left out', async () => {
  await using company = await startTestCompany();
  await importFile(company.admin, 'jobs', jobList);
  expect(await importFile(company.admin, 'customers', customerList)).toMatchObject({
    created: 1,
    warnings: [{ row: 2 }, { row: 3 }],
  });
});

test('past jobs feed History and the ledger, and the problem row comes back as a file', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  await importFile(admin, 'customers', customerList);
  const result = await importFile(admin, 'jobs', jobList);
  expect(result).toMatchObject({
    created: 5,
    skipped: 0,
    customersCreated: 0,
    problems: [{ row: 7, message: expect.stringMatching(/Sweep/) }],
  });

  expect(await admin.ok.get('/api/jobs/reconciled')).toMatchObject([
    { invoiceNumber: '703', billedAmount: '1250.00', exportedAt: expect.any(String) },
    { invoiceNumber: '702', weightLbs: 4260, type: 'exchange' },
    { invoiceNumber: '701', dumpsterSize: '20-yard' },
  ]);
  expect(await admin.ok.get('/api/inventory/deployments')).toMatchObject([{ size: '40-yard' }]);
  expect(await admin.ok.get(`/api/imports/${result.importId}/boxes`)).toMatchObject([
    { customer: 'Quay Builders', sinceDay: '2020-03-20' },
  ]);
  expect(customersWithWrongLedger(company.server.services.db)).toEqual([]);

  const { bytes } = await sendFile(admin, 'jobs/problems.csv', jobList);
  expect(rowsOf(bytes)).toMatchObject([{ Service: 'Sweep', 'Original row': '7', Problem: result.problems[0].message }]);
  expect(await importFile(admin, 'jobs', bytes.toString().replace('Sweep', 'Delivery'))).toMatchObject({
    created: 1,
    problems: [],
  });
});

test('equal rows are separate jobs, and none comes twice, even after it is moved or was booked by hand', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  await bookJob(admin, { scheduledDate: '2098-01-04T10:00', dumpsterSize: '20' });
  const file = `Date,Customer,Service,Size,Address\n${'1/4/2098,Sample Roofing,Pickup,20,12 Oak Street\n'.repeat(3)}`;
  expect(await importFile(admin, 'jobs', file)).toMatchObject({ created: 2, skipped: 1 });

  await admin.ok.put('/api/jobs/3', { scheduledDate: '2098-01-09' });
  expect(await importFile(admin, 'jobs', file)).toMatchObject({ created: 0, skipped: 3 });
});

test('a list with the newest first keeps the order of its days, and its drivers and photo links', async () => {
  await using company = await startTestCompany();
  const driver = await company.signIn('driver');
  const link = 'https://drive.google.com/file/d/madeUp1/view';
  const file = `Date,Customer,Service,Size,Address,Driver,Photos
3/3/2020,Quay,Pickup,20,1 Elm,dan,${link} https://other.example/1.jpg
3/3/2020,Quay,Delivery,20,1 Elm,Nobody,
3/1/2020,Quay,Live load,,1 Elm,,`;
  const { warnings } = await importFile(company.admin, 'jobs', file, { markBilled: true });

  expect(await company.admin.ok.get('/api/inventory/deployments')).toEqual([]);
  expect(await company.admin.ok.get('/api/jobs/reconciled')).toHaveLength(3);
  expect(await company.admin.ok.get('/api/jobs/3')).toMatchObject({
    assignedDriverId: driver.id,
    photos: [{ url: link }],
  });
  expect(warnings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/Drive/),
    expect.stringMatching(/Nobody/),
    expect.stringMatching(/Quay is new/),
  ]);
});
