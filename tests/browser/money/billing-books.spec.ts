import { startBooks } from '#tests/support/books.ts';
import { test as base, expect, expectAccessible } from '#tests/support/browser.ts';

const test = base.extend({
  company: async ({ companyOptions: _unused }, use) => {
    await using books = await startBooks();
    await use(books);
  },
});

const deliver = (company, paymentMethod, fields = {}) =>
  company.done('drop-off', '2027-03-01', { paymentMethod, ...fields });

test('a Bill Account job starts On Account, which is gone once invoicing is off', async ({ company, openAs }) => {
  const job = await deliver(company, 'bill-account');
  const page = await openAs('office');
  // The bill comes first. A form that opened on it alone would lose its typing to the books' answer.
  const books = Promise.withResolvers();
  await page.route('**/api/books', (route) => books.promise.then(() => route.continue()));
  const billLoaded = page.waitForEvent('requestfinished', (request) => request.url().endsWith(`/api/jobs/${job.id}`));
  await page.goto(`/reconciliation?reconcile=${job.id}`);
  await billLoaded;
  await expectAccessible(page);
  await expect(page.getByLabel('Billing Method')).toHaveCount(0);
  books.resolve();
  await expect(page.getByLabel('Billing Method')).toHaveValue('account');
  await expect(page.getByText("It waits for the customer's monthly invoice.")).toBeVisible();

  await company.admin.ok.patch('/api/settings', { invoicing: { enabled: false } });
  await expect(page.getByLabel('Billing Method')).toHaveValue('');
  await expect(page.getByRole('option', { name: 'On Account' })).toHaveCount(0);
});

test('a shortfall stays owed, and after a reopening is recorded as received', async ({ company, openAs }) => {
  const job = await deliver(company, 'cash', { collectedAmount: 200 });
  const page = await openAs('office', { path: `/reconciliation?reconcile=${job.id}` });
  const dialog = page.getByRole('dialog');
  await page.getByLabel('Billing Method').selectOption('paid');
  await expect(dialog).toContainText('$200.00 was prepaid or collected.');
  await page.getByRole('button', { name: 'Mark as Reconciled' }).click();
  await expect(dialog).toBeHidden();

  await page.getByRole('link', { name: 'History' }).click();
  await expect(page.getByRole('row', { name: /Sample Roofing/ })).toContainText(/Invoice \d+ · \$250\.00 open/);
  await page.getByRole('button', { name: 'Reopen' }).click();
  await expect(dialog).toContainText('A credit note takes back its charges');
  await page.getByLabel('Reason').fill('The rest came by check');
  await dialog.getByRole('button', { name: 'Reopen' }).click();
  await expect(dialog).toBeHidden();

  await page.goto(new URL(`/reconciliation?reconcile=${job.id}`, page.url()).href);
  await page.getByLabel('Billing Method').selectOption('paid');
  await page.getByLabel('The other $250.00 was received too').check();
  await page.getByLabel('Paid by').selectOption('check');
  await page.getByLabel('Check number or reference').fill('1042');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Mark as Reconciled' }).click();
  await expect(dialog).toBeHidden();
  expect(await company.balance()).toBe('0.00');
  expect(await company.payments()).toContainEqual(
    expect.objectContaining({ amount: '250.00', method: 'check', reference: '1042' }),
  );
});

test('ready jobs are approved together, and one that changed meanwhile is shown again', async ({ company, openAs }) => {
  const changing = await deliver(company, 'bill-account');
  await deliver(company, 'cash', { collectedAmount: 450 });
  const unpaid = await deliver(company, 'check');
  const page = await openAs('office', { path: '/reconciliation' });
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Approve Ready Jobs' }).click();
  await page.getByLabel('Include the 2 jobs that lack only a photo').check();
  await expect(dialog.getByRole('row', { name: /Total/ })).toContainText('$900.00');
  await expectAccessible(page);

  await company.admin.ok.put(`/api/jobs/${changing.id}`, { jobPrice: 500 });
  await page.getByRole('button', { name: 'Approve 2 Jobs' }).click();
  await expect(dialog).toContainText('1 job was skipped');
  await expect(dialog.getByRole('row', { name: /Total/ })).toContainText('$500.00');
  await page.getByRole('button', { name: 'Approve 1 Job' }).click();
  await expect(dialog).toBeHidden();

  await page.getByLabel(`Select job #${unpaid.id}`).check();
  await page.getByRole('button', { name: 'Approve Selected' }).click();
  await dialog
    .getByRole('row', { name: /No payment was reported/ })
    .getByRole('button')
    .click();
  await expect(page.getByRole('dialog', { name: `Reconcile Job #${unpaid.id}` })).toBeVisible();
});

test('a late ticket, a late extra and a typed weight adjust a bill without reopening it', async ({
  company,
  openAs,
}) => {
  const driver = await company.signIn('driver');
  const fee = await company.admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });
  await company.done('drop-off', '2027-03-15');
  const job = await company.book('pickup', '2027-03-20', { assignedDriverId: driver.id });
  const path = `/api/jobs/${job.id}`;
  await driver.ok.post(`${path}/complete`, {});
  await company.approve(job, 'paid');
  await driver.ok.post(`${path}/scale-ticket`, { weight: 3 });
  await driver.ok.post(`${path}/extras`, { feeId: fee.id, quantity: 1 });

  const page = await openAs('office', { path: '/reconciliation' });
  const dialog = page.getByRole('dialog', { name: /Adjust the Bill/ });
  const submit = dialog.getByRole('button', { name: 'Adjust Bill' });
  await page.getByRole('button', { name: 'Adjust Bill (+$80.00)' }).click();
  await dialog.getByLabel('Invoice $80.00 now').check();
  await expectAccessible(page);
  await submit.click();
  await expect(page.getByText(/Invoice \d+ was issued/)).toBeVisible();
  await page.getByRole('button', { name: 'Adjust Bill (+$35.00)' }).click();
  await expect(dialog).toContainText("The difference waits for the customer's next invoice.");
  await submit.click();
  await expect(dialog).toBeHidden();

  await page.goto(new URL(`/history?job=${job.id}`, page.url()).href);
  await page.getByRole('button', { name: 'Adjust Weight' }).click();
  await dialog.getByLabel('Weight (tons)').fill('2.25');
  await expect(dialog.getByRole('row', { name: /Difference/ })).toContainText('-$60.00');
  await submit.click();
  await expect(page.getByRole('region', { name: 'Billing' })).toContainText('-$25.00 · Credit note C-1');
  expect(await company.balance()).toBe('55.00');
});

test('jobs billed together add up their money, and get one invoice', async ({ company, openAs }) => {
  await deliver(company, 'cash', { collectedAmount: 200 });
  await deliver(company, 'check');
  const page = await openAs('office', { path: '/reconciliation' });
  for (const id of [1, 2]) await page.getByLabel(`Select job #${id}`).check();
  await page.getByRole('button', { name: 'Bill 2 Jobs Together' }).click();
  await page.getByLabel('Billing Method').selectOption('paid');
  await expect(page.getByRole('dialog')).toContainText('$200.00 was prepaid or collected');
  await expect(page.getByLabel('The other $700.00 was received too')).not.toBeChecked();
  await page.getByRole('button', { name: 'Mark as Reconciled' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await company.invoices()).toMatchObject([{ total: '900.00', balance: '700.00' }]);
});
