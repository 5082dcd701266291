import { eq, getTableName } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { addressKey } from '#shared/rules/records/address.ts';
import { sites } from '#server/db/schema/customers.ts';
import { customersWithWrongLedger } from '#server/features/work/inventory/check-ledger.ts';
import { customerRules } from '#server/table-rules.ts';
import { startBillingOffice } from '#tests/support/billing.ts';
import { importFile } from '#tests/support/imports.ts';
import { sign } from '#tests/support/proof.ts';
import { addCustomer } from '#tests/support/records.ts';

/** A yard whose customer has a site for each of these, even where two are one place, as an earlier release stored them. */
async function startWithSites(...stored) {
  const yard = await startBillingOffice();
  const path = `/api/customers/${yard.customer.id}/sites`;
  const ids = stored.map((site) => {
    const row = { ...site, customerId: yard.customer.id, addressKey: addressKey(site.address) };
    return yard.server.services.db.insert(sites).values(row).returning().get().id;
  });
  const merge = (keptId, duplicateId) => yard.admin.post(`${path}/${keptId}/merge`, { duplicateId });
  return Object.assign(yard, { path, ids, merge });
}

const REAR = '7 Back Alley, Austin, TX';
const at = (siteId) => ({ siteId, serviceAddress: undefined });

test('two stored sites at one place are pointed out, and both stay editable', async () => {
  const addresses = ['555 Main Rd Ste 110', '555 Main Rd #110', '555 Main Rd #120', '14 Oak St'];
  await using yard = await startWithSites(...addresses.map((address) => ({ address })));
  const { admin, path, ids } = yard;
  expect(await admin.ok.get(`${path}/merge-candidates`)).toMatchObject([
    { site: { id: ids[0] }, duplicate: { id: ids[1] } },
  ]);

  await admin.ok.put(`${path}/${ids[0]}`, { notes: 'Dog' });
  await admin.ok.put(`${path}/${ids[1]}`, { address: '555 Main Road #110, Austin, TX', notes: 'Gate 4412' });
  expect((await admin.put(`${path}/${ids[2]}`, { address: '14 OAK STREET' })).status).toBe(400);
});

test('merging two sites moves jobs, boxes and series, and keeps both notes and contacts', async () => {
  await using yard = await startWithSites(
    { address: '555 Main Rd', contactName: 'Pat Doe', notes: 'Dog' },
    {
      address: REAR,
      siteName: 'Annex',
      contactName: 'Lee',
      contactPhone: '5125550177',
      notes: 'Gate 4412',
      isDefault: true,
    },
  );
  const { admin, path, customer } = yard;
  const [kept, duplicate] = yard.ids;
  await admin.ok.put(`/api/customers/${customer.id}/prices/20-yard`, { price: 399 });
  await admin.ok.put(`/api/customers/${customer.id}/prices/40-yard?siteId=${duplicate}`, { price: 599 });
  await admin.ok.put(`${path}/${duplicate}`, { poNumber: 'PO-7' });
  const delivery = await yard.done('drop-off', '2027-03-01', at(duplicate));
  await yard.done('pickup', '2027-03-05', at(kept));
  await admin.ok.post('/api/inventory/boxes', {
    customerId: customer.id,
    address: REAR,
    size: '40-yard',
    date: '2027-03-10',
  });
  await yard.book('relocate', '2027-03-25', { serviceAddress: '9 Elm Ct', dropOffAddress: REAR });
  const visit = await yard.book('exchange', '2027-03-22', {
    ...at(duplicate),
    isRecurring: true,
    recurringFrequency: 'weekly',
  });
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  const lines = [{ description: 'Cleanup', amount: 50, siteId: duplicate }];
  await admin.ok.post('/api/invoices', { customerId: customer.id, lines });
  const rent = { size: '10-yard', amount: 300, period: 'month', timing: 'arrears', from: '2027-03-01' };
  await admin.ok.post('/api/rents', { ...rent, siteId: duplicate });
  await sign(admin, delivery);
  await admin.ok.post('/api/containers', { number: '40-01', size: '40-yard', siteId: duplicate });
  await admin.ok.post('/api/containers', { number: '20-01', size: '20-yard' });
  await yard.done('drop-off', '2027-02-01', at(duplicate));
  const pickup = await yard.done('pickup', '2027-02-05', at(duplicate));
  await admin.ok.put(`/api/jobs/${pickup.id}`, { containerTaken: '20-01' });

  // A new table that names a site fails here, until this test gives the duplicate a row in it.
  const { db, hooks } = yard.server.services;
  const columns = customerRules(hooks.tables).flatMap((rule) => rule.siteColumns);
  const namingDuplicate = () =>
    columns.filter((column) => db.select().from(column.table).where(eq(column, duplicate)).get());
  const named = (list) => list.map((column) => `${getTableName(column.table)}.${column.name}`);
  expect(named(namingDuplicate())).toEqual(named(columns));

  expect((await yard.merge(kept, duplicate)).body).toMatchObject({
    address: '555 Main Rd',
    siteName: 'Annex',
    contactName: 'Pat Doe',
    contactPhone: null,
    notes: 'Dog\nGate 4412\nLee (512) 555-0177',
    poNumber: 'PO-7',
    isDefault: true,
  });
  expect(namingDuplicate()).toHaveLength(0);
  expect(await yard.boxes()).toMatchObject([{ size: '40-yard', siteId: kept }]);
  expect(customersWithWrongLedger(db)).toEqual([]);
  expect((await admin.ok.get(`/api/jobs/${visit.id}`)).serviceAddress).toBe('555 Main Rd');
  expect((await admin.ok.get(`/api/jobs/${delivery.id}`)).serviceAddress, 'where it was done').toBe(REAR);
  expect(await admin.ok.get(`/api/customers/${customer.id}/prices`)).toMatchObject([{ price: '399.00' }]);
  expect((await yard.book('drop-off', '2027-03-30', { ...at(kept), dumpsterSize: '40-yard' })).jobPrice).toBe('599.00');

  expect((await yard.book('pickup', '2027-03-30', { serviceAddress: REAR.toLowerCase() })).siteId).toBe(kept);
  const exchanges = () => admin.ok.get('/api/jobs?type=exchange');
  const booked = (await exchanges()).length;
  yard.setClock('2027-04-10T15:00:00Z');
  await yard.restart();
  expect((await exchanges()).length, 'the series goes on').toBeGreaterThan(booked);
  expect(new Set((await exchanges()).map((job) => `${job.siteId} ${job.serviceAddress}`))).toEqual(
    new Set([`${kept} 555 Main Rd`]),
  );
  expect((await admin.ok.get(path)).map(({ address }) => address)).toEqual(['555 Main Rd', '9 Elm Ct']);

  await admin.ok.put(`${path}/${kept}`, { address: '70 Far Away Ln' });
  expect((await yard.book('pickup', '2027-04-30', { serviceAddress: REAR })).siteId).not.toBe(kept);
});

