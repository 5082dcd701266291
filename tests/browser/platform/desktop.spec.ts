import { expect, expectAccessible, test } from '#tests/support/browser.ts';

/** What the preload script gives the page. The other side of it is tested in tests/desktop. */
function addBridge() {
  const shell = { preferences: { startAtLogin: true, keepAwake: true, notifications: true, printerName: null } };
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
  await page.getByRole('switch', { name: 'Mantener esta PC despierta' }).click();

  await expect(page.getByRole('switch', { name: 'Mantener esta PC despierta' })).not.toBeChecked();
  expect(await page.evaluate(() => window.shell.preferences)).toMatchObject({ keepAwake: false, startAtLogin: true });
  await expectAccessible(page);
});
