import { expect, test } from 'vitest';
import { startYard, usualTerms } from '#tests/support/boxes.ts';
import { addCustomer } from '#tests/support/records.ts';

async function startPricedYard() {
  const yard = await startYard();
  await yard.admin.ok.put('/api/prices/20-yard', usualTerms);
  return yard;
}

test('with no price book, a price stays blank and nothing is charged', async () => {
  await using yard = await startYard();
  expect((await yard.done('drop-off', '2027-03-01')).jobPrice).toBeNull();
  const pickup = await yard.done('pickup', '2027-03-19', { weight: 9 });
  expect(await yard.charges(pickup)).toEqual({ lines: [], total: '0.00' });
});

test('a rental is charged once, on its drop-off, and a typed or cleared price wins', async () => {
  await using yard = await startPricedYard();
  const jobs = [await yard.done('drop-off', '2027-03-01'), await yard.done('pickup', '2027-03-05', { weight: 1 })];
  expect(await Promise.all(jobs.map(yard.charges))).toMatchObject([{ total: '450.00' }, { total: '0.00' }]);

  expect((await yard.book('drop-off', '2027-03-22', { jobPrice: 0 })).jobPrice).toBe('0.00');
  expect((await yard.book('drop-off', '2027-03-22', { jobPrice: null })).jobPrice).toBeNull();
});

test('an exchange pays overage on the terms of the box that it takes away', async () => {
  await using yard = await startPricedYard();
  await yard.admin.ok.put('/api/prices/40-yard', { ...usualTerms, price: 650, includedTons: 5 });
  await yard.done('drop-off', '2027-03-01');
  const exchange = await yard.done('exchange', '2027-03-04', {
    dumpsterSize: '40-yard',
    pickupSize: '20-yard',
    weightLbs: 5000,
  });

  expect((await yard.charges(exchange)).lines).toEqual([
    { kind: 'base', amount: '650.00' },
    { kind: 'extra-tons', amount: '40.00', rate: '80.00', weightLbs: 5000, includedLbs: 4000, extraLbs: 1000 },
  ]);
  expect(await yard.boxes()).toMatchObject([{ size: '40-yard', daysOnSite: 16 }]);
});

test('extra days go by the terms of the delivery, whatever the price book says later', async () => {
  await using yard = await startPricedYard();
  const delivery = await yard.done('drop-off', '2027-03-01');
  await yard.admin.ok.put('/api/prices/20-yard', { includedDays: 3, perExtraDay: 50 });
  await yard.admin.ok.put(`/api/jobs/${delivery.id}`, { notes: 'By the gate', dumpsterSize: '20-yard' });

  const { lines, total } = await yard.charges(await yard.done('pickup', '2027-03-11'));
  expect(lines[1]).toMatchObject({ kind: 'extra-days', days: 10, includedDays: 7, extraDays: 3, rate: '15.00' });
  expect(total).toBe('45.00');
});

test('days that our late truck caused are not charged', async () => {
  await using yard = await startPricedYard();
  await yard.done('drop-off', '2027-03-01');
  const pickup = await yard.done('pickup', '2027-03-08', { completionTime: '2027-03-11T12:00' });
  expect((await yard.charges(pickup)).total).toBe('0.00');

  await yard.admin.ok.put(`/api/jobs/${pickup.id}`, { readyDate: '2027-03-10' });
  expect((await yard.charges(pickup)).total).toBe('30.00');
});

test('a live-load has its own entry, and a dump-and-return is priced by the box on site', async () => {
  await using yard = await startPricedYard();
  await yard.admin.ok.put('/api/prices/live-load', { price: 300, includedTons: 1, perExtraTon: 45.5 });
  expect((await yard.charges(await yard.done('live-load', '2027-03-02', { weight: 3.01 }))).total).toBe('391.46');

  await yard.done('drop-off', '2027-03-01');
  const emptied = await yard.done('dump-and-return', '2027-03-10', { dumpsterSize: undefined });
  expect((await yard.charges(emptied)).total).toBe('480.00');
  expect((await yard.charges(await yard.done('pickup', '2027-03-17'))).total).toBe('0.00');
});

test('a customer’s own terms start from the standard ones and apply to nobody else', async () => {
  await using yard = await startPricedYard();
  const other = await addCustomer(yard.admin, { name: 'Sample Paving' });
  const path = `/api/customers/${yard.customer.id}/prices/20-yard`;
  expect(await yard.admin.ok.put(path, { price: 400, includedDays: '' })).toMatchObject({
    includedTons: 2,
    includedDays: null,
  });

  expect((await yard.done('drop-off', '2027-03-01')).jobPrice).toBe('400.00');
  expect((await yard.book('drop-off', '2027-03-25', { customerId: other.id })).jobPrice).toBe('450.00');
  expect(await yard.boxes('overdue=true')).toEqual([]);
  await yard.admin.ok.delete(path);
  expect((await yard.book('drop-off', '2027-03-25')).jobPrice).toBe('450.00');
});

test('amounts are read as people type them, and anything doubtful is refused at its field', async () => {
  await using yard = await startYard();
  const setPrice = (price) => yard.admin.put('/api/prices/20-yard', { price });
  expect((await setPrice('$1,250.00')).body.price).toBe('1250.00');
  for (const price of ['-5', '1e3', '12.345', '1000001'])
    expect((await setPrice(price)).body.fields, price).toHaveProperty('price');
  expect(await yard.admin.ok.get('/api/prices')).toMatchObject([{ size: '20-yard', price: '1250.00' }]);
});
