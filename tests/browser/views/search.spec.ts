import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

test('Ctrl+K opens a customer or a job from any page, with no mouse', async ({ company, openAs }) => {
  const customer = await addCustomer(company.admin, { name: 'Peña Demolición' });
  const job = await bookJob(company.admin, { customerId: customer.id });
  const page = await openAs('office', { path: '/notes' });
  await expect(page.getByText('No job notes found')).toBeVisible();

  await page.keyboard.press('Control+k');
  await page.keyboard.type('555-0142');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/customers/${customer.id}`);
  await expect(page.getByRole('main')).toContainText('410 Quarry Rd');

  await page.keyboard.press('Control+k');
  await page.keyboard.type('demolicion pena');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(2);
  await page.keyboard.press('ArrowDown');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/customers/${customer.id}?job=${job.id}`);
});
