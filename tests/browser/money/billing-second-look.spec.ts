import { readCsv, startBillingOffice } from '#tests/support/billing.ts';
import { usualTerms } from '#tests/support/boxes.ts';
import { test as base, expect, expectAccessible, savedBy } from '#tests/support/browser.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { addCustomer } from '#tests/support/records.ts';

const test = base.extend({
  company: async ({ companyOptions: _unused }, use) => {
    await using office = await startBillingOffice();
    await use(office);
  },
});

const invoice = (invoiceNumber, lines?) => ({ billingMethod: 'invoice', invoiceNumber, lines });
const reopen = (company, job) => company.clerk.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'A mistake' });

test('a box with no terms takes the price book’s, and spared days are charged in one click', async ({
  company,
  openAs,
}) => {
  const size = { dumpsterSize: '40-yard' };
  await company.done('drop-off', '2027-02-01', size);
  await company.admin.ok.put('/api/prices/40-yard', usualTerms);
  const pickup = await company.done('pickup', '2027-02-26', { ...size, weight: 3, readyDate: '2027-02-08' });
  const page = await openAs('office', { path: `/reconciliation?reconcile=${pickup.id}` });
  const dialog = page.getByRole('dialog');

  await expect(dialog).toContainText("The price book's would add: Extra tons $80.00.");
  await dialog.getByRole('button', { name: "Use the Price Book's Terms" }).click();
  await expect(dialog).toContainText('18 extra days are not charged, because the box was ready on 02/08/2027.');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Charge 18 Days ($270.00)' }).click();
  await expect(dialog.getByLabel('Total')).toContainText('$350.00');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(dialog.getByLabel('Total')).toContainText('$80.00');
});

test('spared days are added to an amount that was typed for the other days', async ({ company, openAs }) => {
  await company.done('drop-off', '2027-02-01');
  const pickup = await company.done('pickup', '2027-02-26', { weight: 1, readyDate: '2027-02-10' });
  const page = await openAs('office', { path: `/reconciliation?reconcile=${pickup.id}` });
  const days = page.getByLabel('Extra days: amount');
  await days.fill('20');
  await page.getByRole('button', { name: 'Charge 16 Days ($240.00)' }).click();
  await expect(days).toHaveValue('260.00');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(days).toHaveValue('20.00');
});

test('a reopened bill comes back, marks what a new weight would change, and is on the timeline', async ({
  company,
  openAs,
}) => {
  const { pickup } = await company.rental();
  const page = await openAs('office', { path: `/reconciliation?reconcile=${pickup.id}` });
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Extra tons: amount').fill('25');
  await dialog.getByLabel('Extra days: amount').fill('0');
  await dialog.getByRole('button', { name: 'Add fee' }).click();
  await dialog.getByLabel('Fee: description').fill('Mattress');
  await dialog.getByLabel('Fee: amount').fill('35');
  await dialog.getByLabel('Billing Method').selectOption('paid');
  await dialog.getByRole('button', { name: 'Mark as Reconciled' }).click();
  await expect(dialog).toBeHidden();
  await reopen(company, pickup);
  await page.getByRole('row', { name: 'Mattress' }).getByRole('button', { name: 'Reconcile' }).click();

  await expect(dialog.getByLabel('Fee: description')).toHaveValue('Mattress');
  await expect(dialog.getByLabel('Total')).toContainText('$60.00');
  await dialog.getByLabel('Weight (tons)').fill('3');
  await dialog.getByRole('button', { name: 'Save Weight' }).click();
  await expect(dialog).toContainText('Works out to $80.00 now, and to $40.00 on the old bill.');
  await expect(dialog.getByLabel('Extra tons: amount')).toHaveValue('25.00');
  await dialog.getByRole('button', { name: 'Use $80.00' }).click();
  await dialog.getByLabel('Billing Method').selectOption('paid');
  await dialog.getByRole('button', { name: 'Mark as Reconciled' }).click();
  await expect(dialog).toBeHidden();
  expect((await company.charges(pickup)).total).toBe('115.00');

  await page.goto(`/history?job=${pickup.id}`);
  const textOf = async (control) => (await readPdf((await savedBy(control)).bytes)).text;
  expect(await textOf(dialog.getByRole('button', { name: 'PDF receipt' }))).toContain('Customer Copy');
  await dialog.getByRole('button', { name: 'Office Copy' }).click();
  expect(await textOf(page.getByRole('menuitem', { name: 'PDF receipt' }))).toContain('Office Copy');
  await dialog.getByRole('tab', { name: 'Timeline' }).click();
  await expect(dialog).toContainText(/The old bill: \$60\.00.*Mattress: \$35\.00/);
});

