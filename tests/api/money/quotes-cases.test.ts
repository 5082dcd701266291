// Worked cases, each with the figure that a hauler's calculator gives.
import { expect, test } from 'vitest';
import { toAmount } from '#shared/values/money.ts';
import { dueAt } from '#driver/outbox/due.ts';
import { startBillingOffice } from '#tests/support/billing.ts';
import { loadedPhone } from '#tests/support/outbox.ts';
import { receiptTotal } from '#tests/support/receipts.ts';
import { addCustomer } from '#tests/support/records.ts';

const amounts = ({ lines }) => lines.map(({ kind, amount }) => [kind, amount]);

async function startTaxedOffice() {
  const office = await startBillingOffice();
  await office.admin.ok.post('/api/taxes', { name: 'State', percent: 8.25 });
  const mattress = await office.admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
  return Object.assign(office, {
    async withMattresses(day, fields = {}) {
      const job = await office.done('drop-off', day, fields);
      await office.admin.ok.post(`/api/jobs/${job.id}/extras`, { feeId: mattress.id, quantity: 3 });
      return job;
    },
  });
}

test('$470.00 at 8.25% is $508.78 on the quote, the phone, the receipt and the bill', async () => {
  await using office = await startTaxedOffice();
  const { admin, customer } = office;
  await admin.ok.put('/api/prices/20-yard', { price: 470 });
  const driver = await office.signIn('driver');
  const booking = {
    type: 'drop-off',
    customerId: customer.id,
    serviceAddress: '12 Oak St',
    dumpsterSize: '20-yard',
    scheduledDate: office.today(),
    paymentMethod: 'cash',
    assignedDriverId: driver.id,
  };

  const quote = await admin.ok.post('/api/quotes', booking);
  expect(amounts(quote)).toEqual([
    ['base', '470.00'],
    ['tax', '38.78'],
  ]);
  expect(quote.total).toBe('508.78');

  const job = await admin.ok.post('/api/jobs', booking);
  const [stop] = await (await loadedPhone(office, driver)).stops();
  expect(toAmount(dueAt(stop, office.today()).cents)).toBe('508.78');
  expect(await receiptTotal(admin, job)).toBe('508.78');

  await driver.ok.post(`/api/jobs/${job.id}/complete`, {});
  expect((await office.reconcile(job)).body.billedAmount).toBe('508.78');
  expect(await receiptTotal(admin, job)).toBe('508.78');
});

test('an exempt church pays no tax, and its job is an exempt sale in the report', async () => {
  await using office = await startTaxedOffice();
  const church = await addCustomer(office.admin, { name: 'Sample Church', phone: '5125550177', taxExempt: true });
  const job = await office.withMattresses('2027-03-10', { customerId: church.id });

  expect((await office.reconcile(job)).body.billedAmount).toBe('555.00');
  expect((await office.admin.ok.get('/api/reports/sales-tax?from=2027-03-01&to=2027-03-31')).taxes).toMatchObject([
    { name: 'State', taxableSales: '0.00', exemptSales: '555.00', tax: '0.00' },
  ]);
});

test('a rate that changes on the 1st goes by the day of service, not of booking or billing', async () => {
  await using office = await startTaxedOffice();
  await office.admin.ok.post('/api/taxes', { name: 'State', percent: 9, from: '2027-03-01' });
  const before = await office.done('drop-off', '2027-02-28');
  const late = await office.book('drop-off', '2027-02-28', { status: 'completed', completionTime: '2027-03-01T07:00' });

  expect((await office.reconcile(before)).body.billedAmount).toBe('487.13');
  expect((await office.reconcile(late)).body.billedAmount).toBe('490.50');
});

test('flat-rate concrete has no overage, though its pickup names no material and weighs 9 tons', async () => {
  await using office = await startBillingOffice();
  await office.admin.ok.post('/api/materials', { name: 'Concrete' });
  await office.admin.ok.put('/api/prices/20-yard?material=Concrete', {
    price: 425,
    includedTons: null,
    perExtraTon: null,
  });
  const dropOff = await office.done('drop-off', '2027-03-01', { material: 'Concrete' });
  const pickup = await office.done('pickup', '2027-03-05', { weight: 9 });

  expect((await office.charges(dropOff)).total).toBe('425.00');
  expect(amounts(await office.charges(pickup))).toEqual([['base', '0.00']]);
  expect(pickup.material).toBe('Concrete');
});
