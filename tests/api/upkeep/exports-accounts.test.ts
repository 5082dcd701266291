import { expect, test } from 'vitest';
import { startBillingOffice } from '#tests/support/billing.ts';
import { exported, rowsOf, unzip } from '#tests/support/imports.ts';

const lists = ['customers', 'jobs', 'prices', 'box-entries', 'dump-sites'];
const headingsOf = async (person, list) =>
  String(await exported(person, `${list}.csv`))
    .split('\r\n')[0]
    .split(',');

async function setEverythingUp(office) {
  const { admin, customer } = office;
  await admin.ok.post('/api/materials', { name: 'Concrete' });
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 });
  await admin.ok.post('/api/fees', { name: 'Fuel', amount: 45, always: true });
  await admin.ok.post('/api/taxes', { name: 'State', percent: 8.25 });
  await admin.ok.put(`/api/customers/${customer.id}`, { termsDays: 0 });
  await admin.ok.post(`/api/customers/${customer.id}/contacts`, { name: '=Pat', phone: '555-0101' });
  const materialRates = [{ material: 'Concrete', costPerLoad: 90 }];
  await admin.ok.post('/api/dump-sites', { name: 'North Pit', address: '1 Pit Rd', materialRates });
  const box = { customerId: customer.id, address: '7 Elm St', size: '20-yard', date: '2027-03-02' };
  await admin.ok.post('/api/inventory/boxes', { ...box, material: 'Concrete' });
  return office.done('drop-off', '2027-03-10', { material: 'Concrete', poNumber: '0077' });
}

test('a list gains a column, after its usual ones, only once there is something to put in it', async () => {
  await using office = await startBillingOffice();
  const dispatcher = await office.signIn('dispatcher');
  const allHeadings = (person) => Promise.all(lists.map((list) => headingsOf(person, list)));
  const [before, dispatchersBefore] = [await allHeadings(office.admin), await allHeadings(dispatcher)];
  expect(before.map((headings) => headings.at(-1))).toEqual([
    'Default Site',
    'Photo Links',
    'Dry Run Fee',
    'Note',
    'Notes',
  ]);

  await setEverythingUp(office);
  const ofWork = ['Material', 'Load Hauled', 'PO Number'];
  const added = (ofJobs, ofDumps) => [['Days to Pay', 'Contacts'], ofJobs, ['Material'], ['Material'], ofDumps];
  const joined = (usual, more) => usual.map((headings, index) => [...headings, ...more[index]]);
  expect(await allHeadings(office.admin)).toEqual(
    joined(before, added([...ofWork, 'Fees', 'Sales Tax', 'Job Total'], ['Cost per Load: Concrete'])),
  );
  expect(await allHeadings(dispatcher)).toEqual(joined(dispatchersBefore, added(ofWork, [])));
});

test("the new columns hold the records' facts, and a billed job keeps its figures", async () => {
  await using office = await startBillingOffice();
  const job = await setEverythingUp(office);
  const rows = async (list) => rowsOf(await exported(office.admin, `${list}.csv`));
  const figures = {
    Material: 'Concrete',
    'PO Number': '="0077"',
    Fees: '45.00',
    'Sales Tax': '38.78',
    'Job Total': '508.78',
  };
  expect(await rows('jobs')).toMatchObject([figures]);
  await office.reconcile(job);
  await office.admin.ok.post('/api/taxes', { name: 'State', percent: 9 });
  expect(await rows('jobs')).toMatchObject([figures]);

  expect((await rows('customers'))[0]).toMatchObject({ 'Days to Pay': '0', Contacts: "'=Pat; ; 555-0101" });
  expect(await rows('prices')).toMatchObject([{ Material: '' }, { Material: 'Concrete', Price: '425.00' }]);
  expect(await rows('box-entries')).toMatchObject([{ Material: 'Concrete' }]);
  expect(await rows('dump-sites')).toMatchObject([{ 'Cost per Load: Concrete': '90.00' }]);
});

test('the archive holds accounts, materials, fees and taxes', async () => {
  await using office = await startBillingOffice();
  await office.reconcile(await setEverythingUp(office));
  const entries = await unzip(await exported(office.admin, 'archive.zip'));
  const expected = {
    customer_accounts: [{ terms_days: '0' }],
    contacts: [{ name: "'=Pat" }],
    materials: [{ name: 'Concrete' }],
    dump_rates: [{ cents_per_load: '9000' }],
    fees: [{ name: 'Fuel' }],
    job_facts: [{ po_number: '="0077"', fees: expect.stringContaining('Fuel') }],
    taxes: [{ name: 'State' }],
    tax_rates: [{ percent: '8.25' }],
    billed_taxes: [{ sales_cents: '47000', tax_cents: '3878' }],
    site_accounts: [],
    billed_exemptions: [],
    extras: [],
    late_extras: [],
  };
  for (const [table, rows] of Object.entries(expected))
    expect(rowsOf(entries.get(`tables/${table}.csv`)), table).toMatchObject(rows);
});
