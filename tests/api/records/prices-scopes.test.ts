import { expect, test } from 'vitest';
import { startYard, usualTerms } from '#tests/support/boxes.ts';
import { addCustomer } from '#tests/support/records.ts';

async function startYardWithMaterials() {
  const yard = await startYard();
  const { admin, customer } = yard;
  await admin.ok.put('/api/prices/20-yard', usualTerms);
  const concrete = await admin.ok.post('/api/materials', { name: 'Concrete' });
  const own = `/api/customers/${customer.id}`;
  const addSite = (address, owner = own) => admin.ok.post(`${owner}/sites`, { address });
  return Object.assign(yard, { concrete, own, addSite, site: await addSite('9 Quarry Rd, Austin, TX 78701') });
}

test('a site beats a customer, which beats the standard, and within each the material beats any', async () => {
  await using yard = await startYardWithMaterials();
  const { admin, own, site } = yard;
  const narrowing = [
    '/api/prices/20-yard?material=concrete',
    `${own}/prices/20-yard`,
    `${own}/prices/20-yard?material=Concrete`,
    `${own}/prices/20-yard?siteId=${site.id}`,
    `${own}/prices/20-yard?siteId=${site.id}&material=Concrete`,
  ];
  const booked = async () =>
    (await yard.book('drop-off', '2027-03-22', { siteId: site.id, serviceAddress: undefined, material: 'Concrete' }))
      .jobPrice;

  for (const [index, path] of narrowing.entries()) {
    await admin.ok.put(path, { price: 400 + index });
    expect(await booked()).toBe(`${400 + index}.00`);
    expect(await admin.ok.get(narrowing.at(-1))).toMatchObject({ price: `${400 + index}.00` });
  }
  for (const [index, path] of [...narrowing.entries()].toReversed()) {
    await admin.ok.delete(path);
    expect(await booked()).toBe(index === 0 ? '450.00' : `${399 + index}.00`);
    expect((await admin.delete(path)).status).toBe(404);
  }
});

test('a list has one entry for each size unless it is asked for all', async () => {
  await using yard = await startYardWithMaterials();
  const { admin, own, site } = yard;
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 });
  await admin.ok.put(`${own}/prices/20-yard?siteId=${site.id}`, { price: 399 });
  const pricesAt = async (path) => (await admin.ok.get(path)).map(({ price }) => price);

  expect(await pricesAt('/api/prices')).toEqual(['450.00']);
  expect(await pricesAt('/api/prices?material=Concrete')).toEqual(['425.00']);
  expect(await pricesAt('/api/prices?all=true')).toEqual(['450.00', '425.00']);
  expect(await pricesAt(`${own}/prices`)).toEqual([]);
  expect(await pricesAt(`${own}/prices?siteId=${site.id}`)).toEqual(['399.00']);
  expect(await pricesAt(`${own}/prices?all=true`)).toEqual(['399.00']);
  expect(await pricesAt('/api/price-exceptions?search=quarry')).toEqual(['399.00']);
  expect(await pricesAt('/api/price-exceptions?search=concrete')).toEqual([]);
  expect(await pricesAt(`/api/price-exceptions?customerId=${yard.customer.id}`)).toEqual(['399.00']);
  expect(await pricesAt('/api/price-exceptions?customerId=999')).toEqual([]);
});

test('a material’s entry starts flat, and a customer’s as a copy of the standard one for that material', async () => {
  await using yard = await startYardWithMaterials();
  const { admin, own } = yard;
  const flat = { material: 'Concrete', includedTons: null, perExtraTon: null, includedDays: 7 };
  expect(await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 })).toMatchObject(flat);
  await admin.ok.put(`${own}/prices/20-yard`, { price: 399 });
  expect(await admin.ok.put(`${own}/prices/20-yard?material=Concrete`, { price: 410 })).toMatchObject(flat);
});

test('an unknown material, or another customer’s site, is refused by name', async () => {
  await using yard = await startYardWithMaterials();
  const { admin, site } = yard;
  const other = await addCustomer(admin, { name: 'Sample Paving' });
  const refused = async (path) => Object.keys((await admin.put(path, { price: 1 })).body.fields);

  expect(await refused('/api/prices/20-yard?material=Granite')).toEqual(['material']);
  expect(await refused(`/api/customers/${other.id}/prices/20-yard?siteId=${site.id}`)).toEqual(['siteId']);
  expect(await admin.ok.get('/api/prices?all=true')).toMatchObject([{ price: '450.00' }]);
});

test('in a merge of sites or customers, the one that remains keeps its prices and gains the others', async () => {
  await using yard = await startYardWithMaterials();
  const { admin, own, site } = yard;
  const twin = await yard.addSite('Quarry Road gate');
  const other = await addCustomer(admin, { name: 'Sample Paving' });
  const theirs = `/api/customers/${other.id}`;
  const theirTwin = await yard.addSite(site.address, theirs);
  for (const [owner, query, price] of [
    [own, `20-yard?siteId=${site.id}`, 1],
    [own, `20-yard?siteId=${twin.id}`, 2],
    [own, `20-yard?siteId=${twin.id}&material=Concrete`, 3],
    [theirs, `20-yard?siteId=${theirTwin.id}`, 4],
    [theirs, `40-yard?siteId=${theirTwin.id}`, 5],
    [theirs, '20-yard', 6],
  ]) {
    await admin.ok.put(`${owner}/prices/${query}`, { price });
  }

  await admin.ok.post(`${own}/sites/${site.id}/merge`, { duplicateId: twin.id });
  await admin.ok.post(`${own}/merge`, { duplicateId: other.id });
  expect((await admin.ok.get('/api/price-exceptions')).map(({ siteId, price }) => [siteId, price])).toEqual([
    [null, '6.00'],
    [site.id, '1.00'],
    [site.id, '3.00'],
    [site.id, '5.00'],
  ]);
});

test('the prices of a deleted site or material leave the lists, and a box on site keeps its material’s', async () => {
  await using yard = await startYardWithMaterials();
  const { admin, own, site, concrete } = yard;
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 });
  await admin.ok.put(`${own}/prices/20-yard?siteId=${site.id}`, { price: 399 });
  await admin.ok.delete(`${own}/sites/${site.id}`);
  await yard.done('drop-off', '2027-03-01', { material: 'Concrete' });
  await admin.ok.delete(`/api/materials/${concrete.id}`);

  expect(await admin.ok.get('/api/price-exceptions')).toEqual([]);
  expect(await admin.ok.get('/api/prices?all=true')).toMatchObject([{ material: null }]);
  expect((await yard.book('dump-and-return', '2027-03-22')).jobPrice).toBe('425.00');
});
