import { test as base, expect, expectAccessible } from '#tests/support/browser.ts';
import { startRents } from '#tests/support/rents.ts';

const test = base.extend({
  company: async ({ companyOptions: _unused }, use) => {
    await using books = await startRents();
    await use(books);
  },
});

test('a clerk adds a rent, sees it billed, and gives it a new price', async ({ company, openAs }) => {
  await company.move('drop-off', '2027-01-10');
  const page = await openAs('office', { path: `/customers/${company.customer.id}` });
  const rents = page.getByRole('region', { name: 'Rent', exact: true });
  const dialog = page.getByRole('dialog');

  await rents.getByRole('button', { name: 'Add Rent' }).click();
  await dialog.getByLabel('Location').selectOption(company.site.address);
  await expect(dialog.getByLabel('Size')).toHaveValue('20-yard');
  await dialog.getByLabel('Amount').fill('310');
  await dialog.getByLabel('First day').fill('2027-01-10');
  await dialog.getByLabel('Last day').fill('2027-01-09');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toContainText('The last day cannot be before the first.');
  await expectAccessible(page);
  await dialog.getByLabel('Last day').fill('');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(rents).toContainText('Next: $220.00 for 01/10/2027 to 01/31/2027');

  await company.run('2027-02-28');
  await expect(rents).toContainText('Billed through 02/28/2027.');
  await rents.getByRole('button', { name: 'New Price' }).click();
  await expect(dialog.getByLabel('First day')).toHaveValue('2027-03-01');
  await dialog.getByLabel('Amount').fill('350');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(rents.getByRole('listitem')).toContainText(['$350.00 a month', 'Nothing is left to bill.']);
});

test('a final pickup offers to end the rent, and its line says which days were billed', async ({ company, openAs }) => {
  await company.move('drop-off', '2027-01-01');
  await company.run('2027-01-31');
  await company.rent('2027-02-11', { amount: 310, timing: 'advance' });
  await company.run('2027-03-01', { extraDays: false });
  const pickup = await company.move('pickup', '2027-03-12');

  const dispatcher = await openAs('dispatcher', { path: `/jobs?job=${pickup.id}` });
  await expect(dispatcher.getByRole('dialog')).toContainText('runs on. The billing office can end it.');

  const page = await openAs('office', { path: '/reconciliation' });
  await expect(page.getByText('1 rent runs on with no box')).toBeVisible();
  await page
    .getByRole('row', { name: `#${pickup.id}` })
    .getByRole('button', { name: 'Reconcile' })
    .click();
  const reconciling = page.getByRole('dialog').first();
  await expect(reconciling).toContainText('70 days - 7 included - 30 on rent - 23 already billed = 10 × $15.00');
  await reconciling.getByRole('button', { name: 'End Rent' }).click();
  const ending = page.getByRole('dialog', { name: 'End Rent' });
  await expect(ending.getByLabel('Last day')).toHaveValue('2027-03-12');
  await ending.getByRole('button', { name: 'End Rent' }).click();

  await expect(page.getByText('The next bill run credits $190.00 for 03/13/2027 to 03/31/2027.')).toBeVisible();
  await expect(reconciling.getByRole('button', { name: 'End Rent' })).toBeHidden();
});

test('a rent that is not billed can be corrected and deleted', async ({ company, openAs }) => {
  await company.rent('2027-04-01');
  const page = await openAs('office', { path: `/customers/${company.customer.id}` });
  const rents = page.getByRole('region', { name: 'Rent', exact: true });
  const dialog = page.getByRole('dialog');

  await rents.getByRole('button', { name: 'Edit' }).click();
  await dialog.getByLabel('Amount').fill('280');
  await dialog.getByLabel('For each').selectOption('28 days');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(rents).toContainText('$280.00 every 28 days');

  await rents.getByRole('button', { name: 'Delete' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(rents).toContainText('No box is rented by the month.');
});
