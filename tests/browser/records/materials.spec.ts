import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addMaterials } from '#tests/support/materials.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

test('an admin adds a material, gives it a dump rate, renames it and removes it', async ({ company, openAs }) => {
  const { admin } = company;
  await admin.ok.post('/api/dump-sites', { name: 'County Landfill', address: '1 Pit Rd', costPerTon: 45 });
  await admin.ok.patch('/api/inventory/10-yard/total', { totalCount: 2 });
  const locations = await openAs('staff', { path: '/locations' });
  const card = locations.getByRole('region', { name: 'County Landfill' });
  await expect(card).toContainText('$45.00');
  await expect(card).not.toContainText('Rates by Material');

  const page = await openAs('admin', { path: '/settings/materials' });
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Add Material' }).click();
  await dialog.getByLabel('Name').fill('Concrete');
  await dialog.getByLabel('10-yard').check();
  await dialog.getByLabel('Usual Dump').selectOption('County Landfill');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Add Material' }).click();
  await expect(page.getByRole('row', { name: 'Concrete' })).toContainText(/10-yard.*County Landfill/);

  await card.getByRole('button', { name: 'Rates by Material' }).click();
  const rate = locations.getByRole('textbox', { name: 'Concrete' });
  await rate.fill('12o');
  await locations.getByLabel('How Concrete is charged').selectOption('per load');
  await rate.press('Enter');
  await expect(rate).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(locations);
  await rate.fill('120');
  await rate.press('Enter');
  await expect(card).toContainText('Concrete$120.00/load');

  await page.getByRole('button', { name: 'Edit Concrete' }).click();
  await dialog.getByLabel('Name').fill('Clean Fill');
  await dialog.getByLabel('10-yard').uncheck();
  await dialog.getByLabel('Usual Dump').selectOption('None');
  await dialog.getByRole('button', { name: 'Save Changes' }).click();
  await expect(card).toContainText('Clean Fill$120.00/load');
  expect(await admin.ok.get('/api/materials')).toMatchObject([{ sizes: null, dumpSiteId: null }]);

  await page.getByRole('button', { name: 'Remove Clean Fill' }).click();
  await dialog.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('No materials yet')).toBeVisible();
  await expect(card).not.toContainText(/Clean Fill|Rates by Material/);
});

test('two desks that set different materials’ rates at one dump keep both', async ({ company, openAs }) => {
  const { landfill } = await addMaterials(company.admin);
  const page = await openAs('staff', { path: '/locations' });
  const card = page.getByRole('region', { name: 'County Landfill' });
  await card.getByRole('button', { name: 'Rates by Material' }).click();
  await page.getByRole('textbox', { name: 'Dirt' }).fill('8');

  const materialRates = [{ material: 'Roofing', costPerTon: 70 }];
  await company.admin.ok.patch(`/api/dump-sites/${landfill.id}/dump-cost`, { materialRates });
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByRole('textbox', { name: 'Roofing' })).toHaveValue('70.00');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(card).toContainText(/Roofing\$70\.00\/tonDirt\$8\.00\/ton/);
});

test('rates are saved though their materials were renamed or removed meanwhile', async ({ company, openAs }) => {
  const { concrete, roofing } = await addMaterials(company.admin);
  const page = await openAs('staff', { path: '/locations' });
  const card = page.getByRole('region', { name: 'County Landfill' });
  await card.getByRole('button', { name: 'Rates by Material' }).click();
  await page.getByRole('textbox', { name: 'Dirt' }).fill('8');

  await company.admin.ok.delete(`/api/materials/${roofing.id}`);
  await company.admin.ok.put(`/api/materials/${concrete.id}`, { name: 'Clean Fill' });
  await expect(page.getByRole('textbox', { name: 'Clean Fill' })).toHaveValue('120.00');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(card).toContainText(/Clean Fill\$120\.00\/loadDirt\$8\.00\/ton/);
});

test('a box’s material shows in Inventory, on the board and on the route sheet', async ({ company, openAs }) => {
  const { admin } = company;
  await addMaterials(admin);
  const driver = await company.signIn('driver');
  const { id: customerId } = await addCustomer(admin);
  await admin.ok.patch('/api/inventory/20-yard/total', { totalCount: 5 });
  const page = await openAs('dispatcher', { path: '/inventory' });
  const dialog = page.getByRole('dialog');

  await page.getByRole('button', { name: 'Box Already on Site' }).click();
  await dialog.getByPlaceholder('Type a name or phone').fill('roof');
  await page.getByRole('option', { name: 'Sample Roofing' }).click();
  await dialog.getByLabel(/^Address/).fill('12 Oak St');
  await dialog.getByLabel(/^Size/).selectOption('20-yard');
  await dialog.getByLabel('Material').selectOption('Concrete');
  await dialog.getByRole('button', { name: 'Add Box' }).click();
  await expect(page.getByRole('row', { name: '12 Oak St' })).toContainText('Concrete');

  const fee = await admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
  const swap = await bookJob(admin, {
    customerId,
    type: 'exchange',
    material: 'Roofing',
    poNumber: 'A-77',
    jobPrice: 450,
    extras: [{ feeId: fee.id, quantity: 3 }],
    assignedDriverId: driver.id,
  });
  await page.goto('/board?date=2027-03-15');
  const words = 'Hauls Concrete, leaves one for Roofing';
  await expect(page.locator(`[data-stop="${swap.id}"]`)).toContainText(words);

  await page.getByRole('link', { name: 'Route Sheets' }).click();
  const stop = page.getByRole('row', { name: `Job #${swap.id}` });
  for (const text of [words, 'PO: A-77', 'Collect $555.00', 'Mattress × 3']) await expect(stop).toContainText(text);
});
