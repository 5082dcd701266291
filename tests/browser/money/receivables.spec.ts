import { addDays, usDate } from '#shared/values/dates.ts';
import { readCsv } from '#tests/support/billing.ts';
import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import { expectWhole } from '#tests/support/page-checks.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const section = (page, name) => page.getByRole('region', { name, exact: true });
const card = (page, name) => page.getByRole('group', { name, exact: true });
const rowsOf = (within, name) => within.getByRole('table', { name }).locator('tbody tr');

/** Quarry owes $300.00 that is 100 days late and $1,250.00 that is not due, Birch $900.00 that is 10 days late. */
async function openBooks(company) {
  const { admin } = company;
  const daysAgo = (days) => addDays(company.today(), -days);
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  const quarry = await addCustomer(admin, { name: 'Quarry Builders' });
  const birch = await addCustomer(admin, { name: 'Birch Homes', phone: '(512) 555-0177' });
  const cedar = await addCustomer(admin, { name: 'Cedar Church' });
  await admin.ok.post(`/api/customers/${quarry.id}/contacts`, {
    name: 'Pat Doe',
    role: 'Payables',
    phone: '5125550190',
  });

  const invoice = ({ id }, amount, age) =>
    admin.ok.post('/api/invoices', { customerId: id, date: daysAgo(age), lines: [{ description: 'Hauling', amount }] });
  const pay = ({ id }, amount, age, reference?) =>
    admin.ok.post('/api/payments', { customerId: id, amount, date: daysAgo(age), method: 'check', reference });
  await invoice(quarry, 500, 130);
  await invoice(birch, 900, 40);
  await invoice(quarry, 1250, 5);
  const check = await pay(quarry, 200, 60, '00457');
  await pay(cedar, 30, 3);
  return { quarry, birch, cedar, check, pay, daysAgo };
}

test('the aging goes from the dashboard down to an invoice, and back in time', async ({ company, openAs }) => {
  const { daysAgo } = await openBooks(company);
  const page = await openAs('office', { path: '/' });
  await expect(card(page, 'Owed to Us')).toContainText('$2,420.00$1,200.00 overdue');
  await page.getByRole('link', { name: 'Owed to Us' }).click();
  const customers = rowsOf(page, 'By Customer');
  await expect(customers).toContainText(['Quarry Builders', 'Birch Homes', 'Cedar Church-$30.00']);
  await expectAccessible(page);

  await button(page, 'Over 90 days $300.00').click();
  await expect(customers).toHaveCount(1);
  expect(readCsv((await savedBy(button(page, 'Export CSV'))).bytes)).toMatchObject([{ Total: '1550.00' }]);
  await button(page, 'Quarry Builders').click();
  await expect(rowsOf(page, 'By Invoice')).toContainText(['100 days late', 'Invoice 1003']);
  await button(page, 'Invoice 1001').click();
  await expect(page.getByRole('dialog', { name: /Invoice 1001/ })).toContainText('Hauling');

  await page.goto('/invoices/owed?view=invoices&column=nonsense&asOf=never');
  await expect(rowsOf(page, 'By Invoice')).toHaveCount(4);
  await page.getByLabel('As of').fill(daysAgo(61));
  await expect(button(page, 'Total $500.00')).toBeVisible();
  await expect(rowsOf(page, 'By Invoice')).toContainText(['39 days late']);
});

test('statements are printed for one customer, or for all who owe', async ({ company, openAs }) => {
  await openBooks(company);
  const page = await openAs('office', { path: '/invoices/owed' });
  const printed = async () => (await readPdf((await savedBy(button(page, 'Download PDF'))).bytes)).text;

  await button(page.getByRole('row', { name: /Birch/ }), 'Statement').click();
  expect(await printed()).toMatch(/Birch Homes.*\$900\.00/);
  await page.keyboard.press('Escape');

  await button(page, 'Statements').click();
  await expect(page.getByRole('dialog')).toContainText('2 customers owe');
  expect(new Set((await printed()).match(/Birch|Quarry Builders|Cedar/g))).toEqual(
    new Set(['Birch', 'Quarry Builders']),
  );
  await page.getByRole('dialog').getByLabel('From').fill('2099-01-01');
  await expect(button(page, 'Download PDF')).toBeHidden();
});

