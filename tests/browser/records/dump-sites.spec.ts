import { expect, expectAccessible, test } from '#tests/support/browser.ts';

test('staff add a dump site with its rate, which a dispatcher edits without seeing', async ({ openAs }) => {
  const page = await openAs('staff', { path: '/locations' });
  await page.getByRole('button', { name: 'Add Location' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Location Name').fill('Sample Landfill');
  await dialog.getByLabel(/^Address/).fill('900 Pit Rd');
  await dialog.getByLabel('Cost per Ton').fill('45,50');
  await page.keyboard.press('Enter');
  await expect(dialog.getByLabel('Cost per Ton')).toHaveAccessibleDescription(/can be read in two ways/);
  await dialog.getByLabel('Cost per Ton').fill('$45.50');
  await page.keyboard.press('Enter');
  const card = page.getByRole('region', { name: 'Sample Landfill' });
  await expect(card).toContainText('$45.50');
  await expectAccessible(page);

  const dispatcher = await openAs('dispatcher', { path: '/locations' });
  await dispatcher.getByRole('button', { name: 'Edit' }).click();
  await dispatcher.getByLabel('Operating Hours').fill('7 to 5');
  await expect(dispatcher.getByText('Cost per Ton')).toHaveCount(0);
  await dispatcher.keyboard.press('Enter');
  await expect(card).toContainText(/\$45\.50.*7 to 5/);

  await card.getByRole('button', { name: 'Delete' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(dispatcher.getByText('No locations yet')).toBeVisible();
});
