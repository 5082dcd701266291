import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const section = (page, name) => page.getByRole('region', { name, exact: true });
const button = (within, name) => within.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('dialog').getByLabel(new RegExp(`^${name}( \\*)?$`));

async function save(page) {
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a job, a swap and a pickup are booked from the page with nothing typed', async ({ company, openAs }) => {
  const { admin } = company;
  const sites = [
    { address: '9 Elm Ct', poNumber: 'E-9' },
    { address: '12 Oak St', isDefault: true },
  ];
  const { id } = await addCustomer(admin, { sites, alert: 'No Fridays', defaultPaymentMethod: 'check' });
  const box = await bookJob(admin, {
    customerId: id,
    type: 'drop-off',
    status: 'completed',
    scheduledDate: '2026-01-05',
  });
  const page = await openAs('dispatcher', { path: `/jobs?job=${box.id}` });
  await page.getByRole('dialog').getByText('Sample Roofing', { exact: true }).click();
  await expect(page).toHaveURL(`/customers/${id}`);
  const [boxes, jobs] = [section(page, 'Boxes on Site'), section(page, 'Jobs')];
  await expect(jobs.getByRole('tabpanel', { name: 'Past (1)' })).toContainText(`#${box.id}`);
  await expectAccessible(page);

  async function book(opener, size = '') {
    await opener.click();
    await expect(page.getByRole('dialog')).toContainText('No Fridays');
    if (size) await field(page, 'Dumpster Size').selectOption(size);
    await button(page, 'Create Job').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    return (await admin.ok.get('/api/jobs?sort=id-desc'))[0];
  }

  const pickup = await book(button(boxes, 'Pick up'));
  expect(pickup).toMatchObject({ type: 'pickup', dumpsterSize: '20-yard', serviceAddress: '12 Oak St' });
  await expect(button(boxes, 'Pick up')).toBeHidden();
  await admin.ok.put(`/api/jobs/${pickup.id}`, { status: 'cancelled' });
  expect(await book(button(boxes, 'Exchange'))).toMatchObject({ type: 'exchange', boxId: box.id });
  await expect(boxes).toContainText(/Exchange \d/);

  const elm = page.getByRole('group', { name: '9 Elm Ct' });
  expect(await book(button(elm, 'Book here'), '10-yard')).toMatchObject({
    serviceAddress: '9 Elm Ct',
    poNumber: 'E-9',
  });
  const usual = await book(button(page, 'New Job'), '40-yard');
  expect(usual).toMatchObject({ customerId: id, serviceAddress: '12 Oak St', paymentMethod: 'check' });

  await jobs.getByRole('tabpanel', { name: 'Coming (3)' }).getByText(`#${usual.id}`).click();
  await expect(page).toHaveURL(`/customers/${id}?job=${usual.id}`);
});

