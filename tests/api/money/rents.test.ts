import { beforeEach, describe, expect, test } from 'vitest';
import { addCustomer } from '#tests/support/records.ts';
import { startRents } from '#tests/support/rents.ts';

let books;
beforeEach(async () => {
  books = await startRents();
  return () => books.close();
});

const nothing = { invoices: 0, credits: 0 };
const addTax = (fields = {}) => books.admin.ok.post('/api/taxes', { name: 'State', percent: 10, ...fields });
const lastInvoice = async () => (await books.invoices()).at(-1);

describe('billing', () => {
  test('$300.00 a month from March 10 to April 12 is $212.90 and $120.00, and a second run adds nothing', async () => {
    const rent = await books.rent('2026-03-10', { until: '2026-04-12' });
    expect(rent).toMatchObject({ billedThrough: null, next: { amount: '212.90', dueDate: '2026-03-31' } });

    expect(await books.run('2026-03-30')).toMatchObject(nothing);
    expect(await books.run('2026-03-31')).toMatchObject({ total: '212.90' });
    expect(await books.rents()).toMatchObject([{ billedThrough: '2026-03-31', next: { amount: '120.00' } }]);
    expect(await books.run('2026-04-30')).toMatchObject({ total: '120.00' });
    expect(await books.run('2026-04-30')).toMatchObject(nothing);
    expect(await books.rents()).toMatchObject([{ billedThrough: '2026-04-12', next: null }]);
  });

  test('unused days billed in advance are credited with the tax that they had, and billed again if it runs on', async () => {
    const tax = await addTax();
    const rent = await books.rent('2026-04-01', { timing: 'advance' });
    expect(await books.run('2026-04-01')).toMatchObject({ total: '330.00' });

    await books.admin.ok.put(`/api/taxes/${tax.rates?.[0].id ?? tax.id}`, { name: 'State', percent: 5 });
    const ended = await books.changeRent(rent, { until: '2026-04-12' });
    expect(ended.next).toMatchObject({ from: '2026-04-13', until: '2026-04-30', amount: '-180.00' });
    expect(await books.run('2026-04-30')).toMatchObject({ invoices: 0, credits: 1 });
    expect(await books.balance()).toBe('132.00');
    expect(await books.run('2026-04-30')).toMatchObject(nothing);

    await books.changeRent(rent, { until: '2026-04-20' });
    expect(await books.run('2026-04-30')).toMatchObject({ total: '84.00' });
  });

  test("a voided invoice's period is billed again, and only that", async () => {
    await books.rent('2026-01-01');
    for (const through of ['2026-01-31', '2026-02-28', '2026-03-31']) await books.run(through);
    await books.voidInvoice((await books.invoices())[1]);

    expect(await books.rents()).toMatchObject([{ next: { from: '2026-02-01', until: '2026-02-28' } }]);
    expect(await books.run('2026-03-31')).toMatchObject({ total: '300.00' });
    expect(await books.balance()).toBe('900.00');
  });

  test('a tax with a list of kinds covers rent only if the list says so', async () => {
    await addTax({ name: 'City', percent: 2, kinds: ['base', 'fee'] });
    await addTax({ name: 'Rental', percent: 5, kinds: ['rent'] });
    await addTax({ from: '2026-01-02' });
    expect(await books.rent('2026-01-01')).toMatchObject({ taxesLeftOut: ['City'] });

    expect(await books.run('2026-01-31')).toMatchObject({ total: '315.00' });
    expect(await books.run('2026-02-28')).toMatchObject({ total: '345.00' });
  });

  test('rent waits for the ZIP code that its tax goes by', async () => {
    await addTax({ zips: ['78001'] });
    const site = await books.addSite('The old quarry');
    await books.rent('2026-01-01', { siteId: site.id });
    expect(await books.run('2026-01-31')).toMatchObject({
      ...nothing,
      heldBack: [{ reason: 'no-zip', siteId: site.id }],
    });
  });

  test('rent waits for a PO that the customer requires', async () => {
    const path = `/api/customers/${books.customer.id}`;
    await books.admin.ok.put(path, { poRequired: true });
    await books.rent('2026-01-01');
    expect(await books.run('2026-01-31')).toMatchObject({ ...nothing, heldBack: [{ siteId: books.site.id }] });

    await books.admin.ok.put(`${path}/sites/${books.site.id}`, { poNumber: 'PO-7' });
    expect(await books.run('2026-01-31')).toMatchObject({ total: '300.00', heldBack: [] });
  });
});

