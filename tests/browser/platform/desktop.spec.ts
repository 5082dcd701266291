import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';

/** What the preload script gives the page. The other side of it is tested in tests/desktop. */
function addBridge() {
  const shell = {
    preferences: { startAtLogin: true, keepAwake: true, notifications: true, printerName: null, isOnBattery: true },
  };
  window.shell = shell;
  window.desktop = {
    getPreferences: async () => shell.preferences,
    setPreferences: async (changes) => (shell.preferences = { ...shell.preferences, ...changes }),
    listPrinters: async () => [],
    setLanguage: async (language) => (shell.language = language),
    onNavigate(listener) {
      shell.navigate = listener;
      return () => {};
    },
  };
}

test('in the desktop app, the menu opens Settings, where this PC has its own switches', async ({ openAs }) => {
  const page = await openAs('admin', { path: '/settings', language: 'es' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Configuración');
  await expect(page.getByText('Esta PC', { exact: true })).toHaveCount(0);

  await page.addInitScript(addBridge);
  await page.goto('/customers');
  await page.waitForFunction(() => window.shell.language === 'es' && window.shell.navigate);
  await page.evaluate(() => window.shell.navigate('/settings'));
  await page.getByText('Esta PC', { exact: true }).click();
  await expect(page.getByText('Esta PC está usando la batería')).toBeVisible();
  await page.getByRole('switch', { name: 'Mantener esta PC despierta' }).click();

  await expect(page.getByRole('switch', { name: 'Mantener esta PC despierta' })).not.toBeChecked();
  expect(await page.evaluate(() => window.shell.preferences)).toMatchObject({ keepAwake: false, startAtLogin: true });
  await expectAccessible(page);
});

test.describe('on another office PC', () => {
  test.use({ companyOptions: { httpsPort: 0 } });

  test('a download over plain HTTP says that the browser may hold it, and leads to HTTPS', async ({
    company,
    openAs,
  }) => {
    const { http, https } = company.server.services.ports;
    const page = await openAs('admin', { path: '/inventory', baseURL: `http://office.test:${http}` });
    await page.getByRole('button', { name: /Export/ }).click();
    await savedBy(page.getByRole('menuitem', { name: /PDF/ }));
    await expect(page.getByText('open its list of downloads and press Keep')).toBeVisible();
    await expectAccessible(page);

    const [steps] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByRole('link', { name: 'Stop these warnings on this PC' }).click(),
    ]);
    await expect(steps.getByRole('link', { name: 'Open Hauldesk Securely' })).toHaveAttribute(
      'href',
      `https://office.test:${https}/`,
    );
    await expectAccessible(steps);
  });
});
