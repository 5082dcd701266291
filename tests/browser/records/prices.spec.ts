import { expect, test } from '#tests/support/browser.ts';

test('a price that another desk changed while its form was open is not removed unseen', async ({ company, openAs }) => {
  const { admin } = company;
  await admin.ok.put('/api/prices/20-yard', { price: 450 });
  const page = await openAs('admin', { path: '/settings/prices' });
  const open = page.getByRole('button', { name: 'Set the price of 20-yard' });
  async function remove() {
    await page.getByRole('button', { name: 'Remove' }).click();
    await page
      .getByRole('dialog')
      .filter({ hasText: 'Remove this price' })
      .getByText('Remove', { exact: true })
      .click();
  }

  await open.click();
  await admin.ok.put('/api/prices/20-yard', { price: 500 });
  await expect(page.getByText('$500.00')).toBeVisible();
  await remove();
  await expect(page.getByText('Someone else has just changed this.')).toBeVisible();
  expect(await admin.ok.get('/api/prices')).toMatchObject([{ price: '500.00' }]);

  await open.click();
  await remove();
  await expect.poll(() => admin.ok.get('/api/prices')).toEqual([]);
});
