import { usualTerms } from '#tests/support/boxes.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

test.use({ companyOptions: { now: '2027-03-02T15:00:00Z' } });

/** A $450 20-yard on site since March 1, and a 40-yard in the price book at $550. */
async function deliver({ admin }) {
  await admin.ok.put('/api/prices/20-yard', usualTerms);
  await admin.ok.put('/api/prices/40-yard', { ...usualTerms, price: 550 });
  return bookJob(admin, { type: 'drop-off', status: 'completed', completionTime: '2027-03-01T12:00' });
}

async function startEditing(page) {
  await page.getByRole('button', { name: 'Edit Job' }).click();
  return page.getByRole('dialog', { name: /Edit Job/ });
}

async function save(dialog) {
  await dialog.getByRole('button', { name: 'Save Changes' }).click();
  await expect(dialog).toBeHidden();
}

async function chooseCustomer(page) {
  await page.getByRole('combobox', { name: 'Customer' }).fill('roofing');
  await page.getByRole('option', { name: /Sample Roofing/ }).click();
}

test('moving a pickup later asks who asked for it, and moving it back takes the ready date back', async ({
  company,
  openAs,
}) => {
  const pickup = await bookJob(company.admin, { scheduledDate: '2027-03-08' });
  const page = await openAs('dispatcher', { path: `/jobs?job=${pickup.id}` });
  const readyDate = async () => (await company.admin.ok.get(`/api/jobs/${pickup.id}`)).readyDate;

  const dialog = await startEditing(page);
  await dialog.getByLabel('Scheduled Date').fill('2027-03-26');
  await dialog.getByRole('button', { name: 'Save Changes' }).click();
  await expect(dialog).toContainText('Say who asked');
  await dialog.getByRole('radio', { name: 'The customer' }).check();
  await expect(dialog.getByLabel('Ready for Pickup On')).toHaveValue('2027-03-26');
  await expectAccessible(page);
  await save(dialog);
  expect(await readyDate()).toBe('2027-03-26');

  await (await startEditing(page)).getByLabel('Scheduled Date').fill('2027-03-08');
  await save(dialog);
  await (await startEditing(page)).getByLabel('Scheduled Date').fill('2027-03-10');
  await dialog.getByRole('radio', { name: 'We did' }).check();
  await save(dialog);
  expect(await readyDate()).toBe('2027-03-08');
});

test('the board asks too when a late pickup joins a later day, and Undo takes the ready date back', async ({
  company,
  openAs,
}) => {
  const driver = await company.signIn('driver');
  const { customerId } = await bookJob(company.admin, { scheduledDate: '2027-03-02', assignedDriverId: driver.id });
  const late = await bookJob(company.admin, { customerId, scheduledDate: '2027-02-26' });
  const saved = () => company.admin.ok.get(`/api/jobs/${late.id}`);
  const page = await openAs('dispatcher', { path: '/board?date=2027-03-02' });
  await page.getByRole('button', { name: `Move job #${late.id}` }).click();
  await page.getByLabel('Move to').selectOption(String(driver.id));
  await page.getByRole('button', { name: 'Move', exact: true }).click();
  await page.getByRole('radio', { name: 'The customer' }).check();
  await page.getByRole('button', { name: 'Move', exact: true }).click();
  await expect.poll(saved).toMatchObject({ scheduledDate: '2027-03-02T09:00', readyDate: '2027-03-02' });

  await page.getByRole('button', { name: 'Undo' }).first().click();
  await expect.poll(saved).toMatchObject({ scheduledDate: '2027-02-26T09:00', readyDate: '2027-02-26' });
});

