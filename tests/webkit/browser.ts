// WebKitGTK on a screen of its own, driven over WebDriver. Playwright can drive only its own build of WebKit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { By, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { expect, onTestFinished, vi } from 'vitest';
import { findMiniBrowser } from '../../build/engines.mjs';
import { takeErrors, watchErrors } from './page-errors.ts';

const waitFor = (check) => vi.waitFor(check, { timeout: 30_000 });

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The screen, the driver and the browser end with the test, or when this process does. */
async function startDriver() {
  const home = mkdtempSync(join(tmpdir(), 'hauldesk-webkit-'));
  const port = await freePort();
  const script = `xvfb-run -a -s '-screen 0 1400x1000x24' WebKitWebDriver --host=127.0.0.1 --port=${port} &
    read _; trap '' TERM; kill 0; wait; rm -rf "$HOME"`;
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    LC_ALL: 'C.UTF-8',
    // Keeps GTK from starting a desktop's services, which would outlive the test.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  };
  const group = spawn('sh', ['-c', script], { env, detached: true });
  const ended = once(group, 'close');
  onTestFinished(async () => {
    group.stdin.end();
    await ended;
  });
  let output = '';
  for (const stream of [group.stdout, group.stderr]) stream.on('data', (text) => (output += text));

  const url = `http://127.0.0.1:${port}`;
  await waitFor(() => fetch(`${url}/status`).catch(() => expect.fail(`WebKitWebDriver printed only: ${output}`)));
  return { url, home };
}

export async function openWebKit(size) {
  const { url, home } = await startDriver();
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), {
    'webkitgtk:browserOptions': { binary: findMiniBrowser(), args: ['--automation'] },
  });
  await driver.manage().window().setRect(size);

  // A screen of the driver app takes no tap for its first moment, and WebDriver does not wait for that.
  const isReady = '[not(@disabled or ancestor::body[contains(@class, "taps-paused")])]';
  const enabled = (xpath) => waitFor(() => driver.findElement(By.xpath(xpath + isReady)));
  const watch = () => driver.executeScript(watchErrors);

  return {
    open: (address) => driver.get(address).then(watch),
    async reload() {
      await driver.navigate().refresh();
      // The driver may answer while the old page still stands.
      await waitFor(async () => expect(await driver.executeScript(() => window.isWatched)).toBeNull());
      await watch();
    },
    /** The errors since the last call. Those of a page's start are seen only through `startWatchingProxy`. */
    takeErrors: () => driver.executeScript(takeErrors),
    run: (script, ...values) => driver.executeScript(script, ...values),
    textOf: (selector) => driver.executeScript((css) => document.querySelector(css)?.innerText ?? '', selector),
    count: async (selector) => (await driver.findElements(By.css(selector))).length,

    async press(name, within = '') {
      await (await enabled(`${within}//button[normalize-space()="${name}"]`)).click();
    },
    async follow(path) {
      await (await enabled(`//nav//a[@href="${path}"]`)).click();
    },
    async fill(label, text) {
      await (await enabled(`//input[@id=//label[starts-with(., "${label}")]/@for]`)).sendKeys(text);
    },
    async chooseFile(label, { name, bytes }) {
      writeFileSync(join(home, name), bytes);
      await (await enabled(`//input[@aria-label="${label}"]`)).sendKeys(join(home, name));
    },
  };
}
