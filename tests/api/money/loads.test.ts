import { expect, test } from 'vitest';
import { startMaterialsOffice } from '#tests/support/materials.ts';

/** Concrete is flat-rate. Roofing includes one ton, then costs $100.00 a ton. */
async function startOffice() {
  const office = await startMaterialsOffice();
  const { admin, clerk } = office;
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 });
  await admin.ok.put('/api/prices/20-yard?material=Roofing', { price: 500, includedTons: 1, perExtraTon: 100 });
  return Object.assign(office, {
    total: async (job) => (await office.charges(job)).total,
    preview: (job, body) => clerk.ok.post(`/api/jobs/${job.id}/load/preview`, body),
  });
}

test('the preview saves nothing, and says what reclassifying then does to the bill and the cost', async () => {
  await using office = await startOffice();
  await office.admin.ok.post('/api/taxes', { name: 'State', percent: 10, from: '2027-01-01' });
  const { dropOff, pickup } = await office.haul('Concrete');

  expect(await office.preview(pickup, { material: 'Roofing', useItsTerms: true })).toEqual({
    before: { extraTons: '0.00', total: '0.00', dumpCost: '120.00' },
    after: { extraTons: '200.00', total: '220.00', dumpCost: '180.00' },
  });
  expect(await office.show(pickup)).toEqual(pickup);

  await office.reclassify(pickup, 'Roofing', true);
  expect(await office.show(pickup)).toMatchObject({ loadMaterial: 'Roofing', totalDumpCost: '180.00' });
  expect(await office.total(pickup)).toBe('220.00');
  expect(await office.show(dropOff)).toMatchObject({ material: 'Concrete', jobPrice: '425.00' });
});

test('a load can change its cost alone, and be made as booked again', async () => {
  await using office = await startOffice();
  const { pickup } = await office.haul('Concrete');
  await office.reclassify(pickup, 'Roofing', true);

  expect(await office.reclassify(pickup, 'Roofing')).toMatchObject({ reclassifiedAs: 'Roofing', terms: null });
  expect(await office.total(pickup)).toBe('0.00');
  expect(await office.reclassify(pickup, 'concrete')).toMatchObject({
    bookedMaterial: 'Concrete',
    reclassifiedAs: null,
  });
  expect(await office.show(pickup)).toMatchObject({ loadMaterial: null, totalDumpCost: '120.00' });

  const timeline = await office.clerk.ok.get(`/api/jobs/${pickup.id}/events`);
  expect(timeline.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['load-repriced', 'load-reclassified', 'load-restored']),
  );
});

test('a load keeps the terms that it took, through a raise and the removal of the material', async () => {
  await using office = await startOffice();
  const { pickup } = await office.haul('Concrete');
  await office.reclassify(pickup, 'Roofing', true);
  await office.admin.ok.put('/api/prices/20-yard?material=Roofing', { price: 500, includedTons: 1, perExtraTon: 150 });
  await office.admin.ok.delete(`/api/materials/${office.roofing.id}`);

  expect(await office.reclassify(pickup, 'Roofing', true)).toMatchObject({ terms: { perExtraTon: '100.00' } });
  expect(await office.total(pickup)).toBe('200.00');
});

test('an exchange’s load goes by the size that it hauled, and the box that it left keeps its material', async () => {
  await using office = await startOffice();
  await office.done('drop-off', '2027-03-08', { material: 'Concrete' });
  const swap = { dumpsterSize: '30-yard', pickupSize: '20-yard', jobPrice: 600, weight: 3 };
  const exchange = await office.done('exchange', '2027-03-09', swap);

  await office.reclassify(exchange, 'Roofing', true);
  expect(await office.total(exchange)).toBe('800.00');
  expect(await office.boxes()).toMatchObject([{ size: '30-yard', material: 'Concrete' }]);
});

test('only a hauled load that is not billed yet can be reclassified, as a material that there is', async () => {
  await using office = await startOffice();
  const { dropOff, pickup } = await office.haul('Concrete');
  const attempt = (job, material) => office.clerk.put(`/api/jobs/${job.id}/load`, { material });

  expect((await attempt(dropOff, 'Dirt')).status).toBe(409);
  expect((await attempt(await office.book('pickup', '2027-03-25'), 'Dirt')).status).toBe(409);
  expect((await attempt(pickup, 'Glass')).body.fields).toHaveProperty('material');

  await office.reclassify(pickup, 'Roofing', true);
  await office.reconcile(pickup);
  expect((await attempt(pickup, null)).status).toBe(409);
  await office.clerk.ok.post(`/api/reconciliation/${pickup.id}/reopen`, { reason: 'It was clean after all' });
  await office.reclassify(pickup, null);
  expect(await office.total(pickup)).toBe('0.00');
});
