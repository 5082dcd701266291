import { expect, test } from 'vitest';
import { readCsv, startBillingOffice } from '#tests/support/billing.ts';
import { startMaterialsOffice } from '#tests/support/materials.ts';

const refusedFields = ({ status, body }) => [status, Object.keys(body.fields ?? {})];
const names = async ({ admin }) => (await admin.ok.get('/api/materials')).map(({ name }) => name);

test('a material is refused by the field that is wrong', async () => {
  await using office = await startMaterialsOffice();
  const add = async (body) => refusedFields(await office.admin.post('/api/materials', body));

  expect(await add({ name: ' ' })).toEqual([400, ['name']]);
  expect(await add({ name: '--' })).toEqual([400, ['name']]);
  expect(await add({ name: ' CONCRETE ' })).toEqual([409, ['name']]);
  expect(await add({ name: 'Brick', sizes: ['7-yard'] })).toEqual([400, ['sizes']]);
  expect(await add({ name: 'Brick', dumpSiteId: 99 })).toEqual([400, ['dumpSiteId']]);
  const renaming = await office.admin.put(`/api/materials/${office.dirt.id}`, { name: 'roofing' });
  expect(refusedFields(renaming)).toEqual([409, ['name']]);
  expect(await names(office)).toEqual(['Concrete', 'Roofing', 'Dirt']);
});

test('a limit of sizes holds for boxes that are brought, and not for those already booked or out', async () => {
  await using office = await startMaterialsOffice();
  const { admin, concrete, customer } = office;
  await admin.ok.patch('/api/inventory/10-yard/total', { totalCount: 2 });
  await office.done('drop-off', '2027-03-08', { material: 'Concrete' });
  const booked = await office.book('drop-off', '2027-03-25', { material: 'Concrete', serviceAddress: '9 Elm St' });
  const limit = (sizes) => admin.ok.put(`/api/materials/${concrete.id}`, { sizes });
  expect(await limit(['10 Yard'])).toMatchObject({ name: 'Concrete', sizes: ['10-yard'] });

  const tooBig = { customerId: customer.id, type: 'drop-off', dumpsterSize: '20-yard', material: 'concrete' };
  const book = () => admin.post('/api/jobs', { ...tooBig, serviceAddress: '9 Elm St', scheduledDate: '2027-03-26' });
  expect(refusedFields(await book())).toEqual([400, ['dumpsterSize']]);
  expect(await office.edit(booked, { scheduledDate: '2027-03-27' })).toMatchObject({ material: 'Concrete' });
  expect(await office.book('pickup', '2027-03-22')).toMatchObject({ material: 'Concrete' });

  expect(await limit([])).toMatchObject({ sizes: null });
  expect((await book()).status).toBe(201);
});

test('the usual dump is suggested for hauls, until it is removed', async () => {
  await using office = await startMaterialsOffice();
  const { admin, concrete, quarry } = office;
  await admin.ok.put(`/api/materials/${concrete.id}`, { dumpSiteId: quarry.id });
  const dropOff = await office.done('drop-off', '2027-03-08', { material: 'Concrete' });
  const pickup = await office.book('pickup', '2027-03-22');
  expect(dropOff).not.toHaveProperty('suggestedDumpSiteId');
  expect(pickup).toMatchObject({ suggestedDumpSiteId: quarry.id, dropOffSiteId: null });

  await admin.ok.delete(`/api/dump-sites/${quarry.id}`);
  expect((await admin.ok.get('/api/materials'))[0]).toMatchObject({ dumpSiteId: null, dumpSiteName: null });
  expect(await office.show(pickup)).not.toHaveProperty('suggestedDumpSiteId');
});

test('a new name shows wherever the material is, and changes no figure', async () => {
  await using office = await startMaterialsOffice();
  const { admin } = office;
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 });
  const { pickup } = await office.haul('Concrete');
  await office.done('drop-off', '2027-03-12', { material: 'Concrete' });
  await admin.ok.put(`/api/materials/${office.concrete.id}`, { name: 'Clean Fill' });

  expect(await office.show(pickup)).toMatchObject({ material: 'Clean Fill', totalDumpCost: '120.00' });
  expect(await office.boxes()).toMatchObject([{ material: 'Clean Fill' }]);
  expect(await admin.ok.get('/api/reports/by-material')).toMatchObject([{ name: 'Clean Fill', jobs: 3 }]);
  expect((await admin.ok.get('/api/dump-sites'))[1].materialRates).toMatchObject([{ material: 'Clean Fill' }]);
  expect(await office.book('drop-off', '2027-03-25', { material: 'clean fill' })).toMatchObject({ jobPrice: '425.00' });
});

test('a removed material stays with its boxes and their dump rate, and its name brings it back', async () => {
  await using office = await startMaterialsOffice();
  const { admin, concrete, landfill } = office;
  const dropOff = await office.done('drop-off', '2027-03-08', { material: 'Concrete' });
  await admin.ok.delete(`/api/materials/${concrete.id}`);
  const landfillRates = async () => (await admin.ok.get('/api/dump-sites'))[0].materialRates;

  expect(await names(office)).toEqual(['Roofing', 'Dirt']);
  expect(await landfillRates()).toMatchObject([{ material: 'Roofing' }]);
  expect((await admin.delete(`/api/materials/${concrete.id}`)).status).toBe(404);
  expect(await office.edit(dropOff, { material: 'Concrete', notes: 'Gate' })).toMatchObject({ material: 'Concrete' });
  const pickup = await office.done('pickup', '2027-03-11', { weight: 9, dumpSiteId: landfill.id });
  expect(pickup).toMatchObject({ material: 'Concrete', totalDumpCost: '120.00' });
  const other = await office.book('drop-off', '2027-03-25');
  expect(refusedFields(await admin.put(`/api/jobs/${other.id}`, { material: 'Concrete' }))).toEqual([
    400,
    ['material'],
  ]);

  expect(await admin.ok.post('/api/materials', { name: 'concrete' })).toMatchObject({ id: concrete.id });
  expect(await landfillRates()).toMatchObject([{ material: 'concrete', costPerLoad: '120.00' }, {}]);
});

