import { expect, test } from 'vitest';
import { startBillingOffice } from '#tests/support/billing.ts';
import { exported, importFile, rowsOf } from '#tests/support/imports.ts';
import { addCustomer } from '#tests/support/records.ts';

const march = 'from=2027-03-01&to=2027-03-31';
const base = { kind: 'base', amount: '450.00' };

async function startTaxedOffice() {
  const office = await startBillingOffice();
  return Object.assign(office, {
    rate: await office.admin.ok.post('/api/taxes', { name: 'State', percent: 8.25 }),
    report: (period = march) => office.clerk.ok.get(`/api/reports/sales-tax?${period}`),
    async billed(day, { lines, ...fields } = {}) {
      const job = await office.done('drop-off', day, fields);
      expect((await office.reconcile(job, { lines })).status).toBe(200);
      return job;
    },
  });
}

test('the report and its CSV part taxable, exempt and untaxed sales, and typed tax is unassigned', async () => {
  await using office = await startTaxedOffice();
  const church = await addCustomer(office.admin, { name: 'Sample Church', taxExempt: true });
  await office.billed('2027-02-28');
  await office.billed('2027-03-01');
  await office.billed('2027-03-02', { customerId: church.id, jobPrice: 300 });
  await office.billed('2027-03-03', { lines: [base] });
  await office.billed('2027-03-04', { lines: [base, { kind: 'tax', amount: '20.00' }] });
  await office.done('drop-off', '2027-03-05');

  const sales = { taxableSales: '450.00', exemptSales: '300.00', untaxedSales: '450.00' };
  expect(await office.report()).toEqual({
    taxes: [{ taxId: office.rate.taxId, name: 'State', percent: 8.25, ...sales, tax: '37.13' }],
    unassignedTax: '20.00',
    sales: '1650.00',
    exemptSales: '300.00',
    tax: '57.13',
    awaitingJobs: 1,
  });
  expect(rowsOf(await exported(office.clerk, `report-sales-tax.csv?${march}`))).toMatchObject([
    { From: '2027-03-01', Tax: 'State', 'Rate (%)': '8.25', 'Taxable Sales': '450.00', 'Tax Billed': '37.13' },
    { Tax: 'Unassigned', 'Tax Billed': '20.00' },
    { Tax: 'Total', 'Tax Billed': '57.13', 'Total Sales': '1650.00', 'Jobs Not Billed Yet': '1' },
  ]);
});

test('a sale whose tax was typed as 0 is reported as not taxed, or as exempt', async () => {
  await using office = await startTaxedOffice();
  const church = await addCustomer(office.admin, { name: 'Sample Church', taxExempt: true });
  const lines = [base, { kind: 'tax', amount: '0' }];
  await office.billed('2027-03-01', { lines });
  await office.billed('2027-03-02', { lines, customerId: church.id });

  expect((await office.report()).taxes).toMatchObject([{ untaxedSales: '450.00', exemptSales: '450.00', tax: '0.00' }]);
});

test('a billed job keeps its tax whatever changes, and takes the new rate once it is reopened', async () => {
  await using office = await startTaxedOffice();
  const job = await office.billed('2027-03-01');
  const filed = await office.report();
  await office.admin.ok.put(`/api/taxes/${office.rate.id}`, { percent: 10 });
  await office.admin.ok.put(`/api/customers/${office.customer.id}`, { taxExempt: true });
  expect(await office.report()).toEqual(filed);

  await office.admin.ok.put(`/api/customers/${office.customer.id}`, { taxExempt: false });
  await office.clerk.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'Wrong rate' });
  expect(await office.report()).toMatchObject({ taxes: [], tax: '0.00', awaitingJobs: 1 });
  await office.reconcile(job);
  await office.admin.ok.delete(`/api/taxes/${office.rate.id}`);
  expect(await office.report()).toMatchObject({ taxes: [{ name: 'State', percent: 10, tax: '45.00' }], tax: '45.00' });
});

test('imported tax is unassigned, and is enough to offer the report', async () => {
  await using office = await startBillingOffice();
  const use = () => office.clerk.ok.get('/api/reports/sales-tax/use');
  expect(await use()).toEqual({ isInUse: false });
  const file =
    'Date,Customer,Service,Size,Address,Invoice #,Billed Amount,Tax\n3/2/2027,Quay,Delivery,20,3 Quay St,7,108,8';
  await importFile(office.admin, 'jobs', file);
  expect(await use()).toEqual({ isInUse: true });
  expect(await office.clerk.ok.get(`/api/reports/sales-tax?${march}`)).toMatchObject({
    taxes: [],
    unassignedTax: '8.00',
    sales: '100.00',
  });
});
