import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

test.use({ companyOptions: { now: '2027-03-01T15:00:00Z' } });

const allJobs = (company) => company.admin.ok.get('/api/jobs?sort=id-asc');

async function pressBookingKeys(page) {
  // The shortcut arrives a moment after the first page does.
  await expect(async () => {
    await page.keyboard.press('Alt+N');
    await expect(page.getByRole('combobox', { name: 'Customer' })).toBeFocused({ timeout: 1000 });
  }).toPass();
}

test("a repeat order is booked by the caller's number, with no mouse", async ({ company, openAs }) => {
  await addCustomer(company.admin, { name: 'Aardvark Builders', phone: '(210) 555-0199' });
  const last = await bookJob(company.admin, { type: 'exchange', jobPrice: '475', paymentMethod: 'zelle' });
  const page = await openAs('dispatcher', { path: '/?date=2027-03-02' });
  const dialog = page.getByRole('dialog', { name: 'Create Job' });
  await expect(page.getByRole('button', { name: 'New Job' })).toBeVisible();

  await pressBookingKeys(page);
  await page.keyboard.type('512-555-0142\n');
  await expect(dialog.getByLabel('Service Address')).toHaveValue('12 Oak St');
  await expect(dialog.getByRole('button', { name: 'Same as last time' })).toBeVisible();
  await expectAccessible(page);
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter', 'Control+Enter']) await page.keyboard.press(key);

  await expect(page.getByText('Job created!')).toBeVisible();
  expect((await allJobs(company))[1]).toMatchObject({
    customerId: last.customerId,
    siteId: last.siteId,
    type: 'exchange',
    jobPrice: '475.00',
    paymentMethod: 'zelle',
    scheduledDate: '2027-03-02T09:00',
  });
});

test('a new caller gets a weekly job without leaving the dialog, and mistakes keep the typing', async ({
  company,
  openAs,
}) => {
  const page = await openAs('dispatcher', { path: '/jobs?book=1' });
  const dialog = page.getByRole('dialog', { name: 'Create Job' });
  const create = dialog.getByRole('button', { name: 'Create Job' });
  await create.click();
  await expect(page.getByText('Missing required fields')).toBeVisible();

  await dialog.getByRole('combobox', { name: 'Customer' }).fill('Peña Demolition');
  await page.getByRole('option', { name: 'Add a new customer' }).click();
  const customerDialog = page.getByRole('dialog', { name: /Customer/ });
  await customerDialog.getByRole('textbox', { name: 'Phone', exact: true }).fill('5125550177');
  await customerDialog.getByLabel('Billing Address').fill('9 Mill Rd');
  await page.keyboard.press('Control+Enter');
  await expect(customerDialog).toBeHidden();

  await dialog.getByLabel('Service Address').fill('40 Cedar Ln');
  await dialog.getByLabel('Dumpster Size').selectOption('20-yard');
  await dialog.getByLabel('Scheduled Date').fill('2027-03-08');
  await dialog.getByLabel('Job Price').fill('12.345');
  await dialog.getByLabel('Recurring job').check();
  await dialog.getByLabel('End Date').fill('2027-03-01');
  await create.click();
  await expect(dialog.getByLabel('Job Price')).toHaveAccessibleDescription(/two decimals/);
  await dialog.getByLabel('Job Price').fill('$1,250.00');
  await create.click();
  await expect(dialog.getByLabel('End Date')).toHaveAccessibleDescription(/before the start/);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /Keep/ }).click();
  await dialog.getByLabel('End Date').fill('2027-03-22');
  await create.dblclick();

  await expect(page.getByRole('row', { name: /Peña Demolition.*\$1,250\.00/ })).toHaveCount(3);
  expect(await allJobs(company)).toHaveLength(3);
});

test('Book again copies a job, points out a duplicate, and drops the price when the work changes', async ({
  company,
  openAs,
}) => {
  await company.admin.ok.put('/api/prices/20-yard', { price: '450' });
  const job = await bookJob(company.admin, { jobPrice: '0', driverNotes: 'Gate 4411' });
  const page = await openAs('dispatcher', { path: `/jobs?job=${job.id}` });
  await page.getByRole('button', { name: 'Book again' }).click();
  const dialog = page.getByRole('dialog', { name: 'Create Job' });

  await dialog.getByLabel('Scheduled Date').fill('2027-03-16');
  await expect(dialog.getByRole('alert', { name: 'This may already be booked' })).toContainText(`Job #${job.id}`);
  await expect(dialog.getByLabel('Job Price')).toHaveValue('0.00');
  await dialog.getByLabel('Job Type').selectOption('drop-off');
  await expect(dialog.getByLabel('Job Price')).toHaveValue('450.00');
  await dialog.getByRole('button', { name: 'Create Job' }).click();

  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await allJobs(company))[1]).toMatchObject({ type: 'drop-off', jobPrice: '450.00', driverNotes: 'Gate 4411' });
});

test("a job is booked from the customer's page", async ({ company, openAs }) => {
  const { customerId } = await bookJob(company.admin);
  const page = await openAs('dispatcher', { path: `/customers/${customerId}` });
  await page.getByRole('button', { name: 'New Job' }).click();
  await page.getByRole('button', { name: 'Same as last time' }).click();
  await page.getByRole('button', { name: 'Create Job' }).click();

  await expect(page.getByText('Job created!')).toBeVisible();
  expect(await allJobs(company)).toMatchObject([{ customerId }, { customerId, serviceAddress: '12 Oak St' }]);
});

test('the shortcut books from any page, and leaves what was typed there', async ({ openAs }) => {
  const page = await openAs('dispatcher', { path: '/customers' });
  await page.getByRole('searchbox').fill('roof');
  await expect(page).toHaveURL(/search=roof/);
  await pressBookingKeys(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await expect(page.getByRole('searchbox')).toHaveValue('roof');
});

test('a booking that starts on an old day says so', async ({ openAs }) => {
  const page = await openAs('dispatcher', { path: '/jobs?date=2020-03-02&book=1' });
  await expect(page.getByText('03/02/2020 is in the past.')).toBeVisible();
  await page.getByLabel('Scheduled Date').fill('2099-03-02');
  await expect(page.getByText('is in the past.')).toBeHidden();
});
