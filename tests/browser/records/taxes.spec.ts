import { expect, expectAccessible, test } from '#tests/support/browser.ts';

test('an owner adds a tax, gives it a new rate, corrects that and ends the tax', async ({ openAs, company }) => {
  const page = await openAs('admin', { path: '/settings/taxes' });
  const dialog = page.getByRole('dialog');
  const [rate, firstDay] = [dialog.getByRole('textbox', { name: 'Rate' }), dialog.getByLabel(/^First Day/)];
  const save = () => dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('note')).toContainText('yours to confirm');

  await page.getByRole('button', { name: 'Add Tax' }).click();
  await dialog.getByLabel('Name').fill('City');
  await rate.fill('825');
  await dialog.getByLabel('Dry runs').uncheck();
  await dialog.getByLabel('ZIP codes').fill('78702 78701');
  await save();
  await expect(rate).toHaveAccessibleDescription(/100/);
  await expectAccessible(page);
  await rate.fill('8.25');
  await save();
  await expect(page.getByRole('row', { name: /8\.25%/ })).toContainText(/Today.*All days.*78701, 78702/);

  await page.getByRole('button', { name: 'New Rate' }).click();
  await rate.fill('9');
  await firstDay.fill('2098-01-01');
  await save();
  await expect(page.getByRole('row', { name: /8\.25%/ })).toContainText(/Through .*2097/);
  await page.getByRole('row', { name: /9%/ }).getByRole('button', { name: 'Correct Rate' }).click();
  await rate.fill('8.5');
  await save();
  await expect(dialog).toBeHidden();

  await page.getByRole('button', { name: 'End Tax' }).click();
  await dialog.getByRole('button', { name: 'End Tax' }).click();
  await expect(firstDay).toHaveAccessibleDescription(/Another rate begins/);
  await firstDay.fill('2099-01-01');
  await dialog.getByRole('button', { name: 'End Tax' }).click();
  await expect(page.getByRole('row', { name: /Not charged/ })).toBeVisible();
  expect(await company.admin.ok.get('/api/taxes')).toMatchObject([
    { percent: 8.25 },
    { percent: 8.5, kinds: ['base', 'extra-tons', 'extra-days', 'fee'], zips: ['78701', '78702'] },
    { percent: 0 },
  ]);
});