test('booking fills in the box that is there, and warns of a size that is not', async ({ company, openAs }) => {
  await deliver(company);
  const page = await openAs('dispatcher', { path: '/jobs?book=1' });
  const dialog = page.getByRole('dialog', { name: 'Create Job' });
  const [type, size] = [dialog.getByLabel('Job Type'), dialog.getByLabel('Dumpster Size')];
  await chooseCustomer(page);

  await type.selectOption('dump-and-return');
  await expect(size).toHaveValue('20-yard');
  await expect(dialog).toContainText('2 tons included, then $80.00 a ton');

  await type.selectOption('pickup');
  await expect(size).toHaveValue('20-yard');
  await size.selectOption('40-yard');
  await expect(dialog).toContainText('No 40-yard will be at this address. On site: 20-yard.');

  await type.selectOption('exchange');
  await expect(dialog.getByLabel('Size Taken Away')).toHaveValue('20-yard');
  await expect(dialog).not.toContainText('will be at this address');
  await dialog.getByRole('button', { name: 'Create Job' }).click();
  await expect(dialog).toBeHidden();
  expect(await company.admin.ok.get('/api/jobs?type=exchange')).toMatchObject([
    { dumpsterSize: '40-yard', pickupSize: '20-yard', jobPrice: '550.00' },
  ]);
});

test("another size shows the price book's new price, beside the old one if that was typed", async ({
  company,
  openAs,
}) => {
  const job = await deliver(company);
  const page = await openAs('dispatcher', { path: `/jobs?job=${job.id}` });
  const savedPrice = async () => (await company.admin.ok.get(`/api/jobs/${job.id}`)).jobPrice;

  const dialog = await startEditing(page);
  const [size, price] = [dialog.getByLabel('Dumpster Size'), dialog.getByLabel('Job Price')];
  await size.selectOption('40-yard');
  await expect(price).toHaveValue('550.00');
  await price.fill('450.00');
  await save(dialog);
  expect(await savedPrice()).toBe('450.00');

  await company.admin.ok.put('/api/prices/20-yard', { price: 425 });
  await startEditing(page);
  await size.selectOption('20-yard');
  await expect(dialog).toContainText('The price book says $425.00');
  await expect(price).toHaveValue('450.00');
  await dialog.getByRole('button', { name: 'Use $425.00' }).click();
  await save(dialog);
  expect(await savedPrice()).toBe('425.00');
});

test('Mark Returned offers to cancel the booked pickup', async ({ company, openAs }) => {
  const { customerId } = await deliver(company);
  const pickup = await bookJob(company.admin, { customerId });
  const page = await openAs('dispatcher', { path: '/inventory' });
  await page.clock.setFixedTime(company.clock());
  await page.getByRole('button', { name: 'Mark Returned' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel(`Cancel its pickup: job #${pickup.id}, 03/15/2027`)).toBeChecked();
  await dialog.getByRole('button', { name: 'Mark Returned' }).click();

  await expect(dialog).toBeHidden();
  expect(await company.admin.ok.get(`/api/jobs/${pickup.id}`)).toMatchObject({ status: 'cancelled' });
});

test("a site's notes are shown and never copied, so a corrected code reaches the job and the route sheet", async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  const driver = await company.signIn('driver');
  const sites = [
    { address: '1 First St', notes: 'Gate 1111', isDefault: true },
    { address: '2 Second St', notes: 'Gate 2222' },
  ];
  await addCustomer(admin, { sites });
  const page = await openAs('dispatcher', { path: '/jobs?book=1' });
  const dialog = page.getByRole('dialog');
  await chooseCustomer(page);
  await expect(dialog).toContainText('Gate 1111');
  await dialog.getByLabel('Service Site').selectOption({ label: '2 Second St' });
  await expect(dialog).toContainText('Gate 2222');
  await dialog.getByLabel('Dumpster Size').selectOption('20-yard');
  await dialog.getByLabel('Driver', { exact: true }).selectOption(driver.name);
  await dialog.getByRole('button', { name: 'Create Job' }).click();
  await page.getByRole('button', { name: 'View details' }).click();

  const [job] = await admin.ok.get('/api/jobs');
  expect(job.notes).toBeNull();
  await admin.ok.put(`/api/customers/${job.customerId}/sites/${job.siteId}`, { notes: 'Gate 3333' });
  await expect(dialog).toContainText('Gate 3333');
  await page.goto('/board/sheets?date=2027-03-02');
  await expect(page.getByRole('region', { name: driver.name })).toContainText('Gate 3333');
});

