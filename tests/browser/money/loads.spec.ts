import { test as base, expect, expectAccessible, savedBy } from '#tests/support/browser.ts';
import { startMaterialsOffice } from '#tests/support/materials.ts';

const test = base.extend({
  company: async ({ companyOptions: _unused }, use) => {
    await using office = await startMaterialsOffice();
    await office.admin.ok.put('/api/prices/20-yard?material=Concrete', { price: 425 });
    await office.admin.ok.put('/api/prices/20-yard?material=Roofing', {
      price: 500,
      includedTons: 1,
      perExtraTon: 100,
    });
    await use(office);
  },
});

const reclassifying = (page) => page.getByRole('dialog', { name: 'Reclassify Load' });

test('a clerk reclassifies a load in Dump Records, sees what it does, and takes it back', async ({
  company,
  openAs,
}) => {
  const { pickup } = await company.haul('Concrete');
  const page = await openAs('office', { path: '/dump-records' });
  const row = page.getByRole('row', { name: 'Sample Roofing' });
  const dialog = reclassifying(page);
  const figure = (name) => dialog.getByRole('row', { name });
  await expect(row).toContainText('$120.00/load');

  await row.getByRole('button', { name: `Reclassify the load of job #${pickup.id}` }).click();
  await dialog.getByLabel('What the load was').selectOption('Roofing');
  await expect(figure('Dump cost')).toContainText('$120.00$180.00');
  await expect(figure("Customer's total")).toContainText('$0.00$0.00');
  await dialog.getByLabel('Charge the customer for its tons as Roofing').check();
  await expect(figure("Customer's total")).toContainText('$0.00$200.00');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(row).toContainText('$60.00/ton');

  await row.getByRole('button', { name: 'Reclassify' }).click();
  await dialog.getByLabel('What the load was').selectOption('Concrete (as booked)');
  await expect(figure("Customer's total")).toContainText('$200.00$0.00');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(row).toContainText('$120.00/load');
});

test('a clerk reclassifies a load while billing it, and Reports counts it as that', async ({ company, openAs }) => {
  const { dropOff, pickup } = await company.haul('Concrete');
  await company.reconcile(dropOff);
  const page = await openAs('office', { path: '/reconciliation' });
  await page.getByRole('button', { name: 'Reconcile', exact: true }).click();
  const bill = page.getByRole('dialog', { name: `Reconcile Job #${pickup.id}` });
  await bill.getByLabel('Billing Method').selectOption('paid');

  await bill.getByRole('button', { name: 'Reclassify' }).click();
  await reclassifying(page).getByLabel('What the load was').selectOption('Roofing');
  await reclassifying(page).getByLabel('Charge the customer').check();
  await reclassifying(page).getByRole('button', { name: 'Save' }).click();
  await expect(bill).toContainText('$200.00');
  await bill.getByRole('button', { name: 'Mark as Reconciled' }).click();
  await expect(bill).toBeHidden();
  expect(await company.show(pickup)).toMatchObject({ billedAmount: '200.00' });

  await page.goto('/reports?period=custom&from=2027-03-01&to=2027-03-31');
  await page.getByRole('tab', { name: 'By material' }).click();
  // The box was sold for concrete, and its price goes with what was really in it.
  await expect(page.getByRole('row', { name: 'Roofing' })).toContainText(/\$625\.00.*\$180\.00.*\$445\.00/);
  await expect(page.getByRole('row', { name: 'Concrete' })).toBeHidden();
  expect((await savedBy(page.getByRole('button', { name: 'Export CSV' }))).name).toBe('report-margin-by-material.csv');
});

test('a clerk types a cost per load, and keeps it as the dump’s rate for that material', async ({
  company,
  openAs,
}) => {
  await company.haul('Dirt');
  const page = await openAs('office', { path: '/dump-records' });
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Edit the dump cost' }).click();
  await dialog.getByLabel('Charged').selectOption('per load');
  await dialog.getByLabel('Cost per Load').fill('70');
  await dialog.getByLabel('Use this rate for Dirt at County Landfill from now on').check();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();

  await expect(page.getByRole('row', { name: 'Sample Roofing' })).toContainText('$70.00/load');
  expect((await company.haul('Dirt')).pickup).toMatchObject({ totalDumpCost: '70.00' });
  expect((await company.haul(null)).pickup).toMatchObject({ totalDumpCost: '135.00' });
});
