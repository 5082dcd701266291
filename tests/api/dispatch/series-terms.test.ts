// What a series was sold at, on the visits that exist and on those that it books later.
import { expect, test } from 'vitest';
import { usualTerms } from '#tests/support/boxes.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { raisePrices } from '#tests/support/prices.ts';
import { bookMondays, DECEMBER_28, reopenOn } from '#tests/support/series.ts';

async function startPricedCompany() {
  const company = await startTestCompany(DECEMBER_28);
  const { admin } = company;
  await admin.ok.put('/api/prices/20-yard', usualTerms);
  const concrete = await admin.ok.post('/api/materials', { name: 'Concrete' });
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 });

  async function bookSwaps(fields = {}) {
    const series = await bookMondays(company, { type: 'exchange', jobPrice: undefined, ...fields });
    const quoteOn = async (day) => admin.ok.post('/api/quotes', { jobId: (await series.on(day)).id });
    const pricesOn = (...days) => Promise.all(days.map(async (day) => Number((await series.on(day)).jobPrice)));
    return { ...series, quoteOn, pricesOn };
  }
  return Object.assign(company, { concrete, bookSwaps });
}

test('every visit has the material, PO, typed terms and waived fees, also once the material is removed', async () => {
  await using company = await startPricedCompany();
  const fuel = await company.admin.ok.post('/api/fees', { name: 'Fuel', percent: 5, always: true });
  const sold = { material: 'Concrete', poNumber: 'PO-7', terms: { includedDays: 14 } };
  const series = await company.bookSwaps({ ...sold, waivedFeeIds: [fuel.id] });
  await company.admin.ok.delete(`/api/materials/${company.concrete.id}`);
  await reopenOn(company, '2027-01-01');

  for (const day of ['01-04', '03-01']) {
    expect(await series.on(day)).toMatchObject({ ...sold, fees: [{ isWaived: true }], isPriceTyped: false });
    expect(await series.quoteOn(day)).toMatchObject({ total: '425.00', included: { includedDays: 14 } });
  }
});

test('this and later ones carries each of them, and takes each back', async () => {
  await using company = await startPricedCompany();
  const fuel = await company.admin.ok.post('/api/fees', { name: 'Fuel', amount: 10, always: true });
  const series = await company.bookSwaps();
  const sold = { material: 'Concrete', poNumber: 'PO-7', terms: { includedDays: 14 }, waivedFeeIds: [fuel.id] };
  const plain = { material: null, poNumber: null, total: '460.00', included: { includedDays: 7, includedTons: 2 } };
  const special = { material: 'Concrete', poNumber: 'PO-7', total: '425.00', included: { includedDays: 14 } };

  await series.editFrom('01-11', sold);
  await reopenOn(company, '2027-01-01');
  expect(await Promise.all(['01-04', '01-18', '03-01'].map(series.quoteOn))).toMatchObject([plain, special, special]);

  await series.editFrom('01-25', { terms: null });
  await series.editFrom('01-25', { material: null, poNumber: null, waivedFeeIds: [] });
  await reopenOn(company, '2027-01-08');
  expect(await Promise.all(['01-18', '02-01', '03-08'].map(series.quoteOn))).toMatchObject([special, plain, plain]);
});

test('a new visit has its site’s present PO, unless one was typed', async () => {
  await using company = await startPricedCompany();
  const series = await company.bookSwaps();
  const { siteId } = await series.on('12-28');
  await company.admin.ok.put(`/api/customers/${series.customerId}/sites/${siteId}`, { poNumber: 'PO-2027' });
  await reopenOn(company, '2027-01-01');
  expect(await series.on('03-01')).toMatchObject({ poNumber: 'PO-2027' });
});

test('a series keeps its terms when the book changes, and gets a raise from its day, however far off', async () => {
  await using company = await startPricedCompany();
  const series = await company.bookSwaps();
  const typed = await company.bookSwaps({ jobPrice: 400 });
  await company.admin.ok.put('/api/prices/20-yard', { price: 480, perExtraTon: 90 });
  await reopenOn(company, '2027-01-01');
  expect(await series.quoteOn('03-01')).toMatchObject({ jobPrice: '450.00', included: { perExtraTon: '80.00' } });

  const { reach } = await raisePrices(company.admin, {
    amount: 20,
    terms: ['price', 'perExtraTon'],
    from: '2027-03-15',
  });
  expect(reach).toMatchObject({ jobs: 0, series: 2 });
  await reopenOn(company, '2027-01-25');
  expect(await series.pricesOn('03-08', '03-15', '03-22')).toEqual([450, 500, 500]);
  expect(await typed.quoteOn('03-15')).toMatchObject({ jobPrice: '400.00', included: { perExtraTon: '110.00' } });
});

test('the old price, typed for this and later ones, undoes a raise for good', async () => {
  await using company = await startPricedCompany();
  const series = await company.bookSwaps();
  await raisePrices(company.admin, { amount: 50, from: '2027-02-01' });
  await series.editFrom('02-08', { jobPrice: 450 });
  await raisePrices(company.admin, { amount: 50, from: '2027-02-01' });
  await reopenOn(company, '2027-01-01');
  expect(await series.pricesOn('01-25', '02-01', '02-08', '02-22', '03-01')).toEqual([450, 550, 450, 450, 450]);
});

test('visits that a stop took come back at a raise that was applied meanwhile', async () => {
  await using company = await startPricedCompany();
  const series = await company.bookSwaps();
  await series.edit('02-08', { jobPrice: 300 });
  await series.stopFrom('01-25');
  await raisePrices(company.admin, { amount: 50, from: '2027-01-11' });
  await series.editFrom('01-18', { recurringEndDate: null });
  expect(await series.pricesOn('01-04', '01-11', '02-01', '02-08')).toEqual([450, 500, 500, 300]);
});

test('a series from 1.0.0, whose later visits took the book’s terms beside its own price, is raised whole', async () => {
  await using company = await startPricedCompany();
  const series = await company.bookSwaps();
  const typed = await company.bookSwaps({ jobPrice: 400 });
  await company.admin.ok.put('/api/prices/20-yard', { price: 475, perExtraTon: 90 });
  company.server.services.db.$client.exec(`
    update series set template = json_remove(template, '$.terms', '$.typedTerms', '$.materialId', '$.waivedFeeIds');
    update jobs set terms = json_set(terms, '$.priceCents', 47500, '$.centsPerExtraTon', 9000) where scheduled_at > '2027-02'`);
  await company.admin.ok.put('/api/prices/20-yard', { perExtraTon: 95 });
  await reopenOn(company, '2027-01-01');
  expect(await series.quoteOn('03-01')).toMatchObject({ jobPrice: '450.00', included: { perExtraTon: '90.00' } });

  await raisePrices(company.admin, { amount: 25, from: '2027-01-11' });
  await reopenOn(company, '2027-01-08');
  expect(await series.pricesOn('01-04', '01-11', '02-22', '03-01', '03-08')).toEqual([450, 500, 500, 500, 500]);
  expect(await typed.pricesOn('01-11', '02-22', '03-08')).toEqual([400, 400, 400]);
});
