import { expect, test } from 'vitest';
import { startBillingOffice } from '#tests/support/billing.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { importFile } from '#tests/support/imports.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const account = {
  termsDays: 30,
  billingCycle: 'weekly',
  invoiceBy: 'po',
  defaultPaymentMethod: 'bill-account',
  poRequired: true,
  creditLimit: '5000.00',
  onHold: true,
  taxExempt: true,
  taxExemptReason: 'Certificate 77',
  billingEmails: 'ap@example.com, pm@example.com',
  language: 'es',
  alert: 'Call before every delivery',
  notes: 'Pays on Fridays',
};
const refusedIn = ({ status, body }) => [status, ...Object.keys(body.fields ?? {})];

test('an account is saved with its customer, shows wherever they do, and is changed a field at a time', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const plain = await addCustomer(admin, { name: 'Plain Paving', phone: '737-555-0100' });
  expect(plain).toMatchObject({ termsDays: null, billingCycle: 'monthly', invoiceBy: 'customer', onHold: false });

  const customer = await addCustomer(admin, { ...account, invoiceBy: 'PO', creditLimit: '$5,000' });
  const path = `/api/customers/${customer.id}`;
  expect(customer).toMatchObject(account);
  expect(await admin.ok.get('/api/customers')).toEqual([plain, customer]);
  expect(await admin.ok.get('/api/customers/similar?phone=5125550142')).toEqual([customer]);
  expect((await admin.ok.get('/api/search?search=roofing')).customers).toEqual([customer]);

  expect(await admin.ok.put(path, { name: 'Renamed' })).toMatchObject(account);
  await admin.ok.put(path, { termsDays: 0, alert: '', creditLimit: null });
  expect(await admin.ok.get(path)).toMatchObject({ ...account, termsDays: 0, alert: null, creditLimit: null });
  expect((await admin.put(path, { alert: 'Mine', seen: { alert: account.alert } })).body.code).toBe('stale_version');
});

test('a wrong value is refused by name, and nothing is saved with it', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const customer = await addCustomer(admin);
  const path = `/api/customers/${customer.id}`;
  const wrong = {
    termsDays: 366,
    billingCycle: 'yearly',
    invoiceBy: 'job',
    creditLimit: -1,
    billingEmails: 'Pat',
    language: 'fr',
    onHold: 'maybe',
  };

  for (const [field, value] of Object.entries(wrong))
    expect(refusedIn(await admin.put(path, { alert: 'New', [field]: value }))).toEqual([400, field]);
  expect(refusedIn(await admin.post(`${path}/sites`, { address: '5 Elm Ct', taxIds: [9] }))).toEqual([400, 'taxIds']);
  expect(await admin.ok.get(path)).toEqual(customer);
  expect(await admin.ok.get(`${path}/sites`)).toEqual([]);
});

test('each role changes only its own fields', async () => {
  await using company = await startTestCompany();
  const credit = ['termsDays', 'billingCycle', 'invoiceBy', 'creditLimit', 'onHold', 'taxExempt', 'taxExemptReason'];
  const own = { name: 'Renamed', phone: '737-555-0100', email: 'a@example.com', billingAddress: '1 Ash St' };
  const ofSite = { address: '6 Elm Ct', notes: 'Dog', poNumber: 'A-1', taxIds: [] };
  const refusals = {
    staff: [],
    dispatcher: [...credit, 'taxIds'],
    office: [...Object.keys(own), 'alert', 'notes', 'address', 'notes'],
  };

  for (const [role, expected] of Object.entries(refusals)) {
    const desk = await company.signIn(role);
    const path = `/api/customers/${(await addCustomer(company.admin)).id}`;
    const sitePath = `${path}/sites/${(await company.admin.ok.post(`${path}/sites`, { address: '5 Elm Ct' })).id}`;
    const refused = [];
    for (const [at, fields] of [
      [path, { ...own, ...account }],
      [sitePath, ofSite],
    ] as const) {
      for (const [field, value] of Object.entries(fields))
        if ((await desk.put(at, { [field]: value })).status === 403) refused.push(field);
    }
    expect(refused, role).toEqual(expected);
  }
});

test('a dispatcher lifts no hold and grants no exemption by another way, but may send a record back whole', async () => {
  await using company = await startTestCompany();
  const dispatcher = await company.signIn('dispatcher');
  const customer = await addCustomer(company.admin, account);
  const path = `/api/customers/${customer.id}`;
  const untaxed = { address: '5 Elm Ct', taxIds: [] };

  expect(refusedIn(await dispatcher.put(path, { name: 'Renamed', onHold: false }))).toEqual([403, 'onHold']);
  expect(refusedIn(await dispatcher.put(path, { sites: [untaxed] }))).toEqual([403, 'taxIds']);
  expect(refusedIn(await dispatcher.post(`${path}/sites`, untaxed))).toEqual([403, 'taxIds']);
  const another = { name: 'Other', phone: '1', billingAddress: '1 Ash St', taxExempt: true };
  expect(refusedIn(await dispatcher.post('/api/customers', another))).toEqual([403, 'taxExempt']);
  expect(await dispatcher.ok.get('/api/customers')).toEqual([customer]);
  expect(await dispatcher.ok.get(`${path}/sites`)).toEqual([]);

  expect(await dispatcher.ok.put(path, { ...customer, name: 'Renamed' })).toEqual({ ...customer, name: 'Renamed' });
});

