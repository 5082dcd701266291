import os from 'node:os';
import { mock } from 'node:test';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';

test.use({ companyOptions: { httpsPort: 0 } });
test.afterEach(() => mock.restoreAll());

test("the code leads a phone to the PC's address, or to the public one once that is set", async ({
  company,
  openAs,
}) => {
  mock.method(os, 'networkInterfaces', () => ({
    eth0: [{ address: '192.168.1.20', family: 'IPv4', internal: false }],
  }));
  const { http, https } = company.server.services.ports;
  const page = await openAs('admin', { path: '/settings/phones' });

  await expect(page.getByRole('img', { name: `QR code for http://192.168.1.20:${http}/mobile#connect` })).toBeVisible();
  await expect(page.getByText(`https://192.168.1.20:${https}/mobile`)).toBeVisible();
  await expect(page.getByText('reserve 192.168.1.20 for this PC')).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Public address').fill('https://office-pc.example');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByRole('img', { name: 'QR code for https://office-pc.example/mobile#phone' })).toBeVisible();
  await expect(page.getByText(`tailscale serve --bg ${company.server.services.ports.tunnel}`)).toBeVisible();
});