test('a billed pickup keeps its bill and its box, so the older box is still billed in full', async () => {
  await using yard = await startWithSites({ address: '555 Main Rd Ste 110' }, { address: '555 Main Rd #110' });
  const [kept, duplicate] = yard.ids;
  const older = await yard.done('drop-off', '2027-03-01', at(kept));
  await yard.done('drop-off', '2027-03-05', at(duplicate));
  const pickup = await yard.done('pickup', '2027-03-14', { ...at(duplicate), weight: 2.5 });
  expect((await yard.reconcile(pickup)).status).toBe(200);
  const bill = await yard.charges(pickup);

  expect((await yard.merge(kept, duplicate)).status).toBe(200);
  expect(await yard.charges(pickup)).toEqual(bill);
  expect(await yard.boxes()).toMatchObject([{ boxId: older.id }]);
});

test("a site is merged neither with itself nor with another customer's", async () => {
  await using yard = await startWithSites({ address: '555 Main Rd' });
  const other = await addCustomer(yard.admin, { name: 'Other Builders', sites: [{ address: '555 Main Rd' }] });
  const [theirs] = await yard.admin.ok.get(`/api/customers/${other.id}/sites`);
  for (const duplicateId of [yard.ids[0], theirs.id])
    expect(Object.keys((await yard.merge(yard.ids[0], duplicateId)).body.fields)).toEqual(['duplicateId']);
});

test('merging customers folds sites at one place, and guesses at none that fits two', async () => {
  await using yard = await startWithSites({ address: '555 Main Rd Ste 110' }, { address: '14 Oak St' });
  const addresses = ['555 Main Road #110', '14 Oak St, Austin, TX', '14 Oak St, Dallas, TX'];
  const duplicate = await addCustomer(yard.admin, { name: 'Other', sites: addresses.map((address) => ({ address })) });

  await yard.admin.ok.post(`/api/customers/${yard.customer.id}/merge`, { duplicateId: duplicate.id });
  expect((await yard.admin.ok.get(yard.path)).map(({ address }) => address)).toEqual([
    '555 Main Rd Ste 110',
    '14 Oak St',
    ...addresses.slice(1),
  ]);
});

test('an import cannot be undone once another site has been merged into one of its own', async () => {
  await using yard = await startWithSites({ address: '555 Main Rd', notes: 'Gate 4412' });
  const { admin, path } = yard;
  await importFile(
    admin,
    'jobs',
    'Customer,Address,Type,Size,Date\nSample Roofing,9 Elm Ct,Drop-off,20-yard,2027-03-25',
  );
  const [, imported] = await admin.ok.get(path);
  await yard.merge(imported.id, yard.ids[0]);

  const [{ id }] = await admin.ok.get('/api/imports');
  expect((await admin.post(`/api/imports/${id}/undo`)).status).toBe(409);
  expect(await admin.ok.get(path)).toMatchObject([{ address: '9 Elm Ct', notes: 'Gate 4412' }]);
});

test('a merged address leads to the kept site however it is written, but not in another town', async () => {
  await using yard = await startWithSites({ address: '555 Main Rd' }, { address: REAR }, { address: '9 Elm Ct' });
  const [kept, ...duplicates] = yard.ids;
  for (const duplicate of duplicates) await yard.merge(kept, duplicate);
  const siteAt = async (serviceAddress) => (await yard.book('pickup', '2027-03-25', { serviceAddress })).siteId;

  expect(await siteAt('7 Back Aly')).toBe(kept);
  expect(await siteAt('7 Back Alley, Dallas, TX')).not.toBe(kept);
  expect(await siteAt('9 Elm Ct, Dallas, TX')).not.toBe(kept);
});

test('an import does not bring back a site that was merged away', async () => {
  await using yard = await startWithSites({ address: '555 Main Rd' }, { address: REAR });
  const [kept, duplicate] = yard.ids;
  await yard.merge(kept, duplicate);

  const rows = `Customer,Address,Type,Size,Date\nSample Roofing,"${REAR}",Pickup,20-yard,03/25/2027`;
  expect(await importFile(yard.admin, 'jobs', rows)).toMatchObject({ created: 1, sitesCreated: 0 });
  expect(await yard.admin.ok.get('/api/jobs')).toMatchObject([{ siteId: kept }]);
  expect(await yard.admin.ok.get(yard.path)).toMatchObject([{ address: '555 Main Rd' }]);
});