test('ticks outlive a search, and a job that a colleague bills drops out of them', async ({ company, openAs }) => {
  const jobs = [];
  for (const street of ['Alder', 'Birch', 'Cedar'])
    jobs.push(await company.done('drop-off', '2027-03-01', { serviceAddress: `1 ${street} St` }));
  const page = await openAs('office', { path: '/reconciliation' });
  const tick = (job) => page.getByLabel(`Select job #${job.id}`);
  await tick(jobs[0]).check();
  await tick(jobs[1]).check();
  await page.getByLabel('Search by customer').fill('cedar');
  await expect(tick(jobs[0])).toBeHidden();
  await tick(jobs[2]).check();
  await expect(page.getByRole('button', { name: 'Bill 3 Jobs Together' })).toBeVisible();

  await company.reconcile(jobs[1]);
  await page.getByRole('button', { name: 'Bill 2 Jobs Together' }).click();
  await expect(page.getByRole('dialog')).toContainText(/#1 .*#3 .*\$900\.00/);
});

test('a double click exports once', async ({ openAs }) => {
  const page = await openAs('office', { path: '/history' });
  const button = page.getByRole('button', { name: 'Export CSV' });
  let sent = 0;
  page.on('request', (request) => (sent += Number(request.url().includes('history.csv'))));

  const saved = page.waitForEvent('download');
  await button.evaluate((element) => [element.click(), element.click()]);
  await saved;
  // The second click of a slower one comes after the answer.
  await expect(button).toBeEnabled();
  await button.dispatchEvent('click', { detail: 2 });
  await savedBy(button);
  expect(sent).toBe(2);
});

test('an export whose reply is lost is still saved, and a later change to it is listed', async ({
  company,
  openAs,
}) => {
  const job = await company.done('drop-off', '2027-03-01');
  await company.reconcile(job, invoice('1002'));
  const page = await openAs('office', { path: '/history' });
  const dialog = page.getByRole('dialog');
  const loseReply = (route) => route.fetch().then(() => route.abort());
  await page.getByRole('button', { name: 'Export to QuickBooks' }).click();
  await expect(dialog).toContainText('$450.00');
  await page.route('**/api/exports/quickbooks', loseReply, { times: 1 });
  await dialog.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(page.getByText('Failed to export')).toBeVisible();

  const { bytes } = await savedBy(dialog.getByRole('button', { name: 'Download Again' }));
  expect(readCsv(bytes)).toMatchObject([{ '*InvoiceNo': '1002' }]);
  expect((await savedBy(dialog.getByRole('button', { name: 'Export', exact: true }))).bytes).toEqual(bytes);

  await reopen(company, job);
  await company.reconcile(job, invoice('1002', [{ kind: 'base', amount: 400 }]));
  await expect(page.getByRole('row', { name: '1002 · Changed since its export' })).toBeVisible();
  await expect(page.getByText(/1002: exported .* as \$450\.00, now \$400\.00/)).toBeVisible();
  await page.getByRole('button', { name: 'Corrected in QuickBooks' }).click();
  await dialog.getByRole('button', { name: 'Corrected in QuickBooks' }).click();
  await expect(page.getByRole('row', { name: '1002 · Exported' })).toBeVisible();
});

test('a ticket number that another job has warns as it is typed, and Dump Records fits 1024 px in Spanish', async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  const site = await admin.ok.post('/api/dump-sites', {
    name: 'County Landfill',
    address: '1 Dump Rd',
    costPerTon: 45.5,
  });
  const { id: customerId } = await addCustomer(admin, { name: 'Sample Construction and Demolition' });
  const load = (type, fields) =>
    company.done(type, '2027-03-11', { customerId, dumpSiteId: site.id, jobPrice: 1250, ...fields });
  const first = await load('dump-and-return', { weight: 12.5, scaleTicketNumber: '4417' });
  const second = await load('live-load');
  const page = await openAs('staff', { path: `/jobs?job=${second.id}` });
  await page.getByRole('dialog').getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('textbox', { name: 'Scale Ticket' }).fill('04417');
  await expect(page.getByText(`This ticket number is also on job #${first.id}`)).toBeVisible();

  const narrow = await openAs('office', {
    path: '/dump-records',
    language: 'es',
    viewport: { width: 1024, height: 768 },
  });
  await expect(narrow.getByRole('row').last().getByRole('button').last()).toBeInViewport({ ratio: 1 });
  expect(
    await narrow.getByRole('table').evaluate(({ parentElement: frame }) => frame.scrollWidth - frame.clientWidth),
  ).toBe(0);
});
