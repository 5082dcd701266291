import { startTaxingOffice, taxedAddress } from '#tests/support/billing.ts';
import { test as base, expect, expectAccessible } from '#tests/support/browser.ts';

const test = base.extend({
  company: async ({ companyOptions: _unused }, use) => {
    await using office = await startTaxingOffice();
    await use(office);
  },
});

async function openBill(openAs, job) {
  const page = await openAs('office', { path: `/reconciliation?reconcile=${job.id}` });
  const dialog = page.getByRole('dialog', { name: /Reconcile/ });
  await dialog.getByLabel('Billing Method').selectOption('paid');
  const submit = () => dialog.getByRole('button', { name: 'Mark as Reconciled' }).click();
  return { page, dialog, submit, total: dialog.getByLabel('Total') };
}

const jobOf = (company, { id }) => company.admin.ok.get(`/api/jobs/${id}`);

test('fuel and tax follow a typed price and a discount, and come back the same after a reopening', async ({
  company,
  openAs,
}) => {
  const job = await company.delivery();
  const { page, dialog, submit, total } = await openBill(openAs, job);
  await expect(total).toContainText('$627.38');
  await expectAccessible(page);

  await dialog.getByLabel('Base price: amount').fill('400');
  await expect(dialog.getByLabel('Fuel: amount')).toHaveValue('24.00');
  await dialog.getByRole('button', { name: 'Add discount' }).click();
  await dialog.getByLabel('Discount: amount').fill('52.90');
  await expect(dialog.getByLabel('State: amount')).toHaveText('$29.76');
  await expect(dialog.getByLabel('City: amount')).toHaveText('$7.20');
  await submit();
  await expect(dialog).toBeHidden();
  const billed = await company.charges(job);
  expect(billed.total).toBe('513.06');
  expect(billed.lines.filter(({ taxId }) => taxId)).toHaveLength(2);

  await company.clerk.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'A mistake' });
  const again = await openBill(openAs, job);
  await expect(again.total).toContainText('$513.06');
  await again.submit();
  await expect(again.dialog).toBeHidden();
  expect(await company.charges(job)).toEqual(billed);
});

test('a laptop shows the total and the billing method under overage, fees, extras and two taxes', async ({
  company,
  openAs,
}) => {
  const { pickup } = await company.rental({ serviceAddress: taxedAddress, jobPrice: 450 });
  for (const quantity of [1, 2, 3]) await company.addMattresses(pickup, quantity);
  const page = await openAs('office', { path: `/reconciliation?reconcile=${pickup.id}` });
  const method = await page.getByLabel('Billing Method').boundingBox();
  const submit = await page.getByRole('button', { name: 'Mark as Reconciled' }).boundingBox();
  expect(method.y + method.height).toBeLessThan(submit.y);
});

test('typed tax replaces both taxes until it is removed', async ({ company, openAs }) => {
  const { dialog, total } = await openBill(openAs, await company.delivery());
  await dialog.getByRole('button', { name: 'Type the tax' }).click();
  await dialog.getByLabel('Tax: amount').fill('10');
  await expect(total).toContainText('$592.00');
  await dialog.getByRole('button', { name: 'Remove line: Tax' }).click();
  await expect(total).toContainText('$627.38');
});

test('an extra that comes while the bill is open is billed only after a question', async ({ company, openAs }) => {
  const job = await company.delivery();
  const { page, dialog, submit, total } = await openBill(openAs, job);
  await company.addMattresses(job, 1);
  await expect(total).toContainText('$664.56');
  await submit();
  await page.getByRole('button', { name: 'Bill $664.56' }).click();
  await expect(dialog).toBeHidden();
  expect((await jobOf(company, job)).billedAmount).toBe('664.56');
});

test('a missing ZIP code and PO are asked about, and cured on the bill', async ({ company, openAs }) => {
  const job = await company.delivery({ serviceAddress: '12 Oak St, Sampleton, TX' });
  await company.admin.ok.put(`/api/customers/${company.customer.id}`, { poRequired: true });
  const { page, dialog, submit, total } = await openBill(openAs, job);
  const decline = (name) => page.getByRole('dialog', { name }).getByRole('button', { name: 'Cancel' }).click();
  await expectAccessible(page);
  await submit();
  await decline('Bill without a ZIP code?');

  const zip = dialog.getByLabel('ZIP code');
  await zip.fill('780');
  await zip.press('Enter');
  await expect(dialog).toContainText('Enter five digits.');
  await zip.fill('78001');
  await zip.press('Enter');
  await expect(total).toContainText('$627.38');
  await submit();
  await decline('Bill without a PO?');

  await dialog.getByLabel('PO number').fill('PO-7');
  await submit();
  await expect(dialog).toBeHidden();
  expect(await jobOf(company, job)).toMatchObject({
    billedAmount: '627.38',
    poNumber: 'PO-7',
    serviceAddress: taxedAddress,
  });
});

test('jobs that are billed together carry their tax, and may go without a PO after a question', async ({
  company,
  openAs,
}) => {
  const jobs = [await company.delivery(), await company.delivery()];
  await company.admin.ok.put(`/api/customers/${company.customer.id}`, { poRequired: true });
  const page = await openAs('office', { path: '/reconciliation' });
  for (const { id } of jobs) await page.getByLabel(`Select job #${id}`).check();
  await page.getByRole('button', { name: 'Bill 2 Jobs Together' }).click();
  await expect(page.getByRole('dialog')).toContainText('$1,254.76');
  await page.getByLabel('Billing Method').selectOption('paid');
  await page.getByRole('button', { name: 'Mark as Reconciled' }).click();
  await page.getByRole('button', { name: 'Bill Without PO' }).click();
  await expect(page.getByText('All caught up!')).toBeVisible();
});

test('a load is reclassified from its bill, which follows with no question', async ({ company, openAs }) => {
  await company.admin.ok.post('/api/materials', { name: 'Concrete' });
  await company.admin.ok.put('/api/prices/20-yard?material=Concrete', {
    price: 425,
    includedTons: 1,
    perExtraTon: 100,
  });
  const { pickup } = await company.rental({ serviceAddress: taxedAddress });
  const { page, dialog, submit, total } = await openBill(openAs, pickup);
  await dialog.getByRole('button', { name: 'Reclassify' }).click();
  await page.getByLabel('What the load was').selectOption('Concrete');
  await page.getByLabel('Charge the customer for its tons as Concrete').check();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(dialog.getByLabel('Extra tons: amount')).toHaveValue('150.00');
  await expect(total).toContainText('$207.19');
  await submit();
  await expect(dialog).toBeHidden();
  expect((await jobOf(company, pickup)).billedAmount).toBe('207.19');
});
