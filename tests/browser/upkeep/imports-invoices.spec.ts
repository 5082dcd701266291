import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { customerList, importFile, openInvoicesReport } from '#tests/support/imports.ts';

test.use({ companyOptions: { now: '2027-03-20T18:00:00Z' } });

test("QuickBooks' open invoices come in through the wizard, and undo keeps the one that was paid", async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  await importFile(admin, 'customers', customerList);
  const page = await openAs('admin', { path: '/settings/import' });
  await page.getByRole('button', { name: 'Import open invoices' }).click();
  const wizard = page.getByRole('dialog', { name: 'Import open invoices' });
  const file = { name: 'open.csv', mimeType: 'text/csv', buffer: Buffer.from(openInvoicesReport) };
  await wizard.getByLabel('File to import').setInputFiles(file);
  await expect(wizard.getByLabel('Import Column 1 as')).toHaveValue('customer');
  await wizard.getByRole('button', { name: 'Next' }).click();
  await expect(wizard.getByRole('group', { name: 'Open balance' })).toContainText("$2,010.00Matches the file's total");
  await expect(wizard.getByRole('row', { name: 'Invoice 701' })).toContainText('Muñoz Tile, LLC');
  await expectAccessible(page);
  await wizard.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(wizard.getByRole('link', { name: 'See who owes' })).toBeVisible();
  await wizard.getByRole('button', { name: 'Done', exact: true }).click();

  await admin.ok.post('/api/payments', { customerId: 2, amount: 200, method: 'check' });
  await page.getByRole('row', { name: '4 invoices and credits added' }).getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('dialog', { name: 'Undo this import?' }).getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('voided or locked: Invoice 703')).toBeVisible();
  await expect(page.getByRole('row', { name: 'open.csv' })).toContainText('Removed, except 1 invoice or credit');

  await page.goto('/invoices');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(wizard).toBeVisible();
});
