import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { importFile, rowsOf } from '#tests/support/imports.ts';
import { addCustomer } from '#tests/support/records.ts';

const accountList = `Customer,Site Address,PO #,Site Taxes,Terms,Payment Method,Requires PO,Hold,Exempt,Resale No,Billing Email,Language,Alert,Notes,Contact,Contact Phone,Contacts
Quay Builders,3 Quay St,4500-1,city; State,2% 10 Net 30,On account,Y,Hold,,,ap@quay.example,Español,Call first,Since 2019,Pat Doe,5125550101,
Quay Builders,9 Pier Rd,,No sales tax,,,,,x,EX-12,,,,,Pat Doe,5125550101,"Lee Roe; Foreman
Kim Poe;;;kim@quay.example"
`;

async function startWithTaxes() {
  const company = await startTestCompany();
  for (const name of ['State', 'City']) await company.admin.ok.post('/api/taxes', { name, percent: 2 });
  return company;
}

const messagesOf = (list) => list.map(({ row, message }) => `${row} ${message}`);
const countOf = (company, table) =>
  company.server.services.db.$client.prepare(`select count(*) from ${table}`).pluck().get();

test("a customer's rows together give the account, the contacts and each site's PO and taxes", async () => {
  await using company = await startWithTaxes();
  const { admin } = company;
  const preview = await importFile(admin, 'customers?preview=true', accountList);
  expect(preview.examples[0].details).toContain('Days to Pay: 30 · Bill Account · PO Required · On Hold');
  expect(countOf(company, 'customer_accounts')).toBe(0);

  const result = await importFile(admin, 'customers', accountList);
  expect(result).toEqual({ ...preview, importId: 1, created: 1, problems: [], warnings: [] });
  expect(await admin.ok.get('/api/customers?search=kim+poe')).toMatchObject([
    {
      termsDays: 30,
      defaultPaymentMethod: 'bill-account',
      poRequired: true,
      onHold: true,
      taxExempt: true,
      taxExemptReason: 'EX-12',
      billingEmails: 'ap@quay.example',
      language: 'es',
      alert: 'Call first',
      notes: 'Since 2019',
    },
  ]);
  expect(await admin.ok.get('/api/customers/1/sites')).toMatchObject([
    { poNumber: '4500-1', taxIds: [1, 2] },
    { poNumber: null, taxIds: [] },
  ]);
  expect(await admin.ok.get('/api/customers/1/contacts')).toMatchObject([
    { name: 'Pat Doe', phone: '(512) 555-0101' },
    { name: 'Lee Roe', role: 'Foreman' },
    { name: 'Kim Poe', role: null, email: 'kim@quay.example' },
  ]);
  expect(await importFile(admin, 'customers', accountList)).toMatchObject({ created: 0, skipped: 2, warnings: [] });
});

test('an undo takes the accounts and contacts too, unless somebody has changed them', async () => {
  await using company = await startWithTaxes();
  const { admin } = company;
  await importFile(admin, 'customers', accountList);
  await admin.ok.post('/api/imports/1/undo', {});
  for (const table of ['customers', 'customer_accounts', 'site_accounts', 'contacts'])
    expect(countOf(company, table), table).toBe(0);

  await importFile(admin, 'customers', accountList);
  const [{ id }] = await admin.ok.get('/api/customers');
  await admin.ok.post(`/api/customers/${id}/contacts`, { name: 'New Clerk' });
  expect((await admin.post('/api/imports/2/undo', {})).status).toBe(409);
  expect(countOf(company, 'contacts')).toBe(4);
});

