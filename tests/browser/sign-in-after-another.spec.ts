import { expect, test } from '#tests/support/browser.ts';
import { PASSWORD } from '#tests/support/company.ts';

async function signIn(page, person) {
  await page.getByLabel('Phone Number').fill(person.username);
  await page.getByRole('textbox', { name: 'Password' }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign In' }).click();
  await expect(page.getByRole('button', { name: 'Sign Out' })).toBeVisible();
}

test("signing in leads to the page that was asked for, unless it was someone else's or is not allowed", async ({
  company,
  openPage,
}) => {
  const [dispatcher, staff] = [await company.signIn('dispatcher'), await company.signIn('staff')];
  const page = await openPage();
  const signOut = () => page.getByRole('button', { name: 'Sign Out' }).click();
  await page.goto('/customers');
  await signIn(page, staff);
  await expect(page).toHaveURL('/customers');

  await signOut();
  await signIn(page, dispatcher);
  await expect(page).toHaveURL('/');

  await page.context().clearCookies();
  await page.goto('/reconciliation');
  await signIn(page, dispatcher);
  await expect(page).toHaveURL('/');
});

test('the office opens in Spanish in a browser that is set to it', async ({ openPage }) => {
  const page = await openPage({ locale: 'es-MX' });
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'Iniciar sesión' })).toBeVisible();
});
