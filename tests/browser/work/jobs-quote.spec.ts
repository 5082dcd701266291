import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

test.use({ companyOptions: { now: '2027-03-01T15:00:00Z' } });

const laptop = { viewport: { width: 1366, height: 768 } };
const [near, far] = ['12 Oak St, Austin, TX 78701', '9 Ranch Rd, Elgin, TX 78621'];
const allJobs = (company) => company.admin.ok.get('/api/jobs?sort=id-asc');
const setPrice = ({ admin }, price) => admin.ok.put('/api/prices/20-yard', { price, includedTons: 2, perExtraTon: 80 });

async function setUpPrices(company) {
  const { post, put, patch } = company.admin.ok;
  await setPrice(company, 450);
  await patch('/api/inventory/20-yard/total', { totalCount: 4 });
  await post('/api/materials', { name: 'Concrete', sizes: ['20-yard'] });
  await put('/api/prices/20-yard?material=Concrete', { price: 425, includedTons: null });
  await post('/api/fees', { name: 'Far zone', amount: 40, zips: ['78621'] });
  await post('/api/fees', { name: 'Mattress', amount: 35 });
  await post('/api/taxes', { name: 'Sales tax', percent: 8.25 });
}

function formOn(page, name = 'Create Job') {
  const dialog = page.getByRole('dialog', { name });
  const quote = dialog.getByRole('region', { name: 'Quote' });
  return {
    dialog,
    quote,
    total: quote.getByRole('row', { name: /^Total/ }),
    field: (label) => dialog.getByLabel(new RegExp(`^${label}( \\*)?$`)),
    save: () => dialog.getByRole('button', { name: /Create Job|Save Changes/ }).click(),
    async chooseCustomer(typed) {
      await dialog.getByRole('combobox', { name: 'Customer' }).fill(typed);
      await page.getByRole('option', { name: typed }).click();
    },
  };
}

async function startBooking(openAs, role = 'dispatcher') {
  const page = await openAs(role, { path: '/jobs?book=1', ...laptop });
  return { page, ...formOn(page) };
}

test('a company that has set nothing up gets no new field', async ({ company, openAs }) => {
  await bookJob(company.admin);
  const { dialog, quote, field, chooseCustomer } = await startBooking(openAs);
  await chooseCustomer('Sample Roofing');
  await field('Dumpster Size').selectOption('20-yard');

  await expect(quote).toContainText('There is no price for this yet.');
  const labels = await dialog.locator('label').allTextContents();
  expect(labels.map((label) => label.replace(' *', '')).join()).toBe(
    'Customer,Service Site,Service Address,Job Type,Dumpster Size,Scheduled Date,Time (optional),Driver,Job Price,' +
      'Payment Method,Dump Site,Drop-off Address,Notes,Driver Notes,Office Notes,Recurring job',
  );
});

test('a caller gets a price for a ZIP code, and it becomes their booking', async ({ company, openAs }) => {
  await setUpPrices(company);
  const { page, dialog, quote, total, field, save } = await startBooking(openAs);
  await field('Service Address').fill('78621');
  await field('Material').selectOption('Concrete');
  await expect(field('Dumpster Size').getByRole('option')).toHaveText(['Choose a size', '20-yard']);
  await dialog.getByPlaceholder('Add an extra').click();
  await page.getByRole('option', { name: 'Mattress' }).click();
  await field('Mattress').fill('3');

  await expect(total).toContainText('$617.03');
  await expect(quote).toContainText(/Price for Concrete.*Far zone.*Mattress × 3.*Sales tax.*4 of 4.*No limit on tons/);
  await expect(quote).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  expect(await company.admin.ok.get('/api/customers')).toEqual([]);

  await field('Service Address').fill(far);
  await dialog.getByRole('combobox', { name: 'Customer' }).fill('Peña Demolition');
  await page.getByRole('option', { name: 'Add a new customer' }).click();
  await page.getByRole('textbox', { name: 'Phone', exact: true }).fill('5125550177');
  await expect(page.getByLabel('Billing Address')).toHaveValue(far);
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await save();

  const row = page.getByRole('row', { name: /Peña Demolition.*Concrete.*\$425\.00.*Total \$617\.03/ });
  await row.getByRole('button', { name: 'View details' }).click();
  await expect(page.getByRole('dialog').getByRole('row', { name: /^Total/ })).toContainText('$617.03');
  await page.getByRole('button', { name: 'Book again' }).click();
  await expect(field('Material')).toHaveValue('Concrete');
});

