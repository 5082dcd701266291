import { mkdirSync } from 'node:fs';
import { app } from 'electron';
import { serveBridge } from './bridge.ts';
import { askWhereToSave } from './downloads.ts';
import { handleFatalError, watchForFatalErrors } from './fatal-errors.ts';
import { limitPermissions, preventDictionaryDownloads } from './hardening.ts';
import { hostServer } from './hosted-server.ts';
import { applyKeepAwake, warnOnBattery } from './keep-awake.ts';
import { profileFolder } from './launch-flags.ts';
import { renewStartAtLogin } from './login-item.ts';
import { offerEditMenu, showMenu } from './menu.ts';
import { announceNotices } from './notifications.ts';
import { keepRunningWhenClosed } from './quitting.ts';
import { showTray } from './tray.ts';
import { reloadAfterCrashes } from './window-crashes.ts';
import { bringForward, openDesk } from './window.ts';

async function startDesktop() {
  const server = await hostServer();
  if (!server) return app.exit(1);

  limitPermissions();
  const desk = openDesk(server);
  function showMenus() {
    showMenu(desk);
    showTray(desk);
  }
  showMenus();
  offerEditMenu(desk);
  serveBridge(desk, showMenus);
  keepRunningWhenClosed(desk);
  reloadAfterCrashes(desk);
  askWhereToSave(desk);
  announceNotices(desk);
  applyKeepAwake();
  warnOnBattery(desk);
  renewStartAtLogin();

  app.on('second-instance', () => bringForward(desk));
  app.on('activate', () => bringForward(desk));
}

const profile = profileFolder();
if (profile) {
  mkdirSync(profile, { recursive: true });
  app.setPath('userData', profile);
}

if (app.requestSingleInstanceLock()) {
  watchForFatalErrors();
  preventDictionaryDownloads();
  // Windows shows notifications only under the id that the installer gave the shortcut.
  if (process.platform === 'win32') app.setAppUserModelId(app.isPackaged ? 'app.hauldesk.desktop' : process.execPath);
  // Not awaited: Electron becomes ready only after this module has finished loading.
  app.whenReady().then(startDesktop).catch(handleFatalError);
} else {
  app.quit();
}
