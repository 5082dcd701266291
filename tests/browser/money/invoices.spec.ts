import { restore } from '#tests/support/backups.ts';
import { startTaxingOffice } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';
import { test as base, expect, expectAccessible } from '#tests/support/browser.ts';

const test = base.extend({
  company: async ({ companyOptions: _unused }, use) => {
    await using books = await startBooks(startTaxingOffice);
    await use(books);
  },
  open: ({ openAs, company }, use) =>
    use(async (role, path, options = {}) => {
      const page = await openAs(role, options);
      await page.clock.setFixedTime(company.clock());
      await page.goto(path);
      return page;
    }),
});

const dialogOf = (page, name) => page.getByRole('dialog', { name, exact: true });
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

async function typeLine(form, number, description, amount) {
  const line = form.getByRole('group', { name: `Line ${number}` });
  await line.getByLabel('Description').fill(description);
  await line.getByLabel('Amount').fill(amount);
  return line;
}

test('a clerk invoices one of two jobs and a taxed line, and a lost reply issues it once', async ({
  open,
  company,
}) => {
  const jobs = [await company.delivery({ poNumber: 'A-17' }), await company.delivery()];
  for (const job of jobs) await company.approve(job);
  const page = await open('office', '/invoices');
  await expect(page.getByText('No invoices yet')).toBeVisible();
  await press(page, 'New Invoice');
  const form = dialogOf(page, 'New Invoice');
  await form.getByRole('combobox', { name: 'Customer' }).fill(company.customer.name);
  await page.getByRole('option', { name: company.customer.name }).click();
  await expect(form.getByRole('status').filter({ hasText: '$1,254.76' })).toBeVisible();

  await form.getByRole('checkbox', { name: `Job #${jobs[1].id}` }).uncheck();
  const line = await typeLine(form, 1, '<b>Permit</b>', 'ten');
  await press(form, 'Issue Invoice');
  await expect(line.getByLabel('Amount')).toHaveAttribute('aria-invalid', 'true');
  await line.getByLabel('Amount').fill('100');
  await line.getByLabel('Site').selectOption(String(jobs[0].siteId));
  await expect(
    form.getByRole('status').filter({ hasText: /\$733\.63.*Includes \$51\.63 of tax\. Due 04\/19\/2027/ }),
  ).toBeVisible();
  await expectAccessible(page);

  await page.route('**/api/invoices', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(form, 'Issue Invoice');
  await expect(page.getByText('The invoice was not issued')).toBeVisible();
  await form.getByRole('button', { name: 'Issue Invoice' }).dblclick();

  const invoice = dialogOf(page, 'Invoice 1001');
  await expect(invoice.getByRole('table', { name: 'Charges' })).toContainText(/PO A-17.*\$450\.00.*<b>Permit<\/b>/);
  await expect(invoice.getByRole('table', { name: 'Totals' })).toContainText(/\$682\.00.*\$42\.63.*\$9\.00.*\$733\.63/);
  expect(await company.invoices()).toHaveLength(1);
  await expectAccessible(page);
  const pdf = await page.request.get(await invoice.getByRole('link', { name: 'Open PDF' }).getAttribute('href'));
  expect(pdf.headers()['content-type']).toBe('application/pdf');

  await press(invoice, `Job #${jobs[0].id}`);
  await expect(page.getByRole('dialog')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(1);
});

test('an invoice is credited, written off and voided, and follows a payment at another desk', async ({
  open,
  company,
}) => {
  await company.approve(await company.delivery());
  const { id } = await company.invoiceWaiting();
  const page = await open('office', `/invoices?invoice=${id}`);
  const invoice = dialogOf(page, 'Invoice 1001');
  const balance = invoice.getByRole('row', { name: /^Balance/ });
  await expect(balance).toContainText('$627.38');
  await company.pay(500, undefined, { reference: '4417' });
  await expect(invoice.getByRole('row', { name: /Check 4417/ })).toContainText('-$500.00');

  await press(invoice, 'Credit');
  const credit = dialogOf(page, 'Credit invoice 1001');
  await credit.getByLabel('Amount').fill('700');
  await credit.getByLabel('Reason').fill('Late delivery');
  await press(credit, 'Issue Credit Note');
  await expect(credit.getByText('Only $627.38 of this invoice is left to credit.')).toBeVisible();
  await credit.getByLabel('Amount').fill('27.38');
  await press(credit, 'Issue Credit Note');
  await expect(balance).toContainText('$100.00');

  await press(invoice, 'Write Off');
  const writeOff = dialogOf(page, 'Write off invoice 1001');
  await writeOff.getByLabel('Reason').fill('Disputed');
  await press(writeOff, 'Write Off');
  await expect(balance).toContainText('$0.00');

  await press(invoice, 'Void');
  const voiding = dialogOf(page, 'Void invoice 1001');
  await expect(voiding).toContainText(/Its job waits for a new invoice.*The \$500\.00 paid on it becomes/);
  await voiding.getByLabel('Reason').fill('Wrong customer');
  await press(voiding, 'Void Invoice');
  await expect(invoice.getByRole('alert')).toContainText(/Voided on 03\/20\/2027.*Wrong customer/);
  expect(await company.balance()).toBe('-500.00');
});

test('a scrap rebate is issued, applied to a chosen invoice and voided, on a phone', async ({ open, company }) => {
  await company.invoice(100);
  const second = await company.invoice(30);
  const page = await open('office', `/invoices?newCredit=${company.customer.id}`, { phone: true });
  const form = dialogOf(page, 'New Credit');
  await form.getByText('Scrap rebate').click();
  await form.getByLabel('Amount').fill('80');
  await form.getByLabel('Reason').fill('Copper');
  await expectAccessible(page);
  await press(form, 'Issue Rebate');

  const note = dialogOf(page, 'Scrap rebate C-1');
  await press(note, 'Apply to an Invoice');
  await page.getByLabel('Apply up to $80.00 to').selectOption(String(second.id));
  await press(page, 'Apply');
  await expect(note.getByRole('table', { name: 'Totals' })).toContainText(/Invoice 1002.*-\$30\.00.*Unused\$50\.00/);

  await press(note, 'Void');
  const voiding = dialogOf(page, 'Void: Scrap rebate C-1');
  await voiding.getByLabel('Reason').fill('It was steel');
  await press(voiding, 'Void');
  await expect(note.getByRole('alert')).toContainText('It was steel');
  expect(await company.balance()).toBe('130.00');
});

test('the list keeps its search, status and period in the address', async ({ open, company }) => {
  await company.invoice(10, '2027-01-05');
  await company.invoice(20, '2027-02-05');
  await company.invoice(30);
  await company.pay(10);
  const page = await open('office', '/invoices');
  const numbers = page.getByRole('table', { name: 'Invoices' }).getByRole('button');
  await expect(numbers).toHaveText(['1003', '1002', '1001']);
  await expectAccessible(page);

  await page.getByLabel('Status').selectOption('overdue');
  await page.reload();
  await expect(numbers).toHaveText(['1002']);
  await page.goBack();
  await page.getByLabel('Period').selectOption('this-month');
  await expect(numbers).toHaveText(['1003']);
  await page.getByRole('searchbox').fill('1001');
  await expect(page.getByText('No invoices match')).toBeVisible();
  await page.getByLabel('Period').selectOption('all');
  await expect(numbers).toHaveText(['1001']);
});

test('invoicing is out of sight until an admin switches it on, and stays once it is used', async ({
  open,
  company,
}) => {
  await company.admin.ok.patch('/api/settings', { invoicing: { enabled: false } });
  const page = await open('admin', '/settings/invoicing');
  const menuEntry = page.getByRole('navigation', { name: 'Main menu' }).getByRole('link', { name: 'Invoicing' });
  await expect(page.getByText('never become debt')).toBeVisible();
  await expect(menuEntry).toBeHidden();
  await press(page, 'Switch Invoicing On');
  await expect(menuEntry).toBeVisible();

  await expect(page.getByText('will not say where to send a check')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Remit to').fill('PO Box 7');
  await page.getByLabel('Next invoice number').fill('5200');
  await page.getByLabel('Books locked through').fill('2028-02-28');
  await press(page, 'Save Changes');
  await expect(page.getByText('Choose a day before today.')).toBeVisible();
  await page.getByLabel('Books locked through').fill('2027-02-28');
  await press(page, 'Save Changes');
  await expect.poll(async () => (await company.clerk.ok.get('/api/books')).lockedThrough).toBe('2027-02-28');

  expect((await company.invoice(10)).number).toBe('5200');
  await expect(page.getByLabel('Next invoice number')).not.toBeEditable();
  await expect(page.getByLabel('Next invoice number')).toHaveValue('5201');
  await press(page, 'Switch Off');
  await press(page.getByRole('dialog'), 'Switch Off');
  await expect(page.getByRole('heading', { name: 'Invoicing is off' })).toBeVisible();
  await expect(menuEntry).toBeVisible();

  await page.getByLabel('Days to pay').fill('15');
  await press(page, 'Save Changes');
  await expect.poll(() => company.clerk.ok.get('/api/books')).toMatchObject({ termsDays: 15, isEnabled: false });
});

test('after a restore an admin enters one lost invoice, skips another and resumes', async ({ open, company }) => {
  const { path } = await company.admin.ok.post('/api/backups');
  await company.invoice(200, '2027-03-18');
  await company.invoice(300);
  await restore(company.admin, { path });

  const page = await open('admin', '/invoices');
  await page.getByRole('link', { name: 'Open Settings' }).click();
  await expect(page.getByRole('table', { name: 'Lost invoices' })).toContainText(/1001.*\$200\.00.*1002.*\$300\.00/);
  await expect(page.getByRole('button', { name: 'Resume Invoicing' })).toBeDisabled();
  await expectAccessible(page);

  await press(page, 'Enter Invoice 1001');
  const form = dialogOf(page, 'Enter Invoice 1001');
  await form.getByRole('combobox', { name: 'Customer' }).fill(company.customer.name);
  await page.getByRole('option', { name: company.customer.name }).click();
  await typeLine(form, 1, 'Hauling', '200');
  await press(form, 'Issue Invoice');
  await expect(page.getByText('Number 1002 was used after the backup.')).toBeVisible();

  await press(page, 'Skip Numbers');
  await page.getByLabel('Reason').fill('Never sent');
  await press(page, 'Skip 1 Number');
  await expect(page.getByRole('table', { name: 'Skipped invoice numbers' })).toContainText(/1002.*Never sent/);
  await press(page, 'Resume Invoicing');
  await expect(page.getByText('Invoices can be issued again')).toBeVisible();
  await company.invoice(5);
  expect(await company.invoices()).toMatchObject([{ number: '1001', date: '2027-03-18' }, { number: '1003' }]);
});

test('Receive Payment opens over the invoice, which then shows as paid', async ({ open, company }) => {
  const older = await company.invoice(40, '2027-03-01');
  const { id } = await company.invoice(75);
  const page = await open('office', `/invoices?invoice=${id}`);
  await press(page, 'Receive Payment');
  const payment = page.getByRole('dialog', { name: /Payment/ });
  await expect(payment.getByLabel(/^Amount/).first()).toHaveValue('75.00');
  await page.keyboard.press('Control+Enter');
  await expect(dialogOf(page, 'Invoice 1002').getByText('Paid', { exact: true })).toBeVisible();
  expect((await company.invoices())[0]).toMatchObject({ id: older.id, balance: '40.00' });
});
