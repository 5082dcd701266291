import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import { PAY, payOffice } from '#tests/support/driver-pay.ts';
import { rowsOf } from '#tests/support/imports.ts';
import { readPages } from '#tests/support/pdf.ts';

test.use({ companyOptions: { now: '2027-03-15T18:00:00Z' } });

test('an admin sets rates, cures a job with none, adjusts, closes a week and finds late work in the next', async ({
  openAs,
  company,
}) => {
  const { dan, eva, done } = await payOffice(company);
  await done(dan, '2027-03-02');
  await done(dan, '2027-03-03', { type: 'exchange', jobPrice: 450 });
  await done(eva, '2027-03-04', { type: 'drop-off' });
  const page = await openAs('admin');
  await page.clock.setFixedTime(company.clock());
  await page.goto('/accounting/pay');
  const dialog = page.getByRole('dialog');
  const click = (name, within = page) => within.getByRole('button', { name, exact: true }).click();

  await click('Set the Rates');
  await dialog.getByLabel('For work from').fill('2027-03-01');
  await dialog.getByLabel('Pickup').fill('40');
  await dialog.getByLabel('Exchange').fill('25%');
  await expectAccessible(page);
  await click('Save');
  await expect(page.getByRole('row', { name: /Dan Driver/ })).toContainText('$152.50');
  await expect(page.getByRole('row', { name: /Eva Ruiz/ })).toContainText('1 unpaid');
  await expect(page.getByText('no hours, overtime, taxes or minimum wage')).toBeVisible();

  await page.getByRole('link', { name: 'Rates & Settings' }).click();
  await click('Rates for One Driver');
  await dialog.getByLabel('Driver').selectOption('Eva Ruiz');
  await dialog.getByLabel('For work from').fill('2027-03-01');
  await dialog.getByLabel('Drop-off').fill('30');
  await click('Save');
  await page.getByRole('table', { name: 'Payroll IDs' }).getByText('Dan Driver').click();
  await dialog.getByLabel('Payroll ID').fill('00417');
  await click('Save');
  await expect(dialog).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to the Periods' }).click();

  await click('Add Adjustment');
  await dialog.getByLabel('Driver').selectOption('Dan Driver');
  await dialog.getByLabel('Deduct from pay').check();
  await dialog.getByLabel('Amount').fill('12.50');
  await dialog.getByLabel('Reason').fill('Advance');
  await click('Save');
  await expect(page.getByText('Total: $170.00')).toBeVisible();

  await click('Close Period');
  await done(eva, '2027-03-05');
  await expect(page.getByText('Total: $210.00')).toBeVisible();
  await click('Close Period', dialog);
  await expect(page.getByText('The figures have changed')).toBeVisible();
  await click('Close Period');
  await click('Close Period', dialog);
  expect(rowsOf((await savedBy(page.getByRole('button', { name: 'Payroll File' }))).bytes)).toMatchObject([
    { 'Payroll ID': '00417', 'Gross Pay': '140.00' },
    { Driver: 'Eva Ruiz', 'Gross Pay': '70.00' },
  ]);
  expect(await readPages((await savedBy(page.getByRole('button', { name: 'Pay Sheets' }))).bytes)).toHaveLength(2);

  await done(dan, '2027-03-06');
  await expect(page.getByText('Total: $210.00')).toBeVisible();
  await page.getByLabel('Pay period').selectOption('open');
  await expect(page.getByLabel('Last day')).toHaveValue('2027-03-14');
  await click('Dan Driver');
  await expect(dialog.getByRole('row', { name: /Late: it was on no earlier sheet/ })).toContainText('$40.00');
  await expectAccessible(page);
});

test('the office sees pay only while the setting is on, and never changes a rate', async ({ openAs, company }) => {
  const { admin, dan, done, setRates } = await payOffice(company);
  await setRates('2027-03-01', { pickup: 40 });
  await done(dan, '2027-03-02');
  const office = await openAs('office', { path: '/accounting/pay' });
  await expect(office.getByText('Only admins see driver pay')).toBeVisible();

  const owner = await openAs('admin', { path: '/accounting/pay/rates' });
  await owner.getByRole('switch', { name: 'Staff and office may see it too' }).click();
  await expect(office.getByText('Total: $40.00')).toBeVisible();
  await office.getByRole('link', { name: 'Rates & Settings' }).click();
  await expect(office.getByText('An admin sets the rates.')).toBeVisible();
  await expect(office.getByRole('button', { name: 'New Rates for All' })).toBeHidden();

  await admin.ok.put(`${PAY}/access`, { isOpenToOffice: false });
  await expect(office.getByText('Only admins see driver pay')).toBeVisible();
  await expect(office.getByText('$40.00')).toBeHidden();
});
