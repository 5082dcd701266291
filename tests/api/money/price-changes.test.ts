import { expect, test } from 'vitest';
import { startYard, usualTerms } from '#tests/support/boxes.ts';
import { raisePrices } from '#tests/support/prices.ts';

const TODAY = '2027-03-20';

async function startPricedYard() {
  const yard = await startYard();
  const { admin } = yard;
  await admin.ok.put('/api/prices/20-yard', usualTerms);
  return Object.assign(yard, {
    book20: async () => (await admin.ok.get('/api/prices/20-yard')).price,
    pricesOf: (...jobs) => Promise.all(jobs.map(async ({ id }) => (await admin.ok.get(`/api/jobs/${id}`)).jobPrice)),
    totalOf: async (job) => (await yard.charges(job)).total,
    apply: (from, entry = {}) => admin.ok.post('/api/price-changes/apply', { size: '20-yard', from, ...entry }),
  });
}

test('a preview shows old and new and what it would reach, and saves nothing', async () => {
  await using yard = await startPricedYard();
  const open = await yard.book('drop-off', '2027-03-25');
  await yard.book('drop-off', '2027-03-25', { jobPrice: 400 });
  await yard.done('drop-off', '2027-03-01');

  const raise = { percent: 10, terms: ['price', 'perExtraTon'], from: TODAY };
  expect(await yard.admin.ok.post('/api/price-changes/raise/preview', raise)).toMatchObject({
    count: 1,
    prices: [{ price: '450.00', raised: { price: '495.00', perExtraTon: '88.00', perExtraDay: '15.00' } }],
    reach: { jobs: 2, boxes: 1, series: 0, typedPrices: 1 },
  });
  expect([await yard.book20(), ...(await yard.pricesOf(open))]).toEqual(['450.00', '450.00']);
});

test('a raise takes the chosen sizes, material and owners, and what is free stays free', async () => {
  await using yard = await startPricedYard();
  const { admin, customer } = yard;
  await admin.ok.post('/api/materials', { name: 'Concrete' });
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 });
  await admin.ok.put('/api/prices/relocate', { price: 0 });
  await admin.ok.put(`/api/customers/${customer.id}/prices/20-yard`, { price: 400 });
  const raised = async (raise) => (await raisePrices(admin, raise)).prices.map((price) => price.raised.price);

  expect(await raised({ amount: 25 })).toEqual(['475.00', '450.00']);
  expect(await raised({ amount: 25, material: 'concrete', whose: 'all' })).toEqual(['475.00']);
  expect(await raised({ percent: 3.3, whose: 'customers' })).toEqual(['413.20']);
  expect(await raised({ percent: 3.3, whose: 'customers', wholeDollars: true })).toEqual(['427.00']);
  expect(await raised({ amount: 25, sizes: ['40-yard', 'relocate'] })).toEqual([]);
});

test('a second click, or a raise that rests on an old preview, is refused', async () => {
  await using yard = await startPricedYard();
  const { token } = await yard.admin.ok.post('/api/price-changes/raise/preview', { percent: 10 });
  const send = async (percent) => (await yard.admin.post('/api/price-changes/raise', { percent, token })).status;

  expect(await send(20)).toBe(409);
  expect((await Promise.all([send(10), send(10)])).toSorted((first, second) => first - second)).toEqual([200, 409]);
  expect(await yard.book20()).toBe('495.00');
});

test.each([
  [{}, 'percent'],
  [{ percent: 5, amount: 5 }, 'amount'],
  [{ percent: 0 }, 'percent'],
  [{ amount: -5 }, 'amount'],
  [{ amount: 1_000_000 }, 'amount'],
  [{ percent: 5, terms: [] }, 'terms'],
  [{ percent: 5, material: 'Granite' }, 'material'],
  [{ percent: 5, from: '2027-02-30' }, 'from'],
])('the raise %j is refused at %s', async (raise, field) => {
  await using yard = await startPricedYard();
  const { body } = await yard.admin.post('/api/price-changes/raise/preview', raise);
  expect(Object.keys(body.fields)).toEqual([field]);
});