test("choosing the customer brings their price, exemption, alert, payment method and site's PO", async ({
  company,
  openAs,
}) => {
  await setUpPrices(company);
  const { id } = await addCustomer(company.admin, {
    taxExempt: true,
    alert: 'Ask for Maria',
    defaultPaymentMethod: 'zelle',
    sites: [{ address: far, poNumber: 'PO-77' }],
  });
  await company.admin.ok.put(`/api/customers/${id}/prices/20-yard`, { price: 400 });
  const { dialog, quote, total, field, save, chooseCustomer } = await startBooking(openAs);
  await field('Service Address').fill('78621');
  await field('Dumpster Size').selectOption('20-yard');
  await expect(total).toContainText('$530.43');

  await chooseCustomer('Sample Roofing');
  await expect(field('PO Number')).toHaveValue('PO-77');
  await expect(total).toContainText('$440.00');
  await expect(quote).toContainText(/This customer's price.*is exempt.*It was \$530\.43 before/);
  await expect(dialog).toContainText('Ask for Maria');
  await expect(field('Payment Method')).toHaveValue('zelle');
  await save();
  await expect(dialog).toBeHidden();
  expect(await allJobs(company)).toMatchObject([{ serviceAddress: far, poNumber: 'PO-77', paymentMethod: 'zelle' }]);
});

test('a street and a required PO are asked for, and the PO can wait', async ({ company, openAs }) => {
  await addCustomer(company.admin, { poRequired: true });
  const { dialog, field, save, chooseCustomer } = await startBooking(openAs);
  await chooseCustomer('Sample Roofing');
  await field('Service Address').fill('78621');
  await field('Dumpster Size').selectOption('20-yard');
  await expect(field('PO Number')).toBeVisible();
  await save();
  await expect(field('Service Address')).toHaveAccessibleDescription(/Add the street/);
  await expect(field('PO Number')).toHaveAccessibleDescription(/Ask for the PO/);

  await field('Service Address').fill(far);
  await dialog.getByLabel('Add it later').check();
  await save();
  await expect(dialog).toBeHidden();
  expect(await allJobs(company)).toMatchObject([{ poNumber: null }]);
});

test('a hold stops a dispatcher, and staff book past it with a reason', async ({ company, openAs }) => {
  await addCustomer(company.admin, { onHold: true, sites: [{ address: far }] });
  const [dispatcher, staff] = [await startBooking(openAs), await startBooking(openAs, 'staff')];
  for (const { chooseCustomer, field } of [dispatcher, staff]) {
    await chooseCustomer('Sample Roofing');
    await expect(field('Service Address')).toHaveValue(far);
    await field('Dumpster Size').selectOption('20-yard');
  }
  await expect(dispatcher.dialog).toContainText('Sample Roofing is on hold.');
  await dispatcher.save();
  await expect(dispatcher.page.getByText('Failed to create job')).toBeVisible();

  const reason = staff.dialog.getByLabel('Reason to book anyway');
  await expect(reason).toBeVisible();
  await staff.save();
  await expect(reason).toBeFocused();
  await reason.fill('Check is in the mail');
  await staff.save();
  await staff.page
    .getByRole('row', { name: /On hold/ })
    .getByRole('button', { name: 'View details' })
    .click();
  await staff.page.getByRole('tab', { name: 'Timeline' }).click();
  await expect(staff.page.getByRole('tabpanel')).toContainText(/despite the hold.*Check is in the mail/);
  expect(await allJobs(company)).toHaveLength(1);
});

test('no total is shown for earlier typing, or for typing that cannot be quoted', async ({ company, openAs }) => {
  await setPrice(company, 450);
  const { page, quote, total, field } = await startBooking(openAs);
  await field('Dumpster Size').selectOption('20-yard');
  await expect(total).toContainText('$450.00');

  const answer = Promise.withResolvers();
  await page.route('**/api/quotes', (route) => answer.promise.then(() => route.continue()));
  await field('Job Price').fill('400');
  await expect(total).not.toContainText('$');
  answer.resolve();
  await expect(total).toContainText('$400.00');

  await field('Job Price').fill('400.123');
  await expect(quote).toContainText(/No quote yet\. Job Price: .*two decimals/);
  await expect(total).toBeHidden();
});

for (const isLive of [true, false]) {
  test(`a price that changes before Save is told first, ${isLive ? 'with' : 'without'} live updates`, async ({
    company,
    openAs,
  }) => {
    await setPrice(company, 450);
    await addCustomer(company.admin, { sites: [{ address: far }] });
    const page = await openAs('dispatcher');
    if (!isLive) await page.route('**/api/events*', () => {});
    await page.goto('/jobs?book=1');
    const { dialog, quote, total, field, save, chooseCustomer } = formOn(page);
    await chooseCustomer('Sample Roofing');
    await expect(field('Service Address')).toHaveValue(far);
    await field('Dumpster Size').selectOption('20-yard');
    await expect(total).toContainText('$450.00');

    await setPrice(company, 475);
    await expect(total).toContainText(isLive ? '$475.00' : '$450.00');
    // A refusal asks for the quote again, and the next Save goes by that answer.
    const requoted = page.waitForEvent('requestfinished', (request) => request.url().endsWith('/api/quotes'));
    await save();
    await expect(page.getByText('Nothing was saved.')).toBeVisible();
    await requoted;
    await expect(quote).toContainText('from $450.00 to $475.00');
    expect(await allJobs(company)).toEqual([]);

    await save();
    await expect(dialog).toBeHidden();
    expect(await allJobs(company)).toMatchObject([{ jobPrice: '475.00' }]);
  });
}

test('an edit keeps the booked price, and its own terms and waivers are told and can be taken back', async ({
  company,
  openAs,
}) => {
  await setUpPrices(company);
  const job = await bookJob(company.admin, { type: 'drop-off', serviceAddress: far });
  await setPrice(company, 500);
  const page = await openAs('dispatcher', { path: `/jobs?job=${job.id}` });
  const { dialog, quote, total, field, save } = formOn(page, 'Edit Job');
  await page.getByRole('button', { name: 'Edit Job' }).click();
  await expect(quote).toContainText('Price as booked');
  await expect(total).toContainText('$530.43');

  await quote.getByRole('button', { name: 'Waive: Far zone' }).click();
  await quote.getByRole('button', { name: 'Change the terms' }).click();
  await expect(field('Included Tons')).toHaveValue('2');
  await field('Included Tons').fill('3');
  await quote.getByRole('button', { name: 'Add a PO' }).click();
  await page.keyboard.type('KX-1');
  await expect(quote).toContainText('3 tons included, then $80.00 a ton');
  await expect(total).toContainText('$487.13');
  await save();
  await expect(dialog).toBeHidden();
  await page.getByRole('tab', { name: 'Timeline' }).click();
  await expect(page.getByRole('tabpanel')).toContainText(/PO Number: KX-1.*Included Tons: 3.*Waived Fees: Far zone/);

  await page.getByRole('button', { name: 'Edit Job' }).click();
  await dialog.getByRole('button', { name: 'Back to the usual terms' }).click();
  await quote.getByRole('button', { name: 'Charge it: Far zone' }).click();
  await expect(total).toContainText('$530.43');
  await save();
  await expect(page.getByRole('tabpanel')).toContainText(/Included Tons: 3 → as usual.*Waived Fees: Far zone → none/);
});

test('the quote follows another site, day, type and customer, and leaves the cursor alone', async ({
  company,
  openAs,
}) => {
  await setUpPrices(company);
  const { post, put } = company.admin.ok;
  await post('/api/taxes', { name: 'Sales tax', percent: 10, from: '2031-01-01' });
  const { id } = await addCustomer(company.admin, { sites: [{ address: near }] });
  const ranch = await post(`/api/customers/${id}/sites`, { address: far, poNumber: 'PO-77' });
  await put(`/api/customers/${id}/prices/20-yard?siteId=${ranch.id}`, { price: 360 });
  await addCustomer(company.admin, { name: 'Sample Church', taxExempt: true, sites: [{ address: near }] });
  const { dialog, quote, total, field, save, chooseCustomer } = await startBooking(openAs);
  await chooseCustomer('Sample Roofing');
  await field('Service Address').fill(near);
  await field('Scheduled Date').fill('2030-12-31');
  await field('Dumpster Size').selectOption('20-yard');
  await field('Notes').focus();
  await expect(total).toContainText('$487.13');
  await expect(field('Notes')).toBeFocused();

  await field('Service Address').fill(far);
  await field('Notes').focus();
  await expect(field('PO Number')).toHaveValue('PO-77');
  await expect(quote).toContainText(/This site's price.*Far zone.*Total\$433\.00/);
  await expect(field('Notes')).toBeFocused();
  await field('Scheduled Date').fill('2031-01-01');
  await expect(total).toContainText('$440.00');
  await field('Job Type').selectOption('pickup');
  await expect(total).toContainText('$0.00');
  await field('Job Type').selectOption('drop-off');

  await field('Service Site').selectOption(near);
  await expect(total).toContainText('$495.00');
  await chooseCustomer('Sample Church');
  await expect(total).toContainText('$450.00');
  await expect(field('Service Address')).toHaveValue(near);
  await expect(quote).not.toContainText('before the customer was chosen');
  await save();
  await expect(dialog).toBeHidden();
  expect(await allJobs(company)).toMatchObject([{ customerName: 'Sample Church', jobPrice: '450.00', poNumber: null }]);
});

test('the notice of a new price goes when the old one is typed', async ({ company, openAs }) => {
  await setPrice(company, 450);
  const { quote, total, field } = await startBooking(openAs);
  await field('Dumpster Size').selectOption('20-yard');
  await expect(total).toContainText('$450.00');
  await setPrice(company, 475);
  await expect(quote).toContainText('from $450.00 to $475.00');

  await field('Job Price').fill('450');
  await expect(total).toContainText('$450.00');
  await expect(quote).not.toContainText('The price has changed');
});

test("Book again keeps the price and the payment, until it is another customer's job", async ({ company, openAs }) => {
  await setUpPrices(company);
  const job = await bookJob(company.admin, { type: 'drop-off', jobPrice: 400, paymentMethod: 'cash', poNumber: 'A-1' });
  await addCustomer(company.admin, { name: 'Sample Church', defaultPaymentMethod: 'zelle' });
  const page = await openAs('dispatcher', { path: `/jobs?job=${job.id}` });
  const { quote, field, chooseCustomer } = formOn(page);
  await page.getByRole('button', { name: 'Book again' }).click();
  await expect(quote).toContainText('Price of the copied job$400.00');
  await expect(field('PO Number')).toBeHidden();

  await chooseCustomer('Sample Church');
  await expect(quote).toContainText('Standard price$450.00');
  await expect(field('Payment Method')).toHaveValue('zelle');
});

test("a series from a customer's page has the material, PO, terms and waiver on every visit", async ({
  company,
  openAs,
}) => {
  await setUpPrices(company);
  const { id } = await addCustomer(company.admin, { sites: [{ address: far }] });
  const page = await openAs('dispatcher', { path: `/customers/${id}` });
  const { dialog, quote, total, field, save } = formOn(page);
  await page.getByRole('button', { name: 'New Job' }).first().click();
  await expect(field('Service Address')).toHaveValue(far);
  await field('Scheduled Date').fill('2027-03-02');
  await field('Material').selectOption('Concrete');
  await quote.getByRole('button', { name: 'Waive: Far zone' }).click();
  await quote.getByRole('button', { name: 'Add a PO' }).click();
  await page.keyboard.type('KX-1');
  await quote.getByRole('button', { name: 'Change the terms' }).click();
  await page.keyboard.type('5');
  await dialog.getByPlaceholder('Add an extra').click();
  await page.getByRole('option', { name: 'Mattress' }).click();
  await field('Recurring job').check();
  await dialog.getByLabel('End Date').fill('2027-03-16');
  await expect(total).toContainText('$497.95');
  await expect(quote).toContainText('The extras go on this visit only.');
  await save();
  await expect(dialog).toBeHidden();

  const visits = await allJobs(company);
  const agreed = { material: 'Concrete', poNumber: 'KX-1', terms: { includedTons: 5 }, fees: [{ isWaived: true }] };
  expect(visits).toMatchObject([agreed, agreed, agreed]);
  expect(visits.map(({ extras = [] }) => extras.length)).toEqual([1, 0, 0]);
});

test("the material shown is the one saved, and a swap need not be for its box's", async ({ company, openAs }) => {
  await setUpPrices(company);
  const delivered = { type: 'drop-off', serviceAddress: near, material: 'Concrete', status: 'completed' };
  const { customerId } = await bookJob(company.admin, delivered);
  const pickup = await bookJob(company.admin, { customerId, serviceAddress: near, scheduledDate: '2031-01-06' });
  const page = await openAs('dispatcher', { path: `/jobs?job=${pickup.id}` });
  await page.getByRole('dialog').getByRole('button', { name: 'Edit Job' }).click();
  const edit = formOn(page, 'Edit Job');
  await edit.field('Job Type').selectOption('drop-off');
  await expect(edit.quote).toContainText('Standard price$450.00');
  await expect(edit.field('Material')).toHaveValue('');
  await edit.field('Job Type').selectOption('exchange');
  await expect(edit.quote).toContainText('Price for Concrete$425.00');
  await expect(edit.field('Material')).toHaveValue('Concrete');

  await page.goto('/jobs?book=1&date=2031-01-02');
  const { dialog, quote, field, save, chooseCustomer } = formOn(page);
  await chooseCustomer('Sample Roofing');
  await field('Job Type').selectOption('exchange');
  await expect(field('Material')).toHaveValue('Concrete');
  await expect(field('Dumpster Size')).toHaveValue('20-yard');
  await field('Material').selectOption('Not stated');
  await expect(quote).toContainText('Standard price$450.00');
  await save();
  await expect(dialog).toBeHidden();
  expect((await allJobs(company)).at(-1)).toMatchObject({ material: null, loadMaterial: 'Concrete' });
});

test("a site's price is not copied to another site, nor a way of paying to another customer", async ({
  company,
  openAs,
}) => {
  await setPrice(company, 450);
  const sites = [{ address: far }, { address: near }];
  const { id } = await addCustomer(company.admin, { defaultPaymentMethod: 'check', sites });
  const site = (await company.admin.ok.get(`/api/customers/${id}/sites`)).find(({ address }) => address === far);
  await company.admin.ok.put(`/api/customers/${id}/prices/20-yard?siteId=${site.id}`, { price: 300 });
  await addCustomer(company.admin, { name: 'Sample Church', defaultPaymentMethod: 'zelle', sites });
  const job = await bookJob(company.admin, { type: 'drop-off', customerId: id, serviceAddress: far });
  const page = await openAs('dispatcher', { path: `/jobs?job=${job.id}` });
  await page.getByRole('button', { name: 'Book again' }).click();
  const copy = formOn(page);
  await expect(copy.total).toContainText('$300.00');
  await copy.field('Service Site').selectOption(near);
  await expect(copy.total).toContainText('$450.00');

  await page.reload();
  await page.getByRole('dialog').getByRole('button', { name: 'Edit Job' }).click();
  const { dialog, field, save, chooseCustomer } = formOn(page, 'Edit Job');
  await chooseCustomer('Sample Church');
  await field('Service Site').selectOption(near);
  await save();
  await expect(dialog).toBeHidden();
  expect(await allJobs(company)).toMatchObject([{ jobPrice: '450.00', paymentMethod: 'zelle' }]);
});

test("two desks' terms, waivers and extras on one job are all kept", async ({ company, openAs }) => {
  await setUpPrices(company);
  const { post, put } = company.admin.ok;
  const fuel = await post('/api/fees', { name: 'Fuel', amount: 10, always: true });
  const tire = await post('/api/fees', { name: 'Tire', amount: 15 });
  const job = await bookJob(company.admin, { type: 'drop-off', serviceAddress: far });
  const page = await openAs('dispatcher', { path: `/jobs?job=${job.id}` });
  await page.getByRole('dialog').getByRole('button', { name: 'Edit Job' }).click();
  const { dialog, quote, total, field, save } = formOn(page, 'Edit Job');
  await quote.getByRole('button', { name: 'Waive: Far zone' }).click();
  await quote.getByRole('button', { name: 'Change the terms' }).click();
  await field('Included Tons').fill('3');
  await dialog.getByPlaceholder('Add an extra').click();
  await page.getByRole('option', { name: 'Mattress' }).click();
  const extras = [{ feeId: tire.id, quantity: 1 }];
  await put(`/api/jobs/${job.id}`, { waivedFeeIds: [fuel.id], terms: { includedDays: 10 }, extras });

  await save();
  await expect(total).toContainText('$541.25');
  await save();
  await expect(dialog).toBeHidden();
  const [saved] = await allJobs(company);
  expect(saved).toMatchObject({
    terms: { includedTons: 3, includedDays: 10 },
    fees: [{ isWaived: true }, { isWaived: true }],
    extras: [{ name: 'Tire' }, { name: 'Mattress' }],
  });
});
