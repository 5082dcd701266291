import { expect, test } from 'vitest';
import { fromAmount } from '#shared/values/money.ts';
import { startBillingOffice } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { exported, importFile, rowsOf } from '#tests/support/imports.ts';
import { addCustomer } from '#tests/support/records.ts';
import { seedInto } from '#tests/support/seeded.ts';

const february = 'from=2027-02-01&to=2027-02-28';
const march = 'from=2027-03-01&to=2027-03-31';

/** With a tax of 10%. A job is $450.00 before it. */
async function startReporting() {
  const office = await startBooks();
  const { admin, clerk, customer } = office;
  await admin.ok.post('/api/taxes', { name: 'State', percent: 10 });
  return Object.assign(office, {
    tax: (period = '') => clerk.ok.get(`/api/reports/sales-tax?${period}`),
    summary: (period = '') => clerk.ok.get(`/api/reports/summary?${period}`),
    credit: (kind, amount, fields = {}) =>
      clerk.ok.post('/api/credits', { customerId: customer.id, kind, amount, reason: 'Agreed', ...fields }),
    async approved(day, method = 'account', fields = {}) {
      const job = await office.done('drop-off', day, fields);
      await office.approve(job, method, method === 'invoice' ? { invoiceNumber: `Q${job.id}` } : {});
      return job;
    },
  });
}

test('without invoicing, the replies say nothing of it', async () => {
  await using office = await startBillingOffice();
  await office.reconcile(await office.done('drop-off', '2027-03-01'));
  const figures = ['jobs', 'dryRuns', 'weightLbs', 'revenue', 'dumpCost', 'margin'];
  const { clerk } = office;
  expect(Object.keys(await clerk.ok.get('/api/reports/summary'))).toEqual([...figures, 'awaitingJobs']);
  expect(Object.keys((await clerk.ok.get('/api/reports/by-month'))[0])).toEqual(['key', 'name', ...figures]);
  expect(await clerk.ok.get('/api/reports/sales-tax')).not.toHaveProperty('notInvoiced');
});

test("tax goes by the invoice's date, and a job outside the books by its day of service", async () => {
  await using office = await startReporting();
  await office.approved('2027-02-10', 'invoice', { jobPrice: 100 });
  await office.approved('2027-02-11', 'paid', { jobPrice: 200 });
  await office.approved('2027-02-20');
  const notInvoiced = { jobs: 1, sales: '450.00', tax: '45.00' };
  expect(await office.tax(february)).toMatchObject({ sales: '300.00', tax: '30.00', notInvoiced });
  const csv = rowsOf(await exported(office.clerk, `report-sales-tax.csv?${february}`));
  expect(csv.at(-1)).toMatchObject({ 'Jobs Waiting for an Invoice': '1' });

  await office.invoiceWaiting('2027-03-03');
  expect(await office.tax(february)).toMatchObject({
    taxes: [{ name: 'State', percent: 10, taxableSales: '300.00', tax: '30.00' }],
    notInvoiced: { jobs: 0 },
  });
  expect(await office.tax(march)).toMatchObject({ sales: '450.00', tax: '45.00', unassignedTax: '0.00' });
  expect(await office.tax()).toMatchObject({ sales: '750.00', tax: '75.00' });
});

test('a credit, a reopening and a void give tax back in their own period, at the original rate', async () => {
  await using office = await startReporting();
  const church = await addCustomer(office.admin, { name: 'Church', phone: '5125550199', taxExempt: true });
  const exempt = await office.approved('2027-02-09', 'paid', { customerId: church.id, jobPrice: 300 });
  await office.approved('2027-02-10');
  const invoice = await office.invoiceWaiting('2027-02-28');
  const filed = await office.tax(february);
  expect(filed.taxes).toMatchObject([{ taxableSales: '450.00', exemptSales: '300.00', untaxedSales: '0.00' }]);
  await office.admin.ok.post('/api/taxes', { name: 'State', percent: 5, from: '2027-03-01' });

  await office.credit('credit', 110, { invoiceId: invoice.id });
  await office.reopen(exempt);
  expect(await office.tax(march)).toMatchObject({
    taxes: [{ percent: 10, taxableSales: '-100.00', exemptSales: '-300.00', tax: '-10.00' }],
    sales: '-400.00',
    exemptSales: '-300.00',
  });

  await office.clerk.ok.post(`/api/invoices/${invoice.id}/void`, { reason: 'Wrong' });
  expect(await office.tax(march)).toMatchObject({ sales: '-750.00', tax: '-45.00' });
  expect(await office.tax(february)).toMatchObject({ ...filed, awaitingJobs: 1, notInvoiced: { jobs: 1 } });
  expect(await office.summary()).toMatchObject({
    revenue: '450.00',
    credits: '0.00',
    difference: { waiting: '450.00', inOtherPeriods: '0.00', invoiced: '0.00' },
  });
});

