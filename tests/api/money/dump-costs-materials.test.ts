import { expect, test } from 'vitest';
import { readCsv } from '#tests/support/billing.ts';
import { startMaterialsOffice } from '#tests/support/materials.ts';

const perTon = (rate, total) => ({ dumpCostPerTon: rate, totalDumpCost: total });
const perLoad = (rate) => ({ dumpCostPerTon: null, dumpCostPerLoad: rate, totalDumpCost: rate });
const noCost = { ...perTon(null, null), dumpCostStatus: null };

const setRates = ({ admin }, site, ...materialRates) =>
  admin.patch(`/api/dump-sites/${site.id}/dump-cost`, { materialRates });
const approve = ({ clerk }, job) => clerk.ok.patch(`/api/jobs/${job.id}/reconcile-dump-cost`, { approved: true });

test('a dump’s rates change only for the materials named, and all or none', async () => {
  await using office = await startMaterialsOffice();
  const { landfill } = office;
  const dirt = { material: 'dirt', costPerTon: 5 };
  const refused = async (rate) => Object.keys((await setRates(office, landfill, dirt, rate)).body.fields);

  expect(await refused({ material: 'Glass', costPerTon: 5 })).toEqual(['materialRates.1.material']);
  expect(await refused({ material: 'Roofing', costPerTon: -5 })).toEqual(['materialRates.1.costPerTon']);
  expect(await refused({ material: 'Roofing', costPerTon: 5, costPerLoad: 9 })).toEqual([
    'materialRates.1.costPerLoad',
  ]);
  expect((await setRates(office, landfill, { material: 'Roofing' })).body).toMatchObject({
    costPerTon: '45.00',
    materialRates: [{ material: 'Concrete', costPerTon: null, costPerLoad: '120.00' }],
  });
});

test('a dispatcher neither sees nor sets them, and editing the site keeps them', async () => {
  await using office = await startMaterialsOffice();
  const dispatcher = await office.signIn('dispatcher');
  const path = `/api/dump-sites/${office.landfill.id}`;

  expect(await dispatcher.ok.put(path, { notes: 'Gate 2' })).not.toHaveProperty('materialRates');
  expect((await dispatcher.put(path, { materialRates: [{ material: 'Concrete' }] })).status).toBe(403);
  expect((await office.admin.ok.get('/api/dump-sites'))[0].materialRates).toHaveLength(2);
});

test('a cost follows the load’s weight, its dump and its box’s material', async () => {
  await using office = await startMaterialsOffice();
  const { dropOff, pickup } = await office.haul('Roofing');
  async function deliveredFor(material) {
    await office.edit(dropOff, { material });
    return office.show(pickup);
  }
  expect(pickup).toMatchObject(perTon('60.00', '180.00'));
  expect(await office.edit(pickup, { weight: 0.2 })).toMatchObject(perTon('60.00', '25.00'));
  expect(await deliveredFor('Concrete')).toMatchObject(perLoad('120.00'));
  expect(await office.edit(pickup, { weight: 9 })).toMatchObject(perLoad('120.00'));
  expect(await office.edit(pickup, { dumpSiteId: office.quarry.id })).toMatchObject(perTon('10.00', '90.00'));
  expect(await deliveredFor('Dirt')).toMatchObject(noCost);
  expect(await office.edit(pickup, { dumpSiteId: office.landfill.id })).toMatchObject(perTon('45.00', '405.00'));
});

test('a rate per load needs no weight, and a later rate leaves the load alone', async () => {
  await using office = await startMaterialsOffice();
  const { pickup } = await office.haul('Concrete', { weight: null });
  expect(pickup).toMatchObject({ ...perLoad('120.00'), dumpCostStatus: 'pending', dumpFacility: 'County Landfill' });

  await approve(office, pickup);
  await setRates(office, office.landfill, { material: 'Concrete', costPerTon: 30 });
  expect(await office.edit(pickup, { weight: 9 })).toMatchObject({ ...perLoad('120.00'), dumpCostStatus: 'approved' });
  expect((await office.haul('Concrete')).pickup).toMatchObject(perTon('30.00', '90.00'));
  expect(readCsv((await office.admin.get('/api/exports/dump-records.csv')).bytes)).toMatchObject([
    { Material: 'Concrete', 'Cost per Load': '' },
    { Material: 'Concrete', 'Cost per Load': '120.00' },
  ]);
});

test('an exchange is costed for the box that it takes away', async () => {
  await using office = await startMaterialsOffice();
  await office.done('drop-off', '2027-03-08', { material: 'Concrete' });
  const load = { weight: 3, dumpSiteId: office.landfill.id };

  expect(await office.done('exchange', '2027-03-09', { ...load, material: 'Roofing' })).toMatchObject(
    perLoad('120.00'),
  );
  expect(await office.done('pickup', '2027-03-10', load)).toMatchObject(perTon('60.00', '180.00'));
});

test('an approved cost outlasts another material, and a typed one a material of the same rate', async () => {
  await using office = await startMaterialsOffice();
  const { dropOff, pickup } = await office.haul('Dirt');
  const path = `/api/jobs/${pickup.id}/dump-cost`;
  expect(await office.clerk.ok.patch(path, { dumpCostPerLoad: 99 })).toMatchObject(perLoad('99.00'));
  expect((await office.clerk.patch(path, { dumpCostPerLoad: 99, dumpCostPerTon: 5 })).status).toBe(400);

  await office.edit(dropOff, { material: null });
  expect(await office.show(pickup)).toMatchObject(perLoad('99.00'));

  await approve(office, pickup);
  await office.edit(dropOff, { material: 'Roofing' });
  expect(await office.show(pickup)).toMatchObject({ ...perLoad('99.00'), dumpCostStatus: 'approved' });
});

test('a cost that is rejected after its material changed takes that material’s rate', async () => {
  await using office = await startMaterialsOffice();
  const { pickup } = await office.haul('Dirt');
  await approve(office, pickup);
  await office.reclassify(pickup, 'Roofing');

  const rejected = await office.clerk.ok.patch(`/api/jobs/${pickup.id}/reconcile-dump-cost`, { approved: false });
  expect(rejected).toMatchObject({ ...perTon('60.00', '180.00'), dumpCostStatus: 'pending' });
});

test('a scrap load gets no cost from its material', async () => {
  await using office = await startMaterialsOffice();
  const { dropOff, pickup } = await office.haul('Concrete', { paymentMethod: 'rematter' });
  expect(pickup).toMatchObject(noCost);
  await office.edit(dropOff, { material: 'Roofing' });
  expect(await office.show(pickup)).toMatchObject(noCost);
});
