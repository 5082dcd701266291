import { expect, expectAccessible, test } from '../support/browser.ts';
import { PASSWORD } from '../support/company.ts';
import { addCustomer } from '../support/records.ts';

test.describe('on first run', () => {
  test.use({ companyOptions: { setUp: false } });

  test('the set-up link makes the company and its first admin, once', async ({ company, openPage }) => {
    const page = await openPage();
    await page.goto('/');
    await expect(page.getByText('open the set-up link')).toBeVisible();

    const link = company.server.setupUrl();
    await page.goto(link);
    await page.getByLabel('Company Name').fill('Sample Hauling');
    await page.getByLabel('Time Zone').selectOption('America/Denver');
    await page.getByLabel('Your Name').fill('Ada Admin');
    await page.getByLabel('Phone Number').pressSequentially('+1 555 555 0100');
    await page.getByLabel('Password').fill('short');
    await page.getByRole('button', { name: 'Create Account' }).click();
    await expect(page.getByLabel('Password')).toHaveAccessibleDescription(/must be at least 6 characters/);
    await expectAccessible(page);

    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByRole('button', { name: 'Create Account' }).click();
    await page.getByRole('link', { name: 'Go to Dashboard' }).click();
    await expect(page.getByRole('banner')).toContainText('Ada Admin(555) 555-0100');

    await page.getByRole('link', { name: 'Settings', exact: true }).click();
    await expect(page.getByLabel('Company Name')).toHaveValue('Sample Hauling');
    await expect(page.getByLabel('Time Zone')).toHaveValue('America/Denver');
    await page.goto(link);
    await expect(page).toHaveURL('/');
  });
});

test('a pasted link opens after signing in, and the language is remembered', async ({ company, openPage }) => {
  await company.signIn('dispatcher');
  const page = await openPage();
  await page.goto('/customers?search=roof');
  await expect(page).toHaveTitle('Internal Dumpster Management System');
  await page.getByRole('button', { name: 'ES', exact: true }).click();
  await page.getByLabel('Número de teléfono').fill('+1 555.555.0101');
  await page.getByLabel('Contraseña').fill('not the password');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText(/No se pudo iniciar sesión.*contraseña/);
  await expectAccessible(page);

  await page.getByLabel('Contraseña').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/customers?search=roof');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Clientes', level: 1 })).toBeVisible();

  await page.getByRole('button', { name: 'Cerrar sesión' }).click();
  await expect(page).toHaveURL('/auth');
  expect((await page.request.get('/api/user')).status()).toBe(401);
});

test('a session that ends in mid-typing asks for the password, and keeps the typing', async ({ company, openAs }) => {
  const page = await openAs('dispatcher', { path: '/customers?new=1' });
  const editor = page.getByRole('dialog', { name: 'Add Customer' });
  const question = page.getByRole('dialog', { name: 'Your session has ended' });
  await editor.getByRole('textbox', { name: 'Name', exact: true }).fill('Sample Roofing');
  await editor.getByRole('textbox', { name: 'Phone', exact: true }).fill('5125550142');
  await editor.getByLabel('Billing Address').fill('410 Quarry Rd');
  await page.context().clearCookies();
  await page.keyboard.press('Control+Enter');

  await question.getByLabel('Password').fill(PASSWORD);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(question).toBeHidden();
  await editor.getByRole('button', { name: 'Create Customer' }).click();
  await expect(page.getByRole('row', { name: 'Sample Roofing' })).toBeVisible();

  await page.getByRole('button', { name: 'Add Customer' }).click();
  await editor.getByRole('textbox', { name: 'Name', exact: true }).fill('Never saved');
  const { id } = await company.signIn('dispatcher');
  await company.admin.ok.delete(`/api/users/${id}`);
  await question.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Discard' }).click();
  await expect(page).toHaveURL('/auth');
});

test('a sign-out that fails says so, and the user stays signed in', async ({ company, openAs }) => {
  const page = await openAs('staff', { path: '/customers' });
  await expect(page.getByText('No customers yet')).toBeVisible();
  await company.stop();
  await page.getByRole('button', { name: 'Sign Out' }).click();
  await expect(page.getByText('Logout failed')).toBeVisible();
  await expect(page).toHaveURL('/customers');
});

test('each role sees only the pages it may open', async ({ openAs }) => {
  const dispatcher = await openAs('dispatcher', { path: '/notes' });
  await expect(dispatcher.getByRole('main')).toContainText('Access DeniedOffice role required');
  const menu = dispatcher.getByRole('navigation', { name: 'Main menu' });
  await expect(menu.getByRole('link', { name: 'Customers' })).toBeVisible();
  await expect(menu.getByRole('link', { name: /Notes|History|User Management|Settings/ })).toHaveCount(0);
  await dispatcher.goto('/users');
  await expect(dispatcher.getByText('Administrator privileges required')).toBeVisible();
  await expect(dispatcher.getByText('Only administrators can access user management')).toBeVisible();
  await dispatcher.goto('/no-such-page');
  await expect(dispatcher.getByRole('heading', { name: '404 Page Not Found' })).toBeVisible();
  await expectAccessible(dispatcher);

  const clerk = await openAs('office', { path: '/customers' });
  await expect(clerk.getByText('Dispatcher role required')).toBeVisible();

  const driver = await openAs('driver', { path: '/customers' });
  await expect(driver).toHaveURL(/\/mobile/);
});

test('on a phone, the bottom bar and its More menu reach every page', async ({ openAs }) => {
  const page = await openAs('admin', { phone: true, path: '/customers' });
  await page.getByRole('navigation', { name: 'Shortcuts' }).getByRole('link', { name: 'Users' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Ada Admin' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'More', exact: true }).click();
  await page.getByRole('link', { name: 'Locations' }).click();
  await expect(page.getByText('No locations yet')).toBeVisible();
});

test('a lost connection shows a banner, and the page catches up by itself', async ({ company, openAs }) => {
  await addCustomer(company.admin, { name: 'Before Outage' });
  const page = await openAs('staff', { path: '/customers' });
  await expect(page.getByRole('row', { name: 'Before Outage' })).toBeVisible();

  await company.stop();
  await expect(page.getByText('Connection to the office PC lost')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Before Outage' })).toBeVisible();

  await company.restart();
  await addCustomer(company.admin, { name: 'After Outage' });
  await expect(page.getByRole('row', { name: 'After Outage' })).toBeVisible();
  await expect(page.getByText('Connection to the office PC lost')).toBeHidden();

  await page.context().setOffline(true);
  await expect(page.getByText('Connection to the office PC lost')).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByText('Connection to the office PC lost')).toBeHidden();
});

test("the clock follows the company's time zone, not the browser's", async ({ openAs }) => {
  const page = await openAs('admin', { timezoneId: 'Asia/Tokyo' });
  await page.clock.setFixedTime('2027-03-15T04:30:00Z');
  await page.goto('/settings');
  await expect(page.getByRole('time')).toHaveText(/11:30:00.PMSun, Mar 14/);

  await page.getByLabel('Time Zone').selectOption('America/New_York');
  await page.getByRole('link', { name: 'Locations' }).click();
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByRole('time')).toHaveText(/12:30:00.AMMon, Mar 15/);
  await expectAccessible(page);
});
