import { expect, test } from 'vitest';
import { startYard } from '#tests/support/boxes.ts';

const addressesOf = async ({ admin, customer }) =>
  (await admin.ok.get(`/api/customers/${customer.id}/sites`)).map(({ address }) => address);

test.each([
  ['555 Main Rd Ste 110', '555 Main Rd #110'],
  ['555 Main Rd, Austin, TX 78701', '555 Main Rd, Austin, Texas 78701-1234, USA'],
  ['14 Oak St, Austin, TX 78701', '14 Oak St'],
  ['14 Oak St', '14 Oak St, Austin, TX 78701'],
  ['9 Fifth Avenue', 'Nine 5th Av'],
  ['RR 2 Box 15', 'Rural Route 2, Box 15'],
])('a box left at %s comes back from %s', async (left, taken) => {
  await using yard = await startYard();
  await yard.done('drop-off', '2027-03-01', { serviceAddress: left });
  await yard.done('pickup', '2027-03-05', { serviceAddress: taken });

  expect(await yard.boxes()).toEqual([]);
  expect(await addressesOf(yard)).toHaveLength(1);
});

test('another unit or town is another site, and a short form that fits two is not guessed', async () => {
  await using yard = await startYard();
  const places = ['14 Oak St, Austin', '14 Oak St, Dallas', '14 Oak St #2, Austin'];
  for (const serviceAddress of places) await yard.done('drop-off', '2027-03-01', { serviceAddress });
  await yard.done('pickup', '2027-03-05', { serviceAddress: '14 Oak St' });

  expect(await yard.boxes()).toHaveLength(3);
  expect(await addressesOf(yard)).toEqual([...places, '14 Oak St']);
});

test('a site with no town takes the first one given, so that it does not join two towns', async () => {
  await using yard = await startYard();
  await yard.done('drop-off', '2027-03-01', { serviceAddress: '14 Oak St' });
  await yard.done('drop-off', '2027-03-02', { serviceAddress: '14 Oak St, Austin' });
  await yard.done('pickup', '2027-03-05', { serviceAddress: '14 Oak St, Dallas' });

  expect(await yard.boxes()).toHaveLength(2);
  expect(await addressesOf(yard)).toEqual(['14 Oak St, Austin', '14 Oak St, Dallas']);
});
