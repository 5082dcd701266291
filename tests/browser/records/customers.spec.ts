import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const field = (within, name) => within.getByLabel(new RegExp(`^${name}( \\*)?$`));

test('a customer added at one desk, through a lost reply, shows once at another', async ({ company, openAs }) => {
  const otherDesk = await openAs('staff', { path: '/customers' });
  await expect(otherDesk.getByText('No customers yet')).toBeVisible();
  const page = await openAs('dispatcher', { path: '/customers' });
  await page.getByRole('button', { name: 'Add Customer' }).click();
  const dialog = page.getByRole('dialog', { name: 'Add Customer' });

  await expect(field(dialog, 'Name')).toBeFocused();
  await page.keyboard.type('<b>Peña</b> Demolición');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Missing required fields');
  await expect(field(dialog, 'Phone')).toBeFocused();
  await page.keyboard.type('5125550142');
  await expect(field(dialog, 'Phone')).toHaveValue('(512) 555-0142');
  await field(dialog, 'Billing Address').fill('410 Quarry Rd');
  await dialog.getByRole('button', { name: 'Same as billing' }).click();
  await dialog.getByRole('button', { name: 'Add Location' }).click();
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Discard your changes?' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(1);

  const loseReply = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route('**/api/customers', loseReply, { times: 1 });
  await dialog.getByRole('button', { name: 'Create Customer' }).click();
  await expect(page.getByText('Failed to create customer')).toBeVisible();
  await expect(dialog.getByText('This may already be a customer')).toBeVisible();
  await dialog.getByRole('button', { name: 'Create Customer' }).dblclick();
  await expect(page.getByText('Customer created!')).toBeVisible();

  await expect(otherDesk.getByRole('row', { name: '<b>Peña</b> Demolición' })).toBeVisible();
  const [customer, ...duplicates] = await company.admin.ok.get('/api/customers');
  expect(duplicates).toEqual([]);
  expect(await company.admin.ok.get(`/api/customers/${customer.id}/sites`)).toMatchObject([
    { address: '410 Quarry Rd' },
  ]);
});

test('a likely duplicate leads to the known customer, whose edit keeps a colleague’s change', async ({
  company,
  openAs,
}) => {
  const job = await bookJob(company.admin);
  const path = `/api/customers/${job.customerId}`;
  const page = await openAs('dispatcher', { path: '/customers?new=1', timezoneId: 'Asia/Tokyo' });
  await field(page.getByRole('dialog'), 'Phone').fill('512.555.0142');
  await page.getByRole('button', { name: 'Use this one' }).click();
  const details = page.getByRole('main');
  await expect(page).toHaveURL(`/customers/${job.customerId}`);
  await expect(details.getByRole('link', { name: '12 Oak St' })).toBeVisible();

  await details.getByRole('button', { name: 'Edit', exact: true }).click();
  const editor = page.getByRole('dialog', { name: 'Edit Customer' });
  await field(editor, 'Email').fill('ap@example.com, Pat Doe <pat@example.com>');
  await company.admin.ok.put(path, { phone: '(512) 555-0199' });
  await page.keyboard.press('Control+Enter');
  await expect(field(editor, 'Phone')).toHaveValue('(512) 555-0199');
  await page.keyboard.press('Control+Enter');
  await expect(editor).toBeHidden();
  await expect(details.getByRole('link', { name: 'Pat Doe' })).toHaveAttribute(
    'href',
    'mailto:ap@example.com,pat@example.com',
  );
  await expect(details).toContainText('(512) 555-0199');

  await details.getByRole('button', { name: 'View Jobs' }).click();
  await page.reload();
  const history = page.getByRole('dialog', { name: 'Job History - Sample Roofing' });
  await expect(history.getByRole('row', { name: `#${job.id}` })).toContainText('03/15/2027, Any time');
  await expectAccessible(page);
  await page.goBack();
  await expect(history).toBeHidden();
  await expect(page.getByRole('heading', { name: 'Sample Roofing', exact: true })).toBeVisible();
});

test('the list pages and searches, and steps back when its last row goes', async ({ company, openAs }) => {
  for (let number = 101; number <= 211; number++) await addCustomer(company.admin, { name: `Customer ${number}` });
  const page = await openAs('admin', { path: '/customers?pageSize=10&page=11' });
  await expect(page.getByText('111 customers')).toBeVisible();
  await page.getByRole('button', { name: 'Next' }).click();

  await page.getByRole('row', { name: 'Customer 211' }).getByRole('button', { name: 'Delete' }).click();
  const question = page.getByRole('dialog');
  await expect(question).toContainText('Are you sure you want to delete Customer 211? This action cannot be undone.');
  await question.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('Page 11 of 11')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Customer 210' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('searchbox').fill('nobody');
  await expect(page.getByText('No customers found matching your search')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue('');
});

test('"All" brings more rows only when the end of the list is scrolled to', async ({ company, openAs }) => {
  for (let number = 101; number <= 210; number++) await addCustomer(company.admin, { name: `Customer ${number}` });
  const page = await openAs('admin', { path: '/customers?pageSize=10' });

  await page.getByLabel('Rows per page').selectOption('All');
  await expect(page.getByRole('row', { name: 'Customer 200' })).toBeAttached();
  await expectAccessible(page);
  await expect(page.getByText('Showing 100 of 110')).toBeAttached();

  await page.getByLabel('Rows per page').scrollIntoViewIfNeeded();
  await expect(page.getByText('Showing 110 of 110')).toBeAttached();
});

test('when two desks change the same field, the second is told before it overwrites', async ({ company, openAs }) => {
  const { customerId } = await bookJob(company.admin);
  const path = `/api/customers/${customerId}`;
  const page = await openAs('dispatcher', { path: '/customers' });
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  const editor = page.getByRole('dialog', { name: 'Edit Customer' });
  await field(editor, 'Name').fill('Sample Siding');
  await field(editor, 'Email').fill('ap@example.com');
  await company.admin.ok.put(path, { name: 'Sample Gutters' });

  await page.keyboard.press('Control+Enter');
  await expect(field(editor, 'Name')).toHaveAccessibleDescription(/changed this to "Sample Gutters"/);
  expect(await company.admin.ok.get(path)).toMatchObject({ name: 'Sample Gutters' });

  await field(editor, 'Name').fill('Sample Roofing');
  await page.keyboard.press('Control+Enter');
  await expect(editor).toBeHidden();
  expect(await company.admin.ok.get(path)).toMatchObject({ name: 'Sample Roofing', email: 'ap@example.com' });
});
