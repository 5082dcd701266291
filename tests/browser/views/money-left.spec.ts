import { test as base, expect, expectAccessible } from '#tests/support/browser.ts';
import { planters, startLeakingOffice } from '#tests/support/money-left.ts';

const test = base.extend({
  company: async ({ companyOptions: _unused }, use) => {
    await using office = await startLeakingOffice();
    await use(office);
  },
});

async function plantAndOpen({ company, openAs }, role, kinds) {
  for (const kind of kinds) await planters[kind](company, await company.newcomer(`Of ${kind}`), 2);
  const page = await openAs(role);
  await page.clock.setFixedTime(company.clock());
  await page.goto('/accounting/left');
  return page;
}

const rowOf = (page, kind) => page.getByRole('row', { name: `Of ${kind}` });

test('a clerk mends each row without leaving the page, until nothing is left', async ({ company, openAs }) => {
  const kinds = ['not-invoiced', 'no-price', 'no-weight', 'idle-box', 'waived'];
  const page = await plantAndOpen({ company, openAs }, 'office', kinds);
  const dialog = page.getByRole('dialog');
  const cure = (kind, name) => rowOf(page, kind).getByRole('button', { name }).click();
  async function save(kind, name) {
    await dialog.getByRole('button', { name, exact: true }).click();
    await expect(rowOf(page, kind)).toBeHidden();
  }

  await expect(page.getByRole('group', { name: 'Sure' })).toContainText('$382.00');
  await expect(page.getByRole('group', { name: 'Estimated' })).toContainText('$536.00');
  await expect(rowOf(page, 'no-price')).toContainText(
    /At the price book’s \$402\.00, plus any fees\.\$402\.00Estimate/,
  );
  await expectAccessible(page);

  await cure('no-weight', 'Enter Weight');
  await dialog.getByLabel('Weight (tons)').fill('3');
  await save('no-weight', 'Save');

  await cure('idle-box', 'Add Rent');
  await dialog.getByRole('textbox', { name: 'Amount' }).fill('300');
  await save('idle-box', 'Save');

  await cure('no-price', 'Price and Bill');
  await expect(dialog).toContainText('The estimate is $402.00.');
  await dialog.getByLabel('Base price: amount').fill('400');
  await save('no-price', 'Mark as Reconciled');

  await cure('waived', 'Reopen and Bill');
  await dialog.getByRole('textbox').fill('The tons were left off');
  await dialog.getByRole('button', { name: 'Reopen', exact: true }).click();
  await dialog.getByLabel('Extra tons: amount').fill('80');
  await dialog.getByLabel('Billing Method').selectOption('account');
  await save('waived', 'Mark as Reconciled');
  await expect(dialog).toBeHidden();

  await cure('not-invoiced', 'Invoice Now');
  await dialog.getByRole('button', { name: /^Issue/ }).click();
  await expect(page.getByText('Nothing is left on the table')).toBeVisible();
});

test('the other cures lead to their places, and a cure at another desk removes the row', async ({
  company,
  openAs,
}) => {
  const kinds = ['idle-box', 'stray-ticket', 'driver-cash', 'losing-customer'];
  const page = await plantAndOpen({ company, openAs }, 'admin', kinds);

  await rowOf(page, 'idle-box').getByRole('button', { name: 'Book Pickup' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Create Job' }).click();
  await expect(rowOf(page, 'idle-box')).toBeHidden();

  for (const [name, heading] of [
    ['Open Statement', /Landfill/],
    ['Count Cash', /Driver \d/],
    ['Set Their Price', 'Of losing-customer'],
  ]) {
    await page.getByRole('link', { name }).click();
    await expect(page).not.toHaveURL(/left/);
    await expect(page.getByRole('heading', { name: heading }).first()).toBeVisible();
    await page.goBack();
  }

  const { customerId } = (await company.rows()).at(-1);
  await expect(rowOf(page, 'losing-customer')).toBeVisible();
  await company.admin.ok.put(`/api/customers/${customerId}/prices/20-yard`, { price: 500 });
  await expect(rowOf(page, 'losing-customer')).toBeHidden();
});
