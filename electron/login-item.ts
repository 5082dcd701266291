import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { logProblem } from './log.ts';
import { readPreferences } from './preferences.ts';
import { autostartEntry } from './rules/autostart-entry.ts';

export function setStartAtLogin(openAtLogin: boolean) {
  // In a checkout the executable is plain Electron, which must be told where the app is.
  const args = app.isPackaged ? [] : [app.getAppPath()];
  if (process.platform !== 'linux') {
    app.setLoginItemSettings({ openAtLogin, args: args.map((arg) => `"${arg}"`) });
    return;
  }

  const entryFile = join(app.getPath('appData'), 'autostart', 'hauldesk.desktop');
  if (!openAtLogin) return rmSync(entryFile, { force: true });
  mkdirSync(dirname(entryFile), { recursive: true });
  writeFileSync(entryFile, autostartEntry([process.env.APPIMAGE ?? process.execPath, ...args]));
}

/** At every start, because an update or a move changes the executable's path. */
export function renewStartAtLogin() {
  try {
    if (readPreferences().startAtLogin) setStartAtLogin(true);
  } catch (error) {
    logProblem('Start at login could not be set', error);
  }
}
