import { beforeEach, describe, expect, test } from 'vitest';
import { addCustomer } from '#tests/support/records.ts';
import { startRents } from '#tests/support/rents.ts';

let books;
beforeEach(async () => {
  books = await startRents();
  return () => books.close();
});

const nothing = { invoices: 0, credits: 0 };
const deliver = () => books.move('drop-off', '2026-03-01');
const daysLine = async (job) => (await books.charges(job)).lines.find(({ kind }) => kind === 'extra-days');
const queueValue = async () => (await books.clerk.ok.get('/api/reconciliation/summary')).pendingValue;
const voidFirst = async () => books.voidInvoice((await books.invoices()).find(({ number }) => number === '1001'));

describe('under a rent', () => {
  test('a box accrues none, in the inventory, the quote, the bill and the queue', async () => {
    await books.move('drop-off', '2027-03-01');
    const rent = await books.rent('2027-03-01', { size: '20 Yard' });
    await books.rent('2027-03-12', { until: '2027-03-15' });
    expect(await books.boxes()).toMatchObject([{ daysOverdue: 0, overdueCharge: '0.00' }]);
    expect(await books.boxes('overdue=true')).toEqual([]);

    await books.changeRent(rent, { until: '2027-03-13' });
    expect(await books.boxes('overdue=true')).toMatchObject([{ daysOverdue: 5, overdueCharge: '75.00' }]);
    const booking = { customerId: books.customer.id, serviceAddress: books.site.address, scheduledDate: '2027-03-20' };
    const quote = await books.admin.ok.post('/api/quotes', { ...booking, type: 'pickup', dumpsterSize: '20-yard' });
    expect(quote.haul.extraDays).toMatchObject({ amount: '75.00' });

    const pickup = await books.move('pickup', '2027-03-20');
    expect(await daysLine(pickup)).toMatchObject({ days: 19, includedDays: 7, rentedDays: 7, extraDays: 5 });
    expect(await queueValue()).toBe('75.00');
  });

  test('a rent for another size spares nothing', async () => {
    await deliver();
    await books.rent('2026-03-01', { size: '30-yard' });
    expect(await daysLine(await books.move('pickup', '2026-03-11'))).toMatchObject({ amount: '45.00' });
  });

  test('a relocated box is spared only the days that it stood under the rent', async () => {
    const other = await books.addSite('9 Elm St, Sampleton, TX 78001');
    await deliver();
    await books.rent('2026-03-01');
    await books.move('relocate', '2026-03-20', { dropOffAddress: other.address });
    const pickup = await books.move('pickup', '2026-03-25', { serviceAddress: other.address });
    expect(await daysLine(pickup)).toMatchObject({ rentedDays: 12, extraDays: 5 });
  });

  test('a rent that is added after the pickup was billed credits those days, with their tax', async () => {
    await books.admin.ok.post('/api/taxes', { name: 'State', percent: 10 });
    await deliver();
    await books.approve(await books.move('pickup', '2026-03-31'));
    expect(await books.run('2026-03-31')).toMatchObject({ total: '379.50' });

    await books.rent('2026-03-22', { amount: 310, until: '2026-03-31' });
    expect(await books.run('2026-03-31')).toMatchObject({ total: '110.00', credits: 1 });
    expect(await books.balance()).toBe('324.50');
    expect(await books.run('2026-03-31')).toMatchObject(nothing);
  });

  test.each(['sites', 'customers'])("merging %s credits the days that the other's rent had covered", async (what) => {
    const { admin, customer, site } = books;
    const owner = what === 'sites' ? customer : await addCustomer(admin, { name: 'Twin', phone: '555-010-0199' });
    const address = what === 'sites' ? 'The mill yard' : site.address;
    const twin = await admin.ok.post(`/api/customers/${owner.id}/sites`, { address });
    await books.rent('2026-03-01', { siteId: twin.id, amount: 310, until: '2026-03-31' });
    await deliver();
    await books.approve(await books.move('pickup', '2026-03-31'));
    await books.run('2026-04-30');

    const [path, duplicateId] = what === 'sites' ? [`/sites/${site.id}`, twin.id] : ['', owner.id];
    await admin.ok.post(`/api/customers/${customer.id}${path}/merge`, { duplicateId });
    await books.run('2026-04-30');
    expect(await books.balance()).toBe('310.00');
  });

  test('a rent that is ended before a billed pickup leaves the days between to the run', async () => {
    await deliver();
    const rent = await books.rent('2026-03-01', { amount: 310 });
    await books.approve(await books.move('pickup', '2026-03-31'));
    await books.changeRent(rent, { until: '2026-03-29' });
    expect(await books.run('2026-03-31')).toMatchObject({ total: '320.00' });
  });
});

