import { pdfFile, readCsv, startBillingOffice } from '#tests/support/billing.ts';
import { test as base, expect, expectAccessible, savedBy } from '#tests/support/browser.ts';
import { addPhoto } from '#tests/support/records.ts';

const test = base.extend({
  company: async ({ companyOptions: _unused }, use) => {
    await using office = await startBillingOffice();
    await use(office);
  },
});

const tile = (page, name) => page.getByRole('group', { name });
const dialogOf = (page, job) => page.getByRole('dialog', { name: `Reconcile Job #${job.id}` });
const upload = ({ name, bytes }) => ({ name, buffer: bytes, mimeType: 'application/pdf' });

test('a clerk goes through the queue by keyboard', async ({ company, openAs }) => {
  const { dropOff, pickup } = await company.rental({ weight: null });
  await addPhoto(company.admin, pickup, { step: 'scale-ticket' });
  const unweighed = await company.done('live-load', '2027-03-12');
  const page = await openAs('office', { path: '/reconciliation' });
  const { keyboard } = page;

  await expect(tile(page, 'Pending Billing Value')).toContainText('$895.00');
  await expect(page.getByRole('row', { name: `#${unweighed.id}` })).toContainText(
    /No weight.*No photos.*\$400\.00.*Estimate/,
  );
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Reconcile' }).first().press('Enter');

  let dialog = dialogOf(page, dropOff);
  await expect(dialog.getByLabel('Billing Method')).toBeFocused();
  await expect(dialog.getByRole('button', { name: 'Mark as Reconciled' })).toBeDisabled();
  await keyboard.press('q');
  await keyboard.press('Control+Enter');
  await expect(page.getByText('Missing invoice number')).toBeVisible();
  await expect(dialog.getByLabel('QuickBooks Invoice Number')).toBeFocused();
  await keyboard.type('1042');
  await keyboard.press('Control+Enter');
  await expect(page.getByText('The job has been successfully reconciled and marked as billed.')).toBeVisible();

  dialog = dialogOf(page, pickup);
  await expect(dialog.getByLabel('Billing Method')).toBeFocused();
  await expect(dialog.getByRole('img', { name: 'Scale Ticket' })).toHaveJSProperty('naturalWidth', 64);
  await keyboard.press('q');
  await keyboard.press('Tab');
  await expect(dialog.getByPlaceholder('The last was 1042')).toBeFocused();
  await keyboard.type('1042');
  await expect(dialog).toContainText('This invoice has 1 other job of this customer.');
  const weight = dialog.getByLabel('Weight (tons)');
  await weight.fill('5000');
  await weight.press('Enter');
  await expect(dialog).toContainText('did you mean pounds?');
  await weight.fill('5,000 lb');
  await weight.press('Enter');
  await expect(dialog).toContainText('2.50 tons - 2.00 included = 0.50 × $80.00');
  await expect(dialog).toContainText('03/01 to 03/11: 10 days - 7 included = 3 × $15.00');
  await dialog.getByLabel('Extra days: amount').fill('30');
  await dialog.getByRole('button', { name: 'Add fee' }).press('Enter');
  await keyboard.type('Mattress');
  await dialog.getByLabel('Fee: amount').fill('12,50');
  await keyboard.press('Control+Enter');
  await expect(dialog).toContainText('This can be read in two ways.');
  await dialog.getByLabel('Fee: amount').fill('12.50');
  await expect(dialog.getByRole('status', { name: 'Total' })).toContainText('$82.50');
  await expectAccessible(page);
  await keyboard.press('Control+Enter');

  dialog = dialogOf(page, unweighed);
  await expect(dialog.getByLabel('Billing Method')).toBeFocused();
  await keyboard.press('p');
  await keyboard.press('Control+Enter');
  await expect(dialog.getByLabel('Base price: amount'), 'a blank price is not billed as 0').toBeFocused();
  await keyboard.type('300');
  await keyboard.press('Control+Enter');
  await expect(page.getByRole('button', { name: 'Bill Without Weight' })).toBeFocused();
  await keyboard.press('Enter');

  await expect(page.getByText('All caught up!')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(tile(page, 'Reconciliation Rate')).toContainText('100%');
  const billed = await company.clerk.ok.get('/api/jobs/reconciled');
  expect(billed.map((job) => [job.billedAmount, job.invoiceNumber])).toEqual([
    ['300.00', null],
    ['82.50', '1042'],
    ['450.00', '1042'],
  ]);
});

test('a refused document keeps the form, and a slower clerk is told who was first', async ({ company, openAs }) => {
  const { dropOff, pickup } = await company.rental();
  const page = await openAs('office', { path: `/reconciliation?reconcile=${dropOff.id}` });
  const dialog = dialogOf(page, dropOff);
  await dialog.getByLabel('Billing Method').selectOption('Credit Card');
  await dialog.getByLabel('Credit Card Confirmation Number').fill('AUTH88');
  await dialog
    .locator('input[type=file]')
    .setInputFiles([upload(pdfFile()), upload({ name: 'fake.pdf', bytes: Buffer.from('text') })]);
  await dialog.getByRole('button', { name: 'Mark as Reconciled' }).click();

  await expect(page.getByText('Failed to reconcile job: fake.pdf: This kind of file is not accepted.')).toBeVisible();
  await expect(dialog.getByLabel('Credit Card Confirmation Number')).toHaveValue('AUTH88');
  await dialog.getByRole('button', { name: 'Remove fake.pdf' }).click();
  await dialog.getByRole('button', { name: 'Save and Next' }).click();

  await dialogOf(page, pickup).getByLabel('Billing Method').selectOption('paid');
  await company.reconcile(pickup, {}, await company.signIn('staff'));
  await expect(dialogOf(page, pickup)).toContainText(`Sam Staff has already reconciled job #${pickup.id}.`);
  await expect(page.getByRole('button', { name: 'Mark as Reconciled' })).toBeDisabled();
  expect(await company.clerk.ok.get(`/api/jobs/${dropOff.id}/documents`)).toMatchObject([{ fileName: 'invoice.pdf' }]);
});

test('two jobs go on one invoice, which is exported once and then reopened', async ({ company, openAs }) => {
  const { dropOff } = await company.rental();
  await company.reconcile(await company.dryRun('2027-03-13'));
  const page = await openAs('office', { path: '/reconciliation' });
  const dialog = page.getByRole('dialog');
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await page.getByRole('button', { name: 'Bill 2 Jobs Together' }).click();
  await expect(dialog.getByRole('row', { name: 'Total' })).toContainText('$535.00');
  await dialog.getByLabel('Billing Method').selectOption('invoice');
  await dialog.getByLabel('QuickBooks Invoice Number').fill('1042');
  await dialog.locator('input[type=file]').setInputFiles(upload(pdfFile()));
  await dialog.getByRole('button', { name: 'Mark as Reconciled' }).click();
  await expect(page.getByText('All caught up!')).toBeVisible();

  await page.getByRole('link', { name: 'History' }).click();
  await expect(tile(page, 'Total Revenue')).toContainText('$660.00');
  await page.getByLabel('Status').selectOption('Completed');
  await expect(tile(page, 'Total Revenue')).toContainText('$535.00');
  await expectAccessible(page);
  expect(readCsv((await savedBy(page.getByRole('button', { name: 'Export CSV' }))).bytes)).toHaveLength(2);

  const row = page.getByRole('row', { name: `#${dropOff.id}` });
  await row.getByRole('button', { name: 'Documents (1)' }).click();
  expect((await savedBy(dialog.getByRole('button', { name: 'Download invoice.pdf' }))).bytes).toEqual(pdfFile().bytes);
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Export to QuickBooks' }).click();
  await expect(dialog).toContainText('$535.00');
  const exportButton = dialog.getByRole('button', { name: 'Export', exact: true });
  expect(readCsv((await savedBy(exportButton)).bytes).map((line) => line['*ItemAmount'])).toEqual([
    '450.00',
    '40.00',
    '45.00',
  ]);
  await expect(row).toContainText('1042 · Exported');

  await row.getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Export 1 to QuickBooks' }).click();
  await dialog.getByLabel('QuickBooks Desktop (IIF)').check();
  await expect(dialog).toContainText('Importing these again would put them in QuickBooks twice');
  await expect(exportButton).toBeDisabled();
  await expectAccessible(page);
  await dialog.getByLabel('Export them again').check();
  expect(String((await savedBy(exportButton)).bytes)).toContain('Sample Roofing\t535.00\t1042');

  await row.getByRole('button', { name: 'Reopen' }).click();
  await expect(dialog).toContainText('Correct its invoice there too.');
  await dialog.getByLabel('Reason').fill('Wrong price');
  await dialog.getByRole('button', { name: 'Reopen' }).click();
  await expect(tile(page, 'Total Revenue')).toContainText('$85.00');

  await page.goto(`/history?job=${dropOff.id}`);
  const billing = page.getByRole('region', { name: 'Billing' });
  await expect(billing.getByRole('row', { name: 'Base price' })).toContainText('$450.00');
  await billing.getByRole('link', { name: 'Reconcile' }).click();
  await dialogOf(page, dropOff).getByLabel('Billing Method').selectOption('invoice');
  await expect(dialog.getByLabel('QuickBooks Invoice Number')).toHaveValue('1042');
  await expect(dialog.getByRole('link', { name: 'invoice.pdf' })).toBeVisible();
});

test('an owner reads the reports for chosen dates, and names the QuickBooks items', async ({ company, openAs }) => {
  const { dropOff, pickup } = await company.rental();
  await company.admin.ok.patch(`/api/jobs/${pickup.id}/dump-cost`, {
    dumpCostPerTon: 40,
    dumpFacility: 'County Landfill',
  });
  for (const job of [dropOff, pickup]) await company.reconcile(job);
  const page = await openAs('admin', { path: '/reports?period=all' });

  await expect(page.getByRole('row', { name: 'March 2027' })).toContainText(/\$535\.00.*\$100\.00.*\$435\.00/);
  await expect(page.locator('.recharts-bar-rectangle path')).toHaveCount(3);
  await expectAccessible(page);
  await page.getByLabel('From', { exact: true }).pressSequentially('03022027');
  await expect(tile(page, 'Margin')).toContainText('-$15.00');
  await page.getByRole('tab', { name: 'By dump site' }).click();
  await expect(page.getByRole('row', { name: 'County Landfill' })).toContainText('2.50');
  expect(readCsv((await savedBy(page.getByRole('button', { name: 'Export CSV' }))).bytes)).toMatchObject([
    { 'Dump site': 'County Landfill', Tons: '2.5', 'Dump cost': '100.00' },
  ]);

  await page.goto('/settings/quickbooks');
  await page.getByLabel('Extra tons').fill('Tonnage');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText('QuickBooks settings saved')).toBeVisible();
  expect((await company.admin.ok.get('/api/settings/quickbooks')).items['extra-tons']).toBe('Tonnage');
});

test('each list shows its rows before it asks for its totals', async ({ company, openAs }) => {
  const { dropOff } = await company.rental({ officeNotes: 'Pays late' });
  await company.reconcile(dropOff);

  for (const path of ['/reconciliation', '/history', '/dump-records', '/notes']) {
    const page = await openAs('office');
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    const counted = Promise.withResolvers<void>();
    await page.route(/count=true/, (route) => counted.promise.then(() => route.continue()));
    await page.goto(path);
    await expect(page.getByRole('main').getByText('Sample Roofing').first()).toBeVisible();
    expect(asked.join(), path).not.toContain('/summary');

    counted.resolve();
    await expect.poll(() => asked.join()).toContain('/summary');
  }
});
