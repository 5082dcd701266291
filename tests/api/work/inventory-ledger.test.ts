import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { customersWithWrongLedger, pickupsWithNoBox } from '#server/features/work/inventory/check-ledger.ts';
import { rebuildLedger } from '#server/features/work/inventory/ledger.ts';
import { startYard } from '#tests/support/boxes.ts';
import { addCustomer } from '#tests/support/records.ts';

const anyDay = fc.constantFrom('2027-03-01', '2027-03-02', '2027-03-05', '2027-03-09', '2027-03-20');
const anyAddress = fc.constantFrom('12 Oak St', '12 OAK STREET', '7 Elm St');
const anySize = fc.constantFrom('20-yard', '20-yard', '40-yard');
const anyFields = {
  type: fc.constantFrom('drop-off', 'drop-off', 'pickup', 'exchange', 'dump-and-return', 'relocate', 'live-load'),
  status: fc.constantFrom('completed', 'completed', 'completed', 'scheduled', 'cancelled'),
  completionTime: anyDay,
  serviceAddress: anyAddress,
  dropOffAddress: anyAddress,
  dumpsterSize: anySize,
  pickupSize: fc.option(anySize, { freq: 2 }),
};
const anyStep = fc.record({
  action: fc.constantFrom(
    'create',
    'create',
    'create',
    'edit',
    'edit',
    'move',
    'name',
    'delete',
    'place',
    'return',
    'undo',
  ),
  fields: fc.record(anyFields),
  changes: fc.record(anyFields, { requiredKeys: [] }),
  pick: fc.nat(),
});

test('after any changes, in any order, the ledger equals the replay', async () => {
  await using yard = await startYard();
  const { admin } = yard;
  const { db } = yard.server.services;
  const customerIds = [yard.customer.id, (await addCustomer(admin, { name: 'Sample Paving' })).id];
  const jobIds = [];
  const entryIds = [];

  async function take({ action, fields, changes, pick }) {
    const oneOf = (list) => list[pick % list.length];
    const customerId = oneOf(customerIds);
    const date = fields.completionTime;
    if (action === 'create' || jobIds.length === 0) {
      return jobIds.push((await yard.book(fields.type, date, { ...fields, customerId })).id);
    }

    const path = `/api/jobs/${oneOf(jobIds)}`;
    const box = oneOf((await yard.boxes()).filter(({ status }) => status === 'completed'));
    if (action === 'edit') await admin.ok.put(path, { dumpsterSize: fields.dumpsterSize, ...changes });
    if (action === 'move') await admin.ok.put(path, { customerId: customerIds[(pick >> 4) % 2] });
    if (action === 'name' && box) await admin.ok.put(path, { boxId: box.boxId });
    if (action === 'delete')
      await admin.ok.post('/api/jobs/bulk-delete', { jobIds: jobIds.splice(pick % jobIds.length, 1) });
    if (action === 'place') {
      const entry = { customerId, date, address: fields.serviceAddress, size: fields.dumpsterSize };
      entryIds.push((await admin.ok.post('/api/inventory/boxes', entry)).id);
    }
    if (action === 'return' && box) {
      entryIds.push((await admin.ok.post(`/api/inventory/boxes/${box.boxId}/return`, { date: '2027-03-20' })).id);
    }
    if (action === 'undo' && entryIds.length > 0) await admin.ok.delete(`/api/inventory/entries/${entryIds.shift()}`);
  }

  // One long history, checked at every step, covers more than many short ones and needs a single server.
  for (const step of await fc.sample(anyStep, { seed: 5, numRuns: 300 })) {
    await take(step);
    expect(customersWithWrongLedger(db), JSON.stringify(step)).toEqual([]);
  }
  const boxes = await yard.boxes();
  expect(boxes.length).toBeGreaterThan(10);
  rebuildLedger(db);
  expect(await yard.boxes()).toEqual(boxes);
});

test('the check names a customer whose cache is damaged, and a rebuild mends it', async () => {
  await using yard = await startYard();
  const { db } = yard.server.services;
  await yard.done('drop-off', '2027-03-01');
  db.$client.exec(`update box_stays set since_day = '2027-03-02'`);
  expect(customersWithWrongLedger(db)).toEqual([yard.customer.id]);
  rebuildLedger(db);
  expect(customersWithWrongLedger(db)).toEqual([]);
});

test('a pickup with no box is reported until the box is entered', async () => {
  await using yard = await startYard();
  const { db } = yard.server.services;
  const { id, customerId } = await yard.done('pickup', '2027-03-11');
  expect(pickupsWithNoBox(db, '2027-03-01')).toMatchObject([{ id }]);

  await yard.admin.ok.post('/api/inventory/boxes', {
    customerId,
    address: '12 Oak St',
    size: '20-yard',
    date: '2027-03-11',
  });
  expect(pickupsWithNoBox(db, '2027-03-01')).toEqual([]);
});