test('a material that takes the name of a removed one is one row with it in the report', async () => {
  await using office = await startMaterialsOffice();
  await office.done('drop-off', '2027-03-08', { material: 'Concrete' });
  await office.done('drop-off', '2027-03-09', { material: 'Dirt' });
  await office.admin.ok.delete(`/api/materials/${office.concrete.id}`);
  await office.admin.ok.put(`/api/materials/${office.dirt.id}`, { name: 'Concrete' });

  expect(await office.admin.ok.get('/api/reports/by-material')).toMatchObject([{ name: 'Concrete', jobs: 2 }]);
});

test('the material stays with a box that is moved or emptied, and the board says what each stop hauls', async () => {
  await using office = await startMaterialsOffice();
  await office.done('drop-off', '2027-03-08', { material: 'Concrete' });
  await office.done('dump-and-return', '2027-03-09', { material: 'Dirt' });
  await office.done('relocate', '2027-03-10', { dropOffAddress: '9 Elm St' });
  expect(await office.boxes()).toMatchObject([{ address: '9 Elm St', material: 'Concrete' }]);

  const there = { serviceAddress: '9 Elm St' };
  await office.book('exchange', '2027-03-22T08:00', { ...there, material: 'Roofing' });
  await office.book('pickup', '2027-03-22T15:00', there);
  await office.book('drop-off', '2027-03-22T16:00');
  expect((await office.admin.ok.get('/api/board?date=2027-03-22')).stops).toMatchObject([
    { type: 'exchange', material: 'Roofing', loadMaterial: 'Concrete' },
    { type: 'pickup', material: 'Roofing', loadMaterial: null },
    { type: 'drop-off', material: null, loadMaterial: null },
  ]);
});

test('a box that is entered by hand has its material’s terms and dump rate, until the entry is removed', async () => {
  await using office = await startMaterialsOffice();
  const { admin, customer, landfill } = office;
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425, includedDays: 3, perExtraDay: 20 });
  const box = { customerId: customer.id, address: '12 Oak St', size: '20-yard', date: '2027-03-10' };
  const unknown = await admin.post('/api/inventory/boxes', { ...box, material: 'Glass' });
  expect(refusedFields(unknown)).toEqual([400, ['material']]);

  const entry = await admin.ok.post('/api/inventory/boxes', { ...box, material: 'concrete' });
  expect(await office.boxes()).toMatchObject([{ material: 'Concrete', includedDays: 3, overdueCharge: '140.00' }]);
  expect(readCsv((await admin.get('/api/inventory/report.csv')).bytes)).toMatchObject([{ Material: 'Concrete' }]);

  const pickup = await office.done('pickup', '2027-03-20', { weight: 9, dumpSiteId: landfill.id });
  expect(pickup).toMatchObject({ material: 'Concrete', totalDumpCost: '120.00' });
  expect(await office.charges(pickup)).toMatchObject({ total: '140.00' });

  await admin.ok.delete(`/api/inventory/entries/${entry.id}`);
  expect(await office.show(pickup)).toMatchObject({ material: null, totalDumpCost: '405.00' });
});

test('a box that is entered by hand keeps its material’s tons when it is exchanged for another', async () => {
  await using office = await startMaterialsOffice();
  const { admin, customer } = office;
  await admin.ok.post('/api/materials', { name: 'Brush' });
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 });
  const box = { customerId: customer.id, address: '12 Oak St', size: '20-yard', date: '2027-03-18' };
  await admin.ok.post('/api/inventory/boxes', { ...box, material: 'Concrete' });
  const exchange = await office.done('exchange', '2027-03-20', { material: 'Brush', weight: 9 });
  const total = async () => (await office.charges(exchange)).total;
  expect(await total()).toBe('450.00');

  await admin.ok.put(`/api/jobs/${exchange.id}/load`, { material: 'Brush', useItsTerms: true });
  expect(await total()).toBe('1010.00');
  await admin.ok.put(`/api/jobs/${exchange.id}/load`, { material: null });
  expect(await total()).toBe('450.00');
});

test('a company with no materials has none in its dump sites, boxes, board or files', async () => {
  await using office = await startBillingOffice();
  const { admin } = office;
  await admin.ok.post('/api/dump-sites', { name: 'County Landfill', address: '1 Pit Rd', costPerTon: 45 });
  await office.rental();
  const box = { customerId: office.customer.id, address: '9 Elm St', size: '20-yard', date: '2027-03-10' };
  await admin.ok.post('/api/inventory/boxes', box);

  for (const path of ['dump-sites', 'inventory/deployments', 'inventory/entries', 'board?date=2027-03-11']) {
    expect(JSON.stringify(await admin.ok.get(`/api/${path}`)), path).not.toMatch(/material/i);
  }
  for (const file of ['inventory/report.csv', 'exports/dump-records.csv']) {
    const [row] = readCsv((await admin.get(`/api/${file}`)).bytes);
    expect(Object.keys(row).join(), file).not.toMatch(/material|per load/i);
  }
});
