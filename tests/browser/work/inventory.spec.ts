import { addDays } from '#shared/values/dates.ts';
import { usualTerms } from '#tests/support/boxes.ts';
import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const field = (within, name) => within.getByLabel(new RegExp(`^${name}( \\*)?$`));

test('on the first day, a dispatcher counts the boxes and enters one that is already out', async ({
  company,
  openAs,
}) => {
  await addCustomer(company.admin);
  const page = await openAs('dispatcher', { path: '/inventory' });
  await expect(page.getByRole('group', { name: 'Utilization' })).toContainText('0%');

  const card = page.getByRole('region', { name: '20-yard' });
  await card.getByRole('button', { name: 'Edit the total' }).click();
  await page.keyboard.type('-4\n');
  await expect(card).toContainText('Enter 0 or more.');
  await card.getByRole('textbox').fill('4');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Inventory updated successfully')).toBeVisible();

  await page.getByRole('button', { name: 'Add New Inventory' }).click();
  const dialog = page.getByRole('dialog');
  await field(dialog, 'Size').fill('Roll/Off #2');
  await field(dialog, 'Total Count').fill('6');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Roll/Off #2' })).toContainText('Good');

  await page.getByRole('button', { name: 'Box Already on Site' }).click();
  await dialog.getByPlaceholder('Type a name or phone').fill('roof');
  await page.getByRole('option', { name: 'Sample Roofing' }).click();
  await dialog.getByLabel(/^Address/).fill('7 Elm St');
  await field(dialog, 'Size').selectOption('20-yard');
  await dialog.getByRole('button', { name: 'Add Box' }).click();
  await expect(card).toContainText('Low stock: 3 available');
  await expect(card).not.toContainText('Good');
  await expect(page.getByRole('group', { name: 'Utilization' })).toContainText('10%');
  await expectAccessible(page);

  const row = page.getByRole('row', { name: '7 Elm St' });
  await row.getByRole('button', { name: 'Mark Returned' }).click();
  await dialog.getByRole('button', { name: 'Mark Returned' }).click();
  await expect(page.getByText('No dumpsters are deployed')).toBeVisible();
  await page.getByRole('button', { name: 'Manual Entries' }).click();
  expect((await savedBy(dialog.getByRole('button', { name: 'Export CSV' }))).name).toBe('box-entries.csv');
  await dialog.getByRole('row', { name: 'Returned' }).getByRole('button', { name: 'Undo' }).click();
  await expect(dialog.getByRole('row', { name: 'Returned' })).toBeHidden();
  await page.keyboard.press('Escape');
  await expect(row).toContainText('Entered by hand');
});

test('a forgotten box is found, its pickup is booked, and the report is saved', async ({ company, openAs }) => {
  const { admin } = company;
  await admin.ok.put('/api/prices/20-yard', usualTerms);
  await admin.ok.patch('/api/inventory/20-yard/total', { totalCount: 2 });
  const delivered = (day) => ({ type: 'drop-off', status: 'completed', scheduledDate: day, completionTime: day });
  const { id, customerId } = await bookJob(admin, delivered(addDays(company.today(), -10)));
  await bookJob(admin, { ...delivered(company.today()), customerId, serviceAddress: '7 Elm St' });

  const page = await openAs('dispatcher', { path: '/inventory' });
  const forecast = page.getByRole('table', { name: 'Next 14 Days' }).getByRole('row', { name: '20-yard' });
  await expect(forecast.getByRole('cell').last()).toHaveText('0');
  await page.getByLabel('Only past included days').click();
  await expect(page.getByRole('row', { name: '7 Elm St' })).toBeHidden();
  const row = page.getByRole('row', { name: '12 Oak St' });
  await expect(row).toContainText('3 over · $45.00');

  await row.getByRole('button', { name: 'Schedule Service' }).click();
  await page.getByRole('button', { name: 'Schedule Pickup' }).click();
  await expect(page.getByText('Pickup job scheduled successfully')).toBeVisible();
  await expect(row).toContainText('Pickup');
  await expect(forecast.getByRole('cell').last()).toHaveText('1');
  expect(await admin.ok.get('/api/jobs?type=pickup')).toMatchObject([
    { boxId: id, jobPrice: '0.00', paymentMethod: 'bill-account' },
  ]);

  await page.getByRole('button', { name: 'Export Report' }).click();
  expect((await savedBy(page.getByRole('menuitem', { name: 'PDF' }))).name).toMatch(/^inventory-.*\.pdf$/);
});

test('an admin fills the price book and gives one customer a price of their own', async ({ company, openAs }) => {
  const customer = await addCustomer(company.admin);
  const page = await openAs('admin', { path: '/settings/prices' });
  await page.getByRole('button', { name: 'Set the price of 20-yard' }).click();
  const dialog = page.getByRole('dialog', { name: 'Price of 20-yard' });
  await field(dialog, 'Price').fill('450');
  await field(dialog, 'Included Tons').fill('4,000 lb');
  await field(dialog, 'Per Extra Ton').fill('$80');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: '20-yard' })).toContainText('2 tons included, then $80.00 a ton');

  await page.goto(`/customers?customer=${customer.id}`);
  await page.getByRole('button', { name: 'Set Own Price' }).click();
  await page.getByRole('menuitem', { name: '20-yard' }).click();
  await expect(field(dialog, 'Price')).toHaveValue('450.00');
  await field(dialog, 'Price').fill('400');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: '20-yard' })).toContainText('$400.00');
  expect((await bookJob(company.admin, { type: 'drop-off', customerId: customer.id })).jobPrice).toBe('400.00');
});

test('booking fills in the price, warns of an empty yard, and offers the boxes on the site', async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  await admin.ok.put('/api/prices/20-yard', usualTerms);
  await admin.ok.patch('/api/inventory/20-yard/total', { totalCount: 1 });
  const delivery = await bookJob(admin, { type: 'drop-off', status: 'completed', scheduledDate: company.today() });

  const page = await openAs('dispatcher', { path: '/' });
  await expect(page.getByRole('group', { name: 'Deployed' })).toContainText('1');
  await expect(page.getByRole('group', { name: 'Dump Records' })).toContainText('0');
  await page.getByRole('button', { name: 'New Job' }).click();
  const dialog = page.getByRole('dialog', { name: 'Create Job' });
  await dialog.getByPlaceholder("Type a name or the caller's number").fill('roof');
  await page.getByRole('option', { name: 'Sample Roofing' }).click();
  await field(dialog, 'Job Type').selectOption('drop-off');
  await field(dialog, 'Dumpster Size').selectOption('20-yard');
  await expect(field(dialog, 'Job Price')).toHaveValue('450.00');
  await expect(dialog).toContainText('No 20-yard is left');

  await field(dialog, 'Job Type').selectOption('pickup');
  await field(dialog, 'Service Address').fill('12 Oak Street');
  await dialog.getByRole('radio', { name: '20-yard, since' }).check();
  await dialog.getByRole('button', { name: 'Create Job' }).click();
  await expect(dialog).toBeHidden();
  expect(await admin.ok.get('/api/jobs?type=pickup')).toMatchObject([{ boxId: delivery.id, jobPrice: '0.00' }]);
});