test("New Job and Box Already on Site find the newest of a customer's 1,100 sites", async ({ company, openAs }) => {
  const customer = await addCustomer(company.admin);
  company.server.services.db.$client.exec(`
    with recursive lots(lot) as (select 1 union all select lot + 1 from lots where lot < 1099)
    insert into sites (customer_id, address, address_key) select ${customer.id}, lot || ' Lot Rd', lot from lots`);
  const site = await company.admin.ok.post(`/api/customers/${customer.id}/sites`, { address: '9 Newest Ln' });

  const page = await openAs('dispatcher', { path: '/jobs?book=1' });
  async function findNewest() {
    await chooseCustomer(page);
    await page.getByPlaceholder('Search their sites').fill('newest');
    await page.getByRole('option', { name: '9 Newest Ln' }).click();
  }
  await findNewest();
  await page.getByLabel('Dumpster Size').selectOption('20-yard');
  await page.getByRole('button', { name: 'Create Job' }).click();
  await expect(page.getByText('Job created!')).toBeVisible();
  expect(await company.admin.ok.get('/api/jobs')).toMatchObject([{ siteId: site.id }]);

  await page.goto('/inventory?onSite=1');
  await findNewest();
  await expect(page.getByRole('dialog').getByLabel(/^Address/)).toHaveValue('9 Newest Ln');
});

test("a chosen customer's address arrives even when a live update comes while it loads", async ({
  company,
  openAs,
}) => {
  await addCustomer(company.admin, { sites: [{ address: '1 First St' }] });
  const page = await openAs('dispatcher', { path: '/jobs?book=1' });
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route('**/api/customers/*/sites*', (route) => released.then(() => route.continue()));
  const asked = page.waitForRequest('**/api/customers/*/sites*');
  await chooseCustomer(page);
  await asked;

  await bookJob(company.admin, { customerId: (await addCustomer(company.admin, { name: 'Sample Paving' })).id });
  await expect(page.getByText('Sample Paving')).toBeAttached();
  release();
  await expect(page.getByLabel('Service Address')).toHaveValue('1 First St');
  await expect(page.getByText('Something went wrong')).toBeHidden();
});

test("Schedule Service's note is read in the reader's language", async ({ company, openAs }) => {
  await deliver(company);
  const english = await openAs('dispatcher', { path: '/inventory' });
  await english.getByRole('button', { name: 'Schedule Service' }).click();
  await english.getByRole('button', { name: 'Schedule Pickup' }).click();
  await expect(english.getByText('Pickup job scheduled successfully')).toBeVisible();

  const spanish = await openAs('staff', { path: '/jobs?job=2', language: 'es' });
  await expect(spanish.getByRole('dialog')).toContainText('Recogida del contenedor entregado el 03/01/2027');
});

for (const language of ['en', 'es']) {
  test(`the job list fits 1280 px in ${language}`, async ({ company, openAs }) => {
    const { id: assignedDriverId } = await company.signIn('driver');
    const { customerId } = await bookJob(company.admin, { type: 'dump-and-return', dumpsterSize: '53 Ft Trailer' });
    const done = { status: 'completed', jobPrice: 1250, paymentMethod: 'collect-on-site', assignedDriverId };
    await bookJob(company.admin, { customerId, ...done });

    const page = await openAs('admin', { path: '/jobs', language, viewport: { width: 1280, height: 720 } });
    const lastIcon = page.getByRole('row', { name: /1,250/ }).getByRole('button', { name: /PDF/ });
    await expect(lastIcon).toBeInViewport({ ratio: 1 });
  });
}