test('only waiting jobs from the day on that go by the entry get it, and applying it again changes nothing', async () => {
  await using yard = await startPricedYard();
  const { admin, customer } = yard;
  await admin.ok.post('/api/materials', { name: 'Concrete' });
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 });
  const jobs = [
    await yard.book('drop-off', '2027-03-24'),
    await yard.book('drop-off', '2027-03-25'),
    await yard.book('drop-off', '2027-03-25', { material: 'Concrete' }),
    await yard.book('drop-off', '2027-03-25', { status: 'in-progress' }),
    await yard.book('pickup', '2027-03-30'),
  ];
  await admin.ok.put('/api/prices/20-yard', { price: 500 });
  expect(await yard.pricesOf(jobs[1])).toEqual(['450.00']);

  expect(await yard.apply('2027-03-25')).toMatchObject({ jobs: 1, work: [{ jobId: jobs[1].id, kind: 'job' }] });
  expect(await yard.pricesOf(...jobs)).toEqual(['450.00', '500.00', '425.00', '450.00', '0.00']);
  expect(await yard.apply('2027-03-25')).toMatchObject({ jobs: 0, boxes: 0 });
  expect((await admin.ok.get(`/api/jobs/${jobs[1].id}/events`)).at(-1)).toMatchObject({
    kind: 'price-applied',
    changes: [{ field: 'jobPrice', before: '450.00', after: '500.00' }],
  });

  await admin.ok.put(`/api/customers/${customer.id}/prices/20-yard`, { price: 380 });
  await yard.apply(TODAY, { customerId: customer.id });
  expect(await yard.pricesOf(...jobs)).toEqual(['380.00', '380.00', '380.00', '450.00', '0.00']);
});

test('a typed price or term stays, also once the book has caught up with it', async () => {
  await using yard = await startPricedYard();
  const job = await yard.book('drop-off', TODAY, { jobPrice: 475, terms: { perExtraTon: 60 } });
  const raise = { amount: 25, terms: ['price', 'perExtraTon', 'perExtraDay'], from: TODAY };
  await raisePrices(yard.admin, raise);
  await raisePrices(yard.admin, raise);

  expect(await yard.admin.ok.post('/api/quotes', { jobId: job.id })).toMatchObject({
    jobPrice: '475.00',
    included: { perExtraTon: '60.00', perExtraDay: '65.00' },
  });
});

test('a carried raise changes only what went up, and starts no charge that the work was sold without', async () => {
  await using yard = await startPricedYard();
  const { admin } = yard;
  await admin.ok.put('/api/prices/20-yard', { includedTons: null, perExtraTon: null, perExtraDay: null });
  await yard.done('drop-off', '2027-03-01');
  const open = await yard.book('drop-off', '2027-03-25');
  await admin.ok.put('/api/prices/20-yard', { ...usualTerms, includedDays: 3, dryRunFee: 200 });

  const { reach } = await raisePrices(admin, { percent: 10, terms: ['price', 'perExtraDay'], from: TODAY });
  expect(reach).toMatchObject({ jobs: 1, boxes: 0 });
  expect(await admin.ok.post('/api/quotes', { jobId: open.id })).toMatchObject({
    jobPrice: '495.00',
    included: { includedTons: null, includedDays: 7, perExtraDay: null, dryRunFee: '125.00' },
  });
  expect(await yard.totalOf(await yard.done('pickup', TODAY, { weight: 9 }))).toBe('0.00');
});

test('a box on site pays the new rates from the day, and its earlier bills stay as they were', async () => {
  await using yard = await startPricedYard();
  const delivery = await yard.done('drop-off', '2027-03-18');
  const emptiedToday = await yard.done('dump-and-return', TODAY, { weight: 3 });
  await yard.admin.ok.put('/api/prices/20-yard', { price: 500, perExtraTon: 100, includedDays: 5 });
  expect(await yard.apply('2027-03-01')).toMatchObject({ boxes: 1 });
  await yard.admin.ok.put('/api/prices/20-yard', { perExtraTon: 120 });
  await yard.apply('2027-03-23');

  yard.setClock('2027-03-23T20:00:00Z');
  expect(await yard.boxes()).toMatchObject([{ includedDays: 5 }]);
  const emptiedLater = await yard.done('dump-and-return', '2027-03-22', { weight: 3 });
  const pickup = await yard.done('pickup', '2027-03-23', { weight: 3 });
  expect(await Promise.all([delivery, emptiedToday, emptiedLater, pickup].map(yard.totalOf))).toEqual([
    '450.00',
    '530.00',
    '600.00',
    '120.00',
  ]);
  expect(await yard.admin.ok.get('/api/reconciliation/summary')).toMatchObject({ pendingValue: '1700.00' });
});