test('a customer who is here keeps their account, and only a new site takes its PO', async () => {
  await using company = await startWithTaxes();
  const { admin } = company;
  const customer = await addCustomer(admin, {
    name: 'Quay Builders',
    termsDays: 15,
    sites: [{ address: '9 Pier Rd' }],
  });
  const { warnings } = await importFile(admin, 'customers', accountList);
  expect(messagesOf(warnings)).toEqual([2, 3].map((row) => expect.stringMatching(`^${row} .*stays unchanged`)));
  expect(await admin.ok.get('/api/customers')).toMatchObject([{ termsDays: 15, onHold: false, taxExempt: false }]);
  expect(countOf(company, 'contacts')).toBe(0);
  expect(await admin.ok.get(`/api/customers/${customer.id}/sites`)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ address: '9 Pier Rd', taxIds: null }),
      expect.objectContaining({ address: '3 Quay St', poNumber: '4500-1' }),
    ]),
  );
});

test('a bad cell of an account is named and left out, and only an unknown tax keeps its customer out', async () => {
  await using company = await startWithTaxes();
  const bad = [
    ['Days to Pay', '400'],
    ['Days to Pay', '-5'],
    ['Days to Pay', '7.5'],
    ['Tax Exempt', 'maybe'],
    ['Credit Limit', 'lots'],
    ['Billing Emails', 'nobody'],
    ['Contacts', 'Pat;Boss;555;no address'],
    ['Contact Email', 'by post'],
    ['Pinned Alert', 'x'.repeat(301)],
    ['Site PO', '4.50012E+11'],
    ['Site Taxes', 'County'],
  ];
  const headings = [...new Set(bad.map(([heading]) => heading))];
  const rows = bad.map(([column, cell], index) => [
    `Firm ${index}`,
    '1 Elm St',
    ...headings.map((heading) => (heading === column ? cell : '')),
  ]);
  const file = [['Name', 'Site Address', ...headings], ...rows].join('\n');
  const { created, warnings, problems } = await importFile(company.admin, 'customers', file);
  expect(created).toBe(bad.length - 1);
  expect(messagesOf(warnings)).toEqual(
    bad.slice(0, -1).map(([column], index) => expect.stringMatching(`^${index + 2} ${column} .*: Left out\\. \\w`)),
  );
  expect(messagesOf(problems)).toEqual([expect.stringMatching(`^${bad.length + 1} Site Taxes.*County`)]);
  for (const table of ['customer_accounts', 'site_accounts', 'contacts'])
    expect(countOf(company, table), table).toBe(0);
});

test('what has no place in Hauldesk is left out with a warning, and the customer comes in', async () => {
  await using company = await startTestCompany();
  const { created, warnings } = await importFile(
    company.admin,
    'customers',
    `Name,Site Address,Terms,Site PO,Tax Exempt,Resale Number
Ash,,Consignment,,,
Birch,,Due on receipt,77,,
Birch,,Net 15,,,
Cedar,,,,,R-1
Birch:School,4 Oak St,,,Yes,`,
  );
  expect(created).toBe(3);
  expect(messagesOf(warnings)).toEqual(
    [/^2 Days to Pay “Consignment”/, /^3 Site PO/, /^4 An earlier row/, /^5 Exemption Reason/, /^6 Tax Exempt/].map(
      (text) => expect.stringMatching(text),
    ),
  );
  expect(await company.admin.ok.get('/api/customers')).toMatchObject(
    [null, 0, null].map((termsDays) => ({ termsDays, taxExempt: false })),
  );
});

test('a PO that a spreadsheet has shown as an amount, or added up, is not taken for one', async () => {
  await using company = await startTestCompany();
  const file = 'Name,Site Address,Site PO\nAsh,1 Elm St,"1,234,567"\nBirch,2 Elm St,4500.0\nTotal,,1239067';
  expect((await importFile(company.admin, 'customers', file)).created).toBe(2);
  expect(await company.admin.ok.get('/api/customers/1/sites')).toMatchObject([{ poNumber: '1234567' }]);
  expect(await company.admin.ok.get('/api/customers/2/sites')).toMatchObject([{ poNumber: '4500' }]);
});