describe('changing', () => {
  test('a billed rent keeps its amount, and takes a new one from a day', async () => {
    const rent = await books.rent('2026-04-01', { timing: 'advance' });
    await books.run('2026-04-01');
    const refused = await books.clerk.put(`/api/rents/${rent.id}`, { amount: 600 });
    expect([refused.status, Object.keys(refused.body.fields)]).toEqual([400, ['amount']]);

    await books.clerk.ok.post(`/api/rents/${rent.id}/new-price`, { from: '2026-04-21', amount: 600 });
    expect(await books.rents()).toMatchObject([
      { amount: '600.00', timing: 'advance', from: '2026-04-21', until: null },
      { amount: '300.00', until: '2026-04-20' },
    ]);
    await books.run('2026-04-30');
    expect(await books.balance()).toBe('400.00');
  });

  test('a rent is removed only while nothing of it stands billed', async () => {
    const rent = await books.rent('2026-01-01');
    await books.run('2026-01-31');
    expect((await books.clerk.delete(`/api/rents/${rent.id}`)).status).toBe(409);

    await books.voidInvoice(await lastInvoice());
    await books.clerk.ok.delete(`/api/rents/${rent.id}`);
    expect(await books.rents()).toEqual([]);
    expect(await books.run('2026-02-28')).toMatchObject(nothing);
  });

  test.each([
    ['until', { until: '2025-12-31' }],
    ['siteId', { siteId: 999 }],
    ['size', { size: '--' }],
    ['period', { period: 'week' }],
    ['amount', { amount: '-5' }],
  ])('a wrong %s is refused by name', async (field, fields) => {
    const rent = { siteId: books.site.id, size: '20-yard', amount: 1, period: 'month', timing: 'arrears' };
    const { status, body } = await books.clerk.post('/api/rents', { ...rent, from: '2026-01-01', ...fields });
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  });

  test('a rent keeps its site and customer from being deleted until it is ended and billed', async () => {
    const path = `/api/customers/${books.customer.id}`;
    const rent = await books.rent('2026-01-01');
    expect((await books.admin.delete(path)).body.code).toBe('customer_has_rent');
    await books.changeRent(rent, { until: '2026-01-31' });
    expect((await books.admin.delete(`${path}/sites/${books.site.id}`)).status).toBe(409);

    await books.run('2026-01-31');
    await books.admin.ok.delete(`${path}/sites/${books.site.id}`);
  });

  test('a merge takes the rent and the extra days along, with what was billed of them', async () => {
    await books.move('drop-off', '2026-01-01');
    await books.rent('2026-01-21');
    await books.run('2026-01-31');
    const kept = await addCustomer(books.admin, { name: 'Kept Builders', phone: '555-010-0199' });
    const site = await books.admin.ok.post(`/api/customers/${kept.id}/sites`, { address: books.site.address });
    await books.admin.ok.post(`/api/customers/${kept.id}/merge`, { duplicateId: books.customer.id });

    expect(await books.rents(`customerId=${kept.id}`)).toMatchObject([{ siteId: site.id, lacksBox: false }]);
    expect(await books.run('2026-02-28')).toMatchObject({ total: '300.00', credits: 0 });
  });

  test.each([
    ['a distant last day', (rent) => books.changeRent(rent, { until: '2027-12-31' })],
    [
      'a new price ahead',
      (rent) => books.clerk.ok.post(`/api/rents/${rent.id}/new-price`, { from: '2027-04-01', amount: 350 }),
    ],
  ])('a final pickup offers to end a rent with %s, and then nothing runs on', async (_name, change) => {
    await books.move('drop-off', '2027-03-01');
    const rent = await books.rent('2027-03-01', { amount: 310 });
    await change(rent);
    await books.move('pickup', '2027-03-10');
    expect(await books.rents('lacksBox=true')).toMatchObject([{ id: rent.id, boxLeft: { day: '2027-03-10' } }]);

    await books.changeRent(rent, { until: '2027-03-25' });
    expect(await books.rents()).toMatchObject([{ lacksBox: false, next: { amount: '250.00' } }]);
  });

  test("ending one box's rent sooner leaves the other's new price", async () => {
    const [ending, other] = [await books.rent('2027-03-01', { until: '2027-03-31' }), await books.rent('2027-03-01')];
    await books.clerk.ok.post(`/api/rents/${other.id}/new-price`, { from: '2027-04-01', amount: 350 });
    await books.changeRent(ending, { until: '2027-03-10' });
    expect((await books.rents()).map(({ until }) => until)).toEqual([null, '2027-03-31', '2027-03-10']);
  });

  test('with fewer boxes than rents, the rents name the pickup until one is ended', async () => {
    await books.move('drop-off', '2026-01-01');
    await books.move('drop-off', '2026-01-01');
    const [first] = [await books.rent('2026-01-01'), await books.rent('2026-01-01')];
    expect(await books.rents('lacksBox=true')).toEqual([]);

    const pickup = await books.move('pickup', '2026-02-10');
    const boxLeft = { day: '2026-02-10', jobId: pickup.id };
    expect(await books.rents('lacksBox=true')).toMatchObject([{ boxLeft }, { boxLeft }]);
    await books.changeRent(first, { until: '2026-02-10' });
    expect(await books.rents('lacksBox=true')).toEqual([]);
  });
});