test('a long list of jobs starts short, and a series shows once', async ({ company, openAs }) => {
  const series = { isRecurring: true, recurringFrequency: 'custom', customRecurringDays: 2 };
  const { customerId } = await bookJob(company.admin, { type: 'exchange', scheduledDate: company.today(), ...series });
  const page = await openAs('dispatcher', { phone: true, path: `/customers?customer=${customerId}` });
  const jobs = section(page, 'Jobs');

  await expect(jobs.getByRole('listitem')).toHaveCount(5);
  await button(jobs, 'Show more').click();
  await expect(jobs.getByRole('listitem')).toHaveCount(10);
  await button(jobs, 'Next').click();
  await expect(jobs.getByRole('listitem').first()).toContainText('#11 ');
  await jobs.getByRole('tab', { name: 'Recurring (1)' }).click();
  await expect(jobs.getByRole('listitem')).toHaveText([/^#1 .*Every 2 days.*Next: /]);
});

test('a dispatcher keeps contacts, notes and the alert, but grants no terms', async ({ company, openAs }) => {
  const { id } = await addCustomer(company.admin);
  const page = await openAs('dispatcher', { path: `/customers/${id}` });
  const contacts = section(page, 'Contacts');

  await button(page, 'Add Contact').click();
  await field(page, 'Name').fill('Pat Quill');
  await field(page, 'Phone').fill('7375550177');
  await field(page, 'Email').fill('pat');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Email')).toHaveAttribute('aria-invalid', 'true');
  await field(page, 'Email').fill('pat@example.com');
  await save(page);
  await expect(contacts.getByRole('link', { name: '(737) 555-0177' })).toHaveAttribute('href', /^tel:.*7375550177$/);
  await button(page, 'Edit Contact').click();
  await field(page, 'Role').fill('Foreman');
  await save(page);
  await expect(contacts).toContainText('Foreman');
  await button(page, 'Remove contact').click();
  await button(page, 'Delete').click();
  await expect(contacts.getByRole('listitem')).toHaveCount(0);

  await button(page, 'Edit Notes and Alert').click();
  await field(page, 'Pinned Alert').fill('Call first');
  await field(page, 'Notes').fill('Pays on time');
  await save(page);
  await expect(page.getByRole('note')).toHaveText('Call first');
  await expect(section(page, 'Notes')).toContainText('Pays on time');

  await button(page, 'Edit Billing').click();
  await expect(field(page, 'Days to Pay')).toBeDisabled();
  await expect(field(page, 'On hold')).toBeDisabled();
  await expect(field(page, 'Tax exempt')).toBeHidden();
  await field(page, 'PO required').check();
  await save(page);
  expect(await company.admin.ok.get(`/api/customers/${id}`)).toMatchObject({ poRequired: true, termsDays: null });
});

test("the office role is offered billing and a site's PO, tax and claim, and nothing else", async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  await admin.ok.post('/api/taxes', { name: 'City', percent: 8.25 });
  const { customerId: id } = await bookJob(admin, { type: 'drop-off', status: 'completed' });
  await admin.ok.post(`/api/customers/${id}/contacts`, { name: 'Pat Quill' });
  const page = await openAs('office', { path: `/customers/${id}` });
  for (const name of ['Contacts', 'Boxes on Site'])
    await expect(section(page, name).getByRole('listitem')).toBeVisible();

  await button(page, 'Edit Billing').click();
  await field(page, 'Days to Pay').fill('900');
  await field(page, 'Tax exempt').check();
  await field(page, 'Reason or Certificate Number').fill('Church');
  await field(page, 'On hold').check();
  await button(page, 'Save').click();
  await expect(field(page, 'Days to Pay')).toHaveAccessibleDescription(/365/);
  await field(page, 'Days to Pay').fill('30');
  await expectAccessible(page);
  await save(page);
  await expect(section(page, 'Billing')).toContainText(/Net 30 days.*Church/);
  await expect(page.getByRole('note')).toContainText('On hold');

  await button(page, 'Edit Location').click();
  await expect(field(page, 'Service Address')).toBeHidden();
  await field(page, 'PO Number').fill('A-1');
  await field(page, 'Sales Tax').selectOption('No sales tax');
  await save(page);
  await expect(page.getByRole('group', { name: '12 Oak St' })).toContainText('PO: A-1 · No sales tax');

  const offered = await page
    .getByRole('main')
    .getByRole('button')
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));
  expect(offered).toEqual([
    'View Jobs',
    expect.stringMatching(/^#1 /),
    'Edit Billing',
    'PDF for a damage claim',
    'Edit Location',
  ]);
});

test('two desks change one account, and the second sees the first’s change', async ({ company, openAs }) => {
  const path = `/api/customers/${(await addCustomer(company.admin)).id}`;
  const page = await openAs('staff', { path: path.replace('/api', '') });
  await button(page, 'Edit Billing').click();
  await field(page, 'Usually Pays By').selectOption('cash');
  await field(page, 'Days to Pay').fill('15');
  await company.admin.ok.put(path, { defaultPaymentMethod: 'check', onHold: true, notes: 'Slow payer' });

  await button(page, 'Save').click();
  await expect(field(page, 'Usually Pays By')).toHaveAccessibleDescription(/changed this to "Check"/);
  await expect(field(page, 'On hold')).toBeChecked();
  expect(await company.admin.ok.get(path)).toMatchObject({ termsDays: null });
  await save(page);
  expect(await company.admin.ok.get(path)).toMatchObject({
    defaultPaymentMethod: 'cash',
    termsDays: 15,
    onHold: true,
    notes: 'Slow payer',
  });
});

test('a merged customer leads to the one who remains, and a deleted or unknown one says so', async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  const [kept, duplicate] = [await addCustomer(admin), await addCustomer(admin, { name: 'Sample Roofing LLC' })];
  const page = await openAs('dispatcher', { path: `/customers/${duplicate.id}` });
  const title = page.getByRole('heading', { level: 1 });
  await button(page, 'Edit Notes and Alert').click();
  await field(page, 'Notes').fill('Half a thought');

  await admin.ok.post(`/api/customers/${kept.id}/merge`, { duplicateId: duplicate.id });
  await expect(title).toHaveText('This customer was merged');
  await expect(field(page, 'Notes')).toHaveValue('Half a thought');
  await field(page, 'Notes').clear();
  await button(page, 'Cancel').click();
  await page.getByRole('link', { name: 'Open that customer' }).click();
  await expect(title).toHaveText('Sample Roofing');

  await admin.ok.delete(`/api/customers/${kept.id}`);
  await expect(title).toHaveText('Customer not found');
  for (const id of [duplicate.id, 999, 'abc']) {
    await page.goto(`/customers/${id}`);
    await expect(title).toHaveText('Customer not found');
  }
  await expectAccessible(page);
});
