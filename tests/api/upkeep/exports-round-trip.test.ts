import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { billingCycles, invoiceGroupings } from '#shared/values/account-kinds.ts';
import { jobStatuses, jobTypes, paymentMethods } from '#shared/values/job-kinds.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { exported, importFile, rowsOf } from '#tests/support/imports.ts';
import { seedInto } from '#tests/support/seeded.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const awkward = [
  '=1+1',
  "'=A1",
  '@home',
  '-5',
  '+1 512',
  '007',
  '1e5',
  '3/4',
  'Total',
  'N/A',
  'A:B',
  'Peña "Jr", Inc.; SA',
  'two\nlines',
  '="x"',
  '🚛 ok',
  'ESC \u001bp, Ctrl+Z \u001a',
];
const text = fc
  .oneof(fc.constantFrom(...awkward), fc.string({ minLength: 1, unit: 'grapheme' }))
  .filter((value) => value.trim() !== '');
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });

const materials = ['Concrete', '=Dirt; "clean"'];
const taxes = ['State', 'City; "inner", 2', '007'];
const email = fc.constantFrom('ap@example.com', 'Pat Doe <pat@example.com>; lee@example.com');

const job = fc.record({
  type: fc.constantFrom(...jobTypes),
  status: fc.constantFrom(...jobStatuses),
  scheduledDate: fc.constantFrom('2020-03-04', '2020-03-04T00:00', '2020-11-01T14:30', '2098-01-02'),
  completionTime: optional(fc.constantFrom('2020-03-05T00:00', '2020-11-01T01:30')),
  dumpsterSize: fc.constantFrom('20-yard', '53 Ft Trailer', '15', '20'),
  jobPrice: optional(fc.nat(100_000_000).map((cents) => (cents / 100).toFixed(2))),
  weightLbs: optional(fc.nat(80_000)),
  paymentMethod: fc.constantFrom(...paymentMethods),
  scaleTicketNumber: optional(text),
  notes: optional(text),
  officeNotes: optional(text),
  material: optional(fc.constantFrom(...materials)),
  poNumber: optional(text),
});
const site = fc.record({
  address: text,
  siteName: optional(text),
  contactPhone: optional(text),
  notes: optional(text),
  poNumber: optional(text),
  taxIds: optional(fc.subarray([1, 2, 3])),
});
const contact = fc.record({ name: text, role: optional(text), phone: optional(text), email: optional(email) });
const customer = fc.record({
  name: text,
  phone: text,
  billingAddress: text,
  termsDays: optional(fc.nat(365)),
  billingCycle: fc.constantFrom(...billingCycles),
  invoiceBy: fc.constantFrom(...invoiceGroupings),
  defaultPaymentMethod: optional(fc.constantFrom(...paymentMethods)),
  creditLimit: optional(fc.nat(50_000)),
  poRequired: fc.boolean(),
  onHold: fc.boolean(),
  taxExempt: fc.boolean(),
  taxExemptReason: optional(text),
  billingEmails: optional(email),
  language: optional(fc.constantFrom('en', 'es')),
  alert: optional(text),
  notes: optional(text),
  contacts: fc.array(contact, { maxLength: 3 }),
  sites: fc.array(site, { maxLength: 2 }),
  jobs: fc.array(job, { maxLength: 3 }),
});

/** Fees are not imported, so only a job that was billed is sure to come to the same. */
const withoutFees = ({ Fees: _fees, 'Sales Tax': tax, 'Job Total': total, ...row }) =>
  row.Billed === 'Yes' ? { ...row, tax: Number(tax), total: Number(total) } : row;

/** Job numbers are given afresh, so they and the order among equals may differ. */
async function listOf(company, name) {
  const rows = rowsOf(await exported(company.admin, `${name}.csv`));
  return rows
    .map(({ 'Job #': _number, ...row }) => JSON.stringify(withoutFees(row)))
    .toSorted((first, second) => (first < second ? -1 : 1));
}

/** As the API has them, since a field that the export forgot would be missing from both files alike. */
async function accountsOf({ admin }) {
  const withoutIds = ({ id, customerId, createdAt, ...fields }) => fields;
  const accounts = new Map();
  for (const { id, name, ...account } of await admin.ok.get('/api/customers')) {
    const listed = async (list) => new Set((await admin.ok.get(`/api/customers/${id}/${list}`)).map(withoutIds));
    accounts.set(name, [withoutIds(account), await listed('sites'), await listed('contacts')]);
  }
  return accounts;
}

async function expectRoundTrip(source, target, language) {
  for (const name of ['customers', 'jobs']) {
    const file = await exported(source.admin, `${name}.csv`, { 'Accept-Language': language });
    expect((await importFile(target.admin, name, file)).problems).toEqual([]);
    expect(await listOf(target, name)).toEqual(await listOf(source, name));
    expect(await importFile(source.admin, `${name}?preview=true`, file)).toMatchObject({
      created: 0,
      sitesCreated: 0,
      problems: [],
    });
  }
}

test.each(modelSeeds(1))('whatever people typed, an export imports again unchanged (seed %i)', async (seed) => {
  const customers = fc.uniqueArray(customer, { minLength: 15, maxLength: 15, selector: ({ name }) => name.trim() });
  const [records] = await fc.sample(customers, { seed, numRuns: 1 });
  async function startCompany() {
    const company = await startTestCompany();
    for (const name of materials) await company.admin.ok.post('/api/materials', { name });
    for (const name of taxes) await company.admin.ok.post('/api/taxes', { name, percent: 2 });
    return company;
  }

  await using source = await startCompany();
  for (const { jobs, contacts, onHold, ...fields } of records) {
    const { id } = await source.admin.ok.post('/api/customers', fields);
    for (const person of contacts) await source.admin.ok.post(`/api/customers/${id}/contacts`, person);
    for (const booking of jobs)
      await source.admin.ok.post('/api/jobs', { ...booking, customerId: id, serviceAddress: '5 Elm Ct' });
    await source.admin.ok.put(`/api/customers/${id}`, { onHold });
  }
  for (const language of ['en', 'es']) {
    await using target = await startCompany();
    await expectRoundTrip(source, target, language);
    expect(await accountsOf(target)).toEqual(await accountsOf(source));
  }
});

test('a working company, with its billing and dry runs, arrives whole', async () => {
  const now = '2027-03-15T20:00:00Z';
  await using source = await startTestCompany({ now });
  await using target = await startTestCompany({ now });
  await seedInto(source, 400);
  for (const { name } of await source.admin.ok.get('/api/drivers')) await target.signIn('driver', name);
  for (const { name } of await source.admin.ok.get('/api/materials'))
    await target.admin.ok.post('/api/materials', { name });
  for (const rate of await source.admin.ok.get('/api/taxes')) await target.admin.ok.post('/api/taxes', rate);
  await expectRoundTrip(source, target, 'es');
});
