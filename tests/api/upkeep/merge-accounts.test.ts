import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinAccounts } from '#shared/rules/records/join-accounts.ts';
import { startBillingOffice } from '#tests/support/billing.ts';
import { addCustomer } from '#tests/support/records.ts';

async function startTaxedOffice() {
  const yard = await startBillingOffice();
  const city = await yard.admin.ok.post('/api/taxes', { name: 'City', percent: 10 });
  const taxOf = async (job) => (await yard.charges(job)).lines.find(({ kind }) => kind === 'tax')?.amount;
  return Object.assign(yard, { city, taxOf, path: `/api/customers/${yard.customer.id}` });
}

test('a merge keeps the own terms of the customer who remains, and every hold, alert, address and contact', async () => {
  await using yard = await startTaxedOffice();
  const { admin, path } = yard;
  await admin.ok.put(path, { termsDays: 0, alert: 'Call first', billingEmails: 'AP <ap@example.com>' });
  const duplicate = await addCustomer(admin, {
    termsDays: 30,
    billingCycle: 'weekly',
    creditLimit: 900,
    onHold: true,
    alert: 'No Fridays',
    notes: 'Slow payer',
    billingEmails: 'AP@example.com, pm@example.com',
  });
  await admin.ok.post(`${path}/contacts`, { name: 'Pat Quill', role: 'Foreman', phone: '737-555-0177' });
  for (const contact of [
    { name: 'pat quill', phone: '(737) 555-0177' },
    { name: 'Pat Quill', phone: '737-555-0188' },
  ])
    await admin.ok.post(`/api/customers/${duplicate.id}/contacts`, contact);

  expect(await admin.ok.post(`${path}/merge`, { duplicateId: duplicate.id })).toMatchObject({
    termsDays: 0,
    billingCycle: 'weekly',
    creditLimit: '900.00',
    onHold: true,
    alert: 'Call first\nNo Fridays',
    notes: 'Slow payer',
    billingEmails: 'AP <ap@example.com>, pm@example.com',
  });
  expect(await admin.ok.get(`${path}/contacts`)).toMatchObject([{ role: 'Foreman' }, { phone: '737-555-0188' }]);
  expect(await admin.ok.get('/api/customers?search=555-0188')).toMatchObject([{ id: yard.customer.id }]);
});

test('texts that would not fit together stop a merge until one is shortened', async () => {
  await using yard = await startTaxedOffice();
  const { admin, path } = yard;
  const texts = (letter) => ({
    alert: letter.repeat(150),
    billingEmails: Array.from({ length: 10 }, (_, index) => `${letter}${index}@example.com`).join(', '),
    notes: letter.repeat(5000),
  });
  await admin.ok.put(path, texts('a'));
  const { id: duplicateId } = await addCustomer(admin, texts('b'));

  for (const [field, words] of Object.entries({ alert: 'alerts', billingEmails: 'emails', notes: 'notes' })) {
    for (const route of ['merge-preview', 'merge']) {
      const refusal = { status: 409, body: { message: expect.stringContaining(`${words} are too long`) } };
      expect(await admin.post(`${path}/${route}`, { duplicateId })).toMatchObject(refusal);
    }
    await admin.ok.put(`/api/customers/${duplicateId}`, { [field]: 'b@example.com' });
  }
  const merged = await admin.ok.post(`${path}/merge`, { duplicateId });
  expect(await admin.ok.put(path, merged)).toEqual(merged);
});

test('an exemption outlives a merge, whose preview counts the unbilled jobs that lose their tax', async () => {
  await using yard = await startTaxedOffice();
  const { admin, path } = yard;
  const church = await addCustomer(admin, { taxExempt: true, taxExemptReason: 'Church' });
  const [billed, waiting] = [await yard.done('drop-off', '2027-03-01'), await yard.done('drop-off', '2027-03-02')];
  await yard.reconcile(billed);
  await yard.book('drop-off', '2027-03-25');
  const exempt = await yard.done('drop-off', '2027-03-03', { customerId: church.id });
  const taxes = () => Promise.all([billed, waiting, exempt].map(yard.taxOf));

  expect(await admin.ok.post(`${path}/merge-preview`, { duplicateId: church.id })).toMatchObject({
    sites: [{ site: { id: waiting.siteId }, duplicate: { id: exempt.siteId } }],
    jobsWithOtherTax: 2,
  });
  expect(await admin.ok.get('/api/customers')).toHaveLength(2);
  expect(await taxes()).toEqual(['45.00', '45.00', undefined]);

  expect(await admin.ok.post(`${path}/merge`, { duplicateId: church.id })).toMatchObject({ taxExemptReason: 'Church' });
  expect(await taxes()).toEqual(['45.00', undefined, undefined]);
});

test('a merged site keeps its PO and takes a choice of taxes that it lacks, but not at a dispatcher’s word', async () => {
  await using yard = await startTaxedOffice();
  const { admin, path } = yard;
  const kept = await admin.ok.post(`${path}/sites`, { address: '12 Oak St', poNumber: 'A-1' });
  const duplicate = await admin.ok.post(`${path}/sites`, { address: '9 Elm Ct', poNumber: 'B-2', taxIds: [] });
  const taxed = await yard.done('drop-off', '2027-03-01');
  const moved = await yard.book('drop-off', '2027-03-25', { serviceAddress: '9 Elm Ct' });
  const [merge, body] = [`${path}/sites/${kept.id}/merge`, { duplicateId: duplicate.id }];

  expect((await (await yard.signIn('dispatcher')).post(merge, body)).status).toBe(403);
  expect(await admin.ok.post(`${merge}-preview`, body)).toEqual({
    sites: [{ site: kept, duplicate }],
    droppedPrices: [],
    gainedPrices: [],
    jobsWithOtherTax: 1,
  });
  expect(await yard.taxOf(taxed)).toBe('45.00');

  expect(await admin.ok.post(merge, body)).toMatchObject({ poNumber: 'A-1', taxIds: [] });
  expect(await yard.taxOf(taxed)).toBeUndefined();
  expect(await admin.ok.get(`/api/jobs/${moved.id}`)).toMatchObject({ siteId: kept.id, poNumber: 'B-2' });
});