test('a promise moves a customer down the call list, and shows on their page', async ({ company, openAs }) => {
  const { quarry, pay, daysAgo } = await openBooks(company);
  const page = await openAs('office', { path: '/invoices/owed?view=calls' });
  const calls = rowsOf(page, 'Call List');
  await expect(calls).toContainText([/Quarry.*\(512\) 555-0190Pat Doe, Payables/, 'Birch']);

  await button(calls.first(), 'Note a Call').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText('Write what they said');
  await page.getByLabel('What They Said').fill('<b id="injected">Check on Friday</b>');
  await page.getByLabel('Promised to Pay By').fill(daysAgo(-3));
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(calls).toContainText(['Birch', `Promised by ${usDate(daysAgo(-3))}<b id="injected">`]);
  await pay(quarry, 100, 0);
  await expect(calls.last()).toContainText('Paid $100.00 since');

  await page.getByRole('link', { name: 'Quarry Builders' }).click();
  const notes = section(page, 'Payment Calls');
  await expect(notes).toContainText('Check on Friday');
  await button(notes, 'Delete Call Note').click();
  await button(page, 'Delete').click();
  await expect(notes).toContainText('No calls are noted.');
});

test("a customer's page has the ledger for billing, and only the balance for dispatch", async ({ company, openAs }) => {
  const { admin } = company;
  const { quarry, check } = await openBooks(company);
  const job = await bookJob(admin, {
    customerId: quarry.id,
    status: 'completed',
    jobPrice: 450,
    scheduledDate: company.today(),
  });
  await admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'account' });
  const page = await openAs('office', { path: `/customers/${quarry.id}` });
  const dispatcher = await openAs('dispatcher', { path: `/customers/${quarry.id}` });
  await expect(card(dispatcher, 'Overdue')).toContainText('$300.00Up to 100 days late');
  await expect(section(dispatcher, 'Account').or(section(dispatcher, 'Payment Calls'))).toHaveCount(0);

  await admin.ok.post(`/api/payments/${check.id}/reverse`, { reason: 'NSF', bounced: true });
  await expect(card(dispatcher, 'Balance')).toContainText('$1,750.00');
  await expect(rowsOf(page, 'Ledger')).toContainText(['$200.00$1,750.00', '$1,550.00', '-$200.00$300.00', '$500.00']);
  await expectAccessible(page);
  await button(page, 'Payment reversed').click();
  await expect(page.getByRole('dialog')).toContainText('NSF');
  await page.keyboard.press('Escape');
  await page.getByRole('tab', { name: 'Not Invoiced Yet (1)' }).click();
  await expect(section(page, 'Account').getByRole('listitem')).toContainText('$450.00');

  await button(page, 'Edit Billing').click();
  await page.getByLabel('Billing Cycle').selectOption('Weekly');
  await page.getByRole('dialog').getByLabel('Invoices').selectOption('One per PO');
  await page.getByLabel('Credit Limit').fill('5,000');
  await button(page, 'Save').click();
  await expect(section(page, 'Billing')).toContainText(/Weekly.*One per PO.*\$5,000\.00/);
});

test('search opens a check by its number', async ({ company, openAs }) => {
  const { check } = await openBooks(company);
  const page = await openAs('office', { path: '/' });
  await expect(card(page, 'Owed to Us')).toBeVisible();
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Search' }).fill('#457');
  await expect(page.getByRole('option', { name: /Payment \(Check 00457\) · Quarry Builders/ })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/?payment=${check.id}`);
});

test('none of it shows without invoicing', async ({ company, openAs }) => {
  const { id } = await addCustomer(company.admin);
  const page = await openAs('admin', { path: `/customers/${id}` });
  await button(page, 'Edit Billing').click();
  await expect(page.getByLabel('Days to Pay')).toBeVisible();
  await expect(page.getByText(/^(Balance|Account|Payment Calls|Credit Limit|Billing Cycle)$/)).toHaveCount(0);
  await page.goto('/');
  await expect(card(page, 'Dump Records')).toBeVisible();
  await expect(card(page, 'Owed to Us')).toBeHidden();
});

test('each view is whole on a phone, in Spanish', async ({ company, openAs }) => {
  const { quarry, daysAgo } = await openBooks(company);
  await company.admin.ok.post(`/api/customers/${quarry.id}/call-notes`, {
    note: 'El viernes',
    promisedDate: daysAgo(-3),
  });
  const page = await openAs('office', { phone: true, language: 'es' });
  for (const path of [
    '/invoices/owed',
    '/invoices/owed?view=invoices',
    '/invoices/owed?view=calls',
    `/customers/${quarry.id}`,
  ]) {
    await page.goto(path);
    await expect(page.getByText('$300.00').last()).toBeVisible();
    await expectWhole(page, path, 'es');
  }
});
