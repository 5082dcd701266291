import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { addWork, customerNames } from '#tests/support/backups.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { scratchFolder } from '#tests/support/command.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const shownCode = (page) => page.getByText(/^(\w{4}-){4}\w{4}$/).textContent();

test('an admin is reminded of a second place, picks one, and restores from it', async ({ company, openAs }) => {
  await using disks = await scratchFolder();
  await mkdir(join(disks.path, 'USB disk'));
  await addWork(company.admin, 'Early', 1);
  const page = await openAs('admin', { path: '/' });

  await page.getByRole('note').getByRole('link', { name: 'Choose a second place for backups' }).click();
  await field(page, 'Folder on the office PC').fill(disks.path);
  await button(page, 'USB disk').click();
  await expectAccessible(page);
  await button(page, 'Back up here').click();
  await expect(page.getByRole('group', { name: 'Second place' })).toContainText('Backed up');
  await expectAccessible(page);

  await addWork(company.admin, 'Late', 2);
  await page.getByRole('row', { name: 'Second place' }).getByRole('button').click();
  await expect(page.getByRole('dialog', { name: 'Restore this backup?' })).toContainText('Customers1');
  await button(page, 'Check and restore').click();
  await expect(page.getByRole('heading', { name: 'The backup is restored' })).toBeVisible();
  expect(await customerNames(company.admin)).toEqual(['Early']);

  const statusLoaded = page.waitForResponse('**/api/backups/status');
  await page.getByRole('link', { name: 'Open Hauldesk' }).click();
  await statusLoaded;
  await expect(page.getByText('Your records are only on this PC')).toBeHidden();
});

test('a disk that is filling up is announced on every page', async ({ openAs }) => {
  const page = await openAs('admin');
  await page.route('**/api/backups/status', async (route) => {
    const status = await (await route.fetch()).json();
    await route.fulfill({ json: { ...status, disk: { ...status.disk, freeBytes: 1.5 * 1024 ** 3, isLow: true } } });
  });
  await page.goto('/customers');
  await expect(page.getByText('nearly full: 1.5 GB left')).toBeVisible();
});

test.describe('on a new PC', () => {
  test.use({ companyOptions: { setUp: false } });

  test("set-up restores the old PC's backup", async ({ company, openPage }) => {
    await using oldPc = await startTestCompany();
    await addWork(oldPc.admin, 'Sample Roofing', 1);
    await oldPc.admin.ok.post('/api/backups');
    const page = await openPage();
    await page.goto(company.server.setupUrl());

    await button(page, 'Replacing a PC? Restore a backup').click();
    await field(page, 'Folder on the office PC').fill(join(oldPc.dataDir, 'logs'));
    await button(page, 'Look here').click();
    await expect(page.getByText('There is no Hauldesk backup in')).toBeVisible();
    await field(page, 'Folder on the office PC').fill(oldPc.dataDir);
    await button(page, 'Look here').click();
    await page.getByRole('row', { name: 'Sample Hauling' }).getByRole('button').click();
    await button(page, 'Check and restore').click();
    await page.getByRole('link', { name: 'Open Hauldesk' }).click();

    await field(page, 'Phone Number').fill(oldPc.admin.username);
    await page.getByLabel(/^Password/).fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Customers', exact: true }).first().click();
    await expect(page.getByRole('row', { name: 'Sample Roofing' })).toBeVisible();
  });

  test('the code shown at set-up lets the admin back in, and is replaced', async ({ company, openPage }) => {
    const setUp = await openPage();
    await setUp.goto(company.server.setupUrl());
    await setUp.getByRole('textbox', { name: /company name/i }).fill('Sample Hauling');
    await setUp.getByRole('textbox', { name: /your name/i }).fill('Ada Admin');
    await field(setUp, 'Phone Number').fill('5555550100');
    await setUp.getByLabel(/^Password/).fill(PASSWORD);
    await setUp.keyboard.press('Enter');
    const code = await shownCode(setUp);

    const page = await openPage();
    await page.goto('/auth');
    await page.getByRole('link', { name: 'Forgot your password?' }).click();
    await field(page, 'Recovery code').fill(code);
    await field(page, 'Phone Number').fill('5555550100');
    await page.getByLabel('New password').fill('another-made-up-one');
    await expectAccessible(page);
    await button(page, 'Set password and sign in').click();
    expect(await shownCode(page)).not.toBe(code);
    await page.getByRole('link', { name: 'Open Hauldesk' }).click();
    await expect(page.getByRole('link', { name: 'Settings' })).toBeVisible();
  });
});
