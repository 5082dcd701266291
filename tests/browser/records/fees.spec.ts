import { expect, expectAccessible, test } from '#tests/support/browser.ts';

test('an admin adds a zone fee from a pasted list, makes it a percent on every job, and deletes it', async ({
  openAs,
  company,
}) => {
  const page = await openAs('admin', { path: '/settings/fees' });
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Add Fee' }).click();
  await dialog.getByLabel('Name').fill('Far zone');
  await dialog.getByLabel('In certain ZIP codes').check();
  await dialog.getByRole('button', { name: 'Add Fee' }).click();
  const zips = dialog.getByRole('textbox', { name: 'ZIP codes' });
  await expect(dialog.getByLabel(/^Amount/)).toHaveAccessibleDescription(/an amount or a percent/);
  await expect(zips).toHaveAccessibleDescription(/required/);

  await dialog.getByLabel(/^Amount/).fill('40');
  await zips.fill('78702\n78701, 787');
  await dialog.getByRole('button', { name: 'Add Fee' }).click();
  await expect(zips).toHaveAccessibleDescription(/“787” is not a ZIP code/);
  await expectAccessible(page);
  await zips.fill('78702\n78701');
  await dialog.getByRole('button', { name: 'Add Fee' }).click();
  const row = page.getByRole('row', { name: /Far zone/ });
  await expect(row).toContainText(/\$40\.00.*78701, 78702/);

  await row.getByRole('button', { name: 'Edit Far zone' }).click();
  await dialog.getByText('Percent', { exact: true }).click();
  await dialog.getByLabel('Percent of the price').fill('6.5');
  await dialog.getByLabel('Always').check();
  await dialog.getByRole('button', { name: 'Save Changes' }).click();
  await expect(row).toContainText(/6\.5%.*Always/);
  expect(await company.admin.ok.get('/api/fees')).toMatchObject([{ amount: null, percent: 6.5, zips: null }]);

  await row.getByRole('button', { name: 'Delete Far zone' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No fees yet')).toBeVisible();
});