test('imported invoices, write-offs, rebates and their voids are neither sales nor tax', async () => {
  await using office = await startReporting();
  await office.approved('2027-03-01');
  await office.invoiceWaiting();
  const before = [await office.tax(), await office.summary()];
  await importFile(office.admin, 'invoices', 'Customer,Invoice #,Date,Open Balance\nSample Roofing,701,3/4/2027,300');
  for (const kind of ['write-off', 'rebate']) {
    const { id } = await office.credit(kind, 50);
    expect([await office.tax(), await office.summary()]).toEqual(before);
    await office.clerk.ok.post(`/api/credits/${id}/void`, { reason: 'Wrong' });
    expect([await office.tax(), await office.summary()]).toEqual(before);
  }
});

test("an adjustment counts once: in its job's revenue, and in the tax of its own document", async () => {
  await using office = await startReporting();
  await office.done('drop-off', '2027-02-08');
  const job = await office.done('pickup', '2027-02-10', { weight: 2.5 });
  await office.approve(job);
  await office.invoiceWaiting('2027-02-28');
  const adjust = (weight) => office.clerk.ok.post(`/api/jobs/${job.id}/adjustments`, { weight });

  await adjust(3);
  expect(await office.summary(february)).toMatchObject({ revenue: '80.00', difference: { waiting: '40.00' } });
  await office.invoiceWaiting();
  await adjust(2.75);
  expect(await office.summary()).toMatchObject({
    revenue: '60.00',
    credits: '0.00',
    difference: { inOtherPeriods: '0.00', invoiced: '60.00' },
  });
  expect((await office.tax(february)).taxes).toMatchObject([{ taxableSales: '40.00', tax: '4.00' }]);
  expect((await office.tax(march)).taxes).toMatchObject([{ taxableSales: '20.00', tax: '2.00' }]);
});

test('reports add rent, other charges and credits on their days, and list the difference from what was invoiced', async () => {
  await using office = await startReporting();
  const { clerk, customer } = office;
  await office.approved('2027-02-10');
  await office.approved('2027-02-11', 'invoice', { jobPrice: 100, dumpsterSize: '30-yard' });
  const [site] = await clerk.ok.get(`/api/customers/${customer.id}/sites`);
  const rent = {
    siteId: site.id,
    size: '20-yard',
    amount: 300,
    period: 'month',
    timing: 'arrears',
    from: '2027-02-01',
  };
  await clerk.ok.post('/api/rents', rent);
  await clerk.ok.post('/api/bill-runs', { through: '2027-02-28', date: '2027-03-02' });
  await office.approved('2027-02-12', 'account', { jobPrice: 200 });
  await office.invoice(70, '2027-02-15');
  await office.credit('credit', 20, { date: '2027-02-16' });
  const mistakes = [
    ['invoices', await office.invoice(9, '2027-03-05')],
    ['credits', await office.credit('credit', 4)],
  ];
  for (const [kind, { id }] of mistakes) await clerk.ok.post(`/api/${kind}/${id}/void`, { reason: 'Wrong' });

  const figures = { revenue: '1100.00', rent: '300.00', otherCharges: '70.00', credits: '-20.00', margin: '1100.00' };
  expect(await office.summary(february)).toMatchObject({
    ...figures,
    difference: {
      outsideBooks: '100.00',
      waiting: '200.00',
      inOtherPeriods: '750.00',
      ofOtherDays: '0.00',
      invoiced: '50.00',
    },
  });
  expect(await office.summary(march)).toMatchObject({
    revenue: '0.00',
    otherCharges: '0.00',
    credits: '0.00',
    difference: { inOtherPeriods: '0.00', ofOtherDays: '750.00', invoiced: '750.00' },
  });
  expect(await office.tax(march)).toMatchObject({ sales: '750.00', tax: '75.00' });

  const by = (group) => clerk.ok.get(`/api/reports/by-${group}`);
  expect(await by('month')).toMatchObject([{ name: '2027-02', jobs: 3, ...figures }]);
  expect(await by('customer')).toMatchObject([{ name: customer.name, ...figures }]);
  expect(await by('size')).toMatchObject([
    { name: '20-yard', revenue: '950.00' },
    { name: '30-yard', revenue: '100.00' },
    { name: null, revenue: '50.00' },
  ]);
  expect(await by('driver')).toMatchObject([{ revenue: '750.00' }]);
  expect(rowsOf(await exported(clerk, 'report-by-month.csv'))).toMatchObject([{ Rent: '300.00', Credits: '-20.00' }]);
});

test('over the whole of a made-up history, every sale is counted once in both reports', async () => {
  await using company = await startTestCompany();
  await seedInto(company, 3000);
  const report = (name) => company.admin.ok.get(`/api/reports/${name}`);
  const [summary, months, tax] = [await report('summary'), await report('by-month'), await report('sales-tax')];
  const revenue = fromAmount(summary.revenue);

  expect(fromAmount(summary.rent)).toBeGreaterThan(0);
  expect(summary.difference).toMatchObject({ inOtherPeriods: '0.00', ofOtherDays: '0.00' });
  expect(months.reduce((sum, month) => sum + fromAmount(month.revenue), 0)).toBe(revenue);
  expect(fromAmount(tax.sales) + fromAmount(tax.notInvoiced.sales)).toBe(revenue);
});