test('the sites of a duplicate bring their PO and taxes, whether they move or are folded', async () => {
  await using yard = await startTaxedOffice();
  const { admin, path } = yard;
  const taxIds = [yard.city.taxId];
  await admin.ok.post(`${path}/sites`, { address: '12 Oak St', taxIds });
  const sites = [
    { address: '12 Oak Street', poNumber: 'A-1', taxIds: [] },
    { address: '9 Elm Ct', poNumber: 'B-2', taxIds: [] },
  ];

  await admin.ok.post(`${path}/merge`, { duplicateId: (await addCustomer(admin, { sites })).id });
  expect(await admin.ok.get(`${path}/sites`)).toMatchObject([
    { address: '12 Oak St', poNumber: 'A-1', taxIds },
    sites[1],
  ]);
});

test('a preview names the prices that a merge then drops or hands over, by material and site too', async () => {
  await using yard = await startTaxedOffice();
  const { admin, path } = yard;
  await admin.ok.post('/api/materials', { name: 'Concrete' });
  const otherPath = `/api/customers/${(await addCustomer(admin)).id}`;
  const oak = await admin.ok.post(`${path}/sites`, { address: '12 Oak St' });
  const twin = await admin.ok.post(`${otherPath}/sites`, { address: '12 Oak Street' });
  const elm = await admin.ok.post(`${otherPath}/sites`, { address: '9 Elm Ct' });
  for (const [owner, scope, price] of [
    [path, '', 400],
    [path, `siteId=${oak.id}`, 390],
    [otherPath, '', 400],
    [otherPath, 'material=Concrete', 500],
    [otherPath, `siteId=${twin.id}`, 380],
    [otherPath, `siteId=${elm.id}`, 370],
  ])
    await admin.ok.put(`${owner}/prices/20-yard?${scope}`, { price });
  const left = async () => (await admin.ok.get(`${path}/prices?all=true`)).map(({ price }) => Number(price));

  const customers = { duplicateId: twin.customerId };
  expect(await admin.ok.post(`${path}/merge-preview`, customers)).toMatchObject({
    droppedPrices: [{ price: '380.00', siteAddress: '12 Oak Street' }],
    gainedPrices: [{ material: 'Concrete' }, { siteId: elm.id }],
  });
  await admin.ok.post(`${path}/merge`, customers);
  expect(await left()).toEqual([400, 500, 390, 370]);

  const [merge, sites] = [`${path}/sites/${oak.id}/merge`, { duplicateId: elm.id }];
  expect(await admin.ok.post(`${merge}-preview`, sites)).toMatchObject({
    droppedPrices: [{ price: '370.00' }],
    gainedPrices: [],
  });
  await admin.ok.post(merge, sites);
  expect(await left()).toEqual([400, 500, 390]);
});

test('a merged customer names the one who remains, through a second merge and until that one is deleted', async () => {
  await using yard = await startTaxedOffice();
  const { admin, path } = yard;
  const [first, second] = [await addCustomer(admin), await addCustomer(admin)];
  const successor = () => yard.clerk.get(`/api/customers/${first.id}/successor`);
  expect((await successor()).status).toBe(404);

  await admin.ok.post(`/api/customers/${second.id}/merge`, { duplicateId: first.id });
  await admin.ok.post(`${path}/merge`, { duplicateId: second.id });
  expect((await successor()).body).toMatchObject({ id: yard.customer.id });
  await admin.ok.delete(path);
  expect((await successor()).status).toBe(404);
});

const maybe = (...values) => fc.constantFrom(null, ...values);
const anyAccount = fc.record({
  termsDays: maybe(0, 30),
  billingCycle: fc.constantFrom('monthly', 'weekly', 'per-job'),
  invoiceBy: fc.constantFrom('customer', 'site', 'po'),
  defaultPaymentMethod: maybe('cash', 'check'),
  poRequired: fc.boolean(),
  creditLimit: maybe(0, 900),
  onHold: fc.boolean(),
  taxExempt: fc.boolean(),
  taxExemptReason: maybe('Church', 'Resale'),
  billingEmails: maybe('ap@example.com', 'Pat <pat@example.com>, ap@example.com'),
  language: maybe('en', 'es'),
  alert: maybe('Call', 'Call first', 'No Fridays\nCall first'),
  notes: maybe('Slow payer', 'Pays on time'),
});

test('joining accounts loses no flag and no text, and a second time changes nothing', async () => {
  const holds = fc.asyncProperty(anyAccount, anyAccount, async (kept, duplicate) => {
    const joined = joinAccounts(kept, duplicate);
    for (const flag of ['onHold', 'taxExempt', 'poRequired']) expect(joined[flag]).toBe(kept[flag] || duplicate[flag]);
    for (const text of ['alert', 'notes'])
      for (const account of [kept, duplicate]) expect(joined[text] ?? '').toContain(account[text] ?? '');
    expect(joinAccounts(joined, duplicate)).toEqual(joined);
  });
  await fc.assert(holds, { seed: 15, numRuns: 300 });
});