describe('so far', () => {
  test('billed through March 31 and picked up April 5 is $345.00, then $75.00', async () => {
    await deliver();
    expect(await books.run('2026-03-31', { extraDays: false })).toMatchObject(nothing);
    expect(await books.run('2026-03-31')).toMatchObject({ total: '345.00' });
    expect(await books.run('2026-03-31')).toMatchObject(nothing);
    expect(await books.run('2026-03-15')).toMatchObject(nothing);

    const pickup = await books.move('pickup', '2026-04-05');
    expect(await daysLine(pickup)).toMatchObject({ amount: '75.00', days: 35, billedDays: 23, extraDays: 5 });
    expect(await books.run('2026-04-30')).toMatchObject(nothing);
    await books.approve(pickup);
    expect(await books.run('2026-04-30')).toMatchObject({ total: '75.00', credits: 0 });
  });

  test('voided before the pickup is approved, they go back on its bill', async () => {
    await deliver();
    await books.run('2026-03-31');
    const pickup = await books.move('pickup', '2026-04-05');
    await voidFirst();
    await books.approve(pickup);
    expect(await books.run('2026-04-30')).toMatchObject({ total: '420.00' });
  });

  test('voided after the pickup was approved, they are billed by the next run', async () => {
    await deliver();
    await books.run('2026-03-31');
    await books.approve(await books.move('pickup', '2026-04-05'), 'paid');
    await voidFirst();
    expect(await books.run('2026-04-30', { extraDays: false })).toMatchObject({ total: '345.00' });
  });

  test('a pickup that is reported late has the days after it credited', async () => {
    await deliver();
    await books.run('2026-03-31');
    expect(await daysLine(await books.move('pickup', '2026-03-28'))).toBeUndefined();
    await books.run('2026-03-31');
    expect(await books.balance()).toBe('300.00');
  });

  test('a new price that reaches the box is for the days not yet billed', async () => {
    await books.move('drop-off', '2027-02-01');
    expect(await books.run('2027-02-28')).toMatchObject({ total: '300.00' });
    await books.admin.ok.put('/api/prices/20-yard', { perExtraDay: 20 });
    await books.admin.ok.post('/api/price-changes/apply', { size: '20-yard', from: '2027-03-20' });
    expect(await books.run('2027-03-20')).toMatchObject({ total: '400.00', credits: 0 });
  });

  test('they stop at the day on which the customer was ready', async () => {
    await deliver();
    await books.book('pickup', '2027-03-22', { serviceAddress: books.site.address, readyDate: '2026-03-18' });
    expect(await books.run('2026-03-31')).toMatchObject({ total: '150.00' });
  });

  test('a box that was entered by hand goes by the price book, and its pickup charges the rest', async () => {
    const box = { customerId: books.customer.id, address: books.site.address, size: '20-yard', date: '2026-03-01' };
    await books.admin.ok.post('/api/inventory/boxes', box);
    expect(await books.run('2026-03-31')).toMatchObject({ total: '345.00' });
    expect(await daysLine(await books.move('pickup', '2026-04-05'))).toMatchObject({ amount: '75.00' });
  });

  test('a box that was entered by mistake has its days credited', async () => {
    const box = { customerId: books.customer.id, address: books.site.address, size: '20-yard', date: '2026-03-01' };
    const entry = await books.admin.ok.post('/api/inventory/boxes', box);
    await books.run('2026-03-31');
    await books.admin.ok.delete(`/api/inventory/entries/${entry.id}`);
    await books.run('2026-03-31');
    expect(await books.balance()).toBe('0.00');
  });
});
