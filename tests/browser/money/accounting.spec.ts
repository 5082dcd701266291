import { addDays, usDate } from '#shared/values/dates.ts';
import { usualTerms } from '#tests/support/boxes.ts';
import { expect, savedBy, test } from '#tests/support/browser.ts';
import { unzip } from '#tests/support/imports.ts';
import { entriesOfCsv, inWords } from '#tests/support/journal.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });

/** Two deliveries at $487.13 with tax: one on account, and one paid to the driver. */
async function workLastMonth(company) {
  const { admin } = company;
  const monthEnd = addDays(`${company.today().slice(0, 8)}01`, -1);
  const day = addDays(monthEnd, -3);
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  await admin.ok.put('/api/prices/20-yard', usualTerms);
  await admin.ok.post('/api/taxes', { name: 'Sales tax', percent: 8.25 });
  for (const path of ['cash-ups', 'deposits']) await admin.ok.post(`/api/${path}/start`, { from: day });

  const driver = await company.signIn('driver');
  const done = { status: 'completed', scheduledDate: day, completionTime: `${day}T12:00`, assignedDriverId: driver.id };
  const deliver = async (name, fields) =>
    bookJob(admin, { customerId: (await addCustomer(admin, { name })).id, type: 'drop-off', ...done, ...fields });
  await deliver('Birch Homes', { serviceAddress: '9 Elm Ct', paymentMethod: 'bill-account' });
  await deliver('Casey Cash', { serviceAddress: '4 Ash Ln', paymentMethod: 'cash', collectedAmount: 487.13 });
  const name = new Date(monthEnd).toLocaleDateString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });
  return { day, monthEnd, name, driver };
}

test('a clerk works down the checklist, closes the month and downloads its package', async ({ company, openAs }) => {
  test.slow();
  const { day, monthEnd, name, driver } = await workLastMonth(company);
  const page = await openAs('office', { path: '/accounting' });
  const dialog = page.getByRole('dialog');

  await expect(page.getByText('2 jobs are not reconciled')).toBeVisible();
  await link(page, 'Reconcile finished jobs').click();
  await button(page, 'Approve Ready Jobs').click();
  await page.getByLabel('Include the 2 jobs that lack only a photo').check();
  await button(page, 'Approve 2 Jobs').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByText(`Closing ${name}: this step is done.`)).toBeVisible();

  await link(page, 'Next: Run the bills').click();
  await button(page, 'Issue Invoices').click();
  await button(dialog, 'Issue Invoices').click();
  await expect(page.getByText('Issued 1 invoice for $487.13')).toBeVisible();
  await link(page, 'Accounting').click();
  await expect(page.getByText('5 of 6 done')).toBeVisible();

  // Another desk counts the cash and banks it, and the list follows by itself.
  await expect(page.getByText('$487.13 is with 1 driver')).toBeVisible();
  const [{ collectionId: id }] = (await company.admin.ok.get(`/api/cash-ups/drivers/${driver.id}`)).lines;
  const count = { driverId: driver.id, date: day, cash: 485, collections: [{ id, amount: 487.13 }] };
  const cashUp = await company.admin.ok.post('/api/cash-ups', count);
  await expect(page.getByText('$485.00 is not deposited')).toBeVisible();
  await company.admin.ok.post('/api/deposits', { date: monthEnd, cashUpIds: [cashUp.id] });
  await expect(page.getByText('6 of 6 done')).toBeVisible();
  await expect(page.getByRole('row', { name: `Owed on ${usDate(monthEnd)}` })).toContainText('$487.13');
  await expect(link(page, `This equals the aging on ${usDate(monthEnd)}.`)).toBeVisible();

  await button(page, `Close ${name}`).click();
  await button(dialog, `Close ${name}`).click();
  await expect(page.getByText('This month is locked')).toBeVisible();
  await expect(button(page, 'Reopen')).toHaveCount(0);

  const files = await unzip((await savedBy(button(page, 'Download Package'))).bytes);
  const sale = 'Accounts Receivable 487.13, Rental Income -450.00, Sales Tax Payable -37.13';
  expect(inWords(entriesOfCsv(files.get('journal-quickbooks-online.csv'))).toSorted()).toEqual([
    `${day} ${sale}`,
    `${day} Cash Over/Short 2.13, Undeposited Funds -2.13`,
    `${day} Undeposited Funds 487.13, Accounts Receivable -487.13`,
    `${monthEnd} ${sale}`,
    `${monthEnd} Bank 485.00, Undeposited Funds -485.00`,
  ]);
});

test('an admin closes with steps left, renames an account, and reopens with a reason', async ({ company, openAs }) => {
  const { name } = await workLastMonth(company);
  const page = await openAs('admin', { path: '/accounting' });
  const dialog = page.getByRole('dialog');

  await button(page, `Close ${name}`).click();
  await expect(dialog).toContainText('2 jobs are not reconciled');
  await button(dialog, 'Close Anyway').click();
  await expect(page.getByText('At that time: 2 jobs are not reconciled; $487.13 is with 1 driver.')).toBeVisible();

  await button(page, 'Account Names').click();
  await dialog.getByLabel('Bank', { exact: true }).fill('Accounts Receivable');
  await button(dialog, 'Save').click();
  await expect(dialog.getByText('Receivables need an account to themselves.')).toBeVisible();
  await dialog.getByLabel('Bank', { exact: true }).fill('Checking');
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  expect((await company.admin.ok.get('/api/settings/journal')).accounts.bank).toBe('Checking');

  await button(page, 'Reopen').click();
  await dialog.getByLabel('Reason').fill('Two jobs were missed');
  await button(dialog, 'Reopen').click();
  await expect(page.getByText(/^Reopened by .*: Two jobs were missed$/)).toBeVisible();
  await expect(button(page, 'Download a Draft')).toBeVisible();
});
