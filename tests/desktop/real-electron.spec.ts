import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { _electron, test as base, expect } from '@playwright/test';
import { findElectron, hasDisplay } from '../../build/electron-runtime.mjs';
import { projectRoot } from '../../build/paths.mjs';
import { runMainJob } from './main-job.ts';

const executablePath = findElectron();
const obstacle = executablePath
  ? !hasDisplay() && 'there is no display'
  : 'its runtime is not installed (npx install-electron)';
const isSkipped = Boolean(obstacle) && !process.env.HAULDESK_REQUIRE_ELECTRON;
if (isSkipped) console.warn(`SKIPPED: the real Electron app is NOT tested, because ${obstacle}.`);

const test = base.extend({
  desktop: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'hauldesk-electron-'));
    const args = [projectRoot, '--data', join(folder, 'data'), '--profile', join(folder, 'profile')];
    args.push('--host', '127.0.0.1', '--port', '0', '--https-port', 'off');
    const app = await _electron.launch({ executablePath, args });
    const page = await app.firstWindow();
    await page.waitForURL(/\/setup/);
    const inWindow = (method) =>
      app.evaluate(({ BrowserWindow }, name) => BrowserWindow.getAllWindows()[0][name](), method);

    await use({ app, page, args, inWindow });
    await app.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});

test.skip(isSkipped, `Electron cannot run here: ${obstacle}`);

test('the window opens on set-up, and the server inside Electron runs the main job', async ({ desktop }) => {
  await expect(desktop.page).toHaveTitle(/Internal Dumpster Management System/);
  await runMainJob(desktop.page.url());
});

test('the page has the bridge and nothing of Node', async ({ desktop: { page } }) => {
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);

  await page.evaluate(() => window.desktop.setPreferences({ printerName: 'No such printer' }));
  const outcome = await page.evaluate(() => window.desktop.printHtml({ html: '<p>Job 7</p>', paperWidthMm: 80 }));
  expect(outcome).toBe('printer-missing');
});

test('closed, the app serves on, and a second launch brings its window back', async ({ desktop }) => {
  const { app, page, args, inWindow } = desktop;
  await app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async () => ({ response: 0, checkboxChecked: false });
  });

  await inWindow('close');
  await expect.poll(() => inWindow('isVisible')).toBe(false);
  expect((await fetch(new URL('/api/health', page.url()))).status).toBe(200);

  // The switch matches how Playwright started the first one.
  await promisify(execFile)(executablePath, [...args, '--no-sandbox']);
  await expect.poll(() => inWindow('isVisible')).toBe(true);
});

test('a crashed window reloads', async ({ desktop: { app } }) => {
  const urlAfterCrash = await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', () => resolve(webContents.getURL())));
    webContents.forcefullyCrashRenderer();
    return reloaded;
  });
  expect(urlAfterCrash).toContain('/setup');
});
