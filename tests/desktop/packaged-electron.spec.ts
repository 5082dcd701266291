// The app as `npm run package` made it: the asar, its workers and native packages, the fuses and Electron's own TLS.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { fromRoot } from '../../build/paths.mjs';
import { connectAsPhone, runMainJob } from './main-job.ts';

const executables = ['win*unpacked/Hauldesk.exe', 'mac*/*.app/Contents/MacOS/Hauldesk', 'linux*unpacked/hauldesk'];
const [executable] = globSync(executables, { cwd: fromRoot('release') });
// A build machine has no unlocked keychain, and may not allow the sandbox.
const unattended = ['--use-mock-keychain', '--password-store=basic', '--no-sandbox'];

test.skip(!executable && !process.env.HAULDESK_REQUIRE_ELECTRON, 'There is no packaged app (npm run package)');

test('the packaged app runs the main job, and phones can trust it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hauldesk-packaged-'));
  const flags = ['--data', join(folder, 'data'), '--profile', join(folder, 'profile'), '--host', '127.0.0.1'];
  // The fuses shut out Playwright's own launcher, so the window's address is read from Chromium's debugging port.
  const args = [...flags, '--port', '0', '--remote-debugging-port=0', ...unattended];
  const app = spawn(fromRoot('release', executable), args);
  const ended = once(app, 'exit');
  let output = '';
  app.stderr.on('data', (text) => (output += text));

  async function windowUrl() {
    const debugHost = /DevTools listening on ws:\/\/([^/]+)\//.exec(output)?.[1];
    return debugHost && (await (await fetch(`http://${debugHost}/json`)).json())[0]?.url;
  }
  try {
    await expect.poll(windowUrl, { timeout: 120_000 }).toMatch(/\/setup\?token=/);
    const setupUrl = await windowUrl();
    await runMainJob(setupUrl);
    await connectAsPhone(new URL(setupUrl).origin);
  } finally {
    app.kill();
    await ended;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
});
