import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { bookJob } from '#tests/support/records.ts';

test.each([
  ['both figures', { amount: 35, percent: 5 }, 'amount', 'not both'],
  ['neither', {}, 'amount', 'an amount or a percent'],
  ['a negative amount', { amount: -1 }, 'amount', 'negative'],
  ['a fraction of a cent', { amount: '35.001' }, 'amount', 'two decimals'],
  ['more than the whole price', { percent: 101 }, 'percent', 'from 0 to 100'],
  ['a short ZIP code', { amount: 35, zips: '78701, 7870' }, 'zips', '“7870”'],
  ['no name', { name: ' ', amount: 35 }, 'name', 'required'],
])('a fee with %s is refused by name', async (_fault, fields, field, words) => {
  await using company = await startTestCompany();
  const reply = await company.admin.post('/api/fees', { name: 'Mattress', ...fields });

  expect(reply).toMatchObject({ status: 400, body: { fields: { [field]: expect.stringContaining(words) } } });
  expect(await company.admin.ok.get('/api/fees')).toEqual([]);
});

test.each([['78702,78701; 78703-1234\r\n78701\t'], [['78703', 78701, '78702']]])(
  'ZIP codes are read from %j',
  async (zips) => {
    await using company = await startTestCompany();
    const fee = await company.admin.ok.post('/api/fees', { name: 'Far zone', amount: 40, zips });
    expect(fee.zips).toEqual(['78701', '78702', '78703']);
  },
);

test('an edit changes what is sent, and a new figure or rule takes the place of the old', async () => {
  await using company = await startTestCompany();
  const { id } = await company.admin.ok.post('/api/fees', { name: 'Fuel', amount: '$20', zips: '78701' });
  const edit = (changes) => company.admin.ok.put(`/api/fees/${id}`, changes);

  expect(await edit({ name: 'Diesel' })).toMatchObject({ name: 'Diesel', amount: '20.00', zips: ['78701'] });
  expect(await edit({ percent: '7.5%', always: true })).toMatchObject({ amount: null, percent: 7.5, zips: null });
  expect(await edit({ amount: 0, zips: '78702' })).toMatchObject({ amount: '0.00', percent: null, always: false });
  expect(await edit({ zips: '' })).toMatchObject({ always: false, zips: null });
  expect((await company.admin.put(`/api/fees/${id}`, { amount: null })).status).toBe(400);
  expect((await company.admin.put(`/api/fees/${id}`, { amount: 9, seen: { amount: '20.00' } })).status).toBe(409);
});

test('a job keeps a fee as it was booked, when the fee is changed or removed', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const fee = await admin.ok.post('/api/fees', { name: 'Fuel', percent: 5, always: true });
  const job = await bookJob(admin, { jobPrice: 400 });
  await admin.ok.put(`/api/fees/${fee.id}`, { percent: 10 });
  await admin.ok.delete(`/api/fees/${fee.id}`);
  const later = await bookJob(admin, { jobPrice: 400 });

  expect((await admin.ok.get(`/api/jobs/${job.id}/charges`)).total).toBe('420.00');
  expect((await admin.ok.get(`/api/jobs/${later.id}/charges`)).total).toBe('400.00');
  expect((await admin.put(`/api/fees/${fee.id}`, { percent: 1 })).body.code).toBe('fee_not_found');
});

test('a driver gets the fees that they may add, with prices only while they collect', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const driver = await company.signIn('driver');
  const onPhone = async () => (await driver.ok.get('/api/phones/briefing')).fees;
  await admin.ok.post('/api/fees', { name: 'Fuel', percent: 5, always: true });
  expect(await onPhone()).toBeUndefined();

  const { id } = await admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
  const unpriced = { id, name: 'Mattress', always: false, zips: null };
  await bookJob(admin, { assignedDriverId: driver.id, paymentMethod: 'bill-account' });
  expect([await onPhone(), await driver.ok.get('/api/fees')]).toEqual([[unpriced], [unpriced]]);

  await bookJob(admin, { assignedDriverId: driver.id, paymentMethod: 'cash' });
  expect(await onPhone()).toEqual([{ ...unpriced, amount: '35.00', percent: null }]);
});