test('a term that is typed on the delivery afterwards beats the raise, and another size starts afresh', async () => {
  await using yard = await startPricedYard();
  await yard.admin.ok.put('/api/prices/40-yard', { ...usualTerms, perExtraTon: 70 });
  const delivery = await yard.done('drop-off', '2027-03-18');
  await raisePrices(yard.admin, { amount: 20, terms: ['perExtraTon'], sizes: ['20-yard'], from: TODAY });
  const pickup = await yard.done('pickup', TODAY, { weight: 3 });
  expect(await yard.totalOf(pickup)).toBe('100.00');

  await yard.admin.ok.put(`/api/jobs/${delivery.id}`, { terms: { perExtraTon: 50 } });
  expect(await yard.totalOf(pickup)).toBe('50.00');
  await yard.admin.ok.put(`/api/jobs/${delivery.id}`, { terms: null, dumpsterSize: '40-yard' });
  await yard.admin.ok.put(`/api/jobs/${pickup.id}`, { dumpsterSize: '40-yard' });
  expect(await yard.totalOf(pickup)).toBe('70.00');
});

test('Inventory shows a box as running up what its booked pickup will bill', async () => {
  await using yard = await startPricedYard();
  const { admin, customer } = yard;
  const delivery = await yard.done('drop-off', '2027-03-01');
  const byHand = { customerId: customer.id, address: '9 Elm St', size: '20-yard', date: '2027-03-02' };
  await admin.ok.post('/api/inventory/boxes', byHand);
  const pickups = [
    await yard.book('pickup', TODAY, { boxId: delivery.id, terms: { includedDays: 14 } }),
    await yard.book('pickup', TODAY, { serviceAddress: byHand.address }),
  ];
  await raisePrices(admin, { amount: 5, terms: ['perExtraDay'] });

  expect((await yard.boxes('sort=oldest')).map((box) => box.overdueCharge)).toEqual(['75.00', '165.00']);
  expect(await admin.ok.get('/api/inventory/summary')).toMatchObject({ overdueCharges: '240.00' });
  for (const { id } of pickups) await admin.ok.put(`/api/jobs/${id}`, { status: 'completed' });
  expect(await Promise.all(pickups.map(yard.totalOf))).toEqual(['75.00', '165.00']);
});

test('a haul that names no material is priced again when its box turns out to hold another', async () => {
  await using yard = await startPricedYard();
  const { admin, customer } = yard;
  await admin.ok.post('/api/materials', { name: 'Concrete' });
  await admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 });
  const delivery = await yard.book('drop-off', '2027-03-22');
  const hauls = [
    await yard.book('dump-and-return', '2027-03-23'),
    await yard.book('dump-and-return', '2027-03-24', { jobPrice: 400 }),
    await yard.book('dump-and-return', '2027-03-24', { serviceAddress: '5 Pine St' }),
  ];
  await admin.ok.put(`/api/jobs/${delivery.id}`, { material: 'Concrete' });
  expect(await yard.pricesOf(delivery, ...hauls)).toEqual(['425.00', '425.00', '400.00', '450.00']);
  await admin.ok.put(`/api/jobs/${delivery.id}`, { material: null });
  expect(await yard.pricesOf(hauls[0])).toEqual(['450.00']);

  const pickup = await yard.done('pickup', TODAY, { serviceAddress: '9 Elm St', weight: 9 });
  expect(await yard.totalOf(pickup)).toBe('560.00');
  const box = { customerId: customer.id, address: '9 Elm St', size: '20-yard', date: '2027-03-18' };
  await admin.ok.post('/api/inventory/boxes', { ...box, material: 'Concrete' });
  expect(await yard.totalOf(pickup)).toBe('0.00');
});
