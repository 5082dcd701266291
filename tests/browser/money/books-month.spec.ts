// A month's work, from finished jobs to a hold. Only the setting-up and the jobs go through the API.
import { addDays } from '#shared/values/dates.ts';
import { usualTerms } from '#tests/support/boxes.ts';
import { expect, savedBy, test } from '#tests/support/browser.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });
const rowOf = (page, text) => page.getByRole('row').filter({ hasText: text });
const printedBy = async (control) => (await readPdf((await savedBy(control)).bytes)).text;

/**
 * With 8.25% of tax, a delivery is $487.13. Sample Roofing also has a pickup with $85.00 of extra tons and days, which
 * makes $579.14. Birch Homes is on account too, and Casey Cash paid the driver.
 */
async function workLastMonth(company) {
  const { admin } = company;
  const monthEnd = addDays(`${company.today().slice(0, 8)}01`, -1);
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  await admin.ok.put('/api/prices/20-yard', usualTerms);
  await admin.ok.post('/api/taxes', { name: 'Sales tax', percent: 8.25 });

  function finish({ id }, type, daysBeforeEnd, fields = {}) {
    const day = addDays(monthEnd, -daysBeforeEnd);
    const done = { status: 'completed', scheduledDate: day, completionTime: `${day}T12:00` };
    return bookJob(admin, { customerId: id, type, paymentMethod: 'bill-account', ...done, ...fields });
  }
  const roofing = await addCustomer(admin);
  await finish(roofing, 'drop-off', 20);
  await finish(roofing, 'pickup', 10, { weight: 2.5 });
  await finish(await addCustomer(admin, { name: 'Birch Homes' }), 'drop-off', 3, { serviceAddress: '9 Elm Ct' });
  const paidInCash = { serviceAddress: '4 Ash Ln', paymentMethod: 'cash', collectedAmount: 487.13 };
  await finish(await addCustomer(admin, { name: 'Casey Cash' }), 'drop-off', 2, paidInCash);
  return { monthEnd, roofing };
}

test("a month's jobs become invoices, a short check, a statement and a hold", async ({ company, openAs }) => {
  test.slow();
  const { monthEnd, roofing } = await workLastMonth(company);
  const page = await openAs('office', { path: '/reconciliation' });
  const dialog = page.getByRole('dialog');
  const openTab = (name) => page.getByRole('tab', { name }).click();

  await test.step('the jobs are approved together', async () => {
    await button(page, 'Approve Ready Jobs').click();
    await page.getByLabel('Include the 4 jobs that lack only a photo').check();
    await expect(rowOf(dialog, 'Total')).toContainText('$1,553.40');
    await button(page, 'Approve 4 Jobs').click();
    await expect(dialog).toBeHidden();
  });

  await test.step('the bill run invoices those on account, and prints them', async () => {
    await link(page, 'Invoicing').click();
    await openTab('Bill Run');
    await page.getByLabel('Bill through').fill(monthEnd);
    await expect(page.getByText('2 invoices for $1,066.27')).toBeVisible();
    await button(page, 'Issue Invoices').click();
    await button(dialog, 'Issue Invoices').click();
    await expect(page.getByText('Issued 2 invoices for $1,066.27')).toBeVisible();

    await button(page, 'Print All').first().click();
    const printed = await printedBy(page.getByRole('menuitem', { name: 'Without scale tickets' }));
    expect(printed).toMatch(/Birch Homes.*\$487\.13.*Sample Roofing.*\$579\.14/);
    await openTab('Invoices');
    await expect(rowOf(page, 'Casey Cash')).toContainText('Paid');
    await expect(rowOf(page, 'Sample Roofing')).toContainText(/1003.*\$579\.14/);
  });

  await test.step('a short check leaves the rest owed', async () => {
    await openTab('Who Owes');
    await expect(button(page, 'Total $1,066.27')).toBeVisible();
    await button(rowOf(page, 'Sample Roofing'), 'Receive Payment').click();
    await dialog.getByLabel('Amount').fill('450');
    await dialog.getByLabel('Check number').fill('4417');
    await expect(dialog.getByRole('status').filter({ hasText: '$129.14 stays owed' })).toBeVisible();
    await button(dialog, 'Record Payment').click();
    await expect(button(page, 'Total $616.27')).toBeVisible();
  });

  await test.step('the statement shows the invoice, the check and what is left', async () => {
    await button(page, 'Sample Roofing').click();
    await link(page, 'Customer Page').click();
    await expect(page.getByRole('table', { name: 'Ledger' })).toContainText(/4417.*-\$450\.00\$129\.14.*Invoice 1003/);
    await button(page, 'Statement').click();
    await dialog.getByLabel('From').fill(monthEnd);
    expect(await printedBy(button(page, 'Download PDF'))).toMatch(/1003.*\$579\.14.*4417.*\$450\.00.*\$129\.14/);
    await page.keyboard.press('Escape');
  });

  const dispatcher = await openAs('dispatcher', { path: `/customers/${roofing.id}` });
  const booking = dispatcher.getByRole('dialog');

  await test.step('a credit limit stops the next delivery', async () => {
    await button(page, 'Edit Billing').click();
    await dialog.getByLabel('Credit Limit').fill('100');
    await button(dialog, 'Save').click();

    await expect(dispatcher.getByText('Owes $129.14, over the credit limit of $100.00.')).toBeVisible();
    await button(dispatcher.getByRole('main'), 'New Job').click();
    await booking.getByLabel('Job Type').selectOption('drop-off');
    await booking.getByLabel('Dumpster Size').selectOption('20-yard');
    await expect(booking).toContainText('Sample Roofing is on hold.');
    await button(booking, 'Create Job').click();
    await expect(dispatcher.getByText('Failed to create job')).toBeVisible();
  });

  await test.step('the rest is paid, and the same booking goes through', async () => {
    await button(page, 'Receive Payment').click();
    await dialog.getByLabel('Amount').fill('129.14');
    await button(dialog, 'Record Payment').click();
    await expect(page.getByRole('group', { name: 'Balance', exact: true })).toContainText('$0.00');

    await expect(booking).not.toContainText('is on hold');
    await button(booking, 'Create Job').click();
    await expect(dispatcher.getByRole('tab', { name: 'Coming (1)' })).toBeVisible();
  });
});
