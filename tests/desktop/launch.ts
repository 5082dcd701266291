import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, vi } from 'vitest';
import { fromRoot } from '../../build/paths.mjs';
import { createElectron } from './stand-in/electron.ts';

export const waitFor = (check) => vi.waitFor(check, { timeout: 60_000 });

export function newPc() {
  // Real paths have dots and spaces (~/.config, Program Files), and Express refuses dot folders by default.
  const home = mkdtempSync(join(tmpdir(), '.hauldesk pc-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  return home;
}

/** Runs the built main bundle, with the real server, as a double click on this PC would. */
export async function launch(home = newPc(), { port = 0, isPackaged = true } = {}) {
  const { electron, seen } = createElectron(home);
  const { app } = electron;
  app.isPackaged = isPackaged;
  const dataDir = join(home, 'data');
  process.argv = ['hauldesk', '--data', dataDir, '--host', '127.0.0.1', '--port', `${port}`, '--https-port', 'off'];

  // Caught on their way in, so that the shell does not take over the test runner's own errors.
  const processListeners = {};
  const on = vi.spyOn(process, 'on').mockImplementation((name, listener) => {
    processListeners[name] = listener;
    return process;
  });
  vi.resetModules();
  vi.doMock('electron', () => ({ ...electron, default: electron }));
  await import(fromRoot('dist/electron/main.js')).finally(() => on.mockRestore());

  async function quit() {
    app.quit();
    await waitFor(() => expect(app.exitCode).toBeDefined());
  }
  onTestFinished(quit);

  return {
    home,
    dataDir,
    electron,
    app,
    seen,
    quit,
    crash: (error) => processListeners.uncaughtException(error),
    nextDialog: () => waitFor(() => seen.dialogs.shift() ?? expect.fail('No dialog is open')),
    choose: (label, menu = seen.menu.flatMap(({ submenu }) => submenu)) =>
      menu.find((item) => item.label === label).click(),
  };
}

/** Runs the built preload script as a sandbox does: `electron` is all it can require. */
function runPreload(window, ipcHandlers) {
  const { webContents } = window;
  const page = {};
  const invoke = async (channel, input) => {
    const event = { sender: webContents, senderFrame: { url: webContents.url, parent: null } };
    return structuredClone(await ipcHandlers.get(channel)(event, structuredClone(input)));
  };
  const modules = {
    electron: {
      ipcRenderer: Object.assign(webContents.ipcRenderer, { invoke }),
      contextBridge: { exposeInMainWorld: (name, api) => (page[name] = api) },
    },
  };
  runInNewContext(readFileSync(window.options.webPreferences.preload, 'utf8'), { require: (name) => modules[name] });
  return page.desktop;
}

export async function windowOf(desktop) {
  await waitFor(() => expect(desktop.app.windows[0]?.webContents.page).toBeDefined());
  const [window] = desktop.app.windows;
  const { origin } = new URL(window.webContents.url);
  return { ...desktop, window, origin, bridge: runPreload(window, desktop.seen.ipcHandlers) };
}

export const openApp = async (home?) => windowOf(await launch(home));

export const isServing = (origin) =>
  fetch(`${origin}/api/health`).then(
    (response) => response.ok,
    () => false,
  );
