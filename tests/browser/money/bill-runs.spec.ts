import { startBooks } from '../../support/books.ts';
import { expect, expectAccessible, savedBy, test as base } from '../../support/browser.ts';
import { readPdf } from '../../support/pdf.ts';
import { addCustomer } from '../../support/records.ts';

const test = base.extend({
  company: async ({ companyOptions: _unused }, use) => {
    await using books = await startBooks();
    await use(books);
  },
});

async function approved(books, day, fields = {}) {
  await books.approve(await books.done('live-load', day, { jobPrice: 400, ...fields }));
}

async function issue(page) {
  await page.getByRole('button', { name: 'Issue Invoices' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Issue Invoices' }).click();
}

test("on January 3 the clerk bills December's work, leaves one customer for later, and prints all", async ({
  company: books,
  openAs,
}) => {
  const later = await addCustomer(books.admin, { name: 'Later Paving', phone: '5125550143' });
  await approved(books, '2026-12-18');
  await approved(books, '2026-12-19', { customerId: later.id });
  await approved(books, '2027-01-02');
  books.setClock('2027-01-03T18:00:00Z');
  const page = await openAs('office');
  await page.clock.setFixedTime(books.clock());
  await page.goto('/invoices/run');

  await expect(page.getByLabel('Bill through')).toHaveValue('2026-12-31');
  await expect(page.getByLabel('Invoice date')).toHaveValue('2026-12-31');
  await expect(page.getByRole('heading', { name: '2 invoices for $800.00' })).toBeVisible();
  await page.getByLabel('Invoice Later Paving').uncheck();
  await page.getByRole('link', { name: 'Later Paving' }).click();
  await expect(page.getByRole('heading', { name: 'Later Paving' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: '1 invoice for $400.00' })).toBeVisible();
  await issue(page);

  const result = page.getByRole('status').filter({ hasText: 'Issued 1 invoice for $400.00' });
  await result.getByRole('button', { name: 'Print All' }).click();
  const { bytes } = await savedBy(page.getByRole('menuitem', { name: 'Without scale tickets' }));
  expect(bytes.subarray(0, 5).toString()).toBe('%PDF-');
  expect([await books.balance('2026-12-31'), await books.balance(undefined, later.id)]).toEqual(['400.00', '0.00']);
  await expect(page.getByLabel('Invoice Later Paving')).not.toBeChecked();
  await expect(page.getByRole('table', { name: 'Past runs' })).toContainText('1 (#1001)');
  await expectAccessible(page);
});

test('what is held back is cured from the preview, which keeps its day', async ({ company: books, openAs }) => {
  await books.admin.ok.put(`/api/customers/${books.customer.id}`, { poRequired: true });
  await approved(books, '2027-03-01');
  const unapproved = await books.done('live-load', '2027-03-02', { jobPrice: 250, poNumber: 'A-1' });
  const page = await openAs('office', { path: '/invoices/run?through=2027-03-15&date=2027-03-15' });

  await expect(page.getByText('Nothing to invoice through this day')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Enter the PO number').fill('A-2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: '1 invoice for $400.00' })).toBeVisible();

  await page.getByRole('link', { name: 'Approve in Reconciliation' }).click();
  await expect(page.getByRole('dialog')).toContainText(`#${unapproved.id}`);
  await books.approve(unapproved);
  await page.goBack();
  await expect(page.getByRole('heading', { name: '1 invoice for $650.00' })).toBeVisible();
  await expect(page.getByText('Held back')).toBeHidden();

  await books.lock('2027-03-15');
  await expect(page.getByText('The books are locked through 03/15/2027')).toBeVisible();
  await page.getByLabel('Invoice date').fill('2027-03-16');
  await issue(page);
  await expect(page.getByText('Issued 1 invoice for $650.00')).toBeVisible();
  expect(await books.invoices()).toMatchObject([{ date: '2027-03-16' }]);
});

test('a run prints its credit notes and ends the wait of free work, and a second desk is told that nothing was left', async ({
  company: books,
  openAs,
}) => {
  const { admin, clerk, customer } = books;
  const site = await admin.ok.post(`/api/customers/${customer.id}/sites`, { address: '40 Mill Rd' });
  const terms = { size: '20-yard', amount: 310, period: 'month', timing: 'advance', from: '2027-03-01' };
  const rent = await clerk.ok.post('/api/rents', { ...terms, siteId: site.id });
  await clerk.ok.post('/api/bill-runs', { through: '2027-03-01', date: '2027-03-01' });
  await clerk.ok.put(`/api/rents/${rent.id}`, { until: '2027-03-10' });
  const free = await addCustomer(admin, { name: 'Free Paving', phone: '5125550143' });
  await approved(books, '2027-03-02', { customerId: free.id, jobPrice: 0 });

  const path = '/invoices/run?through=2027-03-31';
  const [page, other] = [await openAs('office', { path }), await openAs('admin', { path })];
  await other.getByRole('button', { name: 'Issue Invoices' }).click();
  await expect(other.getByRole('dialog')).toContainText('03/31/2027 has not come yet. 1 credit note for $210.00,');
  await issue(page);

  const result = page.getByRole('status').filter({ hasText: 'Issued 1 credit note for $210.00' });
  await result.getByRole('button', { name: 'Print All' }).click();
  const { bytes } = await savedBy(page.getByRole('menuitem', { name: 'With scale tickets' }));
  expect((await readPdf(bytes)).text).toMatch(/Credit note C-1.*\$210\.00/);
  await expect(page.getByRole('table', { name: 'Past runs' })).toContainText('1 credit note for $210.00');
  expect(await clerk.ok.get(`/api/customers/${free.id}/waiting-charges`)).toEqual([]);

  await other.getByRole('dialog').getByRole('button', { name: 'Issue Invoices' }).click();
  await expect(other.getByText('Nothing was left to issue.')).toBeVisible();
});
