import { addDays } from '#shared/values/dates.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { connectSamsara, startSamsara } from '#tests/support/samsara.ts';
import { addTruck, pairsOn, reportOn } from '#tests/support/trucks.ts';

test('from the first truck to a warning on the board, a swap, and an oil change done', async ({ company, openAs }) => {
  const { admin } = company;
  const [dan, rita] = [await company.signIn('driver'), await company.signIn('driver', 'Rita Route')];
  await bookJob(admin, {
    customerId: (await addCustomer(admin)).id,
    assignedDriverId: rita.id,
    scheduledDate: company.today(),
  });
  const page = await openAs('admin', { path: '/settings/trucks' });
  const dialog = page.getByRole('dialog').last();
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  const menuEntry = page.locator('a[href="/trucks"]');

  await press('Add Truck');
  await expect(menuEntry).toHaveCount(0);
  await dialog.getByLabel('Unit number').fill('Truck 4');
  await dialog.getByLabel('Usual driver').selectOption('Dan Driver');
  await press('Add Truck', dialog);
  await menuEntry.click();
  await expect(page.getByRole('row', { name: /Truck 4 Ready Dan Driver/ })).toBeVisible();
  await page.getByRole('link', { name: 'Truck 4' }).click();

  await press('Add Due Date');
  await press('Oil change');
  await press('To go by miles, first add an odometer reading.');
  await dialog.getByLabel('Odometer (miles)').fill('120,200');
  await press('Save', dialog);
  await expect(dialog).toContainText('The odometer reads 120,200 mi.');
  await dialog.getByLabel('Due at (miles)').fill('120500');
  await expectAccessible(page);
  await press('Save', dialog);
  await expect(page.getByText('Oil change due in 300 mi')).toBeVisible();
  await expect(page.getByText('Ready', { exact: true })).toBeHidden();

  const [four] = await admin.ok.get('/api/trucks');
  await reportOn(dan, four, { odometer: 1_206_000 });
  await addTruck(admin, '7', { usualDriverId: rita.id });
  await page.goto('/');
  await expect(page.getByText('Truck 4: Oil change due in 300 mi · Check the odometer')).toBeVisible();
  await page.getByRole('link', { name: 'Truck 4' }).click();
  await press('Correct It');
  await dialog.getByLabel('Odometer (miles)').fill('12060');
  await press('Save', dialog);
  await expect(dialog).toContainText('That does not fit the reading of 120,200 mi.');
  await dialog.getByLabel('Odometer (miles)').fill('120600');
  await press('Save', dialog);
  await expect(page.getByText('corrected from 1,206,000 mi')).toBeVisible();
  await expectAccessible(page);

  const board = await openAs('dispatcher', { path: '/board' });
  const column = (name) => board.getByRole('region', { name });
  await press('Truck 4', column('Dan Driver'));
  await board.getByRole('menuitem', { name: 'Truck 7 Rita Route' }).click();
  await press('Swap Trucks', board.getByRole('dialog', { name: 'Rita Route has truck 7' }));
  await expect(column('Rita Route')).toContainText(/Truck 4.*Oil change 100 mi overdue/);
  await expectAccessible(board);
  expect(await pairsOn(admin, addDays(company.today(), 1))).toEqual({ 'Dan Driver': '4', 'Rita Route': '7' });
  await board.goto('/board/sheets');
  await expect(column('Rita Route')).toContainText(/Truck 4.*Oil change 100 mi overdue/);

  await press('Mark Done');
  await expect(dialog).toContainText('Next due: 130,600 mi');
  await press('Mark Done', dialog);
  await expect(column('Rita Route')).not.toContainText('Oil change');
  await press('Undo', page.getByRole('table', { name: 'Done before' }));
  await expect(column('Rita Route')).toContainText('Oil change 100 mi overdue');

  await using samsara = await startSamsara();
  await page.goto('/trucks');
  await page.getByRole('link', { name: 'Truck 7' }).click();
  await connectSamsara(company, samsara);
  await press('Looks like “Truck 7”. Link it');
  await expect(page.getByRole('region', { name: 'Where it is' })).toContainText('30.22,-97.81');
  await page.getByRole('link', { name: 'Driver Tracking' }).click();
  await expect(page.getByRole('article', { name: 'Truck 7' })).toContainText(/Dan Driver.*Samsara says Rita Route/);
});
