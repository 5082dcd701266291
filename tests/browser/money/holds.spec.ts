import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

test('a hold by limit shows on the board, the customer and New Job, and a payment elsewhere lifts it', async ({
  company,
  openAs,
}) => {
  const { admin } = company;
  const { id: customerId } = await addCustomer(admin, { creditLimit: 500 });
  await bookJob(admin, { customerId, type: 'drop-off', scheduledDate: company.today() });
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  await admin.ok.post('/api/invoices', { customerId, lines: [{ description: 'Hauling', amount: 620 }] });

  const board = await openAs('dispatcher', { path: '/board' });
  const flag = board.getByText('Over limit · Balance $620.00');
  await expect(flag).toBeVisible();
  await expectAccessible(board);

  const page = await openAs('dispatcher', { path: `/customers/${customerId}` });
  const reason = page.getByText('Owes $620.00, over the credit limit of $500.00.');
  await expect(reason).toBeVisible();
  await page.getByRole('main').getByRole('button', { name: 'New Job' }).first().click();
  await expect(page.getByRole('dialog')).toContainText('over the credit limit of $500.00');

  await admin.ok.post('/api/payments', { customerId, amount: 120, method: 'check' });
  await expect(reason).toHaveCount(0);
  await expect(flag).toBeHidden();
});