test("a driver's job shows nothing of the account", async () => {
  await using company = await startTestCompany();
  const driver = await company.signIn('driver');
  const { id: customerId } = await addCustomer(company.admin, account);
  const job = await bookJob(company.admin, {
    customerId,
    assignedDriverId: driver.id,
    overrideReason: 'Check is on its way',
  });

  const seen = JSON.stringify([
    await driver.ok.get(`/api/jobs/${job.id}`),
    await driver.ok.get(`/api/jobs/${job.id}/events`),
  ]);
  expect(seen).not.toMatch(/hold|Certificate|Call before|Fridays|on its way|5000/i);
});

test("a site's PO reaches its open jobs, and finished ones that still lack one", async () => {
  await using yard = await startBillingOffice();
  const billed = await yard.done('live-load', '2027-03-01');
  await yard.reconcile(billed);
  await yard.done('live-load', '2027-03-02');
  const open = await yard.book('live-load', '2027-03-25');
  await yard.book('live-load', '2027-03-26', { poNumber: 'Typed' });
  await yard.book('live-load', '2027-03-27', { serviceAddress: '9 Elm Ct' });
  async function poNumbersAfter(poNumber) {
    await yard.clerk.ok.put(`/api/customers/${yard.customer.id}/sites/${open.siteId}`, { poNumber });
    return (await yard.admin.ok.get('/api/jobs?sort=id-asc')).map((job) => job.poNumber);
  }

  expect(await poNumbersAfter('A-1')).toEqual([null, 'A-1', 'A-1', 'Typed', null]);
  expect(await poNumbersAfter('B-2')).toEqual([null, 'A-1', 'B-2', 'Typed', null]);
  expect(await poNumbersAfter('')).toEqual([null, 'A-1', null, 'Typed', null]);
});

test('contacts are added, found by search, changed and removed, only under their own customer', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const [{ id }, other] = [await addCustomer(admin), await addCustomer(admin, { name: 'Other' })];
  const path = `/api/customers/${id}/contacts`;
  const found = async (search) => (await admin.ok.get(`/api/customers?search=${search}`)).map((each) => each.id);

  expect(refusedIn(await admin.post(path, { name: ' ', email: 'Pat' }))).toEqual([400, 'name', 'email']);
  const contact = await admin.ok.post(path, { name: 'Pat Quill', role: 'Foreman', phone: '(737) 555-0177' });
  expect([await found('quill'), await found('555-0177')]).toEqual([[id], [id]]);

  expect((await admin.put(`/api/customers/${other.id}/contacts/${contact.id}`, { name: 'X' })).status).toBe(404);
  await admin.ok.put(`${path}/${contact.id}`, { phone: '' });
  expect(await admin.ok.get(path)).toEqual([{ ...contact, phone: null }]);
  expect(await found('555-0177')).toEqual([]);

  await admin.ok.delete(`${path}/${contact.id}`);
  expect([await admin.ok.get(path), await found('quill')]).toEqual([[], []]);
});

test('an account or a contact does not keep a customer from being deleted', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const path = `/api/customers/${(await addCustomer(admin, account)).id}`;
  await admin.ok.post(`${path}/contacts`, { name: 'Pat Quill' });

  await admin.ok.delete(path);
  expect((await admin.get(`${path}/contacts`)).status).toBe(404);
  expect(await admin.ok.get('/api/customers?search=quill')).toEqual([]);
});

test.each([
  ['an account', (admin, path) => admin.ok.put(path, { onHold: true })],
  ['a contact', (admin, path) => admin.ok.post(`${path}/contacts`, { name: 'Pat Quill' })],
  ['a PO', (admin, path) => admin.ok.put(`${path}/sites/1`, { poNumber: 'A-1' })],
])('an import is not undone once one of its customers was given %s', async (_what, give) => {
  await using company = await startTestCompany();
  const { admin } = company;
  await importFile(admin, 'customers', 'Name,Service Address\nAble,1 Ash St\nBaker,2 Ash St');
  await give(admin, '/api/customers/1');

  const refusal = await admin.post('/api/imports/1/undo', {});
  expect(refusal).toMatchObject({ status: 409, body: { message: expect.stringMatching(/Able|1 Ash St/) } });
  expect(await admin.ok.get('/api/customers')).toHaveLength(2);
});
