import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import { rowsOf } from '#tests/support/imports.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

test.use({ companyOptions: { now: '2027-03-15T18:00:00Z' } });

test("the office reads last month's tax, sees it follow another desk's billing, and saves it", async ({
  openAs,
  company,
}) => {
  const { admin } = company;
  await admin.ok.post('/api/taxes', { name: 'State', percent: 8.25 });
  const church = await addCustomer(admin, { name: 'Sample Church', taxExempt: true });
  const done = {
    type: 'drop-off',
    status: 'completed',
    scheduledDate: '2027-02-10',
    completionTime: '2027-02-10T12:00',
  };
  const bill = (job) => admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'paid' });
  await bill(await bookJob(admin, { ...done, jobPrice: 470 }));
  const exempt = await bookJob(admin, { ...done, customerId: church.id, jobPrice: 300 });

  const page = await openAs('office');
  await page.clock.setFixedTime(company.clock());
  await page.goto('/reports');
  await page.getByRole('link', { name: 'Sales Tax Report' }).click();
  const row = page.getByRole('row', { name: /State/ });
  await expect(row).toContainText(/8\.25%.*\$470\.00.*\$0\.00.*\$38\.78/);
  await expect(page.getByText('1 finished job of these days is not billed yet')).toBeVisible();
  await expectAccessible(page);

  await bill(exempt);
  await expect(row).toContainText(/\$470\.00.*\$300\.00.*\$38\.78/);
  await expect(page.getByText('not billed yet')).toBeHidden();
  const { name, bytes } = await savedBy(page.getByRole('button', { name: 'Export CSV' }));
  expect(name).toBe('sales-tax_2027-02-01_2027-02-28.csv');
  expect(rowsOf(bytes)[0]).toMatchObject({ 'Exempt Sales': '300.00', 'Tax Billed': '38.78' });
});