test.each(['en', 'es'])(
  'the templates in %s grow once there are taxes and materials, and are recognised',
  async (language) => {
    await using company = await startWithTaxes();
    await company.admin.ok.post('/api/materials', { name: 'Concrete' });
    for (const [kind, added] of Object.entries({ customers: ['terms', 'siteTaxes'], jobs: ['po', 'material'] })) {
      const template = await company.admin.get(`/api/imports/${kind}/template.csv`, { 'Accept-Language': language });
      const fields = (
        await importFile(company.admin, `${kind}/columns`, `${template.bytes.toString()}Quay`)
      ).columns.map(({ field }) => field);
      expect(fields).toEqual(expect.arrayContaining(added));
      expect(fields).not.toContain(null);
    }
  },
);

const loadList = `Date,Customer,Service,Size,Address,Debris Type,PO,Price,Tons
3/2/2020,Quay Builders,Delivery,20,3 Quay St,concrete,0077,425,
3/5/2020,Quay Builders,Swap,20,3 Quay St,,,425,9
3/9/2020,Quay Builders,Swap,20,3 Quay St,,,425,9
3/12/2020,Quay Builders,Pickup,20,3 Quay St,,,0,9
1/4/2098,Quay Builders,Delivery,20,3 Quay St,Concret,,425,
`;

test('a material stays with its box through exchanges, on its own terms, and the import can still be undone', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  await admin.ok.post('/api/materials', { name: 'Concrete' });
  await admin.ok.put('/api/prices/20-yard', { price: 450, includedTons: 2, perExtraTon: 80 });
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425, includedTons: null, perExtraTon: null });

  const { problems } = await importFile(admin, 'jobs', loadList);
  expect(messagesOf(problems)).toEqual([expect.stringMatching(/^6 Material “Concret”.*: Concrete\.$/)]);
  expect(await admin.ok.get('/api/jobs?sort=id-asc')).toMatchObject(
    ['0077', null, null, null].map((poNumber) => ({ material: 'Concrete', poNumber })),
  );
  expect((await admin.ok.get('/api/jobs/4/charges')).total).toBe('0.00');

  const corrected = String((await admin.get('/api/imports/1/problems.csv')).bytes).replace(',Concret,', ',Concrete,');
  expect(rowsOf(corrected)).toHaveLength(1);
  expect((await importFile(admin, 'jobs', corrected)).created).toBe(1);
  for (const id of [2, 1]) await admin.ok.post(`/api/imports/${id}/undo`, {});
  expect(countOf(company, 'job_facts')).toBe(0);
});

test('a company with no materials imports such a list all the same', async () => {
  await using company = await startTestCompany();
  const { created, warnings } = await importFile(company.admin, 'jobs', loadList);
  expect(created).toBe(5);
  expect(warnings.filter(({ message }) => message.includes('no materials')).map(({ row }) => row)).toEqual([2, 6]);
});

test("a blank cell takes the customer's usual payment and, for coming work, the site's PO", async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const sites = [{ address: '3 Quay St', poNumber: 'P-1' }];
  await addCustomer(admin, { name: 'Quay Builders', defaultPaymentMethod: 'check', onHold: true, sites });
  const { warnings } = await importFile(
    admin,
    'jobs',
    `Date,Customer,Service,Size,Payment,PO,Fees,Address
3/2/2020,Quay Builders,Delivery,20,,,35.00,3 Quay St
1/4/2098,Quay Builders,Pickup,20,,,0.00,3 Quay St
1/5/2098,Quay Builders,Delivery,20,Cash,P-2,,3 Quay St`,
  );
  expect(await admin.ok.get('/api/jobs?sort=id-asc')).toMatchObject([
    { paymentMethod: 'check', poNumber: null },
    { paymentMethod: 'check', poNumber: 'P-1' },
    { paymentMethod: 'cash', poNumber: 'P-2' },
  ]);
  expect(messagesOf(warnings).filter((message) => !message.includes('Inventory'))).toEqual([
    expect.stringMatching(/^2 Fees/),
    expect.stringMatching(/^4 .*on hold/),
  ]);
});
