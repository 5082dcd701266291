import { join } from 'node:path';
import { app, BrowserWindow, dialog, screen, type MessageBoxOptions } from 'electron';
import { NAVIGATE_CHANNEL } from './channels.ts';
import { confineToOrigin, lockedDown } from './hardening.ts';
import type { HostedServer } from './hosted-server.ts';
import { appIcon } from './icon.ts';
import { logProblem } from './log.ts';
import { readPreferences, savePreferences } from './preferences.ts';
import { startingBounds } from './rules/window-bounds.ts';

/** The running app: its one window, and the server behind it. */
export type MainWindow = { window: BrowserWindow; origin: string; server: HostedServer };

function createWindow() {
  const { windowBounds, isMaximized } = readPreferences();
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    ...startingBounds(windowBounds, screens, screen.getPrimaryDisplay().workArea),
    minWidth: 400,
    minHeight: 480,
    title: 'Internal Dumpster Management System',
    icon: appIcon(256),
    webPreferences: { ...lockedDown, preload: join(app.getAppPath(), 'dist/electron/preload.cjs') },
  });
  if (isMaximized) window.maximize();

  const remember = () => savePreferences({ windowBounds: window.getNormalBounds(), isMaximized: window.isMaximized() });
  window.on('close', remember);
  // Windows shuts down without closing the window.
  window.on('session-end', remember);
  return window;
}

export function openDesk(server: HostedServer): MainWindow {
  const developmentUrl = app.isPackaged ? undefined : process.env.VITE_DEV_SERVER_URL;
  const desk = { window: createWindow(), origin: new URL(developmentUrl ?? server.url).origin, server };
  confineToOrigin(desk.window.webContents, desk.origin);
  loadFirstPage(desk);
  return desk;
}

/** The set-up page with its token while the company has no admin, and the dashboard from then on. */
export function loadFirstPage({ window, origin, server }: MainWindow) {
  const { pathname, search } = new URL(server.setupUrl() ?? '/', origin);
  window.loadURL(origin + pathname + search).catch((error) => logProblem('The window did not load', error));
}

export function bringForward({ window }: MainWindow) {
  // The tray outlives the window while the server stops.
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

/** Goes through the page's own router, which asks before it drops unsaved typing. */
export function showPage(desk: MainWindow, path: string) {
  bringForward(desk);
  desk.window.webContents.send(NAVIGATE_CHANNEL, path);
}

/** Always on the window: on macOS, a dialog with none blocks the thread that the server runs on. */
export async function showDialog(desk: MainWindow, options: MessageBoxOptions) {
  bringForward(desk);
  const { response } = await dialog.showMessageBox(desk.window, { title: app.name, noLink: true, ...options });
  return response;
}
